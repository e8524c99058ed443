package capture

import (
	"context"
	"fmt"
	"slices"

	"github.com/petak/petak/grid"
)

// Result is the outcome of best play on both sides.
type Result struct {
	Catchable bool
	Turns     int // to the catch; 0 if the player escapes for ever
	// Player and Enemies are the start that the result is for. In a worst case
	// they are one that takes that long, or from which the player escapes.
	Player  grid.Cell
	Enemies []grid.Cell
}

// From plays out one start, with the enemies to move; options.Enemies is ignored.
// Only the player's region counts towards the memory, and the work stops at the catch.
func From(ctx context.Context, m *grid.Map, player grid.Cell, enemies []grid.Cell, options Options) (Result, error) {
	if err := checkStart(m, player, enemies, options.Solid); err != nil {
		return Result{}, err
	}
	result := Result{Player: player, Enemies: slices.Clone(enemies)}
	g := newGraph(m, slices.Values([]grid.Cell{player}))
	hunters := slices.DeleteFunc(slices.Clone(enemies), func(c grid.Cell) bool {
		_, inRegion := g.number(c)
		return !inRegion
	})
	if options.Enemies = len(hunters); len(hunters) == 0 {
		return result, nil
	}
	if err := options.check(len(g.cells), verdictSets); err != nil {
		return Result{}, err
	}
	s := newSolver(m, g, options)
	cell, start, _ := g.position(player, hunters)
	index, _ := s.index(start)
	for s.lost.bit(index, cell) == 0 {
		if grown, err := s.round(ctx); err != nil {
			return Result{}, err
		} else if !grown {
			return result, nil
		}
	}
	result.Catchable, result.Turns = true, s.turns
	return result, nil
}

func checkStart(m *grid.Map, player grid.Cell, enemies []grid.Cell, solid bool) error {
	if m == nil {
		return errNoMap
	}
	if !m.Open(player) {
		return fmt.Errorf("the player at %v is not on the map's floor", player)
	}
	taken := map[grid.Cell]bool{}
	for _, c := range enemies {
		if !m.Open(c) {
			return fmt.Errorf("the enemy at %v is not on the map's floor", c)
		}
		if solid && taken[c] {
			return fmt.Errorf("two solid enemies share the cell %v", c)
		}
		taken[c] = solid
	}
	return nil
}

// Worst returns the worst case for the enemies, over every placement of them and
// of the player.
func Worst(ctx context.Context, m *grid.Map, options Options) (Result, error) {
	if m == nil {
		return Result{}, errNoMap
	}
	if result, ok := walledOff(m, options); ok {
		return result, nil
	}
	if err := options.check(m.FloorCount(), verdictSets); err != nil {
		return Result{}, err
	}
	return newSolver(m, newGraph(m, m.Floor()), options).finish(ctx, nil)
}

// walledOff looks for an escape that needs no table: the player in one region,
// and every enemy in others.
func walledOff(m *grid.Map, options Options) (Result, bool) {
	if options.Enemies < 1 || options.Enemies > MaxEnemies {
		return Result{}, false
	}
	var result Result
	for result.Player = range m.Floor() {
		break
	}
	if !m.Open(result.Player) {
		return Result{}, false
	}
	region := newGraph(m, slices.Values([]grid.Cell{result.Player}))
	for c := range m.Floor() {
		if _, inRegion := region.number(c); inRegion {
			continue
		}
		if result.Enemies = append(result.Enemies, c); !options.Solid {
			result.Enemies = slices.Repeat(result.Enemies, options.Enemies)
		}
		if len(result.Enemies) == options.Enemies {
			return result, true
		}
	}
	return Result{}, false
}

// finish plays rounds until nothing grows, calling afterRound if it is not nil,
// and returns the worst case.
func (s *solver) finish(ctx context.Context, afterRound func() error) (Result, error) {
	// The last position to escape a round is one that takes longest.
	var lastIndex int
	var lastPlayer int32
	for {
		if afterRound != nil {
			if err := afterRound(); err != nil {
				return Result{}, err
			}
		}
		index, player, found := s.findEscape()
		if !found {
			return s.result(true, lastIndex, lastPlayer), nil
		}
		lastIndex, lastPlayer = index, player
		if grown, err := s.round(ctx); err != nil {
			return Result{}, err
		} else if !grown {
			return s.result(false, index, player), nil
		}
	}
}

func (s *solver) result(catchable bool, index int, player int32) Result {
	result := Result{Catchable: catchable, Player: s.cells[player]}
	if catchable {
		result.Turns = s.turns
	}
	p := s.placement(index)
	for _, cell := range p[:s.enemies] {
		result.Enemies = append(result.Enemies, s.cells[cell])
	}
	return result
}

// Fewest returns the least number of enemies, up to options.Enemies, that catch
// the player from every start, or 0 if so many are not enough. Three that may
// share cells are enough on any connected map that does not wrap (Aigner and
// Fromme, 1984).
func Fewest(ctx context.Context, m *grid.Map, options Options) (int, error) {
	most := options.Enemies
	for options.Enemies = 1; options.Enemies <= most; options.Enemies++ {
		result, err := Worst(ctx, m, options)
		if err != nil {
			return 0, err
		}
		if result.Catchable {
			return options.Enemies, nil
		}
	}
	return 0, nil
}
