package enemy

import (
	"math/bits"

	"github.com/petak/petak/grid"
)

// cordonHunters is how many hunters share out the border; the rest close in.
// Each takes four bits of a moveSet.
const cordonHunters = 16

// borderDepth is the greatest lead of the player's, in turns, that makes a cell
// part of the border: one step of an enemy's changes a lead by two, compared
// with the step the other way.
const borderDepth = 2

// moveSet has a bit for each step of each hunter.
type moveSet uint64

func moveOf(h int, d grid.Direction) moveSet { return 1 << (4*h + int(d-grid.Right)) }

// movesOf returns all four steps of a hunter.
func movesOf(h int) moveSet { return 0xF << (4 * h) }

// cordon shares the border of the player's territory out among the hunters.
//
// One flood from all the enemies finds, for each cell, the first steps that
// bring an enemy there soonest. A border cell is held if one of those steps is
// taken, and given up otherwise, so choosing the steps is a set cover, which is
// solved greedily. That is what splits two hunters on one cell of a ring: each
// holds one of the border's two ends.
type cordon struct {
	m       *grid.Map
	arrival []int32   // by cell: the turn at which an enemy is there, plus one; 0 if unvisited
	first   []moveSet // by cell: the steps that achieve it
	visited []spot
	wave    []spot
	next    []spot
	border  []moveSet
}

// spot is a cell in a quarter of the room.
type spot struct{ x, y int16 }

func (s spot) cell() grid.Cell { return grid.Cell{X: int(s.x), Y: int(s.y)} }

func newCordon(m *grid.Map) *cordon {
	n := m.Width() * m.Height()
	return &cordon{
		m: m, arrival: make([]int32, n), first: make([]moveSet, n), border: make([]moveSet, 0, n),
		visited: make([]spot, 0, n), wave: make([]spot, 0, n), next: make([]spot, 0, n),
	}
}

// plan leaves the nearest hunter on its route to the player, so that the pack
// never merely stands guard, and turns the others to the border.
func (c *cordon) plan(t *Team, enemies []grid.Cell, hunters []hunter) {
	c.flood(t, enemies, hunters)
	var open moveSet
	for h, hunter := range hunters {
		if m := &t.members[hunter.member]; h > 0 && m.due {
			open |= movesOf(h)
		}
	}
	if d := t.members[hunters[0].member].plan; d != grid.Stay {
		c.hold(moveOf(0, d))
	}
	for open != 0 {
		h, d, ok := c.bestMove(t, hunters, open)
		if !ok {
			return
		}
		t.members[hunters[h].member].plan = d
		open &^= movesOf(h)
		c.hold(moveOf(h, d))
	}
}

// bestMove returns the open move that holds the most of the border still
// unheld. In a tie it prefers one that closes in.
func (c *cordon) bestMove(t *Team, hunters []hunter, open moveSet) (h int, d grid.Direction, ok bool) {
	var gain [4 * cordonHunters]int
	for _, moves := range c.border {
		for moves &= open; moves != 0; moves &= moves - 1 {
			gain[bits.TrailingZeros64(uint64(moves))] += 2
		}
	}
	most := 1
	for move, score := range gain[:4*len(hunters)] {
		who, step := move/4, grid.Right+grid.Direction(move%4)
		if t.members[hunters[who].member].plan == step {
			score++
		}
		if score > most {
			h, d, most = who, step, score
		}
	}
	return h, d, most > 1
}

// hold strikes out the border cells that a move holds.
func (c *cordon) hold(move moveSet) {
	rest := c.border[:0]
	for _, moves := range c.border {
		if moves&move == 0 {
			rest = append(rest, moves)
		}
	}
	c.border = rest
}

// flood fills c.border. The player's lead only grows along an enemy's shortest
// routes, so the flood stops at the border and never enters the territory.
func (c *cordon) flood(t *Team, enemies []grid.Cell, hunters []hunter) {
	for _, s := range c.visited {
		c.arrival[indexOf(c.m, s.cell())] = 0
	}
	c.visited, c.next, c.border = c.visited[:0], c.next[:0], c.border[:0]
	for i, e := range enemies {
		if t.threatens(i, e) {
			c.reach(e, 1, 0)
		}
	}
	c.wave, c.next = c.next, c.wave[:0]
	for h, hunter := range hunters {
		for d := grid.Right; d <= grid.Down; d++ {
			if to, open := c.m.Step(enemies[hunter.member], d); open {
				c.reach(to, 2, moveOf(h, d))
			}
		}
	}
	for turn := int32(1); len(c.wave) > 0; turn++ {
		for _, s := range c.wave {
			c.spread(t, s, turn)
		}
		c.wave, c.next = c.next, c.wave[:0]
	}
}

// spread carries the flood on from a cell, once its weight has been waited out.
func (c *cordon) spread(t *Team, s spot, turn int32) {
	from := s.cell()
	i := indexOf(c.m, from)
	if turn < c.arrival[i]+int32(c.m.Weight(from))-1 {
		c.next = append(c.next, s)
		return
	}
	cost, _ := t.field.Cost(from)
	lead := int(turn) - 1 - cost
	if lead > borderDepth {
		return
	}
	if lead > 0 && c.first[i] != 0 {
		c.border = append(c.border, c.first[i])
	}
	for d := grid.Right; d <= grid.Down; d++ {
		if to, open := c.m.Step(from, d); open {
			c.reach(to, turn+1, c.first[i])
		}
	}
}

func (c *cordon) reach(to grid.Cell, turn int32, moves moveSet) {
	switch i := indexOf(c.m, to); c.arrival[i] {
	case 0:
		s := spot{int16(to.X), int16(to.Y)}
		c.arrival[i], c.first[i] = turn, moves
		c.visited, c.next = append(c.visited, s), append(c.next, s)
	case turn:
		c.first[i] |= moves
	}
}
