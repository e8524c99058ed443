package mahjong

import (
	"embed"
	"slices"
	"strings"
	"sync"
)

//go:embed layouts/*.txt
var drawings embed.FS

// builtinNames starts with the six of the standard size that every game has.
// The others follow from the smallest to the largest.
var builtinNames = [...]string{
	"turtle", "dragon", "cat", "fortress", "crab", "spider",
	"kite", "lantern", "fish", "mushroom", "heart", "pagoda", "sailboat", "key", "volcano",
	"butterfly", "causeway", "terraces", "owl",
}

// reservedNames counts the names that mean the built-in layout even where the
// caller has one of the same name. The others give way to the caller's.
const reservedNames = 6

// Each layout is built on first use, since every program that imports the
// package would otherwise pay for all of them at its start.
var builtins [len(builtinNames)]struct {
	once   sync.Once
	layout *Layout
}

func builtin(i int) *Layout {
	b := &builtins[i]
	b.once.Do(func() {
		drawing, err := drawings.ReadFile("layouts/" + builtinNames[i] + ".txt")
		if err == nil {
			b.layout, err = NewLayout(builtinNames[i], slotsOfDrawing(string(drawing)))
		}
		if err != nil {
			panic("mahjong: built-in layout " + builtinNames[i] + ": " + err.Error())
		}
		b.layout.builtin = true
	})
	return b.layout
}

// builtinIndex returns the place of a name in builtinNames, or -1.
func builtinIndex(name string) int {
	return slices.IndexFunc(builtinNames[:], func(b string) bool { return strings.EqualFold(name, b) })
}

// Turtle returns the classic layout.
func Turtle() *Layout { return builtin(0) }

// Layouts returns the built-in layouts, which lie within 30 by 16 half tiles.
// The first six are turtle, dragon, cat, fortress, crab and spider, of 144 slots
// each. The others have from 36 to 144.
func Layouts() []*Layout {
	layouts := make([]*Layout, len(builtins))
	for i := range layouts {
		layouts[i] = builtin(i)
	}
	return layouts
}

// LayoutNamed returns the built-in layout of that name, in either case.
func LayoutNamed(name string) (*Layout, bool) {
	if i := builtinIndex(name); i >= 0 {
		return builtin(i), true
	}
	return nil, false
}

// LayoutNames returns the names of the built-in layouts, without building them.
func LayoutNames() []string { return slices.Clone(builtinNames[:]) }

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
