package mahjong

import (
	_ "embed" // the drawings of the built-in layouts
	"strings"
	"sync"
)

var (
	//go:embed layouts/turtle.txt
	turtleDrawing string
	//go:embed layouts/dragon.txt
	dragonDrawing string
	//go:embed layouts/cat.txt
	catDrawing string
	//go:embed layouts/fortress.txt
	fortressDrawing string
	//go:embed layouts/crab.txt
	crabDrawing string
	//go:embed layouts/spider.txt
	spiderDrawing string
)

// Each layout is built on first use, since every program that imports the
// package would otherwise pay for all of them at its start.
var builtins = [...]struct {
	name   string
	layout func() *Layout
}{
	{"turtle", drawn("turtle", turtleDrawing)},
	{"dragon", drawn("dragon", dragonDrawing)},
	{"cat", drawn("cat", catDrawing)},
	{"fortress", drawn("fortress", fortressDrawing)},
	{"crab", drawn("crab", crabDrawing)},
	{"spider", drawn("spider", spiderDrawing)},
}

// Turtle returns the classic layout.
func Turtle() *Layout { return builtins[0].layout() }

// Layouts returns the built-in layouts: turtle, dragon, cat, fortress, crab
// and spider. Each has 144 slots within 30 by 16 half tiles.
func Layouts() []*Layout {
	layouts := make([]*Layout, len(builtins))
	for i, b := range builtins {
		layouts[i] = b.layout()
	}
	return layouts
}

// LayoutNamed returns the built-in layout of that name, in either case.
func LayoutNamed(name string) (*Layout, bool) {
	for _, b := range builtins {
		if strings.EqualFold(name, b.name) {
			return b.layout(), true
		}
	}
	return nil, false
}

// LayoutNames returns the names of the built-in layouts, without building them.
func LayoutNames() []string {
	names := make([]string, len(builtins))
	for i, b := range builtins {
		names[i] = b.name
	}
	return names
}

func drawn(name, drawing string) func() *Layout {
	return sync.OnceValue(func() *Layout {
		l, err := NewLayout(name, slotsOfDrawing(drawing))
		if err != nil {
			panic("mahjong: built-in layout " + name + ": " + err.Error())
		}
		l.builtin = true
		return l
	})
}

// slotsOfDrawing reads a view from above with a character for each half tile.
// A digit is the top left corner of a stack of so many tiles on the table. The
// letters a, b, c are stacks of one, two, three laid across the others.
func slotsOfDrawing(drawing string) []Slot {
	slots := make([]Slot, 0, setSize)
	for _, one := range "1a" {
		for y, row := range strings.Split(drawing, "\n") {
			for x, c := range row {
				if c < one || c >= one+9 {
					continue
				}
				s := Slot{x, y, 0}
				for _, under := range slots {
					if s.overlaps(under) {
						s.Z = max(s.Z, under.Z+1)
					}
				}
				for range c - one + 1 {
					slots = append(slots, s)
					s.Z++
				}
			}
		}
	}
	return slots
}
