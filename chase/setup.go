package chase

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/petak/petak/grid"
)

// The limits on a game.
const (
	MaxEnemies = 4096
	MaxSteps   = 1 << 24 // of the player and all the enemies together

	maxName  = 200     // bytes in a name
	maxTurns = 1 << 20 // in any span of the rules
	maxLives = 99
	maxScore = 1 << 30
)

// ErrSetup marks a start that no game can have.
var ErrSetup = errors.New("invalid start")

// Setup is the start of a game. Only Map, Player and Enemies are needed.
type Setup struct {
	Name    string
	Map     *grid.Map // its walls and its wrapping; weights are no part of the rules
	Player  grid.Cell
	Enemies []grid.Cell
	// Kinds names the way that each enemy chooses its steps, so that a saved
	// game can go on; the last name serves the remaining enemies. The rules pay
	// it no heed.
	Kinds []string
	// Solid forbids two enemies to end a turn on one cell or to swap places.
	Solid                 bool
	Pellets, PowerPellets []grid.Cell
	Score                 int // carried over from an earlier maze
	Rules                 Rules
}

// Rules are the maze game's settings. The zero value is plain pursuit: one
// life, and enemies as fast as the player that never let up. Spans are in turns.
type Rules struct {
	Lives   int // 0 means 1
	Speed   int // steps that an enemy may take in 100 turns; 0 means 100
	Release int // enemy i sleeps through the first i×Release turns of each life
	// The enemies scatter for Scatter turns and then chase for Chase. After
	// four such waves they chase for good. Each life starts afresh.
	Scatter, Chase int
	Fright         int // how long a power pellet lasts
	Return         int // how long an eaten enemy sleeps at its start
	Tunnel         int // how long an enemy rests after crossing the map's edge
}

// setting is one number of a Setup, under its name in a record.
type setting struct {
	name  string
	value *int
	most  int
}

func (s *Setup) settings() []setting {
	r := &s.Rules
	return []setting{
		{"score", &s.Score, maxScore},
		{"lives", &r.Lives, maxLives},
		{"speed", &r.Speed, fullSpeed},
		{"release", &r.Release, maxTurns / MaxEnemies},
		{"scatter", &r.Scatter, maxTurns},
		{"chase", &r.Chase, maxTurns},
		{"fright", &r.Fright, maxTurns},
		{"return", &r.Return, maxTurns},
		{"tunnel", &r.Tunnel, maxTurns},
	}
}

func (s setting) check() error {
	if *s.value < 0 || *s.value > s.most {
		return fmt.Errorf("%s is %d, and must be from 0 to %d", s.name, *s.value, s.most)
	}
	return nil
}

func (s Setup) clone() Setup {
	s.Map = s.Map.Clone()
	s.Enemies, s.Kinds = slices.Clone(s.Enemies), slices.Clone(s.Kinds)
	s.Pellets, s.PowerPellets = slices.Clone(s.Pellets), slices.Clone(s.PowerPellets)
	return s
}

func (s *Setup) check() error {
	if s.Map == nil {
		return errors.New("there is no map")
	}
	if len(s.Enemies) > MaxEnemies || len(s.Kinds) > MaxEnemies {
		return fmt.Errorf("%d enemies are more than the %d that a game may have", max(len(s.Enemies), len(s.Kinds)), MaxEnemies)
	}
	for _, setting := range s.settings() {
		if err := setting.check(); err != nil {
			return err
		}
	}
	if err := s.checkNames(); err != nil {
		return err
	}
	return s.checkCells()
}

// checkNames admits only what a record can hold and give back unchanged.
func (s *Setup) checkNames() error {
	unfit := func(name string) bool {
		return len(name) > maxName || !utf8.ValidString(name) ||
			strings.ContainsFunc(name, unicode.IsControl) || name != strings.TrimSpace(name)
	}
	if unfit(s.Name) {
		return fmt.Errorf("the name %.40q is not a line of at most %d bytes without spaces at its ends", s.Name, maxName)
	}
	for _, kind := range s.Kinds {
		if kind == "" || unfit(kind) || strings.ContainsFunc(kind, isSeparator) {
			return fmt.Errorf("the kind %.40q is not one word", kind)
		}
	}
	return nil
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

func (s *Setup) checkCells() error {
	for _, group := range []struct {
		what  string
		cells []grid.Cell
	}{
		{"the player", []grid.Cell{s.Player}},
		{"an enemy", s.Enemies},
		{"a pellet", s.Pellets},
		{"a power pellet", s.PowerPellets},
	} {
		for _, c := range group.cells {
			if !s.Map.Open(c) {
				return fmt.Errorf("%s is at %v, which is not floor", group.what, c)
			}
		}
	}
	taken := make(map[grid.Cell]bool, len(s.Enemies))
	for _, c := range s.Enemies {
		if c == s.Player {
			return fmt.Errorf("the player and an enemy are both at %v", c)
		}
		if s.Solid && taken[c] {
			return fmt.Errorf("two solid enemies are both at %v", c)
		}
		taken[c] = true
	}
	return nil
}
