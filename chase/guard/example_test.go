package guard_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
)

func Example() {
	level, err := mapfile.Parse("E......P")
	if err != nil {
		log.Fatal(err)
	}
	patrol := []grid.Cell{{X: 0}, {X: 4}}
	team, err := guard.NewTeam(level.Map, []guard.Guard{{Patrol: patrol, Radius: 4, Cone: 90, Range: 2}}, guard.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for !team.Status(0).Shot {
		if err := team.Step([]grid.Cell{level.Player}, level.Enemies); err != nil {
			log.Fatal(err)
		}
		fmt.Print(level.Enemies[0], " ", team.Status(0).State, "; ")
	}
	// Output: 1,0 patrol; 2,0 patrol; 3,0 hunt; 4,0 hunt; 5,0 hunt;
}

func ExampleRounds_Sneak() {
	level, err := mapfile.Parse("#P#..\n#.E..\n#.#.#")
	if err != nil {
		log.Fatal(err)
	}
	exit := grid.Cell{X: 1, Y: 2}
	for _, g := range []guard.Guard{
		{Cone: 90, Facing: grid.Left},
		{Cone: 90, Facing: grid.Left, Patrol: []grid.Cell{{X: 4, Y: 0}, {X: 2, Y: 1}}},
	} {
		rounds, err := guard.NewRounds(context.Background(), level.Map, []guard.Guard{g}, level.Enemies, guard.Options{})
		if err != nil {
			log.Fatal(err)
		}
		verdict, err := rounds.Sneak(context.Background(), level.Player, 0, exit)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(verdict.Outcome, verdict.Path, verdict.Closers)
	}
	// Output:
	// impossible [] [0]
	// possible [1,0 1,1 1,2] []
}
