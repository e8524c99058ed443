package bench

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/lib/rng"
)

var layouts = flag.String("layouts", "", "a `folder` of Berkeley .lay mazes, to hunt on as well as the built-in ones")

func noError(b *testing.B, err error) {
	if err != nil {
		b.Fatal(err)
	}
}

// huntingGrounds returns the built-in mazes and those of -layouts.
func huntingGrounds(b *testing.B) []chase.Setup {
	mazes := chase.Mazes()
	if *layouts == "" {
		return mazes
	}
	files, err := filepath.Glob(filepath.Join(*layouts, "*.lay"))
	noError(b, err)
	for _, file := range files {
		level, err := mapfile.ReadFile(file, mapfile.Options{})
		noError(b, err)
		mazes = append(mazes, chase.Setup{Name: filepath.Base(file), Map: level.Map})
	}
	return mazes
}

// hunts is some games from random starts on a connected map.
type hunts struct {
	m                     *grid.Map
	kind                  enemy.Kind
	player                enemy.PlayerKind
	enemies, games, turns int
}

// report plays the games. Against a perfect player it passes over the starts
// from which no catch can be forced.
func (h hunts) report(b *testing.B) {
	team, err := enemy.NewTeam(b.Context(), h.m, enemy.Lineup(h.enemies, h.kind), enemy.Options{})
	noError(b, err)
	player, err := enemy.NewPlayer(b.Context(), h.m, h.player, h.enemies, enemy.Options{})
	noError(b, err)
	dice, floor := rng.New(2026), slices.Collect(h.m.Floor())
	var games, caught, catchTurns, ticks float64
	spent := measure.CPU(1, func() {
		for range h.games {
			rng.Shuffle(&dice, floor)
			at, enemies := floor[0], slices.Clone(floor[1:1+h.enemies])
			if _, forced := player.Outlook(at, enemies); !forced && h.player == enemy.PerfectPlayer {
				continue
			}
			games++
			team.Reset()
			for turn := 1; turn <= h.turns; turn++ {
				ticks++
				if noError(b, team.Step(at, enemies)); slices.Contains(enemies, at) {
					caught, catchTurns = caught+1, catchTurns+float64(turn)
					break
				}
				at, _ = h.m.Step(at, player.Step(at, enemies))
			}
		}
	})
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(games, "games")
	b.ReportMetric(100*caught/games, "%caught")
	b.ReportMetric(catchTurns/caught, "turns")
	b.ReportMetric(spent.Seconds()*1e6/ticks, "µs/turn")
}

func BenchmarkPackOfThree(b *testing.B) {
	for _, maze := range huntingGrounds(b) {
		b.Run(maze.Name, hunts{maze.Map, enemy.Pack, enemy.FleeingPlayer, 3, 100, 300}.report)
	}
}

func BenchmarkPackOfTwo(b *testing.B) {
	for _, maze := range huntingGrounds(b) {
		b.Run(maze.Name, hunts{maze.Map, enemy.Pack, enemy.PerfectPlayer, 2, 100, 300}.report)
	}
}

// BenchmarkPackFarAfield hunts in a maze of 5,000 cells and 400 loops, for which no table would fit.
func BenchmarkPackFarAfield(b *testing.B) {
	m := corridorMap(b, 48, 48, 1, 400)
	for _, kind := range []enemy.Kind{enemy.Shortest, enemy.Pack} {
		b.Run(kind.String(), hunts{m, kind, enemy.FleeingPlayer, 3, 20, 2000}.report)
	}
}

// BenchmarkCrowd times a tick of 100,000 enemies after a player who has moved,
// over a textbook breadth-first search and over the field's own tuned one.
func BenchmarkCrowd(b *testing.B) {
	for _, c := range []course{
		{name: "open", m: drawMap(b, 512, 512, func(int, int) bool { return false })},
		{name: "islands", m: islandMap(b)},
		{name: "rooms", m: roomMap(b)},
		{name: "maze", m: corridorMap(b, 255, 255, 1, 5000)},
	} {
		b.Run(c.name, func(b *testing.B) { timeCrowd(b, c.m) })
	}
}

func timeCrowd(b *testing.B, m *grid.Map) {
	const crowd, ticks, runs = 100_000, 20, 7
	floor := slices.Collect(m.Floor())
	floor = enemy.Territory(m, floor[len(floor)/2], nil)
	dice, enemies := rng.New(1), make([]grid.Cell, crowd)
	for i := range enemies {
		enemies[i] = floor[dice.IntN(len(floor))]
	}
	team, err := enemy.NewTeam(b.Context(), m, enemy.Lineup(crowd, enemy.Shortest), enemy.Options{})
	noError(b, err)
	each := func(f func(player grid.Cell)) float64 {
		return measure.CPU(runs, func() {
			for _, player := range floor[:ticks] {
				f(player)
			}
		}).Seconds() / ticks
	}
	field := route.NewField(m)
	tick := each(func(player grid.Cell) { noError(b, team.Step(player, enemies)) })
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(tick*1e3, "ms/tick")
	b.ReportMetric(tick/each(textbookSearch(m)), "×search")
	b.ReportMetric(tick/each(func(player grid.Cell) { field.Fill(player) }), "×field")
}

// textbookSearch returns a breadth-first search as one would write it with care:
// flat arrays that are reused, and a border of wall in place of range checks.
func textbookSearch(m *grid.Map) func(from grid.Cell) {
	const unseen = -1
	stride := int32(m.Width() + 2)
	index := func(c grid.Cell) int32 { return int32(c.Y+1)*stride + int32(c.X+1) }
	blank := make([]int32, int(stride)*(m.Height()+2))
	for c := range m.Floor() {
		blank[index(c)] = unseen
	}
	steps, queue := slices.Clone(blank), make([]int32, 0, len(blank))
	return func(from grid.Cell) {
		copy(steps, blank)
		steps[index(from)] = 0
		queue := append(queue, index(from))
		for head := 0; head < len(queue); head++ {
			at := queue[head]
			for _, to := range [4]int32{at + 1, at - 1, at - stride, at + stride} {
				if steps[to] == unseen {
					steps[to] = steps[at] + 1
					queue = append(queue, to)
				}
			}
		}
	}
}

// BenchmarkMazes plays each built-in maze by the hints, with a lapse in one step
// of ten in which the player just runs on.
func BenchmarkMazes(b *testing.B) {
	const games, turns = 30, 3000
	for _, maze := range chase.Mazes() {
		b.Run(maze.Name, func(b *testing.B) {
			var won, lost float64
			dice := rng.New(2026)
			for range games {
				game, err := chase.NewGame(maze)
				noError(b, err)
				opponent, err := enemy.NewOpponent(b.Context(), game, enemy.Options{})
				noError(b, err)
				state := game.State()
				for state.Status() == chase.Ongoing && state.Turns() < turns {
					step := opponent.Hint()
					if dice.IntN(10) == 0 {
						step = state.Steer(grid.Stay)
					}
					noError(b, opponent.Turn(step))
				}
				if lost += float64(maze.Rules.Lives - state.Lives()); state.Status() == chase.Won {
					won++
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*won/games, "%cleared")
			b.ReportMetric(lost/games, "lives-lost")
		})
	}
}
