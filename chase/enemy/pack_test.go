package enemy

import (
	"slices"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/rng"
)

func TestSearchCountsTheTerritory(t *testing.T) {
	dice := rng.New(3)
	for round := range 30 {
		m, region := randomMap(&dice, 5+round/2, 20, round%2 == 0)
		start := deal(&dice, region, 4)
		s := newSearch(m)
		s.build(start[0])
		var hunters squad
		for s.size = 0; s.size <= round%3; s.size++ {
			hunters[s.size], _ = s.find(start[1+s.size])
		}
		s.measure(&s.bystander, nil)
		steps := plainSteps(m, start[0])
		for _, move := range s.expand(hunters, 0, 0) {
			var cells []grid.Cell
			want := uncaught - perStep*(searchHunters-s.size)
			for _, n := range move.to[:s.size] {
				cells = append(cells, s.cells[n])
				want += perStep * steps[s.cells[n]]
			}
			if want += perCell * len(Territory(m, start[0], cells)); slices.Contains(cells, start[0]) {
				want = 0
			}
			if int(move.value) != want {
				t.Fatalf("player %v, hunters %v: value %d, want %d on\n%v", start[0], cells, move.value, want, m)
			}
		}
	}
}

func TestTwoCatchAPerfectPlayerWhereTwoCan(t *testing.T) {
	dice := rng.New(4)
	for _, maze := range chase.Mazes()[:4] {
		options := Options{Solid: maze.Solid}
		options.Table = must(NewTable(t.Context(), maze.Map, 2, options))
		pack := teamOf(t, maze.Map, options, Lineup(2, Pack)...)
		perfect := teamOf(t, maze.Map, options, Lineup(2, Perfect)...)
		player := must(NewPlayer(t.Context(), maze.Map, PerfectPlayer, 2, options))
		for range 3 {
			start := deal(&dice, slices.Collect(maze.Map.Floor()), 3)
			fewest, _ := options.Table.Turns(start[0], start[1:])
			if got := hunt(t, perfect, player, start, 300); got != fewest {
				t.Errorf("%s from %v: perfect took %d turns, want %d", maze.Name, start, got, fewest)
			}
			if got := hunt(t, pack, player, start, 300); got < fewest {
				t.Errorf("%s from %v: pack took %d turns (0 is never), where %d is best", maze.Name, start, got, fewest)
			}
		}
	}
}

// The ring is too long for the search, so only the cordon can split the pair.
func TestPackSplitsOnALongRing(t *testing.T) {
	const side = 150
	m := must(grid.New(side, side))
	for i := range (side - 4) * (side - 4) {
		_ = m.SetWall(at(2+i%(side-4), 2+i/(side-4)), true)
	}
	player := must(NewPlayer(t.Context(), m, FleeingPlayer, 2, Options{}))
	start := []grid.Cell{at(20, 0), at(10, 0), at(10, 1)}
	if hunt(t, teamOf(t, m, Options{}, Lineup(2, Pack)...), player, start, 4*side) == 0 {
		t.Error("the player escaped")
	}
}

func TestPackOfAnySizeReachesAStillPlayer(t *testing.T) {
	dice := rng.New(5)
	for round, count := range []int{1, 1, 1, 2, 2, 3, 5, 40} {
		m, region := randomMap(&dice, 12+round*4, 12, round%3 == 0)
		for range round % 2 * 30 {
			_ = m.SetWeight(region[dice.IntN(len(region))], 4)
		}
		team := teamOf(t, m, Options{Solid: round > 4}, Lineup(count, Pack)...)
		start := deal(&dice, region, count+1)
		if hunt(t, team, must(NewPlayer(t.Context(), m, StillPlayer, count, Options{})), start, 150) == 0 {
			t.Errorf("no catch from %v on\n%v", start, m)
		}
	}
}

func TestPerfectWithMoreThanItsTable(t *testing.T) {
	level := draw("EEE.. .###. E###. ..P..")
	options := Options{Table: must(NewTable(t.Context(), level.Map, 2, Options{}))}
	player := must(NewPlayer(t.Context(), level.Map, PerfectPlayer, 4, options))
	bound, forced := player.Outlook(level.Player, level.Enemies)
	got := hunt(t, teamOf(t, level.Map, options, Lineup(4, Perfect)...), player, append([]grid.Cell{level.Player}, level.Enemies...), 20)
	if !forced || got == 0 || got > bound {
		t.Errorf("caught in %d turns, where the best pair needs %d", got, bound)
	}
}

func TestPlayers(t *testing.T) {
	level := draw("E.... .###. .###. ..P..")
	start := []grid.Cell{level.Player, level.Enemies[0]}
	for kind, escapes := range map[PlayerKind]bool{StillPlayer: false, RandomPlayer: false, FleeingPlayer: true, PerfectPlayer: true} {
		player := must(NewPlayer(t.Context(), level.Map, must(ParsePlayerKind(kind.String())), 1, Options{Seed: 1}))
		if turn := hunt(t, teamOf(t, level.Map, Options{}, Lineup(1)...), player, start, 100); (turn == 0) != escapes {
			t.Errorf("%v: caught in turn %d", kind, turn)
		}
	}
}
