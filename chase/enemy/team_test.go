package enemy

import (
	"errors"
	"slices"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/lib/rng"
)

func TestEachKindFollowsItsRule(t *testing.T) {
	const block, cup = ".P. ... .#. .E.", "..P.. ..... .###. .#E#. .#.#. ....."
	for _, c := range []struct {
		enemy      Enemy
		rows, want string
	}{
		{Enemy{Kind: Greedy}, block, "ssssssssssss"},
		{Enemy{Kind: Greedy}, "..P ... ... E..", "rruuu"},
		{Enemy{Kind: Greedy}, "..P E#.", "ssssssssssss"},
		{Enemy{Kind: Teeth}, "..P E#.", "urr"},
		{Enemy{Kind: Teeth}, "..P ... ... E..", "uurur"},
		{Enemy{Kind: Memory}, block, "ruulu"},
		{Enemy{Kind: Memory, Priority: []grid.Direction{grid.Up, grid.Left}}, block, "luuur"},
		{Enemy{Kind: Memory, Memory: 2}, "P#E.", "rslsrslsrsls"},
		{Enemy{Kind: Memory, Memory: 3}, cup, "ddrruuuullu"},
		{Enemy{Kind: Ghost}, "P#E.. #####", "rrllrrllrrll"},
		{Enemy{Kind: Ghost}, "P.. ... ..E", "ulul"},
		{Enemy{Kind: Shortest}, "P#E .#. ...", "ddlluu"},
		{Enemy{Kind: Shortest}, "P#E", "ssssssssssss"},
		{Enemy{Kind: Shortest, Speed: 40}, "P...E", "lslsslsl"},
		{Enemy{Kind: Pack}, "P#E .#. ...", "ddlluu"},
		{Enemy{Kind: Perfect}, "P#E .#. ...", "ddlluu"},
	} {
		level := draw(c.rows)
		if got := trails(t, teamOf(t, level.Map, Options{}, c.enemy), level, 12); got != c.want {
			t.Errorf("%+v on %q went %s, want %s", c.enemy, c.rows, got, c.want)
		}
	}
}

func TestGhostTargets(t *testing.T) {
	m := must(grid.New(30, 30))
	team := teamOf(t, m, Options{}, Lineup(5, Greedy, Ghost)...)
	enemies := []grid.Cell{at(0, 0), at(5, 20), at(1, 1), at(2, 2), at(10, 17)}
	for _, c := range []struct {
		from grid.Cell
		want []grid.Cell
	}{
		{at(9, 10), []grid.Cell{at(10, 10), at(14, 10), at(19, 0), at(0, 29)}},
		{at(10, 11), []grid.Cell{at(10, 10), at(6, 6), at(11, -4), at(0, 29)}},
	} {
		step(t, team, c.from, slices.Clone(enemies))
		step(t, team, at(10, 10), slices.Clone(enemies))
		for i, intent := range must(team.Intents(at(10, 10), enemies))[1:] {
			if intent.Target != c.want[i] {
				t.Errorf("coming from %v, ghost %d aims at %v, want %v", c.from, i, intent.Target, c.want[i])
			}
		}
	}
	enemies[4].Y++
	if got := must(team.Intents(at(10, 10), enemies))[4].Target; got != at(10, 10) {
		t.Errorf("eight cells away, the last ghost aims at %v", got)
	}
}

func TestModes(t *testing.T) {
	for mode, want := range map[chase.Mode]string{chase.Scattering: "rur", chase.Frightened: "rru", chase.Asleep: "sss", chase.Chasing: "ll"} {
		level := draw("..... P.E.. .....")
		team := teamOf(t, level.Map, Options{}, Enemy{Kind: Shortest})
		if err := team.SetMode(0, mode); err != nil {
			t.Fatal(err)
		}
		if got := trails(t, team, level, 3); got != want {
			t.Errorf("%v: %s, want %s", mode, got, want)
		}
	}
}

func TestFastEnemyStopsOnThePlayer(t *testing.T) {
	level := draw("..P......E")
	team := teamOf(t, level.Map, Options{}, Enemy{Kind: Ghost})
	if err := team.SetSpeed(0, 250); err != nil {
		t.Fatal(err)
	}
	for _, want := range []int{6, 4, 2} {
		if step(t, team, level.Player, level.Enemies); level.Enemies[0].X != want {
			t.Fatalf("at %v, want column %d", level.Enemies[0], want)
		}
	}
}

func TestMudIsSlowAndAvoided(t *testing.T) {
	for weight, want := range map[int]string{2: "lsl", 9: "dllu"} {
		level := draw("P.E ...")
		_ = level.Map.SetWeight(at(1, 0), weight)
		if got := trails(t, teamOf(t, level.Map, Options{}, Enemy{Kind: Shortest}), level, 9); got != want {
			t.Errorf("weight %d: %s, want %s", weight, got, want)
		}
	}
}

func TestSolidEnemyGoesRoundOneThatIsStuck(t *testing.T) {
	level := draw("P#... .#E#E ...#. ##...")
	level.Enemies = []grid.Cell{at(2, 1), at(2, 0)}
	team := teamOf(t, level.Map, Options{Solid: true}, Lineup(2, Greedy, Shortest)...)
	if got := trails(t, team, level, 20); got != "ssssssssssss rrdddllulluu" {
		t.Error(got)
	}
}

func TestDoorOpensAndShuts(t *testing.T) {
	for _, kind := range []Kind{Shortest, Pack, Perfect} {
		for _, solid := range []bool{false, true} {
			level := draw("P.#.E")
			team := teamOf(t, level.Map, Options{Solid: solid}, Enemy{Kind: kind})
			for i, want := range []int{3, 2, 1} {
				_ = level.Map.SetWall(at(2, 0), i != 1) // at last it shuts on the enemy
				if step(t, team, level.Player, level.Enemies); level.Enemies[0].X != want {
					t.Fatalf("%v, solid %v, tick %d: at %v", kind, solid, i, level.Enemies[0])
				}
			}
		}
	}
}

// Whatever the mix, and whatever happens to the map, every step is legal and
// costs no memory.
func TestRandomTeamsStepLegallyWithoutAllocating(t *testing.T) {
	dice := rng.New(1)
	for round := range 120 {
		m, region := randomMap(&dice, 4+dice.IntN(4), 4+dice.IntN(3), round%3 == 0)
		start := deal(&dice, region, 2+dice.IntN(min(5, len(region)-1)))
		lineup := make([]Enemy, len(start)-1)
		for i := range lineup {
			lineup[i] = Enemy{Kind: Kind(dice.IntN(8)), Speed: 100 - 30*dice.IntN(2), Memory: dice.IntN(4)}
		}
		solid := round%2 == 0
		team := teamOf(t, m, Options{Solid: solid}, lineup...)
		_ = m.SetWeight(region[0], 1+round%4)
		enemies, before := start[1:], make([]grid.Cell, len(lineup))
		for range 10 {
			_ = m.SetWall(region[dice.IntN(len(region))], dice.IntN(3) == 0)
			_ = team.SetMode(dice.IntN(len(lineup)), chase.Mode(dice.IntN(5)%3))
			player := region[dice.IntN(len(region))]
			allocations := testing.AllocsPerRun(1, func() {
				copy(before, enemies)
				_ = team.Step(player, enemies)
			})
			if allocations > 0 || !legal(m, before, enemies, solid) {
				t.Fatalf("%+v went from %v to %v with %v allocations on\n%v", lineup, before, enemies, allocations, m)
			}
		}
	}
}

func legal(m *grid.Map, before, after []grid.Cell, solid bool) bool {
	for i, to := range after {
		if to != before[i] && walk.Between(m, before[i], to) == grid.Stay {
			return false
		}
		for j := range i {
			if solid && (to == after[j] || to == before[j] && after[j] == before[i]) {
				return false
			}
		}
	}
	return true
}

func TestCrowdMovesAsItsMembersWould(t *testing.T) {
	dice := rng.New(2)
	for round := range 20 {
		m, region := randomMap(&dice, 15, 12, round%2 == 0)
		crowd := teamOf(t, m, Options{}, Lineup(30, Shortest)...)
		mixed := teamOf(t, m, Options{}, append(Lineup(30, Shortest), Enemy{Kind: Greedy})...)
		start := deal(&dice, region, 32)
		fast, slow := slices.Clone(start[1:31]), slices.Clone(start[1:])
		step(t, crowd, start[0], fast)
		step(t, mixed, start[0], slow)
		steps := plainSteps(m, start[0])
		for i, c := range fast {
			if c != slow[i] || steps[c] != steps[start[i+1]]-1 {
				t.Fatalf("from %v the crowd goes to %v and one alone to %v on\n%v", start[i+1], c, slow[i], m)
			}
		}
	}
}

func TestCrowdTakesTheStepsOfAField(t *testing.T) {
	dice := rng.New(6)
	for range 40 {
		width, height := 1+dice.IntN(70), 1+dice.IntN(30)
		m, _ := randomMap(&dice, width, height, false)
		var everywhere []grid.Cell
		for i := range (width + 2) * height {
			everywhere = append(everywhere, at(i%(width+2)-1, i/(width+2)))
		}
		team, field := teamOf(t, m, Options{}, Lineup(len(everywhere), Shortest)...), must(route.NewFieldFor(m, route.Options{Nearest: true}))
		for _, edits := range []int{0, 1, 5, 3000} {
			for range edits {
				_ = m.SetWall(at(dice.IntN(width), dice.IntN(height)), dice.IntN(3) == 0)
			}
			player, got, want := at(dice.IntN(width), dice.IntN(height)), slices.Clone(everywhere), slices.Clone(everywhere)
			field.Fill(player)
			field.Advance(want)
			if step(t, team, player, got); !slices.Equal(got, want) {
				t.Fatalf("toward %v the steps differ on\n%v", player, m)
			}
			if n := testing.AllocsPerRun(1, func() { _ = team.Step(player, got) }); n > 0 {
				t.Fatalf("a tick allocates %v times", n)
			}
		}
	}
}

func TestBadInputIsAnError(t *testing.T) {
	level := draw("P.E")
	for _, e := range []Enemy{{Kind: 9}, {Speed: -1}, {Speed: MaxSpeed + 1}, {Memory: MaxMemory + 1}, {Priority: []grid.Direction{grid.Up, grid.Up}}} {
		if _, err := NewTeam(t.Context(), level.Map, []Enemy{e}, Options{}); err == nil {
			t.Errorf("%+v was accepted", e)
		}
	}
	if _, err := NewTeam(t.Context(), must(grid.New(200, 200)), Lineup(3, Perfect), Options{}); !errors.Is(err, capture.ErrTooLarge) {
		t.Errorf("a huge table gave %v", err)
	}
	for _, kind := range Kinds() {
		team := teamOf(t, level.Map, Options{Solid: true}, Enemy{Kind: kind})
		if team.Step(at(9, 9), level.Enemies) == nil || team.Step(level.Player, nil) == nil || team.SetMode(1, chase.Asleep) == nil {
			t.Errorf("%v took a player off the map, no cells or a member too many", kind)
		}
		dead := []grid.Cell{at(-1, 0)}
		if step(t, team, level.Player, dead); dead[0] != at(-1, 0) {
			t.Errorf("%v moved from off the map", kind)
		}
		if parsed, err := ParseKind(" " + kind.String()); err != nil || parsed != kind {
			t.Errorf("%v reads back as %v, %v", kind, parsed, err)
		}
	}
}

func TestATableForMoreEnemiesIsNotUsed(t *testing.T) {
	m := must(grid.New(5, 1))
	options := Options{Table: must(NewTable(t.Context(), m, 2, Options{}))}
	player := must(NewPlayer(t.Context(), m, PerfectPlayer, 1, options))
	if turns, forced := player.Outlook(grid.Cell{X: 2}, []grid.Cell{{}}); !forced || turns != 4 {
		t.Errorf("got %d turns, forced %v; want 4", turns, forced)
	}
}

func TestTheZeroMapIsRefused(t *testing.T) {
	if _, err := NewTeam(t.Context(), &grid.Map{}, Lineup(2, Shortest), Options{Solid: true}); err == nil {
		t.Error("a team was made on a map without cells")
	}
}
