package bench

import (
	"slices"
	"testing"
	"time"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/lib/rng"
)

var eightMoves = route.Options{Diagonal: true}

// prepare returns a prepared searcher, and the time that it took to make.
func prepare(b *testing.B, m *grid.Map) (s *route.Searcher, spent time.Duration) {
	spent = measure.CPU(1, func() {
		p, err := route.Prepare(b.Context(), m, eightMoves)
		if err != nil {
			b.Fatal(err)
		}
		s = p.NewSearcher()
	})
	return s, spent
}

// BenchmarkRoutePrepared times routes on a map that does not change, beside the
// unprepared search.
func BenchmarkRoutePrepared(b *testing.B) {
	meanOver(b, courses(b), "speed/unprepared", func(b *testing.B, c course) float64 {
		s, preparing := prepare(b, c.m)
		each := measure.CPU(3, func() { findAll(b, s, c.queries, nil) }) / time.Duration(len(c.queries))
		b.ReportMetric(float64(each), "ns/op")
		b.ReportMetric(preparing.Seconds(), "s-to-prepare")
		c.queries = everyFew(c.queries, 250)
		return float64(timeSearcher(b, c, eightMoves)) / float64(each)
	})
}

// BenchmarkRouteSGCH sets them beside 2019-SGCH-JPD, which -peer sgch=PATH names.
// That lists every cell of a route, so here Petak does too.
func BenchmarkRouteSGCH(b *testing.B) {
	peer, ok := measure.Given("sgch")
	if !ok || *movingAI == "" {
		b.Skip("name the program with -peer sgch=PATH, and the folder of maps with -movingai")
	}
	four := slices.DeleteFunc(courses(b), func(c course) bool {
		return !slices.Contains([]string{"brc202d", "Aftershock", "maze512-8-0", "16room_000"}, c.name)
	})
	meanOver(b, four, "time/sgch", func(b *testing.B, c course) float64 {
		s, _ := prepare(b, c.m)
		var cells []grid.Cell
		list := func(way route.Result) { cells = slices.AppendSeq(cells[:0], s.Cells(way.Path)) }
		each := measure.CPU(3, func() { findAll(b, s, c.queries, list) }) / time.Duration(len(c.queries))
		b.ReportMetric(float64(each), "ns/op")
		return float64(each) / float64(timeEntry(b, peer, c))
	})
}

// BenchmarkRouteTerrain lays 60 patches of swamp on each map, and times its routes
// with the preparation counted, and without any, beside A* on every tenth of them.
func BenchmarkRouteTerrain(b *testing.B) {
	meanOver(b, courses(b), "speed/astar", func(b *testing.B, c course) float64 {
		laySwamp(c.m)
		for i := range c.queries {
			c.queries[i].Cost = 0
		}
		s, spent := prepare(b, c.m)
		spent += measure.CPU(1, func() { findAll(b, s, c.queries, nil) })
		each := spent / time.Duration(len(c.queries))
		c.queries = everyFew(c.queries, len(c.queries)/10+1)
		textbook := timeSearcher(b, c, route.Options{Diagonal: true, AStar: true})
		b.ReportMetric(float64(each), "ns/op")
		b.ReportMetric(float64(textbook)/float64(timeSearcher(b, c, eightMoves)), "unprepared-speed/astar")
		return float64(textbook) / float64(each)
	})
}

func laySwamp(m *grid.Map) {
	r := rng.New(1)
	for range 60 {
		x, y, radius := r.IntN(m.Width()), r.IntN(m.Height()), 8+r.IntN(28)
		for dy := -radius; dy < radius; dy++ {
			for dx := -radius; dx < radius; dx++ {
				if c := (grid.Cell{X: x + dx, Y: y + dy}); dx*dx+dy*dy < radius*radius && m.Open(c) {
					_ = m.SetWeight(c, 3) // the cell is on the map
				}
			}
		}
	}
}
