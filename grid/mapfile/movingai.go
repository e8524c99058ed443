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

// The characters of a Moving AI map.
const (
	openGround   = ".GS"
	closedGround = "@OTW"
	water        = "W"
)

func readMovingAI(text []byte, choice Choice) (*Level, error) {
	h, err := readHeader(text)
	if err != nil {
		return nil, err
	}
	p := groundPainter{m: h.m, choice: choice}
	y, last := 0, h.end
	for number, line := range lines(text) {
		if line = bytes.TrimSpace(line); number <= h.end || len(line) == 0 {
			continue
		}
		if err := p.readRow(line, y); err != nil {
			if h.kind != "" && h.kind != "octile" {
				err = fmt.Errorf("a map of type %s is not read, only \"octile\": %w", textfile.Quote(h.kind), err)
			}
			return nil, &ParseError{Line: number, Err: err}
		}
		y, last = y+1, number
	}
	if y < h.m.Height() {
		return nil, textfile.Errorf(last, "the map ends after %d of the %d rows that its header gives", y, h.m.Height())
	}
	return p.finish()
}

type header struct {
	m    *grid.Map // of the header's size, all floor
	kind string
	end  int // its last line
}

func readHeader(text []byte) (h header, err error) {
	size := map[string]int{}
	for number, line := range lines(text[:min(len(text), 2*headerSpan)]) {
		switch key, value := headerWords(line); {
		case key == "type":
			h.kind = value
		case key == "width", key == "height":
			if size[key], err = strconv.Atoi(value); err != nil {
				return h, textfile.Errorf(number, "the %s should be a whole number, not %s", key, textfile.Quote(value))
			}
		case key == "map" && value == "" && len(size) == 2:
			h.end = number
			h.m, err = newMap(number, size["width"], size["height"])
			return h, err
		}
	}
	return h, textfile.Errorf(1, `a Moving AI map begins with the lines "type octile", "height N", "width N" and "map"`)
}

// groundPainter gives each cell the terrain of its character.
type groundPainter struct {
	m      *grid.Map
	choice Choice
	marks  [256]*mark // of the characters met so far
	used   []string
}

// learn returns the mark of a character: one of the format's, or one that the choice names.
func (p *groundPainter) learn(symbol byte) *mark {
	name := strings.ToUpper(string(rune(symbol)))
	if symbol >= utf8.RuneSelf || !strings.Contains(openGround+closedGround, name) && !hasName(p.choice.terrains(), name) {
		return nil
	}
	m := &mark{names: []string{name}}
	m.wall, m.weight = p.choice.judge(m.names, strings.Contains(closedGround, name), true)
	p.marks[symbol], p.used = m, append(p.used, name)
	return m
}

func (p *groundPainter) readRow(row []byte, y int) error {
	if y >= p.m.Height() {
		return fmt.Errorf("the map goes on after the %d rows that its header gives", p.m.Height())
	}
	for x, symbol := range row {
		m, c := p.marks[symbol], grid.Cell{X: x, Y: y}
		if m == nil {
			m = p.learn(symbol)
		}
		if m == nil {
			r, _ := utf8.DecodeRune(row[x:])
			return fmt.Errorf("unknown character %q in column %d; in a Moving AI map . G S are open, and @ O T W are not", r, x+1)
		}
		// These fail only past the width, which is reported below.
		if m.wall {
			_ = p.m.SetWall(c, true)
		} else if m.weight > 1 {
			_ = p.m.SetWeight(c, m.weight)
		}
		_ = p.m.SetTerrain(c, m.names...)
	}
	if len(row) != p.m.Width() {
		return fmt.Errorf("the row has %d cells, but the header gives a width of %d", len(row), p.m.Width())
	}
	return nil
}

func (p *groundPainter) finish() (level *Level, err error) {
	if err := p.choice.checkNames(append(strings.Split(openGround+closedGround, ""), p.used...)); err != nil {
		return nil, err
	}
	level = &Level{Map: p.m, Offers: Offers{Terrains: distinct(p.used)}}
	if hasName(p.used, water) {
		err = level.addWater(p.choice)
	}
	return level, err
}

// addWater lets the water be crossed, unless a choice says what it is.
func (l *Level) addWater(choice Choice) (err error) {
	if len(choice.Walls) == 0 && choice.Costs.Of([]string{water}) == 0 {
		l.Water, err = l.Map.For(grid.Costs{water: 1, grid.OtherFloor: grid.Impassable})
	}
	return err
}
