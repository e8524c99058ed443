package mahjong

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/petak/petak/internal/lib/textfile"
)

// The limits of a layout. Real ones have a few hundred tiles at most.
const (
	MaxSlots  = 1024
	MaxExtent = 256 // half tiles from side to side, and from top to bottom
	MaxLayers = 64
)

// A ParseError is a fault in a file, with its line.
type ParseError = textfile.Error

// ErrLimit marks input that is past a size limit.
var ErrLimit = textfile.ErrLimit

// A Slot is the place of a tile's top left corner: X to the right and Y down
// in half tiles, Z the layer. A tile covers two by two half tiles.
type Slot struct{ X, Y, Z int }

// String returns the slot as "[x, y, z]".
func (s Slot) String() string { return fmt.Sprintf("[%d, %d, %d]", s.X, s.Y, s.Z) }

// overlaps reports whether two slots share ground, whatever their layers.
func (s Slot) overlaps(t Slot) bool { return near(s.X, t.X) && near(s.Y, t.Y) }

func near(a, b int) bool { return -2 < a-b && a-b < 2 }

func compareSlots(a, b Slot) int {
	return cmp.Or(cmp.Compare(a.Z, b.Z), cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X))
}

// A Layout is a set of slots, numbered from 0 by layer, then row, then column.
// It never changes, and is safe to use from several goroutines. The slices
// that its methods return are its own, and must not be modified.
type Layout struct {
	name          string
	prefix        string // the name and the slots, for a position's line
	builtin       bool
	slots         []Slot
	width, height int
	near          []neighbours
}

type neighbours struct {
	above, below, left, right []int
	lids                      [4][]int // the tiles over each quarter, on any layer
}

// NewLayout returns the layout of the given slots, shifted so that the
// smallest x and y are 0 and put in slot order. It refuses an empty or odd
// set, tiles that overlap, and a layout past the limits.
func NewLayout(name string, slots []Slot) (*Layout, error) {
	switch {
	case len(slots) == 0:
		return nil, errors.New("the layout has no tiles")
	case len(slots) > MaxSlots:
		return nil, fmt.Errorf("the layout is %w of %d tiles", ErrLimit, MaxSlots)
	}
	l := &Layout{name: name, slots: slices.Clone(slots)}
	if err := l.normalise(); err != nil {
		return nil, err
	}
	if err := l.link(); err != nil {
		return nil, err
	}
	if len(slots)%2 != 0 {
		return nil, fmt.Errorf("the layout has an odd number of slots, %d, so its tiles cannot all pair up", len(slots))
	}
	l.prefix = spell(name, l.slots)
	return l, nil
}

func (l *Layout) normalise() error {
	x0, y0 := l.slots[0].X, l.slots[0].Y
	for _, s := range l.slots {
		x0, y0 = min(x0, s.X), min(y0, s.Y)
	}
	for i, s := range l.slots {
		s.X, s.Y = s.X-x0, s.Y-y0
		switch {
		case s.Z < 0:
			return fmt.Errorf("a tile is on layer %d, under the table", s.Z)
		case s.Z >= MaxLayers:
			return fmt.Errorf("the layout is %w of %d layers", ErrLimit, MaxLayers)
		case uint(s.X) > MaxExtent-2 || uint(s.Y) > MaxExtent-2: // unsigned, so that an overflow is caught too
			return fmt.Errorf("the layout is %w of %d half tiles in width and height", ErrLimit, MaxExtent)
		}
		l.slots[i] = s
		l.width, l.height = max(l.width, s.X+2), max(l.height, s.Y+2)
	}
	slices.SortFunc(l.slots, compareSlots)
	return nil
}

// link fills in the neighbour lists, each in slot order.
func (l *Layout) link() error {
	l.near = make([]neighbours, len(l.slots))
	for i, a := range l.slots {
		for j := i + 1; j < len(l.slots); j++ {
			switch b := l.slots[j]; {
			case !near(a.Y, b.Y):
			case a.Z == b.Z && near(a.X, b.X):
				return fmt.Errorf("the tiles at %v and %v overlap", a, b)
			case a.Z == b.Z && a.X+2 == b.X:
				l.linkSides(i, j)
			case a.Z == b.Z && b.X+2 == a.X:
				l.linkSides(j, i)
			case near(a.X, b.X):
				l.linkStack(i, j)
			}
		}
	}
	return nil
}

func (l *Layout) linkSides(left, right int) {
	l.near[left].right = append(l.near[left].right, right)
	l.near[right].left = append(l.near[right].left, left)
}

func (l *Layout) linkStack(lower, upper int) {
	a, b := l.slots[lower], l.slots[upper]
	if b.Z == a.Z+1 {
		l.near[lower].above = append(l.near[lower].above, upper)
		l.near[upper].below = append(l.near[upper].below, lower)
	}
	for q := range 4 {
		if uint(a.X+q%2-b.X) < 2 && uint(a.Y+q/2-b.Y) < 2 {
			l.near[lower].lids[q] = append(l.near[lower].lids[q], upper)
		}
	}
}

// Name returns the layout's name.
func (l *Layout) Name() string { return l.name }

// Len returns the number of slots.
func (l *Layout) Len() int { return len(l.slots) }

// Slots returns the slots in order.
func (l *Layout) Slots() []Slot { return l.slots }

// Size returns the width and height in half tiles, and the number of layers.
func (l *Layout) Size() (width, height, layers int) {
	if len(l.slots) == 0 {
		return 0, 0, 0
	}
	return l.width, l.height, l.slots[len(l.slots)-1].Z + 1
}

// alone is what lies around a slot that does not exist.
var alone neighbours

func (l *Layout) around(i int) *neighbours {
	if i < 0 || i >= len(l.near) {
		return &alone
	}
	return &l.near[i]
}

// Above returns the slots on the next layer up that overlap slot i: four at most.
func (l *Layout) Above(i int) []int { return l.around(i).above }

// Below returns the slots on the next layer down that slot i overlaps: four at most.
func (l *Layout) Below(i int) []int { return l.around(i).below }

// Left returns the slots that touch the left side of slot i: two at most.
func (l *Layout) Left(i int) []int { return l.around(i).left }

// Right returns the slots that touch the right side of slot i: two at most.
func (l *Layout) Right(i int) []int { return l.around(i).right }

// Floating returns the slots that are above the table and rest on no tile.
func (l *Layout) Floating() []int {
	var floating []int
	for i, s := range l.slots {
		if s.Z > 0 && len(l.near[i].below) == 0 {
			floating = append(floating, i)
		}
	}
	return floating
}

// Lids returns, for each quarter of slot i, the slots over it on any layer.
func (l *Layout) Lids(i int) [4][]int { return l.around(i).lids }
