package enemy

import (
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/rng"
)

func TestTriesEndInTheStepThatIsTaken(t *testing.T) {
	dice := rng.New(17)
	for round := range 300 {
		m, region := randomMap(&dice, 9, 7, round%2 == 0)
		if len(region) < 2 {
			continue
		}
		member := Enemy{Kind: []Kind{Greedy, Teeth, Memory}[round%3], Memory: 1 + round%4, Priority: []grid.Direction{grid.Right + grid.Direction(round%4)}}
		team, cells := teamOf(t, m, Options{}, member), deal(&dice, region, 2)
		for player, enemies := cells[0], cells[1:]; enemies[0] != player && dice.IntN(30) > 0; {
			tries, want := must(team.Tries(0, player, enemies[0])), enemies[0]
			if last := tries[len(tries)-1]; last.Reason == Taken {
				want, _ = m.Step(want, last.Direction)
			}
			if step(t, team, player, enemies); enemies[0] != want {
				t.Fatalf("%v went to %v after %v, with the player on %v\n%v", member.Kind, enemies[0], tries, player, m)
			}
		}
	}
}
