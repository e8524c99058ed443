package enemy

import (
	"cmp"
	"math"
	"slices"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// scout finds the player's territory: the cells that the player, moving first,
// reaches before any enemy can.
type scout struct {
	m      *grid.Map
	danger *route.Field
	seen   []uint64 // a bit for each cell
	havens []haven
}

// haven is a cell of the territory.
type haven struct {
	spot
	steps int32
	first grid.Direction // the step that starts the way there
}

func newScout(m *grid.Map) *scout {
	return &scout{m: m, danger: route.NewField(m), seen: make([]uint64, (m.Width()*m.Height()+63)/64)}
}

// explore returns the territory, nearest first and starting with the player's
// own cell. The enemies get a start of that many turns.
func (s *scout) explore(player grid.Cell, enemies []grid.Cell, start int) []haven {
	s.begin(player, enemies, start)
	for i := 0; i < len(s.havens); i++ { //nolint:intrange // the loop adds havens
		s.widen(s.havens[i])
	}
	return s.havens
}

func (s *scout) begin(player grid.Cell, enemies []grid.Cell, start int) {
	s.danger.Fill(enemies...)
	clear(s.seen)
	s.havens = s.havens[:0]
	s.add(player, int32(start), grid.Stay)
}

func (s *scout) add(c grid.Cell, steps int32, first grid.Direction) {
	i := indexOf(s.m, c)
	s.seen[i>>6] |= 1 << (i & 63)
	s.havens = append(s.havens, haven{spot{int16(c.X), int16(c.Y)}, steps, first})
}

// widen adds the neighbours of a haven that are new and safe.
func (s *scout) widen(from haven) {
	for d := grid.Right; d <= grid.Down; d++ {
		to, _ := s.m.Step(from.cell(), d)
		if i := indexOf(s.m, to); s.seen[i>>6]>>(i&63)&1 == 0 && s.dangerAt(to) > int(from.steps)+1 {
			s.add(to, from.steps+1, cmp.Or(from.first, d))
		}
	}
}

// dangerAt returns the turns until an enemy can be on a cell.
func (s *scout) dangerAt(c grid.Cell) int {
	if turns, ok := s.danger.Cost(c); ok {
		return turns
	}
	return math.MaxInt
}

// flee returns the first step to the cell of the territory that the enemies
// reach last, and in a tie to the farthest. It keeps only the territory's rim.
func (s *scout) flee(player grid.Cell, enemies []grid.Cell) grid.Direction {
	s.begin(player, enemies, 0)
	best, latest := grid.Stay, 0
	for rim := len(s.havens); rim > 0 && latest != math.MaxInt; rim = len(s.havens) {
		for i := 0; i < rim && latest != math.MaxInt; i++ {
			if danger := s.dangerAt(s.havens[i].cell()); danger >= latest {
				best, latest = s.havens[i].first, danger
			}
			s.widen(s.havens[i])
		}
		s.havens = slices.Delete(s.havens, 0, rim)
	}
	return best
}
