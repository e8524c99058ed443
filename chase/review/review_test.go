package review_test

import (
	"context"
	"fmt"
	"log"
	"slices"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/review"
	"github.com/petak/petak/grid"
)

// judged plays moves on a ring with a dead end below the player.
func judged(rules, moves string) (*review.Judge, *chase.Game) {
	game, err := chase.ParseGame("petak chase 1\nplayer: 2,2\nenemies: 0,0\n" + rules + "\nmap:\n___\n_#_\n___\n##_\n##_\nmoves:\n" + moves)
	if err != nil {
		log.Fatal(err)
	}
	judge, err := review.NewJudge(context.Background(), game.Setup(), 0)
	if err != nil {
		log.Fatal(err)
	}
	return judge, game
}

func Example() {
	judge, game := judged("", "R s R d D d D s D s D")
	result := judge.Review(game)
	slip := result.Slips[result.Lost]
	fmt.Printf("turn %d: %v lost the escape, and %v kept it\n", slip.Turn, slip.Step, slip.Better)
	// Output: turn 2: down lost the escape, and stay kept it
}

func TestSlips(t *testing.T) {
	into := review.Slip{Turn: 2, From: grid.Cell{X: 2, Y: 2}, Step: grid.Down, Better: grid.Stay, Turns: 4}
	fatal := into
	fatal.Fatal = true
	for _, c := range []struct {
		name, rules, moves string
		slips              []review.Slip
		lost, reprieves    int
	}{
		{"safe", "", "R s R l", nil, -1, 0},
		{"doomed", "", "R s R d D", []review.Slip{into}, 0, 0},
		{"let off", "", "R s R d L u", []review.Slip{into}, -1, 1},
		{"caught", "", "R s R d D s D s D", []review.Slip{fatal}, 0, 0},
		{"a life to spare", "lives: 2", "R s R d D s D s D s", []review.Slip{fatal}, -1, 0},
	} {
		judge, game := judged(c.rules, c.moves)
		r := judge.Review(game)
		if !r.Start.Escapes || !judge.Exact() || !slices.Equal(r.Slips, c.slips) || r.Lost != c.lost || r.Reprieves != c.reprieves {
			t.Errorf("%s: %+v", c.name, r)
		}
	}
}

func TestSlowEnemiesAreJudgedAsAGuide(t *testing.T) {
	if judge, _ := judged("speed: 50", ""); judge.Exact() {
		t.Error("the table knows nothing of speeds")
	}
}
