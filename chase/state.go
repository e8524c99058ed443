package chase

import (
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/grid"
)

// Status says whether a game is over, and how.
type Status string

// The statuses of a game.
const (
	Ongoing Status = "ongoing"
	Caught  Status = "caught" // the player has lost the last life
	Won     Status = "won"    // the player has eaten the last pellet
)

// Mode is what an enemy is about.
type Mode uint8

// The modes of an enemy. In plain pursuit it is always Chasing.
const (
	Chasing    Mode = iota
	Scattering      // making for a corner of the map, and still dangerous
	Frightened      // at half speed, and eaten by the player's touch
	Asleep          // at its start, where it neither moves, catches nor blocks
)

// String returns "chasing", "scattering", "frightened" or "asleep".
func (m Mode) String() string {
	if m > Asleep {
		return "unknown"
	}
	return [...]string{"chasing", "scattering", "frightened", "asleep"}[m]
}

// MarshalText writes the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a mode's name, in either case.
func (m *Mode) UnmarshalText(text []byte) error {
	for mode := Chasing; mode <= Asleep; mode++ {
		if strings.EqualFold(string(text), mode.String()) {
			*m = mode
			return nil
		}
	}
	return fmt.Errorf("%.40q is not chasing, scattering, frightened or asleep", text)
}

// Item is what lies on a cell.
type Item uint8

// The items of the maze game.
const (
	Nothing Item = iota
	Pellet
	PowerPellet
)

// EventKind names something that a front end may want to show or sound.
type EventKind string

// The kinds of event.
const (
	AtePellet      EventKind = "pellet"
	AtePowerPellet EventKind = "power"
	AteEnemy       EventKind = "enemy"
	LostLife       EventKind = "caught"
)

// Event is something that happened on a cell.
type Event struct {
	Kind   EventKind
	Cell   grid.Cell
	Enemy  int // which one, for AteEnemy and LostLife
	Points int
}

// Enemy is one enemy at one moment.
type Enemy struct {
	Cell    grid.Cell
	Heading grid.Direction // its last step other than Stay
	Mode    Mode
	// Resting means that it must stay in the enemies' next move: it is asleep,
	// in a tunnel, or slower than the player and due to lose a step.
	Resting bool
}

// State is a game at one moment. The [Game] that it came from changes it.
type State struct {
	setup      *Setup
	status     Status
	playersGo  bool
	player     grid.Cell
	heading    grid.Direction
	enemies    []foe
	items      []Item // by cell in reading order; nil without pellets
	pellets    int
	lives      int
	score      int
	turns      int
	clock      int // turns of this life spent without fright, which time the modes
	fright     int // turns of fright left
	enemyValue int // points for the next enemy eaten
	events     []Event
}

// foe is what the rules keep for an enemy.
type foe struct {
	cell       grid.Cell
	heading    grid.Direction
	frightened bool
	sleep      int // turns left to sleep
	rest       int // turns left to rest in a tunnel
	credit     int // hundredths of a step saved up
}

// newState returns the start of a checked setup. A pellet under the player is
// left out, since no step would be needed to eat it.
func newState(setup *Setup) State {
	s := State{setup: setup, status: Ongoing, lives: max(1, setup.Rules.Lives), score: setup.Score}
	s.enemies = make([]foe, len(setup.Enemies))
	s.respawn()
	if len(setup.Pellets)+len(setup.PowerPellets) > 0 {
		s.items = make([]Item, setup.Map.Width()*setup.Map.Height())
		s.scatterItems(setup.Pellets, Pellet)
		s.scatterItems(setup.PowerPellets, PowerPellet)
	}
	return s
}

func (s *State) scatterItems(cells []grid.Cell, item Item) {
	for _, c := range cells {
		if c == s.player {
			continue
		}
		if s.Item(c) == Nothing {
			s.pellets++
		}
		s.items[s.index(c)] = item
	}
}

func (s *State) index(c grid.Cell) int { return c.Y*s.setup.Map.Width() + c.X }

// Status says whether the game is over.
func (s *State) Status() Status { return s.status }

// PlayerToMove reports whether the next step is the player's. The enemies move
// first, and the sides alternate whatever happens.
func (s *State) PlayerToMove() bool { return s.playersGo }

// Turns returns how many times the enemies have moved.
func (s *State) Turns() int { return s.turns }

// Player returns the player's cell.
func (s *State) Player() grid.Cell { return s.player }

// Heading returns the player's last step other than Stay, and Stay at the start
// of a life.
func (s *State) Heading() grid.Direction { return s.heading }

// Enemies returns the enemies in the order of the setup.
func (s *State) Enemies() []Enemy {
	enemies := make([]Enemy, len(s.enemies))
	for i, e := range s.enemies {
		enemies[i] = Enemy{Cell: e.cell, Heading: e.heading, Mode: s.mode(e), Resting: s.resting(e)}
	}
	return enemies
}

// EnemyCells returns where the enemies are.
func (s *State) EnemyCells() []grid.Cell {
	cells := make([]grid.Cell, len(s.enemies))
	for i, e := range s.enemies {
		cells[i] = e.cell
	}
	return cells
}

// Item returns what lies on the cell.
func (s *State) Item(c grid.Cell) Item {
	if s.items == nil || !s.setup.Map.Contains(c) {
		return Nothing
	}
	return s.items[s.index(c)]
}

// PelletsLeft counts the pellets of both kinds that are still to be eaten.
func (s *State) PelletsLeft() int { return s.pellets }

// Lives returns the lives left, the present one included.
func (s *State) Lives() int { return s.lives }

// Score returns the points so far.
func (s *State) Score() int { return s.score }

// Fright returns how many more turns the last power pellet lasts.
func (s *State) Fright() int { return s.fright }

// Events returns what the player's last step and the enemies' reply brought
// about, in order. After LostLife with a life to spare, everyone is already
// back at the start.
func (s *State) Events() []Event { return slices.Clone(s.events) }

// Steps returns the steps that no wall denies the player, Stay first, and none
// once the game is over.
func (s *State) Steps() []grid.Direction {
	if s.status != Ongoing {
		return nil
	}
	steps := []grid.Direction{grid.Stay}
	for d := grid.Right; d <= grid.Down; d++ {
		if _, open := s.setup.Map.Step(s.player, d); open {
			steps = append(steps, d)
		}
	}
	return steps
}

// Steer returns the step of a player who runs without stopping: the wanted one
// if it is open, else straight on, else Stay. Pass the last key pressed at every
// tick, and a turn asked for early is taken at the first opening.
func (s *State) Steer(wanted grid.Direction) grid.Direction {
	for _, d := range []grid.Direction{wanted, s.heading} {
		if _, open := s.setup.Map.Step(s.player, d); open && d != grid.Stay && d <= grid.Down {
			return d
		}
	}
	return grid.Stay
}
