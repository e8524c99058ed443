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
func judged(rules, moves string) *review.Report {
	game, err := chase.ParseGame("petak chase 1\nplayer: 2,2\nenemies: 0,0\n" + rules + "\nmap:\n___\n_#_\n___\n##_\n##_\nmoves:\n" + moves)
	if err != nil {
		log.Fatal(err)
	}
	report, err := review.Game(context.Background(), game, review.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return report
}

func ExampleGame() {
	game, err := chase.ParseGame(`petak chase 1
player: 2,2
enemies: 0,0
map:
___
_#_
___
##_
moves: R s R d D s D s D`)
	if err != nil {
		log.Fatal(err)
	}
	report, err := review.Game(context.Background(), game, review.Options{})
	if err != nil {
		log.Fatal(err)
	}
	slip := report.Slips[report.Decisive]
	fmt.Printf("turn %d: %v lost the escape, and %v kept it\n", slip.Turn, slip.Step, slip.Better)
	// Output: turn 2: down lost the escape, and left kept it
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
		r := judged(c.rules, c.moves)
		if !r.Start.Escapes || !r.Exact || !slices.Equal(r.Slips, c.slips) || r.Decisive != c.lost || r.Reprieves != c.reprieves {
			t.Errorf("%s: %+v", c.name, r)
		}
	}
}

func TestSlowEnemiesAreJudgedAsAGuide(t *testing.T) {
	if judged("speed: 50", "").Exact {
		t.Error("the table knows nothing of speeds")
	}
}

func TestPelletsMakeTheReviewAGuide(t *testing.T) {
	game, err := chase.ParseGame("petak chase 1\nplayer: 3,0\nenemies: 0,0\nmap:\n____.\nmoves:")
	if err != nil {
		t.Fatal(err)
	}
	// The player cannot escape for ever, and yet wins with one step.
	if r, err := review.Game(t.Context(), game, review.Options{}); err != nil || r.Exact || r.Start.Escapes {
		t.Errorf("got %+v, %v", r, err)
	}
}
