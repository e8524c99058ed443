package mapfile

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

const (
	symbols = "#%PEGo. pegO"
	// agents are the numbered ghosts of a Berkeley layout, whose walls are %.
	agents = "1234"
	legend = "a text map has # or % for a wall, P for the player, E or G for an enemy, and . or o or a space for floor"
)

// lines yields each line without its end, numbered from 1.
func lines(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		number := 0
		for line := range bytes.Lines(text) {
			if number++; !yield(number, bytes.TrimSuffix(line, []byte("\n"))) {
				return
			}
		}
	}
}

func trimEnd(line []byte) []byte { return bytes.TrimRightFunc(line, unicode.IsSpace) }

// drawing is where the rows of a text map lie in their file.
type drawing struct {
	text        []byte
	first, last int // line numbers
	// width leaves out trailing spaces, which editors add and nobody sees. Within
	// it, they are floor like any other space.
	width int
}

func readText(text []byte) (*Level, error) {
	d, err := findDrawing(text)
	if err != nil {
		return nil, err
	}
	height := 0
	for range d.rows() {
		height++
	}
	m, err := newMap(d.first, d.width, height)
	if err != nil {
		return nil, err
	}
	level := &Level{Map: m, Pellets: slices.Grow([]grid.Cell(nil), min(bytes.Count(text, []byte(".")), d.width*height))}
	y := 0
	for number, row := range d.rows() {
		if err := level.readRow(row, y); err != nil {
			return nil, &ParseError{Line: number, Err: err}
		}
		y++
	}
	return level, nil
}

// findDrawing passes over titles, and checks the characters of the rest.
func findDrawing(text []byte) (drawing, error) {
	d, allowed := drawing{text: text}, symbols
	if bytes.IndexByte(text, '%') >= 0 {
		allowed += agents
	}
	var notAMap error
	for number, line := range lines(text) {
		line = trimEnd(line)
		if len(line) == 0 {
			continue
		}
		if d.first == 0 && (isTitle(line) || notAMap != nil && isUnderline(line)) {
			if kin := otherFile(line); kin != "" {
				return d, textfile.Errorf(number, "this is %s", kin)
			}
			if notAMap == nil {
				notAMap = textfile.Errorf(number, "this is not a text, Moving AI, Tiled or LDtk map: it begins %s; %s", textfile.Quote(string(line)), legend)
			}
			continue
		}
		if rest := bytes.TrimLeft(line, allowed); len(rest) > 0 {
			symbol, _ := utf8.DecodeRune(rest)
			return d, textfile.Errorf(number, "unknown character %q in column %d; %s", symbol, len(line)-len(rest)+1, legend)
		}
		if d.first == 0 {
			d.first = number
		}
		d.last, d.width = number, max(d.width, len(line))
	}
	if d.first == 0 {
		return d, notAMap
	}
	d.addBareRows()
	return d, nil
}

// addBareRows takes in the lines of spaces that fill the width, right above and
// below the drawing. With a margin of spaces on its left as well, the drawing
// stands in a ring of floor, and keeps as many trailing spaces as that margin.
func (d *drawing) addBareRows() {
	first, last, above := d.first, d.last, 0
	for number, line := range lines(d.text) {
		bare := len(line) >= d.width && len(bytes.TrimLeft(line, " ")) == 0
		switch {
		case number < d.first && bare:
			above++
		case number < d.first:
			above = 0
		case number == d.last+1 && bare:
			d.last++
		}
	}
	if d.first -= above; d.first == first && d.last == last {
		return
	}
	shortest, margin := len(d.text), d.width
	for _, row := range d.rows() {
		shortest, margin = min(shortest, len(row)), min(margin, len(row)-len(bytes.TrimLeft(row, " ")))
	}
	d.width = max(d.width, min(shortest, d.width+margin))
}

// otherFile names the kind of file that a title belongs to, if it is easily
// taken for a map.
func otherFile(title []byte) string {
	switch title = bytes.ToLower(bytes.TrimSpace(title)); {
	case bytes.HasPrefix(title, []byte("version 1")):
		return "a Moving AI scenario, a list of routes to find; the map is a file of its own"
	case string(title) == "petak chase 1":
		return "the record of a game, not a map; it can be reviewed or drawn"
	}
	return ""
}

func isUnderline(line []byte) bool { return len(bytes.Trim(line, "=-~_* ")) == 0 }

// isTitle tells words from a row with a slip in it: most of a title is no map
// symbol, and at least three different letters or digits are among that part.
func isTitle(line []byte) bool {
	if bytes.Contains(line, []byte("%")) && len(bytes.Trim(line, symbols+agents)) == 0 {
		return false
	}
	var letters []rune
	balance := 0
	for _, r := range string(line) {
		switch {
		case r == ' ':
		case strings.ContainsRune(symbols, r):
			balance--
		default:
			balance++
			if len(letters) < 3 && (unicode.IsLetter(r) || unicode.IsDigit(r)) && !slices.Contains(letters, r) {
				letters = append(letters, r)
			}
		}
	}
	return balance >= 0 && len(letters) == 3
}

// rows yields the map's rows with their line numbers. A blank line is none,
// unless its spaces fill the width.
func (d drawing) rows() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for number, line := range lines(d.text) {
			visible := len(trimEnd(line))
			line = line[:len(line)-len(bytes.TrimLeft(line[visible:], " "))]
			if number >= d.first && number <= d.last && (visible > 0 || len(line) >= d.width) && !yield(number, line) {
				return
			}
		}
	}
}

// readRow adds a row of a text map. A short row ends in wall.
func (l *Level) readRow(row []byte, y int) error {
	for x := range l.Map.Width() {
		symbol, c := byte('#'), grid.Cell{X: x, Y: y}
		if x < len(row) {
			symbol = row[x]
		}
		switch symbol {
		case '#', '%':
			addWall(l.Map, x, y)
		case 'P', 'p':
			if l.HasPlayer {
				return fmt.Errorf("a second player at %v; the first is at %v", c, l.Player)
			}
			l.addPlayer(c)
		case 'E', 'G', 'e', 'g', '1', '2', '3', '4':
			l.Enemies = append(l.Enemies, c)
		case '.':
			l.Pellets = append(l.Pellets, c)
		case 'o', 'O':
			l.PowerPellets = append(l.PowerPellets, c)
		}
	}
	return nil
}
