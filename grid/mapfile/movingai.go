package mapfile

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// headerSpan is how far into a file a Moving AI header is looked for, in bytes.
const headerSpan = 4 << 10

// headerWords splits a line such as "height 512".
func headerWords(line []byte) (key, value string) {
	words := append(strings.Fields(strings.ToLower(string(line[:min(len(line), headerSpan)]))), "", "")
	return words[0], words[1]
}

func isMovingAI(text []byte) bool {
	sized := false
	for _, line := range lines(text[:min(len(text), headerSpan)]) {
		key, value := headerWords(line)
		if key == "type" && value == "octile" || key == "map" && value == "" && sized {
			return true
		}
		sized = sized || key == "height" || key == "width"
	}
	return false
}

func readMovingAI(text []byte) (*grid.Map, error) {
	m, headerEnd, err := readHeader(text)
	if err != nil {
		return nil, err
	}
	y, last := 0, headerEnd
	for number, line := range lines(text) {
		if line = bytes.TrimSpace(line); number <= headerEnd || len(line) == 0 {
			continue
		}
		if err := readTerrain(m, line, y); err != nil {
			return nil, &ParseError{Line: number, Err: err}
		}
		y, last = y+1, number
	}
	if y < m.Height() {
		return nil, textfile.Errorf(last, "the map ends after %d of the %d rows that its header gives", y, m.Height())
	}
	return m, nil
}

// readHeader returns an empty map of the header's size, and the header's last line.
func readHeader(text []byte) (*grid.Map, int, error) {
	size := map[string]int{}
	for number, line := range lines(text[:min(len(text), 2*headerSpan)]) {
		switch key, value := headerWords(line); {
		case key == "width", key == "height":
			n, err := strconv.Atoi(value)
			if err != nil {
				return nil, 0, textfile.Errorf(number, "the %s should be a whole number, not %s", key, textfile.Quote(value))
			}
			size[key] = n
		case key == "map" && value == "" && len(size) == 2:
			m, err := newMap(number, size["width"], size["height"])
			return m, number, err
		}
	}
	return nil, 0, textfile.Errorf(1, `a Moving AI map begins with the lines "type octile", "height N", "width N" and "map"`)
}

func readTerrain(m *grid.Map, row []byte, y int) error {
	if y >= m.Height() {
		return fmt.Errorf("the map goes on after the %d rows that its header gives", m.Height())
	}
	for x, symbol := range row {
		switch symbol {
		case '.', 'G', 'S', 'g', 's':
		case '@', 'O', 'T', 'W', 'o', 't', 'w':
			if x < m.Width() {
				addWall(m, x, y)
			}
		default:
			r, _ := utf8.DecodeRune(row[x:])
			return fmt.Errorf("unknown character %q in column %d; in a Moving AI map . G S are open, and @ O T W are not", r, x+1)
		}
	}
	if len(row) != m.Width() {
		return fmt.Errorf("the row has %d cells, but the header gives a width of %d", len(row), m.Width())
	}
	return nil
}
