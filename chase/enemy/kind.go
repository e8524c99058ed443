package enemy

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// Kind is a way for an enemy to choose its steps. "Toward the player" means a
// step that shrinks the difference in x or in y, without regard to wrapping.
type Kind uint8

// The kinds, from the simplest to the best.
const (
	// Greedy takes the first step toward the player in the order right, left,
	// up, down. If a wall is there, it waits.
	Greedy Kind = iota
	// Teeth steps toward the player along the longer axis, the vertical one in a
	// tie, or else along the other.
	Teeth
	// Memory shuns the cells that it has just left, and so feels its way round
	// small obstacles. It takes the first other step toward the player by its
	// priority, or else the first other step; with none, it forgets and waits.
	Memory
	// Ghost heads for a target cell in a straight line and never turns back.
	// The ghosts of a team take turns at the arcade's four targets: the player; four
	// cells ahead of the player; the first ghost's cell mirrored through the cell two
	// ahead; and the player while at least eight cells away, else a corner. Ties go
	// up, left, down, right.
	Ghost
	// Shortest follows a cheapest route, or behind a shut door goes as near as it
	// can. Any number share one distance field.
	Shortest
	// Pack enemies choose their steps together, to shrink the area that the
	// player can reach before them.
	Pack
	// Perfect enemies catch in the fewest turns whenever that can be forced, and
	// otherwise play as Pack. They need an exact table: see [NewTable].
	Perfect
	// Guard knows only what it sees and hears: see package guard, and [Enemy.Guard].
	Guard
)

var kindNames = []string{"greedy", "teeth", "memory", "ghost", "shortest", "pack", "perfect", "guard"}

// Kinds returns the kinds that always know where the player is, from the simplest
// to the best: all but Guard.
func Kinds() []Kind { return []Kind{Greedy, Teeth, Memory, Ghost, Shortest, Pack, Perfect} }

// ParseKind reads a kind's name, in either case.
func ParseKind(text string) (Kind, error) { return parseName[Kind](text, kindNames, "enemy") }

// ParseKinds reads names parted by commas.
func ParseKinds(text string) ([]Kind, error) {
	var kinds []Kind
	for name := range strings.SplitSeq(text, ",") {
		kind, err := ParseKind(name)
		if err != nil {
			return nil, err
		}
		kinds = append(kinds, kind)
	}
	return kinds, nil
}

// String returns the kind's name in small letters.
func (k Kind) String() string { return nameOf(k, kindNames) }

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) (err error) {
	*k, err = ParseKind(string(text))
	return err
}

func parseName[T ~uint8](text string, names []string, of string) (T, error) {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(text)))
	if i < 0 {
		return 0, fmt.Errorf("%.40q is no kind of %s: choose from %s", text, of, strings.Join(names, ", "))
	}
	return T(i), nil
}

func nameOf[T ~uint8](value T, names []string) string {
	if int(value) >= len(names) {
		return fmt.Sprintf("kind %d", uint8(value))
	}
	return names[value]
}

// The limits on a team.
const (
	MaxEnemies = 1 << 20
	MaxMemory  = 64  // cells that an enemy remembers
	MaxSpeed   = 800 // eight steps a tick
)

// fullSpeed is a step a tick. It is also the price of a step, in the hundredths
// that a speed counts.
const fullSpeed = walk.Straight

// Enemy describes one member of a team.
type Enemy struct {
	Kind Kind
	// Speed is the steps that it takes in 100 ticks; 0 means 100. A step onto a
	// cell of weight w takes as long as w steps.
	Speed int
	// Memory is how many cells the Memory kind remembers; 0 means 1.
	Memory int
	// Priority is the order in which the Memory kind tries directions. Those
	// left out follow in the order right, left, up, down.
	Priority []grid.Direction
	// Size is the side of a square unit, placed by its top left cell; 0 means 1. It
	// pays for the heaviest ground under it, and has arrived when it covers the player.
	Size int
	// Map, unless nil, is the map as this enemy crosses it, with walls and weights
	// of its own: a boat's or a ghost's, as [grid.Map.For] makes them. It must be as
	// large as the team's.
	Map *grid.Map
	// Breaks makes an enemy stop before a cell that is open on its own Map and a
	// wall on the team's, until the game removes it: see [Team.Blocker].
	Breaks bool
	// Guard is the patrol, the eyes and the weapon of the Guard kind. Its Speed and
	// Ground count where Speed and Map above are left out.
	Guard guard.Guard
}

// Lineup describes n enemies of these kinds, the last of which serves the
// remaining ones. Without kinds they are Shortest.
func Lineup(n int, kinds ...Kind) []Enemy {
	if len(kinds) == 0 {
		kinds = []Kind{Shortest}
	}
	// One too many is enough for NewTeam to refuse.
	lineup := make([]Enemy, min(max(n, 0), MaxEnemies+1))
	for i := range lineup {
		lineup[i].Kind = kinds[min(i, len(kinds)-1)]
	}
	return lineup
}

func (e Enemy) check(m *grid.Map) error {
	switch {
	case e.Kind > Guard:
		return fmt.Errorf("there is no %v", e.Kind)
	case e.Memory < 0 || e.Memory > MaxMemory:
		return fmt.Errorf("a memory of %d cells is not between 1 and %d", e.Memory, MaxMemory)
	case e.Size < 0 || e.Size > route.MaxSize:
		return fmt.Errorf("a size of %d is not between 1 and %d", e.Size, route.MaxSize)
	case e.Kind == Guard && (e.Size > 1 || e.Breaks):
		return errors.New("a guard takes one cell, and breaks no walls")
	case e.Map != nil && (e.Map.Width() != m.Width() || e.Map.Height() != m.Height()):
		return errors.New("its own map must be as large as the team's")
	}
	for i, d := range e.Priority {
		if d < grid.Right || d > grid.Down || slices.Contains(e.Priority[:i], d) {
			return fmt.Errorf("a priority names right, left, up and down at most once each, and %v is one too many", d)
		}
	}
	return walk.CheckSpeed(e.Speed)
}
