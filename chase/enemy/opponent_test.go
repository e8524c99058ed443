package enemy

import (
	"reflect"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
)

func turn(t *testing.T, o *Opponent, d grid.Direction) {
	t.Helper()
	if err := o.Turn(d); err != nil {
		t.Fatalf("%v\n%v", err, o.game)
	}
}

// The pack is left out: what it has learnt is not in the record.
func TestUndoAndReloadChangeNoReply(t *testing.T) {
	for _, maze := range chase.Mazes()[:4] {
		maze.Kinds = []string{"memory", "ghost", "shortest", "ghost"}
		steady, shaken := must(chase.NewGame(maze)), must(chase.NewGame(maze))
		plain, other := must(NewOpponent(t.Context(), steady, Options{})), must(NewOpponent(t.Context(), shaken, Options{}))
		for n := 0; n < 250 && steady.State().Status() == chase.Ongoing; n++ {
			d := plain.Hint()
			if n > 120 {
				d = grid.Stay // lives are lost too
			}
			turn(t, plain, d)
			if n%7 == 0 {
				turn(t, other, grid.Stay)
				shaken.Undo()
			} else if n%11 == 0 {
				shaken = must(chase.ParseGame(shaken.String()))
				other = must(NewOpponent(t.Context(), shaken, Options{}))
			}
			turn(t, other, d)
			if !reflect.DeepEqual(plain.Intents(), other.Intents()) || !reflect.DeepEqual(steady.State().Enemies(), shaken.State().Enemies()) {
				t.Fatalf("%s: the games part at turn %d:\n%v\n%v", maze.Name, n, steady, shaken)
			}
		}
	}
}

func TestHintsClearEveryMaze(t *testing.T) {
	for _, maze := range chase.Mazes() {
		maze.Rules.Lives = 9
		game := must(chase.NewGame(maze))
		opponent := must(NewOpponent(t.Context(), game, Options{}))
		if err := opponent.Move(); err != nil {
			t.Fatal(err)
		}
		for state := game.State(); state.Status() == chase.Ongoing && state.Turns() < 2000; {
			turn(t, opponent, opponent.Hint())
		}
		if state := game.State(); state.Status() != chase.Won {
			t.Errorf("%s: %v with %d pellets left", maze.Name, state.Status(), state.PelletsLeft())
		}
	}
}

func TestOpponentRefusesWhatTheGameCannotHave(t *testing.T) {
	maze := chase.Mazes()[0]
	maze.Kinds = []string{"dragon"}
	for _, lineup := range [][]Enemy{nil, Lineup(1), {{}, {}, {Speed: 101}}} {
		if _, err := NewOpponent(t.Context(), must(chase.NewGame(maze)), Options{}, lineup...); err == nil {
			t.Errorf("%v was accepted", lineup)
		}
	}
}
