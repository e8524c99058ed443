package enemy

import (
	"math"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
)

const (
	// elbowRoom is the territory, in cells, below which a hint puts safety
	// before pellets: about the way round two blocks of a maze.
	elbowRoom = 24
	// lastFright is when a frightened enemy starts to count as a danger again.
	lastFright = 4
	// guarded stands for the steps to a pellet when a territory has none.
	guarded = 1 << 30
)

// Hint suggests a step for the player: toward the nearest pellet that can be
// reached before any enemy, unless that would leave too little room to escape.
// It is a rule of thumb, which knows nothing of the enemies' kinds.
func (o *Opponent) Hint() grid.Direction {
	if o.scout == nil {
		o.scout = newScout(o.team.m)
	}
	state := o.game.State()
	var threats []grid.Cell
	for _, e := range state.Enemies() {
		if e.Mode != chase.Frightened || state.Fright() <= lastFright {
			threats = append(threats, e.Cell)
		}
	}
	best, bestRoom, bestWay := o.scout.flee(state.Player(), threats), 0, math.MaxInt
	if state.PelletsLeft() == 0 {
		return best
	}
	for _, d := range state.Steps() {
		to, _ := o.team.m.Step(state.Player(), d)
		if d == grid.Stay || o.scout.dangerAt(to) <= 1 {
			continue
		}
		room, way := prospects(state, o.scout.explore(to, threats, 1))
		if way == guarded {
			// Nothing is safe to fetch: head for the pellets all the same.
			_, way = prospects(state, o.scout.explore(to, nil, guarded/2))
			o.scout.danger.Fill(threats...)
		}
		if d == state.Heading().Reverse() {
			way++ // settles a tie against dithering
		}
		if room > bestRoom || room == bestRoom && way < bestWay {
			best, bestRoom, bestWay = d, room, way
		}
	}
	return best
}

// prospects sums a territory up: how much room it gives, up to enough, and the
// steps to its nearest pellet. A power pellet is room enough.
func prospects(state *chase.State, havens []haven) (room, way int) {
	room, way = min(len(havens), elbowRoom), guarded
	for _, h := range havens {
		item := state.Item(h.cell)
		if item != chase.Nothing {
			way = min(way, h.steps)
		}
		if item == chase.PowerPellet {
			room = elbowRoom
		}
	}
	return room, way
}
