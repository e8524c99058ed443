package bench

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/sight"
	"github.com/petak/petak/internal/lib/rng"
)

// scatter returns n cells of the map's middle region, and the whole region.
func scatter(m *grid.Map, n int) (cells, region []grid.Cell) {
	floor := slices.Collect(m.Floor())
	region = enemy.Territory(m, floor[len(floor)/2+m.Width()/3], nil)
	dice, cells := rng.New(1), slices.Clone(region)
	rng.Shuffle(&dice, cells)
	return cells[:n], region
}

func pillarMap(b *testing.B, side int) *grid.Map {
	return drawMap(b, side, side, func(x, y int) bool { return rng.Derive(uint64(x), uint64(y))%10 == 0 })
}

// corner returns the top left part of a map.
func corner(b *testing.B, m *grid.Map, side int) *grid.Map {
	return drawMap(b, side, side, func(x, y int) bool { return !m.Open(grid.Cell{X: x, Y: y}) })
}

// BenchmarkSight times a field of view of radius 20 beside gruid's symmetric
// shadowcasting and libtcod's plain one. libtcod clears its whole map at each call,
// so it is given only the window around the eye.
func BenchmarkSight(b *testing.B) {
	const radius, runs = 20, 15
	for _, c := range []course{{name: "islands", m: islandMap(b)}, {name: "rooms", m: roomMap(b)}, {name: "pillars", m: pillarMap(b, 512)}} {
		b.Run(c.name, func(b *testing.B) {
			eyes, _ := scatter(c.m, 1000)
			view, fov := sight.NewView(c.m), rl.NewFOV(gruid.NewRange(0, 0, c.m.Width(), c.m.Height()))
			open := func(p gruid.Point) bool { return c.m.Open(grid.Cell{X: p.X, Y: p.Y}) }
			each := func(look func(grid.Cell)) float64 {
				return measure.CPU(runs, func() {
					for _, at := range eyes {
						look(at)
					}
				}).Seconds()
			}
			ours := each(func(at grid.Cell) { view.Look(sight.Eye{At: at, Radius: radius}) })
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours*1e6/float64(len(eyes)), "µs/view")
			b.ReportMetric(each(func(at grid.Cell) { fov.SSCVisionMap(gruid.Point{X: at.X, Y: at.Y}, radius, open, false) })/ours, "×gruid")
			if seconds, ok := libtcodSeconds(b, c.m, eyes, radius); ok {
				b.ReportMetric(seconds/ours, "×libtcod")
			}
		})
	}
}

func libtcodSeconds(b *testing.B, m *grid.Map, eyes []grid.Cell, radius int) (float64, bool) {
	peer := filepath.Join(b.TempDir(), "fov")
	if out, err := exec.Command("cc", "-O2", "-o", peer, "testdata/fov_libtcod.c", "-ltcod").CombinedOutput(); err != nil {
		b.Logf("libtcod is left out, for want of a C compiler or libtcod-dev: %v\n%s", err, out)
		return 0, false
	}
	side := 2*radius + 1
	windows := fmt.Appendln(nil, side, radius, len(eyes))
	for _, at := range eyes {
		for i := range side * side {
			windows = append(windows, '0')
			if m.Open(grid.Cell{X: at.X - radius + i%side, Y: at.Y - radius + i/side}) {
				windows[len(windows)-1] = '1'
			}
		}
	}
	seconds, err := strconv.ParseFloat(strings.TrimSpace(measure.Command{Path: peer, Stdin: string(windows)}.Run(b).Stdout), 64)
	noError(b, err)
	return seconds, true
}

// reportTick gives a tick's time, also over that of a textbook search of the map.
func reportTick(b *testing.B, m *grid.Map, from grid.Cell, seconds float64) {
	search := textbookSearch(m)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seconds*1e3, "ms/tick")
	b.ReportMetric(seconds/measure.CPU(15, func() { search(from) }).Seconds(), "×search")
}

// BenchmarkSolid times 500 solid enemies on 512×512, from scattered starts until
// they crowd round a player who keeps moving.
func BenchmarkSolid(b *testing.B) {
	const enemies, ticks = 500, 400
	for _, c := range []course{{name: "islands", m: islandMap(b)}, {name: "rooms", m: roomMap(b)}, {name: "pillars", m: pillarMap(b, 512)}} {
		b.Run(c.name, func(b *testing.B) {
			starts, region := scatter(c.m, enemies)
			team, err := enemy.NewTeam(b.Context(), c.m, enemy.Lineup(enemies, enemy.Shortest), enemy.Options{Solid: true})
			noError(b, err)
			reportTick(b, c.m, region[0], measure.CPU(3, func() {
				cells := slices.Clone(starts)
				for tick := range ticks {
					noError(b, team.Step(region[tick%2], cells))
				}
			}).Seconds()/ticks)
		})
	}
}

// BenchmarkGuards times 200 guards on 256×256, each with a patrol of four cells.
// Every 100 ticks about half of them hear a noise, and search until the next.
func BenchmarkGuards(b *testing.B) {
	const guards, ticks, side, earshot = 200, 500, 256, 102
	for _, c := range []course{
		{name: "islands", m: corner(b, islandMap(b), side)}, {name: "rooms", m: corner(b, roomMap(b), side)}, {name: "pillars", m: pillarMap(b, side)},
	} {
		b.Run(c.name, func(b *testing.B) {
			starts, region := scatter(c.m, guards)
			near := func(at grid.Cell) []grid.Cell {
				return slices.DeleteFunc(slices.Clone(region), func(c grid.Cell) bool { return max(c.X-at.X, at.X-c.X, c.Y-at.Y, at.Y-c.Y) > 16 })
			}
			dice, lineup, noises := rng.New(2), make([]guard.Guard, guards), near(grid.Cell{X: side / 2, Y: side / 2})
			for i := range lineup {
				beat := near(starts[i])
				rng.Shuffle(&dice, beat)
				lineup[i] = guard.Guard{Patrol: beat[:4], Cone: 90, Patience: 100}
			}
			team, err := guard.NewTeam(c.m, lineup, guard.Options{Earshot: earshot})
			noError(b, err)
			cells, searching := slices.Clone(starts), 0
			play := func() {
				team.Reset()
				copy(cells, starts)
				for tick := range ticks {
					if tick%100 == 0 {
						noError(b, team.Hear(noises[tick%len(noises)]))
					}
					noError(b, team.Step(nil, cells))
				}
			}
			reportTick(b, c.m, region[0], measure.CPU(3, play).Seconds()/ticks)
			b.ReportMetric(testing.AllocsPerRun(1, play), "allocations")
			for i := range guards {
				if team.Status(i).State == guard.Searching {
					searching++
				}
			}
			b.ReportMetric(float64(searching), "searching")
		})
	}
}
