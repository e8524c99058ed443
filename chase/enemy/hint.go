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
	// Enemies that sit by the last pellets would stall a careful player for
	// ever. So while nothing is eaten, spells of this many turns follow one
	// another: care, drawing the enemies off, and a dash for the nearest pellet.
	spell = 20
	// guarded stands for the steps to a pellet when a territory has none.
	guarded = 1 << 28
)

// The spells after the first, careful one.
const (
	luring = iota + 1
	dashing
	moods
)

// Hint suggests a step for the player: toward the nearest pellet that can be
// reached before any enemy, unless that would leave too little room to escape.
// It is a rule of thumb, which knows nothing of the enemies' kinds.
func (o *Opponent) Hint() grid.Direction {
	if o.scout == nil {
		o.scout = newScout(o.team.m)
	}
	o.catchUp()
	state := o.game.State()
	var threats []grid.Cell
	for _, e := range state.Enemies() {
		if e.Mode != chase.Frightened || state.Fright() <= lastFright {
			threats = append(threats, e.Cell)
		}
	}
	best, bestRoom, bestWay := o.scout.flee(state.Player(), threats), 0, math.MaxInt
	mood := (state.Turns() - o.fed) / spell % moods
	if state.PelletsLeft() == 0 || mood == luring {
		return best
	}
	for _, d := range state.Steps() {
		to, _ := o.team.m.Step(state.Player(), d)
		if o.scout.danger.Fill(threats...); d == grid.Stay || o.scout.dangerAt(to) <= 1 {
			continue
		}
		room, way := prospects(state, o.scout.explore(to, threats, 1))
		if mood == dashing {
			room = 1
		}
		if way == guarded || mood == dashing {
			_, way = prospects(state, o.scout.explore(to, nil, guarded/2))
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
// steps to its nearest pellet. A power pellet is room enough, and so is the last.
func prospects(state *chase.State, havens []haven) (room, way int) {
	room, way = min(len(havens), elbowRoom), guarded
	for _, h := range havens {
		item := state.Item(h.cell())
		if item == chase.Nothing {
			continue
		}
		way = min(way, int(h.steps))
		if item == chase.PowerPellet || state.PelletsLeft() == 1 {
			room = elbowRoom
		}
	}
	return room, way
}
