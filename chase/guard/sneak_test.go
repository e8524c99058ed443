package guard

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/rng"
)

// plainSneak steps a real team of some of the guards, and tries every cell at every
// turn. It returns the fewest turns, or -1.
func plainSneak(t *testing.T, s scene, only []int, from, goal grid.Cell, turns int) int {
	var guards []Guard
	var cells []grid.Cell
	for _, i := range only {
		guards, cells = append(guards, s.guards[i]), append(cells, s.starts[i])
	}
	team := must(NewTeam(s.m, guards, Options{}))
	for i, c := range cells {
		team.members[i].cell = c
	}
	seen := func(c grid.Cell) bool {
		return slices.ContainsFunc(team.members, func(g member) bool { return g.eye().Sees(s.m, c) })
	}
	reached := slices.DeleteFunc([]grid.Cell{from}, seen)
	for turn := 0; turn <= turns; turn++ {
		if slices.Contains(reached, goal) {
			return turn
		}
		step(t, team, cells)
		var next []grid.Cell
		for _, c := range slices.DeleteFunc(reached, seen) {
			for d := grid.Stay; d <= grid.Down; d++ {
				if to, _ := s.m.Step(c, d); !slices.Contains(next, to) {
					next = append(next, to)
				}
			}
		}
		reached = slices.DeleteFunc(next, seen)
	}
	return -1
}

func TestSneakAgreesWithAPlainSearch(t *testing.T) {
	const turns = 200
	dice, outcomes := rng.New(5), map[Outcome]int{}
	for round := range 120 {
		s := randomScene(&dice, 7+dice.IntN(6), 6+dice.IntN(3), 1+round%3)
		from, goal, everyone := s.pick(&dice), s.pick(&dice), []int{0, 1, 2}[:len(s.guards)]
		rounds := must(NewRounds(t.Context(), s.m, s.guards, s.starts, Options{}))
		v := must(rounds.Sneak(t.Context(), from, 0, goal))
		outcomes[v.Outcome]++
		if want := plainSneak(t, s, everyone, from, goal, max(turns, len(v.Path))); len(v.Path)-1 != want {
			t.Fatalf("round %d: %+v, want %d turns", round, v, want)
		}
		if v.Outcome == Possible {
			checkUnseen(t, s, v.Path)
			if half := len(v.Path) / 2; len(must(rounds.Sneak(t.Context(), v.Path[half], half, goal)).Path) != len(v.Path)-half {
				t.Fatalf("round %d: the second half of %v is not the quickest", round, v.Path)
			}
			continue
		}
		if plainSneak(t, s, v.Closers, from, goal, turns) >= 0 {
			t.Fatalf("round %d: %v do not close the way", round, v.Closers)
		}
		for i := range v.Closers {
			if plainSneak(t, s, slices.Delete(slices.Clone(v.Closers), i, i+1), from, goal, 10*turns) < 0 {
				t.Fatalf("round %d: one of %v is not needed", round, v.Closers)
			}
		}
	}
	if outcomes[Possible] < 20 || outcomes[Impossible] < 20 || outcomes[Unknown] > 0 {
		t.Errorf("the outcomes were %v", outcomes)
	}
}

func checkUnseen(t *testing.T, s scene, path []grid.Cell) {
	team, cells := must(NewTeam(s.m, s.guards, Options{})), slices.Clone(s.starts)
	for i, c := range path[:len(path)-1] {
		step(t, team, cells, c)
		if team.Status(0).State != Patrolling || c != path[i+1] && walk.Between(s.m, c, path[i+1]) == grid.Stay {
			t.Fatalf("%v fails at turn %d on\n%v", path, i, s.m)
		}
	}
}

func TestALongPathIsReadBackInParts(t *testing.T) {
	m := must(grid.New(2000, 64))
	rounds := must(NewRounds(t.Context(), m, nil, nil, Options{}))
	path := must(rounds.Sneak(t.Context(), at(0, 0), 0, at(1100, 63))).Path
	for i, c := range path {
		if c.X+c.Y != i || len(path) != 1164 {
			t.Fatalf("cell %d of %d is %v", i, len(path), c)
		}
	}
}

// Guards in closets of prime lengths repeat together once in 10^12 turns.
func TestRarePatrolsDoNotHideAVerdict(t *testing.T) {
	rows, guards := "P....E....", []Guard{{Radius: 2}}
	for i, length := range []int{7, 11, 13, 17, 19, 23, 29, 31, 37} {
		rows += " # E" + strings.Repeat(".", length)
		guards = append(guards, Guard{Patrol: []grid.Cell{at(0, 2*i+2), at(length, 2*i+2)}})
	}
	level := draw(rows)
	rounds := must(NewRounds(t.Context(), level.Map, guards, level.Enemies, Options{}))
	if v := must(rounds.Sneak(t.Context(), level.Player, 0, at(9, 0))); v.Outcome != Impossible || !slices.Equal(v.Closers, []int{0}) || len(v.Reached) != 3 {
		t.Errorf("%+v", v)
	}
}

func TestSneakOutOfTimeIsUnknown(t *testing.T) {
	rounds := must(NewRounds(t.Context(), must(grid.New(100, 1)), nil, nil, Options{}))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if v := must(rounds.Sneak(ctx, at(0, 0), 0, at(99, 0))); v.Outcome != Unknown {
		t.Errorf("%+v", v)
	}
}
