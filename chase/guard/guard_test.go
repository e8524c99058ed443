package guard

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/grid/sight"
	"github.com/petak/petak/internal/lib/rng"
)

func at(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// draw reads a map whose rows are parted by spaces.
func draw(rows string) *mapfile.Level {
	return must(mapfile.Parse(strings.ReplaceAll(rows, " ", "\n")))
}

func step(t *testing.T, team *Team, cells []grid.Cell, players ...grid.Cell) {
	t.Helper()
	if err := team.Step(players, cells); err != nil {
		t.Fatal(err)
	}
}

// scene is a random map, with guards who patrol its largest region.
type scene struct {
	m      *grid.Map
	floor  []grid.Cell
	guards []Guard
	starts []grid.Cell
}

func randomScene(dice *rng.Source, width, height, guards int) scene {
	s := scene{m: must(grid.New(width, height))}
	s.m.SetWrap(dice.IntN(4) == 0)
	for range width * height / 4 {
		_ = s.m.SetWall(at(dice.IntN(width), dice.IntN(height)), true)
	}
	field := route.NewField(s.m)
	for x := range width {
		field.Fill(at(x, height/2))
		region := slices.DeleteFunc(slices.Collect(s.m.Floor()), func(c grid.Cell) bool { _, ok := field.Cost(c); return !ok })
		if len(region) > len(s.floor) {
			s.floor = region
		}
	}
	rng.Shuffle(dice, s.floor)
	s.starts = slices.Clone(s.floor[:guards])
	for range guards {
		g := Guard{Radius: 2 + dice.IntN(4), Cone: []int{90, 90, 360}[dice.IntN(3)], Speed: []int{0, 0, 50, 200}[dice.IntN(4)], Range: dice.IntN(2) * 3}
		for range dice.IntN(4) {
			g.Patrol = append(g.Patrol, s.pick(dice))
		}
		s.guards = append(s.guards, g)
	}
	return s
}

func (s scene) pick(dice *rng.Source) grid.Cell { return s.floor[dice.IntN(len(s.floor))] }

func TestPatrols(t *testing.T) {
	for want, g := range map[string]Guard{
		"rrllrrll": {Patrol: []grid.Cell{at(0, 0), at(2, 0)}},
		"rrsllrrs": {Patrol: []grid.Cell{at(2, 0), at(2, 0), at(0, 0)}},
		"rsrslsls": {Patrol: []grid.Cell{at(2, 0), at(0, 0)}, Speed: 50},
		"rsssssss": {Patrol: []grid.Cell{at(1, 0)}},
		"ssssssss": {},
	} {
		level, got := draw("E..."), []byte{}
		team := must(NewTeam(level.Map, []Guard{g}, Options{}))
		for range len(want) {
			from := level.Enemies[0]
			step(t, team, level.Enemies)
			got = append(got, walk.Between(level.Map, from, level.Enemies[0]).String()[0])
		}
		if string(got) != want {
			t.Errorf("%+v went %s, want %s", g, got, want)
		}
	}
}

func TestAGuardHuntsSearchesAndGoesBack(t *testing.T) {
	level := draw("E...P.... .######## .........")
	team := must(NewTeam(level.Map, []Guard{{Radius: 4, Cone: 90, Patience: 3, Facing: grid.Right}}, Options{}))
	step(t, team, level.Enemies, level.Player)
	got := []byte{team.Status(0).State.String()[0]}
	for range 12 {
		step(t, team, level.Enemies)
		got = append(got, team.Status(0).State.String()[0])
	}
	if eye := team.Status(0).Eye; string(got) != "hsssppppppppp" || eye.At != at(0, 0) || eye.Facing != grid.Right {
		t.Errorf("its states were %s, and it ended as %+v", got, eye)
	}
}

func TestAShutDoorShortensAPatrolUntilItOpens(t *testing.T) {
	level := draw("E....")
	team := must(NewTeam(level.Map, []Guard{{Patrol: []grid.Cell{at(4, 0), at(0, 0)}}}, Options{}))
	for _, shut := range []bool{true, false} {
		_ = level.Map.SetWall(at(3, 0), shut)
		farthest := 0
		for range 8 {
			step(t, team, level.Enemies)
			farthest = max(farthest, level.Enemies[0].X)
		}
		if want := map[bool]int{true: 2, false: 4}[shut]; farthest != want || level.Enemies[0].X != 0 {
			t.Errorf("shut %v: it got to %d and ended at %v", shut, farthest, level.Enemies[0])
		}
	}
}

func TestOnlyThoseInEarshotSearch(t *testing.T) {
	level := draw("E....#....E")
	team := must(NewTeam(level.Map, make([]Guard, 2), Options{Earshot: 4}))
	_ = team.Hear(at(6, 0))
	step(t, team, level.Enemies)
	if team.Status(0).State != Patrolling || team.Status(1).State != Searching {
		t.Errorf("%+v and %+v", team.Status(0), team.Status(1))
	}
}

func TestAnArmedGuardGoesToTheNearestShot(t *testing.T) {
	level := draw("P....E ###.## ###.## ###E##")
	team := must(NewTeam(level.Map, []Guard{{Range: 5}, {Range: 4, Cone: 90}}, Options{}))
	for range 6 {
		step(t, team, level.Enemies, level.Player)
	}
	if want := []grid.Cell{at(5, 0), at(3, 0)}; !slices.Equal(level.Enemies, want) || !team.Status(0).Shot || !team.Status(1).Shot {
		t.Errorf("%+v and %+v", team.Status(0), team.Status(1))
	}
}

func TestSearchersPartAtAFork(t *testing.T) {
	level := draw("............... #######.####### #######E####### #######E#######")
	team := must(NewTeam(level.Map, []Guard{{Radius: 1}, {Radius: 1}}, Options{}))
	_ = team.Hear(at(7, 0))
	for range 7 {
		step(t, team, level.Enemies)
	}
	if a, b := level.Enemies[0].X-7, level.Enemies[1].X-7; a*b >= 0 {
		t.Errorf("they are at %v", level.Enemies)
	}
}

func TestGuardsFindAPlayerWhoHidNearANoise(t *testing.T) {
	dice, found, games := rng.New(1), 0, 0
	for _, maze := range chase.Mazes() {
		floor, field := slices.Collect(maze.Map.Floor()), route.NewField(maze.Map)
		g := Guard{Radius: 5, Cone: 90, Patience: 100}
		team := must(NewTeam(maze.Map, []Guard{g, g}, Options{}))
		for range 20 {
			rng.Shuffle(&dice, floor)
			noise, cells := floor[0], slices.Clone(floor[1:3])
			field.Fill(noise)
			i := slices.IndexFunc(floor, func(c grid.Cell) bool {
				steps, _ := field.Cost(c)
				return steps >= 4 && steps <= 8 && !sight.Clear(maze.Map, noise, c)
			})
			team.Reset()
			_ = team.Hear(noise)
			games++
			for range g.Patience {
				if step(t, team, cells, floor[i]); team.Status(0).State == Hunting || team.Status(1).State == Hunting {
					found++
					break
				}
			}
		}
	}
	if found*100 < games*97 {
		t.Errorf("found %d of %d", found, games)
	}
}

// One team has a player about, and its twin has one only while the first sees it.
// The twin is also replaced by its saved self at every tick.
func TestTeamsKnowOnlyWhatTheySawAndSave(t *testing.T) {
	dice := rng.New(2)
	for round := range 60 {
		s := randomScene(&dice, 8+dice.IntN(70), 6+dice.IntN(6), 1+dice.IntN(4))
		options := Options{Diagonal: round%3 == 0, Solid: round%2 == 0, Earshot: round % 4 * 6}
		team, twins := must(NewTeam(s.m, s.guards, options)), [2]*Team{must(NewTeam(s.m, s.guards, options)), must(NewTeam(s.m, s.guards, options))}
		cells, twinCells, player := slices.Clone(s.starts), slices.Clone(s.starts), s.pick(&dice)
		for tick := range 80 {
			twin := twins[tick%2]
			if noise := s.pick(&dice); tick%25 == 3 {
				_, _ = team.Hear(noise), twin.Hear(noise)
			}
			if tick%7 == 0 {
				_ = s.m.SetWall(s.pick(&dice), dice.IntN(2) == 0)
				_ = s.m.SetWeight(s.pick(&dice), 3)
			}
			player, _ = s.m.Step(player, grid.Direction(dice.IntN(5)))
			step(t, team, cells, player)
			var known []grid.Cell
			for i := range cells {
				if team.Status(i).State == Hunting {
					known = []grid.Cell{player}
				}
				if options.Solid && slices.Index(cells, cells[i]) != i {
					t.Fatalf("round %d: solid guards at %v", round, cells)
				}
			}
			step(t, twin, twinCells, known...)
			if !slices.Equal(cells, twinCells) || team.Status(0) != twin.Status(0) {
				t.Fatalf("round %d, tick %d: %v, but the twin is at %v", round, tick, cells, twinCells)
			}
			if err := twins[1-tick%2].UnmarshalBinary(must(twin.MarshalBinary())); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestTheSuspectedCellsHoldThePlayer(t *testing.T) {
	dice := rng.New(3)
	for range 40 {
		s := randomScene(&dice, 60+dice.IntN(10), 8, 3)
		team, player := must(NewTeam(s.m, s.guards, Options{})), s.pick(&dice)
		_ = team.Hear(player)
		for range DefaultPatience {
			if step(t, team, s.starts, player); !team.Suspects(player) {
				t.Fatalf("%v is ruled out on\n%v", player, s.m)
			}
			player, _ = s.m.Step(player, grid.Direction(dice.IntN(5)))
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	dice := rng.New(4)
	for round := range 4 {
		s := randomScene(&dice, 40, 30, 12)
		team := must(NewTeam(s.m, s.guards, Options{Diagonal: round%2 == 0, Solid: round%4 < 2}))
		players := []grid.Cell{s.pick(&dice), s.pick(&dice)}
		// The mean is rounded down, which passes over the runtime's own stray allocation.
		if n := testing.AllocsPerRun(3, func() {
			_ = team.Hear(s.pick(&dice))
			for tick := range 60 {
				_ = team.Step(players[:tick/20], s.starts)
			}
		}); n > 0 {
			t.Errorf("round %d: %v allocations", round, n)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	level := draw("E.#..")
	for want, g := range map[string]Guard{
		"guard 1: its patrol goes through the wall at 2,0":    {Patrol: []grid.Cell{at(0, 0), at(2, 0)}},
		"walls close every way from 0,0 to 4,0 on its patrol": {Patrol: []grid.Cell{at(0, 0), at(4, 0)}},
		"from its start at 0,0 to 3,0":                        {Patrol: []grid.Cell{at(3, 0)}},
		"9,0 is outside the map":                              {Patrol: []grid.Cell{at(9, 0)}},
		"a cone of 400":                                       {Cone: 400},
	} {
		if _, err := NewRounds(t.Context(), level.Map, []Guard{g}, level.Enemies, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestABadStateChangesNothing(t *testing.T) {
	level := draw("E.... .###. ....E")
	team := must(NewTeam(level.Map, make([]Guard, 2), Options{}))
	other := must(NewTeam(level.Map, []Guard{{}, {Patrol: []grid.Cell{at(0, 0)}}}, Options{}))
	_ = team.Hear(at(4, 0))
	step(t, team, level.Enemies)
	good := must(team.MarshalBinary())
	bad := [][]byte{must(other.MarshalBinary())}
	for i := range good {
		flipped := slices.Clone(good)
		flipped[i] ^= 4
		bad = append(bad, good[:i], flipped)
	}
	for _, state := range bad {
		if err := team.UnmarshalBinary(state); !errors.Is(err, ErrState) || !slices.Equal(must(team.MarshalBinary()), good) {
			t.Fatalf("%q gave %v", state, err)
		}
	}
}

func TestEachGuardWalksItsOwnGround(t *testing.T) {
	m := draw("...\n...").Map
	_ = m.SetTerrain(at(1, 0), "mud")
	patrol := []grid.Cell{at(2, 0), at(0, 0)}
	team := must(NewTeam(m, []Guard{{Patrol: patrol}, {Patrol: patrol, Ground: must(m.For(grid.Costs{"mud": 9}))}}, Options{}))
	cells := []grid.Cell{at(0, 0), at(0, 0)}
	if step(t, team, cells); !slices.Equal(cells, []grid.Cell{at(1, 0), at(0, 1)}) {
		t.Errorf("on patrol they go to %v", cells)
	}
	cells = []grid.Cell{at(0, 0), at(0, 0)}
	if step(t, team, cells, at(2, 0)); !slices.Equal(cells, []grid.Cell{at(1, 0), at(0, 1)}) {
		t.Errorf("on the hunt they go to %v", cells)
	}
}

// A tick has time to choose cells for only a few of a crowd.
func TestACrowdOfSearchersKeepsMoving(t *testing.T) {
	const guards, ticks, side = 80, 60, 128
	m, cells := must(grid.New(side, side)), make([]grid.Cell, guards)
	for i := range cells {
		cells[i] = at(side/2-10+2*(i%10), side/2-8+2*(i/10))
	}
	team := must(NewTeam(m, slices.Repeat([]Guard{{Cone: 90, Radius: 3, Patience: ticks}}, guards), Options{}))
	_ = team.Hear(at(side/2, side/2))
	stood := 0
	for range ticks {
		before := slices.Clone(cells)
		step(t, team, cells)
		for i := range cells {
			if cells[i] == before[i] {
				stood++
			}
		}
	}
	if stood > guards*ticks/20 {
		t.Errorf("searchers stood still %d times in %d", stood, guards*ticks)
	}
}

func TestAKeptViewIsWhatTheEyeSees(t *testing.T) {
	dice := rng.New(9)
	s := randomScene(&dice, 40, 30, 1)
	var kept view
	eye := sight.Eye{At: s.pick(&dice)}
	for range 300 {
		switch dice.IntN(4) {
		case 0:
			eye = sight.Eye{At: s.pick(&dice), Radius: dice.IntN(30)}
		case 1:
			_ = s.m.SetWall(s.pick(&dice), dice.IntN(2) == 0)
		}
		var got, want [][3]int
		kept.scan(s.m, eye, func(y, left, right int) { got = append(got, [3]int{y, left, right}) })
		eye.Scan(s.m, func(y, left, right int) { want = append(want, [3]int{y, left, right}) })
		if !slices.Equal(got, want) {
			t.Fatalf("%+v: got %v, want %v", eye, got, want)
		}
	}
}
