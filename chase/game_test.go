package chase

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/rng"
)

func at(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

// start reads a game whose header lines and map rows are parted by bars.
func start(t *testing.T, header, rows string) *Game {
	t.Helper()
	g, err := ParseGame(strings.ReplaceAll("petak chase 1|"+header+"|map:|"+rows+"|moves:", "|", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func play(t *testing.T, g *Game, moves string) *State {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		if err := g.Play(move); err != nil {
			t.Fatalf("%s of %q: %v", move, moves, err)
		}
	}
	return g.State()
}

func TestCatch(t *testing.T) {
	for moves, turns := range map[string]int{"L s L": 2, "L r": 1} {
		g := start(t, "player: 0,0|enemies: 2,0", "___")
		if s := play(t, g, moves); s.Status() != Caught || s.Turns() != turns || s.Steps() != nil {
			t.Errorf("%s: %v after %d turns, want a catch after %d", moves, s.Status(), s.Turns(), turns)
		}
		if err := g.Play("s"); !errors.Is(err, ErrGameOver) {
			t.Errorf("%s: a move after the catch gave %v", moves, err)
		}
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	for _, c := range []struct {
		before, move string
		want         error
	}{
		{"", "RL", ErrIllegal},  // a swap
		{"", "RS", ErrIllegal},  // one cell
		{"", "US", ErrIllegal},  // the edge
		{"", "DS", ErrIllegal},  // a wall
		{"", "SSS", ErrIllegal}, // too many
		{"", "SX", ErrInvalid},
		{"", "", ErrInvalid},
		{"RR", "right", ErrIllegal},
		{"RR", "up-left", ErrIllegal},
		{"RR", "ll", ErrInvalid},
	} {
		g := start(t, "player: 3,1|enemies: 0,0 1,0|solid: yes", "____|#___")
		play(t, g, c.before)
		record := g.String()
		if err := g.Play(c.move); !errors.Is(err, c.want) || g.String() != record {
			t.Errorf("%q after %q gave %v, want %v and no change", c.move, c.before, err, c.want)
		}
	}
	g := start(t, "player: 0,0|enemies: 2,0", "___")
	if err := g.StepPlayer(grid.Stay); !errors.Is(err, ErrIllegal) {
		t.Errorf("the player moving first gave %v", err)
	}
}

func TestPelletsFrightAndReturn(t *testing.T) {
	g := start(t, "player: 0,0|enemies: 4,0 5,0|fright: 9|return: 2", "_o.___.")
	s := play(t, g, "LL r")
	if e := s.Enemies()[0]; s.Score() != 50 || s.Fright() != 9 || e.Mode != Frightened {
		t.Fatalf("after the power pellet: score %d, fright %d, %+v", s.Score(), s.Fright(), e)
	}
	play(t, g, "LL r")
	want := []Event{{AteEnemy, at(2, 0), 0, 200}, {AtePellet, at(2, 0), 0, 10}}
	if e := s.Enemies()[0]; !slices.Equal(s.Events(), want) || e.Mode != Asleep || e.Cell != at(4, 0) {
		t.Fatalf("after the first enemy: %v, %+v", s.Events(), e)
	}
	// The sleeper is due to wake as the player steps onto it, so it waits.
	if play(t, g, "SS r"); s.Score() != 660 {
		t.Fatalf("the second enemy is worth double, but the score is %d", s.Score())
	}
	g.Undo()
	play(t, g, "s SS")
	if s.Enemies()[0].Mode != Chasing || s.Enemies()[1].Mode != Frightened {
		t.Errorf("an eaten enemy wakes dangerous: %+v", s.Enemies())
	}
}

func TestNoEnemyWakesUnderThePlayer(t *testing.T) {
	g := start(t, "player: 1,0|enemies: 4,0 2,0|release: 2", "._______")
	if s := play(t, g, "SS r SS s SS"); s.Status() != Ongoing || s.Enemies()[1].Mode != Asleep {
		t.Fatalf("%v, %+v", s.Status(), s.Enemies())
	}
	if s := play(t, g, "l SS l"); s.Status() != Won || s.Enemies()[1].Mode != Chasing {
		t.Errorf("%v, %+v", s.Status(), s.Enemies())
	}
}

func TestLostLifeKeepsThePelletsEaten(t *testing.T) {
	g := start(t, "player: 0,0|enemies: 3,0|lives: 2", "_...")
	s := play(t, g, "L r L")
	if s.Lives() != 1 || s.Player() != at(0, 0) || s.EnemyCells()[0] != at(3, 0) || s.PelletsLeft() != 2 || !s.PlayerToMove() {
		t.Errorf("%+v", s)
	}
	if last := s.Events()[1]; last.Kind != LostLife || last.Cell != at(1, 0) {
		t.Errorf("the last event is %+v", last)
	}
}

// pace lets an enemy run left whenever it may, and spells what it was about.
func pace(t *testing.T, rules string, turns int) (steps, modes string) {
	g := start(t, "player: 0,2|enemies: 3,0|wrap: yes|"+rules, "_____|#####|_####|#####")
	for range turns {
		e, move := g.State().Enemies()[0], "L"
		if e.Resting {
			move = "S"
			if err := g.Play("L"); !errors.Is(err, ErrIllegal) {
				t.Errorf("a resting enemy's step gave %v", err)
			}
		}
		play(t, g, move+" s")
		steps, modes = steps+move, modes+e.Mode.String()[:1]
	}
	return steps, modes
}

func TestSpeedsTunnelsAndWaves(t *testing.T) {
	if steps, _ := pace(t, "speed: 75", 8); steps != "LLLSLLLS" {
		t.Errorf("at speed 75: %s", steps)
	}
	if steps, _ := pace(t, "tunnel: 2", 8); steps != "LLLLSSLL" {
		t.Errorf("through a tunnel: %s", steps)
	}
	if _, modes := pace(t, "scatter: 1|chase: 2", 16); modes != "sccsccsccscccccc" {
		t.Errorf("waves: %s", modes)
	}
}

func TestSteerTakesAnEarlyTurnAtTheOpening(t *testing.T) {
	g := start(t, "player: 0,0", "___|##_")
	play(t, g, "- r")
	var steps []grid.Direction
	for range 3 {
		steps = append(steps, g.State().Steer(grid.Down))
		play(t, g, "- "+steps[len(steps)-1].String())
	}
	if !slices.Equal(steps, []grid.Direction{grid.Right, grid.Down, grid.Stay}) {
		t.Errorf("steps %v", steps)
	}
}

// randomMove plays a legal move, by trying until one is.
func randomMove(g *Game, dice *rng.Source) {
	for {
		steps := make([]grid.Direction, len(g.setup.Enemies))
		for i, e := range g.State().Enemies() {
			if !e.Resting {
				steps[i] = grid.Direction(dice.IntN(5))
			}
		}
		if g.StepEnemies(steps) == nil || g.StepPlayer(g.State().Steer(grid.Direction(dice.IntN(5)))) == nil {
			return
		}
	}
}

func describe(s *State) string {
	return fmt.Sprintf("%v %v", []any{s.status, s.playersGo, s.player, s.heading, s.enemies, s.items, s.lives, s.score, s.turns, s.clock, s.fright}, s.events)
}

func TestRandomGamesSurviveRecordsUndoAndRedo(t *testing.T) {
	for seed, maze := range Mazes() {
		g, _ := NewGame(maze)
		dice := rng.New(uint64(seed))
		var decisions []string
		for g.played < 400 && g.State().Status() == Ongoing {
			if g.State().PlayerToMove() {
				decisions = append(decisions, describe(g.State()))
			}
			randomMove(g, &dice)
		}
		end, record, clone := describe(g.State()), g.String(), g.Clone()
		read, err := ParseGame(record)
		if err != nil || read.String() != record || describe(read.State()) != end {
			t.Fatalf("%s: the record reads back differently (%v):\n%s", maze.Name, err, record)
		}
		for _, want := range slices.Backward(decisions) {
			if !g.Undo() || describe(g.State()) != want {
				t.Fatalf("%s: Undo went wrong at move %d", maze.Name, g.played)
			}
		}
		if g.Undo() || describe(clone.State()) != end {
			t.Errorf("%s: Undo passed the start, or changed a clone", maze.Name)
		}
		for range decisions {
			if !g.CanRedo() || !g.Redo() {
				t.Fatalf("%s: an undone step cannot be redone", maze.Name)
			}
		}
		if g.CanRedo() || g.Redo() || describe(g.State()) != end {
			t.Errorf("%s: Redo did not lead back to the end", maze.Name)
		}
	}
}

func TestNewMoveForgetsRedo(t *testing.T) {
	g := start(t, "player: 0,0|enemies: 5,0", "______")
	play(t, g, "L r L")
	g.Undo()
	if play(t, g, "s"); g.Redo() || !slices.Equal(g.History(), []string{"L", "s"}) {
		t.Errorf("moves %v", g.History())
	}
}

func TestBadSetups(t *testing.T) {
	for name, spoil := range map[string]func(*Setup){
		"no map":           func(s *Setup) { s.Map = nil },
		"player in a wall": func(s *Setup) { s.Player = at(0, 0) },
		"enemy outside":    func(s *Setup) { s.Enemies[0] = at(-1, 3) },
		"already caught":   func(s *Setup) { s.Enemies[0] = s.Player },
		"solid together":   func(s *Setup) { s.Enemies[0] = s.Enemies[1] },
		"pellet in a wall": func(s *Setup) { s.Pellets[0] = at(0, 0) },
		"too fast":         func(s *Setup) { s.Rules.Speed = 101 },
		"two-line name":    func(s *Setup) { s.Name = "a\nmoves:" },
		"two-word kind":    func(s *Setup) { s.Kinds = []string{"a b"} },
	} {
		setup := Mazes()[0]
		spoil(&setup)
		if _, err := NewGame(setup); !errors.Is(err, ErrSetup) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
