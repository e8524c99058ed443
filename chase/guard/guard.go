package guard

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/petak/petak/chase/internal/saved"
	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/sight"
)

// What the zero values of a [Guard] and of [Options] stand for.
const (
	DefaultRadius   = 8
	DefaultPatience = 40
)

// None is a Radius or a Patience of zero, since 0 asks for the default.
const None = -1

// MaxPatience is the most ticks that a search may last.
const MaxPatience = 1 << 30

// ErrState marks a saved state that is damaged, or is for another team or map.
var ErrState = saved.ErrState

// Guard describes one member of a team.
type Guard struct {
	// Patrol is the cells that it visits round and round, by cheapest routes. A
	// cell named twice running makes it wait a step there. Without any, it keeps
	// to the cell where it starts.
	Patrol []grid.Cell
	// Facing is the way that it faces at the start, and again when it is back at
	// a post without a patrol. Otherwise it faces the way of its last step. With
	// Stay it starts facing down, and does not turn at its post.
	Facing grid.Direction
	// Radius and Cone are those of its [sight.Eye], but a Radius of 0 means DefaultRadius.
	Radius, Cone int
	// Patience is how many ticks it searches after a sighting or a noise; 0 means
	// DefaultPatience.
	Patience int
	// Speed is the steps that it takes in 100 ticks; 0 means 100. A step onto a
	// cell of weight w takes as long as w steps.
	Speed int
	// Range is how far its weapon reaches along a clear line; 0 means that it has
	// none. With one, it hunts only as far as the nearest cell with a shot, and
	// turns there to face the player.
	Range int
	// Ground, unless nil, is the map that it walks on, where that differs from what
	// it sees over: water, a fence, or mud that only it minds. It must be of the same
	// size. From inside a wall of the team's map, a guard sees nothing.
	Ground *grid.Map
}

// Options are the settings of a whole team.
type Options struct {
	// Diagonal lets guards step in eight directions. A diagonal step takes √2
	// times as long, and needs both cells beside it open.
	Diagonal bool
	// Solid forbids two guards to end a step on one cell or to swap places.
	Solid bool
	// Blocked, unless nil, says which cells something of the game's own stands on.
	// Guards go round those, or wait.
	Blocked func(grid.Cell) bool
	// Earshot is how far a noise carries in a straight line, and so does the shout
	// of a guard who sees a player; 0 means everywhere. Those who have heard
	// either search as one party.
	Earshot int
}

// State is what a guard is about.
type State uint8

// The states of a guard.
const (
	Patrolling State = iota
	Searching        // after a sighting or a noise, while its patience lasts
	Hunting          // it saw a player in this tick
)

// String returns "patrol", "search" or "hunt".
func (s State) String() string {
	if s > Hunting {
		return "unknown"
	}
	return [...]string{"patrol", "search", "hunt"}[s]
}

// MarshalText writes the state's name.
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Status is a guard as the latest tick left it.
type Status struct {
	State State
	// Eye is its cell, the way that it faces, and what it sees from there.
	Eye sight.Eye
	// Player is the cell on which it saw a player, while it is Hunting.
	Player grid.Cell
	// Shot says that it has a weapon, and sees that player within its range.
	Shot bool
}

// withDefaults checks a guard, and gives its zero values their meaning.
func (g Guard) withDefaults() (Guard, error) {
	switch {
	case g.Facing > grid.DownRight:
		return g, fmt.Errorf("%v is no way to face", g.Facing)
	case g.Cone < 0 || g.Cone > 360:
		return g, fmt.Errorf("a cone of %d degrees is not between 1 and 360", g.Cone)
	case g.Radius < None || g.Range < 0:
		return g, errors.New("a radius or a range cannot be negative")
	case g.Patience < None || g.Patience > MaxPatience:
		return g, fmt.Errorf("a patience of %d is not between 0 and %d", g.Patience, MaxPatience)
	}
	g.Radius = min(max(cmp.Or(g.Radius, DefaultRadius), 0), sight.Unlimited)
	g.Patience, g.Range = max(cmp.Or(g.Patience, DefaultPatience), 0), min(g.Range, sight.Unlimited)
	g.Speed = cmp.Or(g.Speed, walk.Straight)
	return g, walk.CheckSpeed(g.Speed)
}
