package enemy

import (
	"cmp"
	"math"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// scout finds the player's territory: the cells that the player, moving first,
// reaches before any enemy can.
type scout struct {
	m      *grid.Map
	danger *route.Field
	seen   []bool
	havens []haven
}

// haven is a cell of the territory.
type haven struct {
	cell   grid.Cell
	first  grid.Direction // the step that starts the way there
	steps  int
	danger int // turns until an enemy can be there
}

func newScout(m *grid.Map) *scout {
	return &scout{m: m, danger: route.NewField(m), seen: make([]bool, m.Width()*m.Height())}
}

// explore returns the territory, nearest first and starting with the player's
// own cell. The enemies get a start of that many turns.
func (s *scout) explore(player grid.Cell, enemies []grid.Cell, start int) []haven {
	s.danger.Fill(enemies...)
	s.havens = append(s.havens[:0], haven{cell: player, steps: start, danger: s.dangerAt(player)})
	s.seen[indexOf(s.m, player)] = true
	for i := 0; i < len(s.havens); i++ {
		from := s.havens[i]
		for d := grid.Right; d <= grid.Down; d++ {
			to, _ := s.m.Step(from.cell, d)
			if s.seen[indexOf(s.m, to)] {
				continue
			}
			next := haven{to, cmp.Or(from.first, d), from.steps + 1, s.dangerAt(to)}
			if next.danger > next.steps {
				s.seen[indexOf(s.m, to)] = true
				s.havens = append(s.havens, next)
			}
		}
	}
	for _, h := range s.havens {
		s.seen[indexOf(s.m, h.cell)] = false
	}
	return s.havens
}

func (s *scout) dangerAt(c grid.Cell) int {
	if turns, ok := s.danger.Cost(c); ok {
		return turns
	}
	return math.MaxInt
}

// flee returns the first step to the cell of the territory that the enemies
// reach last, and in a tie to the farthest.
func (s *scout) flee(player grid.Cell, enemies []grid.Cell) grid.Direction {
	havens := s.explore(player, enemies, 0)
	best := havens[0]
	for _, h := range havens {
		if h.danger >= best.danger && best.danger != math.MaxInt {
			best = h
		}
	}
	return best.first
}
