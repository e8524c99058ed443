package chase

import (
	"errors"
	"fmt"
	"slices"

	"github.com/petak/petak/grid"
)

var (
	// ErrIllegal marks a step that the rules forbid.
	ErrIllegal = errors.New("illegal move")
	// ErrGameOver marks a step after the end of the game.
	ErrGameOver = errors.New("the game is over")
)

// Points, as in the arcade games of the kind. An enemy's value doubles with each
// one eaten on the same power pellet.
const (
	pelletPoints     = 10
	powerPoints      = 50
	firstEnemyPoints = 200
	mostEnemyPoints  = 1600
)

const (
	fullSpeed    = 100
	scatterWaves = 4
)

// check says why the side to move may not take these steps: one for the player,
// or one for each enemy.
func (s *State) check(steps []grid.Direction) error {
	if s.status != Ongoing {
		return ErrGameOver
	}
	if s.playersGo {
		return s.checkStep(s.player, steps[0])
	}
	if len(steps) != len(s.enemies) {
		return fmt.Errorf("%w: %d steps for %d enemies", ErrIllegal, len(steps), len(s.enemies))
	}
	for i, e := range s.enemies {
		if err := s.checkStep(e.cell, steps[i]); err != nil {
			return fmt.Errorf("enemy %d: %w", i+1, err)
		}
		if steps[i] != grid.Stay && s.resting(e) {
			return fmt.Errorf("enemy %d: %w: it must rest this turn", i+1, ErrIllegal)
		}
	}
	if s.setup.Solid {
		return s.checkCollisions(steps)
	}
	return nil
}

func (s *State) checkStep(from grid.Cell, d grid.Direction) error {
	if d > grid.Down {
		return fmt.Errorf("%w: %v is not right, left, up, down or stay", ErrIllegal, d)
	}
	if _, open := s.setup.Map.Step(from, d); !open {
		return fmt.Errorf("%w: a wall is in the way of going %v from %v", ErrIllegal, d, from)
	}
	return nil
}

func (s *State) checkCollisions(steps []grid.Direction) error {
	arrivals := make(map[grid.Cell]int, len(steps))
	for i, e := range s.enemies {
		if e.sleep > 0 {
			continue
		}
		to, _ := s.setup.Map.Step(e.cell, steps[i])
		if other, taken := arrivals[to]; taken {
			return fmt.Errorf("%w: enemies %d and %d both end on %v", ErrIllegal, other+1, i+1, to)
		}
		if other, taken := arrivals[e.cell]; taken && s.enemies[other].cell == to {
			return fmt.Errorf("%w: enemies %d and %d swap places", ErrIllegal, other+1, i+1)
		}
		arrivals[to] = i
	}
	return nil
}

// apply plays steps that check has passed.
func (s *State) apply(steps []grid.Direction) {
	if s.playersGo {
		s.movePlayer(steps[0])
	} else {
		s.moveEnemies(steps)
	}
	s.playersGo = !s.playersGo
}

// movePlayer meets the enemies before it eats: a pellet under a dangerous enemy
// is not won.
func (s *State) movePlayer(d grid.Direction) {
	s.events = s.events[:0]
	s.player, _ = s.setup.Map.Step(s.player, d)
	if d != grid.Stay {
		s.heading = d
	}
	if s.meet() {
		s.eat()
	}
}

func (s *State) moveEnemies(steps []grid.Direction) {
	s.turns++
	for i, d := range steps {
		e := &s.enemies[i]
		if e.rest > 0 {
			e.rest--
		} else if e.sleep == 0 {
			e.credit = (e.credit + s.speed(*e)) % fullSpeed
		}
		if d != grid.Stay {
			to, _ := s.setup.Map.Step(e.cell, d)
			if to != e.cell.Add(d) {
				e.rest = s.setup.Rules.Tunnel
			}
			e.cell, e.heading = to, d
		}
	}
	s.wake()
	if s.meet() {
		s.runClocks()
	}
}

// meet settles things with the enemies on the player's cell, and reports whether
// the player lives.
func (s *State) meet() bool {
	for i, e := range s.enemies {
		if e.cell == s.player && e.sleep == 0 && !e.frightened {
			s.loseLife(i)
			return false
		}
	}
	for i, e := range s.enemies {
		if e.cell == s.player && e.frightened {
			s.award(Event{Kind: AteEnemy, Cell: e.cell, Enemy: i, Points: s.enemyValue})
			s.enemyValue = min(2*s.enemyValue, mostEnemyPoints)
			s.sendHome(i, max(1, s.setup.Rules.Return))
		}
	}
	return true
}

func (s *State) eat() {
	switch s.Item(s.player) {
	case Nothing:
		return
	case Pellet:
		s.award(Event{Kind: AtePellet, Cell: s.player, Points: pelletPoints})
	case PowerPellet:
		s.award(Event{Kind: AtePowerPellet, Cell: s.player, Points: powerPoints})
		s.fright, s.enemyValue = s.setup.Rules.Fright, firstEnemyPoints
		for i, e := range s.enemies {
			s.enemies[i].frightened = s.fright > 0 && e.sleep == 0
		}
	}
	s.items[s.index(s.player)] = Nothing
	if s.pellets--; s.pellets == 0 {
		s.status = Won
	}
}

func (s *State) award(e Event) {
	s.score = min(s.score+e.Points, maxScore)
	s.events = append(s.events, e)
}

func (s *State) loseLife(catcher int) {
	s.events = append(s.events, Event{Kind: LostLife, Cell: s.player, Enemy: catcher})
	if s.lives--; s.lives == 0 {
		s.status = Caught
		return
	}
	s.respawn()
}

func (s *State) respawn() {
	s.player, s.heading, s.clock, s.fright = s.setup.Player, grid.Stay, 0, 0
	for i := range s.enemies {
		s.sendHome(i, i*s.setup.Rules.Release)
	}
}

// sendHome leaves the enemy just short of a step, so that it moves in its first
// turn awake.
func (s *State) sendHome(i, sleep int) {
	s.enemies[i] = foe{cell: s.setup.Enemies[i], sleep: sleep, credit: fullSpeed - 1}
}

// wake counts down the sleepers. None wakes under the player, who has had no
// warning, nor under another solid enemy.
func (s *State) wake() {
	for i, e := range s.enemies {
		inTheWay := func(other foe) bool { return other.sleep == 0 && other.cell == e.cell }
		if e.sleep == 1 && (e.cell == s.player || s.setup.Solid && slices.ContainsFunc(s.enemies, inTheWay)) {
			continue
		}
		s.enemies[i].sleep = max(0, e.sleep-1)
	}
}

// runClocks stops the waves of scatter and chase while a power pellet lasts.
func (s *State) runClocks() {
	if s.fright == 0 {
		s.clock++
		return
	}
	if s.fright--; s.fright == 0 {
		for i := range s.enemies {
			s.enemies[i].frightened = false
		}
	}
}

func (s *State) mode(e foe) Mode {
	rules := &s.setup.Rules
	wave := rules.Scatter + rules.Chase
	switch {
	case e.sleep > 0:
		return Asleep
	case e.frightened:
		return Frightened
	case s.clock < scatterWaves*wave && s.clock%wave < rules.Scatter:
		return Scattering
	}
	return Chasing
}

func (s *State) speed(e foe) int {
	speed := s.setup.Rules.Speed
	if speed == 0 {
		speed = fullSpeed
	}
	if e.frightened {
		return (speed + 1) / 2
	}
	return speed
}

func (s *State) resting(e foe) bool {
	return e.sleep > 0 || e.rest > 0 || e.credit+s.speed(e) < fullSpeed
}
