package sketch

import (
	"context"
	"slices"
	"strings"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/sight"
)

// Patrols is a sketch with its enemies as guards who are never disturbed.
type Patrols struct {
	*guard.Rounds
	Map *grid.Map
}

// Patrols walks the sketch's enemies round. They pass through each other.
func (s Sketch) Patrols(ctx context.Context) (Patrols, error) {
	setup, err := s.Unchecked()
	if err != nil {
		return Patrols{}, err
	}
	if err := s.checkCells(setup.Map); err != nil {
		return Patrols{}, err
	}
	guards := make([]guard.Guard, len(s.Enemies))
	for i, e := range s.Enemies {
		guards[i] = e.Guard()
	}
	rounds, err := guard.NewRounds(ctx, setup.Map, guards, setup.Enemies, guard.Options{})
	return Patrols{rounds, setup.Map}, err
}

// Walks returns the cells that each guard walks, with none twice running.
func (p Patrols) Walks() [][]grid.Cell {
	const most = 4096 // a slow guard may take many rounds to repeat itself exactly
	walks := make([][]grid.Cell, len(p.Eyes(0)))
	for i := range walks {
		walk := slices.Compact(p.Walk(i))
		walks[i] = walk[:min(len(walk), most)]
	}
	return walks
}

// Lit returns the cells that some eyes see.
func Lit(m *grid.Map, eyes []sight.Eye) []grid.Cell {
	view := sight.NewView(m)
	view.Look(eyes...)
	return slices.AppendSeq([]grid.Cell{}, view.Cells())
}

// StealthLevels returns the built-in levels to sneak through, easiest first.
func StealthLevels() []Sketch {
	levels := make([]Sketch, len(stealthLevels))
	for i, level := range stealthLevels {
		levels[i] = level.sketch()
	}
	return levels
}

// StealthLevel returns the place among [StealthLevels] of the one with a name, or -1.
func StealthLevel(name string) int {
	return slices.IndexFunc(stealthLevels[:], func(l level) bool { return strings.EqualFold(l.name, name) })
}

// level is a built-in level. Its plan has P for the player and X for an exit.
type level struct {
	name, plan string
	guards     []Placed
}

func (l level) sketch() Sketch {
	s := Sketch{Name: l.name, Enemies: slices.Clone(l.guards)}
	for y, row := range strings.Fields(l.plan) {
		if x := strings.IndexByte(row, 'P'); x >= 0 {
			s.Player = grid.Cell{X: x, Y: y}
		}
		if x := strings.IndexByte(row, 'X'); x >= 0 {
			s.Exits = append(s.Exits, grid.Cell{X: x, Y: y})
		}
		s.Rows = append(s.Rows, strings.NewReplacer(".", " ", "P", " ", "X", " ").Replace(row))
	}
	return s
}

// posted returns a guard who starts on the first of some cells, given as x and y
// in turn, and patrols the rest.
func posted(radius, cone int, facing grid.Direction, xy ...int) Placed {
	p := Placed{Cell: grid.Cell{X: xy[0], Y: xy[1]}, Kind: enemy.Guard, Radius: radius, Cone: cone, Facing: facing}
	for pair := range slices.Chunk(xy[2:], 2) {
		p.Patrol = append(p.Patrol, grid.Cell{X: pair[0], Y: pair[1]})
	}
	return p
}
