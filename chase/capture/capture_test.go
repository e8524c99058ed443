package capture_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/lib/rng"
)

func TestAgreesWithThePlainSolver(t *testing.T) {
	seed := uint64(0)
	// The larger sizes straddle the words of a bitset, and the last has
	// neighbours beyond the fringes.
	for _, size := range []struct{ enemies, cells, maps int }{
		{1, 1, 2}, {1, 9, 20}, {2, 2, 4}, {2, 12, 30}, {3, 3, 4}, {3, 10, 12}, {4, 6, 6}, {5, 5, 1},
		{1, 54, 12}, {1, 64, 3}, {1, 65, 3}, {2, 67, 2}, {1, 130, 8}, {1, 600, 4},
	} {
		for range size.maps {
			seed++
			r := rng.New(seed)
			m := randomMap(t, &r, size.cells)
			if flips := r.IntN(6); flips < 4 && (size.enemies == 1 || size.cells < 20) && size.cells < 600 {
				m = randomMap(t, &r, max(size.cells*3/5, size.enemies))
				makeSymmetric(t, m, flips&1 != 0, flips&2 != 0)
			}
			options := capture.Options{Enemies: size.enemies, Solid: seed%2 == 0}
			table, err := capture.Solve(t.Context(), m, options)
			must(t, err)
			p := solvePlainly(m, options.Enemies, options.Solid)
			checkEntries(t, table, p)
			checkVerdicts(t, &r, m, options, table, p)
			checkMoves(t, &r, table, p)
			if t.Failed() {
				t.Fatalf("seed %d, %+v, wrap %v:\n%v", seed, options, m.Wraps(), m)
			}
		}
	}
}

func checkEntries(t *testing.T, table *capture.Table, p *plain) {
	for i, team := range p.teams {
		if !p.allowed(team, team) {
			continue
		}
		enemies := p.places(team)
		var escapes []grid.Cell
		for player, want := range p.turns[i] {
			if got := orNever(table.Turns(p.cells[player], enemies)); got != want {
				t.Errorf("player %v, enemies %v: %d turns, want %d", p.cells[player], enemies, got, want)
				return
			}
			if want == never {
				escapes = append(escapes, p.cells[player])
			}
		}
		if got := table.Escapes(enemies); !slices.Equal(got, escapes) {
			t.Errorf("enemies %v: escapes %v, want %v", enemies, got, escapes)
			return
		}
	}
}

func (p *plain) randomStart(r *rng.Source) (grid.Cell, []grid.Cell) {
	for {
		if team := p.teams[r.IntN(len(p.teams))]; p.allowed(team, team) {
			return p.cells[r.IntN(len(p.cells))], p.places(team)
		}
	}
}

func checkVerdicts(t *testing.T, r *rng.Source, m *grid.Map, options capture.Options, table *capture.Table, p *plain) {
	worst, err := capture.Worst(t.Context(), m, options)
	must(t, err)
	for _, got := range []capture.Result{worst, table.Worst()} {
		if want := p.worst(); orNever(got.Turns, got.Catchable) != want || p.at(got.Player, got.Enemies) != want {
			t.Errorf("worst case %+v, want %d turns", got, want)
		}
	}
	for range 3 {
		player, enemies := p.randomStart(r)
		got, err := capture.From(t.Context(), m, player, enemies, options)
		if want := p.at(player, enemies); err != nil || orNever(got.Turns, got.Catchable) != want {
			t.Errorf("got %+v, %v; want %d turns", got, err, want)
		}
	}
}

func checkMoves(t *testing.T, r *rng.Source, table *capture.Table, p *plain) {
	for range 100 {
		player, enemies := p.randomStart(r)
		turns, cell, from := p.at(player, enemies), slices.Index(p.cells, player), p.numbers(enemies)
		step := table.StepPlayer(player, enemies)
		if !slices.Contains(p.places(p.near[cell]), step) || p.at(step, enemies) != p.left(p.team(from), cell) {
			t.Errorf("enemies %v: the player steps from %v to %v", enemies, player, step)
		}
		forced := table.StepEnemies(player, enemies)
		to := p.numbers(enemies)
		good := slices.Equal(from, to)
		if turns > 0 && turns != never {
			good = p.left(p.team(to), cell) == turns-1 && slices.ContainsFunc(p.moves(from), func(m []int) bool { return slices.Equal(m, to) })
		}
		if !good || forced != (turns != never) {
			t.Errorf("player %v: the enemies step from %v to %v, forced %v", player, p.places(from), enemies, forced)
		}
	}
}

func parse(t testing.TB, drawing string) *mapfile.Level {
	level, err := mapfile.Parse(drawing)
	must(t, err)
	return level
}

// In an open room, two enemies take as long as the walk from corner to corner.
func TestOpenRoomsOnAnyNumberOfThreads(t *testing.T) {
	for threads, size := range [][2]int{{8, 8}, {13, 11}, {18, 19}, {40, 5}} {
		m, err := grid.New(size[0], size[1])
		must(t, err)
		got, err := capture.Worst(t.Context(), m, capture.Options{Enemies: 2, Threads: threads})
		if want := size[0] + size[1] - 2; err != nil || got.Turns != want {
			t.Errorf("%v: got %+v, %v; want %d turns", size, got, err, want)
		}
	}
}

func TestChaseOfHundredsOfTurns(t *testing.T) {
	level := parse(t, "E.P"+strings.Repeat(".", 599)+"#")
	options := capture.Options{Enemies: 1}
	table, err := capture.Solve(t.Context(), level.Map, options)
	must(t, err)
	if turns, _ := table.Turns(level.Player, level.Enemies); turns != 601 {
		t.Errorf("got %d turns, want 601", turns)
	}
	options.MaxBytes = capture.Size(602, 1) + 1
	if _, err := capture.Solve(t.Context(), level.Map, options); !errors.Is(err, capture.ErrTooLarge) {
		t.Errorf("with room to count 254 turns: got %v", err)
	}
}

func TestFewest(t *testing.T) {
	for _, test := range []struct {
		drawing    string
		wrap       bool
		most, want int
	}{
		{".....", false, 3, 1}, {"...\n.#.\n...", false, 3, 2}, {"...\n.#.\n...", false, 1, 0},
		{"....\n....\n....\n....", true, 4, 3}, {"..#..", false, 8, 0},
	} {
		m := parse(t, test.drawing).Map
		m.SetWrap(test.wrap)
		if got, err := capture.Fewest(t.Context(), m, capture.Options{Enemies: test.most}); err != nil || got != test.want {
			t.Errorf("%q: got %d, %v; want %d", test.drawing, got, err, test.want)
		}
	}
}

func TestSymmetricMapsTakeLessMemory(t *testing.T) {
	level := parse(t, strings.Repeat("...........\n.#.#.#.#.#.\n", 4)+"E.E..P....E")
	options := capture.Options{Enemies: 3, MaxBytes: capture.Size(level.Map.FloorCount(), 3) * 6 / 10}
	table, err := capture.Solve(t.Context(), level.Map, options)
	must(t, err)
	want, err := capture.From(t.Context(), level.Map, level.Player, level.Enemies, options)
	must(t, err)
	if turns, _ := table.Turns(level.Player, level.Enemies); turns != want.Turns || turns == 0 {
		t.Errorf("got %d turns, want %d", turns, want.Turns)
	}
	must(t, level.Map.SetWall(grid.Cell{}, true))
	if _, err := capture.Solve(t.Context(), level.Map, options); !errors.Is(err, capture.ErrTooLarge) {
		t.Errorf("without the symmetry: got %v", err)
	}
}

func TestTooLargeIsRefusedBeforeAllocating(t *testing.T) {
	m, err := grid.New(64, 64)
	must(t, err)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for _, enemies := range []int{2, 6, capture.MaxEnemies + 1, 1 << 30} {
		_, errTable := capture.Solve(t.Context(), m, capture.Options{Enemies: enemies})
		_, errWorst := capture.Worst(t.Context(), m, capture.Options{Enemies: enemies})
		for _, err := range []error{errTable, errWorst} {
			if !errors.Is(err, capture.ErrTooLarge) || !strings.Contains(err.Error(), "1 enemy would fit on this map") {
				t.Errorf("%d enemies: got %v", enemies, err)
			}
		}
	}
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 2<<20 {
		t.Errorf("refusing took %d bytes", after.TotalAlloc-before.TotalAlloc)
	}
}

func TestBadInput(t *testing.T) {
	level := parse(t, "E.#P")
	for drawing, options := range map[string]capture.Options{"..": {}, "#": {Enemies: 1}, ".": {Enemies: 2, Solid: true}} {
		m := parse(t, drawing).Map
		_, errTable := capture.Solve(t.Context(), m, options)
		if _, errWorst := capture.Worst(t.Context(), m, options); errTable == nil || errWorst == nil {
			t.Errorf("%q, %+v: got %v and %v", drawing, options, errTable, errWorst)
		}
	}
	_, errTable := capture.Solve(t.Context(), nil, capture.Options{Enemies: 1})
	_, errWorst := capture.Worst(t.Context(), nil, capture.Options{Enemies: 1})
	if _, err := capture.From(t.Context(), nil, level.Player, level.Enemies, capture.Options{}); err == nil || errTable == nil || errWorst == nil {
		t.Errorf("without a map: got %v, %v and %v", err, errTable, errWorst)
	}
	table, err := capture.Solve(t.Context(), level.Map, capture.Options{Enemies: 2, Solid: true})
	must(t, err)
	for _, enemies := range [][]grid.Cell{{{}, {}}, {{}, {X: 2}}, {{}, {X: -1}}, make([]grid.Cell, 20)} {
		player := grid.Cell{X: 1}
		_, err := capture.From(t.Context(), level.Map, player, enemies, capture.Options{Solid: true})
		if _, caught := table.Turns(player, enemies); err == nil || caught || table.StepEnemies(player, enemies) || table.StepPlayer(player, enemies) != player {
			t.Errorf("enemies %v were accepted", enemies)
		}
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := capture.Solve(ctx, parse(t, "....").Map, capture.Options{Enemies: 2}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestPlayAllocatesNothingAndNoticesEdits(t *testing.T) {
	level := parse(t, "EE..E\n.###.\n..P..")
	table, err := capture.Solve(t.Context(), level.Map, capture.Options{Enemies: 3, Solid: true})
	must(t, err)
	enemies := slices.Clone(level.Enemies)
	allocations := testing.AllocsPerRun(10, func() {
		copy(enemies, level.Enemies)
		table.StepEnemies(level.Player, enemies)
		table.StepPlayer(level.Player, enemies)
	})
	if allocations > 0 || table.Stale() {
		t.Errorf("%v allocations, stale %v", allocations, table.Stale())
	}
	if must(t, level.Map.SetWall(grid.Cell{X: 2, Y: 1}, false)); !table.Stale() {
		t.Error("the table did not notice an edit")
	}
	must(t, level.Map.SetWeight(grid.Cell{}, 3))
	if must(t, level.Map.SetWall(grid.Cell{X: 2, Y: 1}, true)); table.Stale() {
		t.Error("the walls are as they were, and weights play no part")
	}
	if level.Map.SetWrap(true); !table.Stale() {
		t.Error("the table did not notice the joined edges")
	}
}
