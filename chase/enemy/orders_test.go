package enemy

import (
	"encoding/base64"
	"encoding/hex"
	"errors"
	"slices"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/rng"
)

func TestASpeedOfZeroStandsStill(t *testing.T) {
	for _, kind := range append(Kinds(), Guard) {
		level := draw("P...E")
		team := teamOf(t, level.Map, Options{}, Enemy{Kind: kind})
		if err := team.SetSpeed(0, 0); err != nil {
			t.Fatal(err)
		}
		if got := trails(t, team, level, 3); got != "sss" {
			t.Errorf("%v went %s", kind, got)
		}
	}
}

func TestBehindAShutDoorEnemiesComeAsNearAsTheyCan(t *testing.T) {
	for _, kind := range []Kind{Shortest, Pack, Perfect} {
		for _, solid := range []bool{false, true} {
			level := draw("P#... ##.#. ###.E")
			if got := trails(t, teamOf(t, level.Map, Options{Solid: solid}, Enemy{Kind: kind}), level, 5); got != "uulls" {
				t.Errorf("%v, solid %v: %s", kind, solid, got)
			}
		}
	}
}

func TestEachGoesForItsTargetOrTheNearestPlayer(t *testing.T) {
	for _, kind := range Kinds() {
		m, players := must(grid.New(12, 2)), []grid.Cell{at(0, 0), at(11, 0)}
		team := teamOf(t, m, Options{}, Lineup(3, kind, Shortest)...)
		enemies := []grid.Cell{at(3, 0), at(8, 0), at(1, 1)}
		if err := team.SetTarget(2, at(4, 1)); err != nil {
			t.Fatal(err)
		}
		for range 5 {
			_ = team.StepAll(players, enemies)
		}
		if want := []grid.Cell{at(0, 0), at(11, 0), at(4, 1)}; !slices.Equal(enemies, want) {
			t.Errorf("%v: %v", kind, enemies)
		}
		_ = team.ClearTarget(2)
		if _ = team.StepAll(players, enemies); enemies[2] == at(4, 1) {
			t.Errorf("%v: it keeps to its target", kind)
		}
	}
}

func TestEveryKindCutsCornersInEightDirections(t *testing.T) {
	for _, kind := range []Kind{Greedy, Teeth, Memory, Ghost, Shortest, Guard} {
		m, enemies := must(grid.New(6, 6)), []grid.Cell{at(0, 0)}
		team := teamOf(t, m, Options{Diagonal: true}, Enemy{Kind: kind})
		for range 5 {
			step(t, team, at(5, 5), enemies)
		}
		if enemies[0] != at(4, 4) {
			t.Errorf("%v is at %v", kind, enemies[0])
		}
	}
}

func TestALargeUnitNeedsRoomAndPaysForAllItsGround(t *testing.T) {
	level := draw("E.... ..#.. ..... ....P")
	big := Enemy{Kind: Shortest, Size: 2}
	if got := trails(t, teamOf(t, level.Map, Options{}, big), level, 7); got != "ddrrrss" {
		t.Errorf("round a wall it went %s", got)
	}
	_ = level.Map.SetWeight(at(2, 3), 2)
	if got := trails(t, teamOf(t, level.Map, Options{}, big), level, 7); got != "ddrsrsr" {
		t.Errorf("over mud it went %s", got)
	}
}

func TestATankWaitsForItsBrick(t *testing.T) {
	level := draw("P#.E .##. ....")
	own := level.Map.Clone()
	_, _ = own.SetWall(at(1, 0), false), own.SetWeight(at(1, 0), 2)
	team := teamOf(t, level.Map, Options{}, Enemy{Kind: Shortest, Map: own, Breaks: true})
	for range 3 {
		step(t, team, level.Player, level.Enemies)
	}
	if wall, waiting := team.Blocker(0); !waiting || wall != at(1, 0) || level.Enemies[0] != at(2, 0) {
		t.Fatalf("at %v, waiting %v for %v", level.Enemies[0], waiting, wall)
	}
	_ = level.Map.SetWall(at(1, 0), false)
	step(t, team, level.Player, level.Enemies)
	if _, waiting := team.Blocker(0); waiting || level.Enemies[0] != at(1, 0) {
		t.Errorf("at %v, waiting %v", level.Enemies[0], waiting)
	}
}

func TestProgressIsEven(t *testing.T) {
	for _, kind := range []Kind{Shortest, Guard} {
		level := draw("P....E")
		team := teamOf(t, level.Map, Options{}, Enemy{Kind: kind, Speed: 25})
		for tick := 1; tick <= 12; tick++ {
			step(t, team, level.Player, level.Enemies)
			if d, done := team.Progress(0); d != grid.Left || float64(level.Enemies[0].X)+1-done != 5-float64(tick)/4 {
				t.Fatalf("%v, tick %d: %v of a step %v to %v", kind, tick, done, d, level.Enemies[0])
			}
		}
	}
}

// A weight on a wall changes no route, but sends solid enemies to their fields.
func TestRipplesTakeTheStepsOfFields(t *testing.T) {
	dice := rng.New(7)
	for range 30 {
		m, region := randomMap(&dice, 8+dice.IntN(30), 8+dice.IntN(12), false)
		heavy, start := m.Clone(), deal(&dice, region, 2+len(region)/6)
		for _, m := range []*grid.Map{m, heavy} {
			_ = m.SetWall(start[0], true)
		}
		_ = heavy.SetWeight(start[0], 2)
		got, want := slices.Clone(start[1:]), slices.Clone(start[1:])
		fast, slow := teamOf(t, m, Options{Solid: true}, Lineup(len(got))...), teamOf(t, heavy, Options{Solid: true}, Lineup(len(got))...)
		for tick := range 24 {
			step(t, fast, region[tick/8+1], got)
			if step(t, slow, region[tick/8+1], want); !slices.Equal(got, want) {
				t.Fatalf("%v, want %v on\n%v", got, want, m)
			}
		}
	}
}

// Two twins take turns, each going on from the other's saved state.
func TestARestoredTeamMovesAsIfNeverStopped(t *testing.T) {
	dice := rng.New(8)
	for round := range 40 {
		m, region := randomMap(&dice, 10+dice.IntN(8), 8+dice.IntN(4), round%5 == 0)
		start := deal(&dice, region, 7)
		options, lineup := Options{Solid: round%2 == 0, Diagonal: round%3 == 0}, make([]Enemy, 5)
		for i := range lineup {
			kind := []Kind{Teeth, Memory, Ghost, Shortest, Pack, Pack, Guard}[dice.IntN(7)]
			lineup[i] = Enemy{Kind: kind, Speed: 100 - 40*dice.IntN(2), Memory: 3, Guard: guard.Guard{Radius: 3, Patrol: start[i : i+2]}}
			if kind == Shortest && !options.Solid {
				lineup[i].Size = 1 + dice.IntN(2)
			}
		}
		team, twins := teamOf(t, m, options, lineup...), [2]*Team{teamOf(t, m, options, lineup...), teamOf(t, m, options, lineup...)}
		players, cells, twinCells := start[:2], slices.Clone(start[2:]), slices.Clone(start[2:])
		for tick := range 30 {
			twin, i, c := twins[tick%2], dice.IntN(5), region[dice.IntN(len(region))]
			switch tick % 10 {
			case 2:
				_, _ = team.SetTarget(i, c), twin.SetTarget(i, c)
			case 5:
				_, _ = team.SetMode(i, chase.Mode(round%3)), twin.SetMode(i, chase.Mode(round%3))
			case 8:
				_ = m.SetWall(c, true)
			}
			players[0], _ = m.Step(players[0], grid.Direction(dice.IntN(5)))
			before, about := slices.Clone(cells), players[:1+round%4/3]
			if _, _ = team.StepAll(about, cells), twin.StepAll(about, twinCells); !slices.Equal(cells, twinCells) {
				t.Fatalf("round %d, tick %d: %v, but the twin is at %v", round, tick, cells, twinCells)
			}
			if !legal(m, before, cells, options.Solid) {
				t.Fatalf("round %d: from %v to %v", round, before, cells)
			}
			if err := twins[1-tick%2].UnmarshalBinary(must(twin.MarshalBinary())); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestTheStateOfAnotherTeamIsRefused(t *testing.T) {
	m := must(grid.New(5, 5))
	state := must(teamOf(t, m, Options{}, Enemy{Kind: Memory}).MarshalBinary())
	for _, team := range []*Team{
		teamOf(t, m, Options{}, Enemy{Kind: Ghost}), teamOf(t, m, Options{}), teamOf(t, must(grid.New(6, 5)), Options{}, Enemy{Kind: Memory}),
	} {
		if err := team.UnmarshalBinary(state); !errors.Is(err, ErrState) {
			t.Errorf("got %v", err)
		}
	}
}

// The state is from the first version of the format, which must always be read.
func TestAStateOfFormatOneIsRestored(t *testing.T) {
	level := draw("E....... .##.###. E..P...E .#..#..E")
	patrol := []grid.Cell{at(7, 2), at(7, 0)}
	team := teamOf(t, level.Map, Options{Solid: true},
		Enemy{Kind: Memory, Memory: 2}, Enemy{Kind: Shortest, Speed: 40}, Enemy{Kind: Guard, Guard: guard.Guard{Radius: 2, Patrol: patrol}}, Enemy{Kind: Pack})
	state := must(hex.DecodeString("706574616b207465616d20310a0804040201000164d699020164020000010000000401000128c299020164000001070001070001020100850708010101010101" +
		"03030701000064ba9a0200000000000501000264d69902026400000000010302000202fd63f45e706574616b2067756172647320310a08040400000000000000" +
		"0000000000000004000064d69902000000000000000000000000000000000004000028d69902000000020001010100050207020302000002290c64d699020264" +
		"00000000000000000000000000000004000064d699020000000001030201000000010800000000030001080000005c9ae1790dda0969"))
	if err := team.UnmarshalBinary(state); err != nil || team.Guards().Status(2).State != guard.Hunting {
		t.Fatal(err, team.Guards().Status(2))
	}
	level.Player, level.Enemies = at(2, 3), []grid.Cell{at(2, 0), at(1, 2), at(5, 2), at(6, 2)}
	if got := trails(t, team, level, 8); got != "rddd rssr lldl llss" {
		t.Error(got)
	}
}

// frozenState must go on being restored: games keep such states in their saves.
const frozenState = "cGV0YWsgdGVhbSAxCgYDBAUBAAJk1pkCAmQAAAACAQACZNaZAgJkAQQCAAAEAQACMqSZAgJkAAABAAIBAAICAgEArQICAgIHAQAAZLqaAgAAAAAAAAEAAAABAfogcGV0YWsgZ3VhcmRzIDEKBgMEAAAAAAAAAAAAAAAAAAAEAABk1pkCAAAAAAAAAAAAAAAAAAAAAAAEAABk1pkCAAAAAAAAAAAAAAAAAAAAAAAEAAAy1pkCAAAAAAABAAAABQIFAQAAAAAEKABk1pkCBGQAAAEAAgAAAAACAAEBAAAAAQADAMcejx4/T7wG"

func TestAFrozenStateIsRestored(t *testing.T) {
	m := draw("......\n.####.\n......").Map
	team := teamOf(t, m, Options{}, Enemy{Kind: Pack}, Enemy{Kind: Memory, Memory: 2}, Enemy{Kind: Shortest}, Enemy{Kind: Guard})
	if err := team.UnmarshalBinary(must(base64.StdEncoding.DecodeString(frozenState))); err != nil {
		t.Fatal(err)
	}
	if d, done := team.Progress(2); d != grid.Left || done != 0.5 || team.Guards().Status(3).Eye.At != at(5, 2) || team.Guards().Status(3).State.String() != "search" {
		t.Errorf("the third has gone %v of a step %v, and the guard is at %v", done, d, team.Guards().Status(3))
	}
	if again := base64.StdEncoding.EncodeToString(must(team.MarshalBinary())); again != frozenState {
		t.Errorf("it is saved again as %s", again)
	}
}
