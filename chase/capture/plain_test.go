package capture_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/rng"
)

const never = math.MaxInt

// plain is the game solved from its rules: enemies told apart, all moving at once,
// and a number for each position.
type plain struct {
	cells   []grid.Cell
	near    [][]int
	enemies int
	solid   bool
	teams   [][]int // every list of the enemies' cells, in the order of team
	turns   [][]int // by team and player, with the enemies to move
}

func solvePlainly(m *grid.Map, enemies int, solid bool) *plain {
	p := &plain{cells: slices.Collect(m.Floor()), enemies: enemies, solid: solid}
	var everywhere []int
	for i, c := range p.cells {
		everywhere, p.near = append(everywhere, i), append(p.near, nil)
		for d := grid.Stay; d <= grid.Down; d++ {
			if to, ok := m.Step(c, d); ok {
				p.near[i] = append(p.near[i], slices.Index(p.cells, to))
			}
		}
	}
	p.teams = product(slices.Repeat([][]int{everywhere}, enemies))
	moves := make([][]int, len(p.teams))
	for i, team := range p.teams {
		p.turns = append(p.turns, slices.Repeat([]int{never}, len(p.cells)))
		for _, cell := range team {
			p.turns[i][cell] = 0
		}
		for _, to := range p.moves(team) {
			moves[i] = append(moves[i], p.team(to))
		}
	}
	for turn, grown := 1, true; grown; turn++ {
		grown = false
		for i := range p.teams {
			for player, turns := range p.turns[i] {
				if turns == never && slices.ContainsFunc(moves[i], func(to int) bool { return p.left(to, player) < turn }) {
					p.turns[i][player], grown = turn, true
				}
			}
		}
	}
	return p
}

// left returns the turns to the catch with the player to move.
func (p *plain) left(team, player int) (longest int) {
	if p.turns[team][player] == 0 {
		return 0
	}
	for _, to := range p.near[player] {
		longest = max(longest, p.turns[team][to])
	}
	return longest
}

func (p *plain) moves(from []int) [][]int {
	var choices [][]int
	for _, cell := range from {
		choices = append(choices, p.near[cell])
	}
	return slices.DeleteFunc(product(choices), func(to []int) bool { return !p.allowed(from, to) })
}

func (p *plain) allowed(from, to []int) bool {
	for i := range to {
		for j := range i {
			if p.solid && (to[i] == to[j] || to[i] == from[j] && to[j] == from[i]) {
				return false
			}
		}
	}
	return true
}

func (p *plain) team(cells []int) (index int) {
	for _, cell := range cells {
		index = index*len(p.cells) + cell
	}
	return index
}

func (p *plain) numbers(cells []grid.Cell) (numbers []int) {
	for _, c := range cells {
		numbers = append(numbers, slices.Index(p.cells, c))
	}
	return numbers
}

func (p *plain) places(numbers []int) (cells []grid.Cell) {
	for _, n := range numbers {
		cells = append(cells, p.cells[n])
	}
	return cells
}

func (p *plain) at(player grid.Cell, enemies []grid.Cell) int {
	return p.turns[p.team(p.numbers(enemies))][slices.Index(p.cells, player)]
}

func (p *plain) worst() (worst int) {
	for i, team := range p.teams {
		if p.allowed(team, team) {
			worst = max(worst, slices.Max(p.turns[i]))
		}
	}
	return worst
}

func product(choices [][]int) [][]int {
	lists := [][]int{nil}
	for _, choice := range choices {
		var longer [][]int
		for _, list := range lists {
			for _, c := range choice {
				longer = append(longer, append(slices.Clone(list), c))
			}
		}
		lists = longer
	}
	return lists
}

// randomMap digs about that many cells, mostly in one piece.
func randomMap(t testing.TB, r *rng.Source, cells int) *grid.Map {
	width := 1 + r.IntN(int(2*math.Sqrt(float64(cells))))
	m, err := grid.New(width, cells*(10+r.IntN(10))/10/width+1)
	must(t, err)
	m.SetWrap(r.IntN(3) == 0)
	for _, c := range slices.Collect(m.Floor()) {
		must(t, m.SetWall(c, true))
	}
	for c := (grid.Cell{}); m.FloorCount() < cells; {
		must(t, m.SetWall(c, false))
		if to := c.Add(grid.Right + grid.Direction(r.IntN(4))); m.Contains(to) {
			c = to
		}
		if r.IntN(20*cells) == 0 {
			c = grid.Cell{X: r.IntN(m.Width()), Y: r.IntN(m.Height())}
		}
	}
	return m
}

// makeSymmetric digs the image of every floor cell.
func makeSymmetric(t testing.TB, m *grid.Map, flipX, flipY bool) {
	for _, c := range slices.Collect(m.Floor()) {
		if flipX {
			c.X = m.Width() - 1 - c.X
		}
		if flipY {
			c.Y = m.Height() - 1 - c.Y
		}
		must(t, m.SetWall(c, false))
	}
}

func orNever(turns int, caught bool) int {
	if !caught {
		return cmp.Or(turns, never)
	}
	return turns
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
