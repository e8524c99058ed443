package battle

import (
	"slices"
	"testing"

	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// start returns a game in which only the enemies of those names are alive.
func start(t *testing.T, alive ...string) *Battle {
	t.Helper()
	b, err := New(t.Context(), Level)
	if err != nil || len(b.Notes) > 0 {
		t.Fatal(err, b)
	}
	for i, spawn := range b.Spawns {
		if !slices.Contains(alive, spawn.Name) {
			b.Enemies[i] = gone
		}
	}
	return b
}

func play(t *testing.T, b *Battle, ticks int, move grid.Direction, fire bool) {
	t.Helper()
	for range ticks {
		if err := b.Tick(move, fire); err != nil {
			t.Fatal(err)
		}
	}
}

func TestATankShootsItsWayToAPlayerWalledIn(t *testing.T) {
	b := start(t, "north tank")
	floor := b.Map.FloorCount()
	if play(t, b, 3000, grid.Stay, false); !b.Lost || b.Map.FloorCount() <= floor {
		t.Errorf("lost is %v, with the enemies at %v\n%v", b.Lost, b.Enemies, b.Map)
	}
}

func TestAGuardSearchesAfterAShotAndFiresOnSight(t *testing.T) {
	b := start(t, "road guard")
	i := slices.IndexFunc(b.Enemies, b.Map.Contains)
	b.Player = grid.Cell{X: 11, Y: 4}
	if play(t, b, 1, grid.Stay, true); b.Team.Guards().Status(i).State != guard.Searching {
		t.Errorf("after the shot the guard is %+v", b.Team.Guards().Status(i))
	}
	if play(t, b, 600, grid.Stay, false); !b.Lost || b.Enemies[i] == b.Player {
		t.Errorf("lost is %v, with the guard at %v", b.Lost, b.Enemies[i])
	}
}

func TestTheKeyOpensTheWayOut(t *testing.T) {
	b := start(t)
	driver, err := b.Map.For(grid.Costs{"brick": 3, "water": grid.Impassable})
	if err != nil {
		t.Fatal(err)
	}
	field, key, exit := route.NewField(driver), b.Objects[0].Cell, b.Exits[0].Cell
	field.Fill(exit)
	if _, ok := field.Cost(b.Player); ok {
		t.Error("the exit can be reached without the key")
	}
	for _, goal := range []grid.Cell{key, exit} {
		for range 2000 {
			field.Fill(goal)
			for d := grid.Right; d <= grid.Down; d++ {
				if next := field.Next(b.Player); next == b.Player.Add(d) {
					play(t, b, 1, d, !b.Map.Open(next))
				}
			}
		}
	}
	if !b.Won {
		t.Errorf("the player is at %v", b.Player)
	}
}
