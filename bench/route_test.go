package bench

import (
	"bytes"
	"encoding/csv"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/lib/rng"
)

var movingAI = flag.String("movingai", "", "a `folder` of Moving AI maps, each with its NAME.map.scen")

// warthog is the time of Warthog's jps2 (g++ 12 -O3, writing no output), in
// yardsticks for 1,000 queries sampled from each map's scenario.
var warthog = map[string]float64{
	"brc202d": 0.116, "Aftershock": 0.073, "maze512-8-0": 0.236, "random512-25-0": 4.17, "16room_000": 0.209,
}

// course is a map and the routes to find on it.
type course struct {
	name, file string
	m          *grid.Map
	queries    []mapfile.Scenario
}

// BenchmarkRouteWarthog times the whole command, JSON and all, less the loading.
// Without -peer warthog=PATH the ratio is an estimate, from the stored times.
func BenchmarkRouteWarthog(b *testing.B) {
	if *movingAI == "" {
		b.Skip("Warthog is timed on Moving AI maps; name their folder with -movingai")
	}
	peer, direct := measure.Given("warthog")
	metric, yardstick := "time/warthog", time.Duration(0)
	if !direct {
		metric, yardstick = "estimated-time/warthog", measure.Yardstick(b)
	}
	timed := slices.DeleteFunc(courses(b), func(c course) bool { return warthog[c.name] == 0 })
	meanOver(b, timed, metric, func(b *testing.B, c course) float64 {
		all := measure.Petak(b, "chase", "route", c.file, "--scen", c.file+".scen", "--threads", "1", "--json")
		from := c.queries[0].From.String()
		load := measure.Petak(b, "chase", "route", c.file, "--from", from, "--to", from, "--threads", "1", "--json")
		all.Stdout = io.Discard
		loading := load.Best(b, 5).CPU
		each := (all.Best(b, 5).CPU - loading) / time.Duration(len(c.queries))
		b.ReportMetric(float64(each), "ns/op")
		b.ReportMetric(loading.Seconds()*1e3, "ms-to-load")
		if direct {
			return float64(each) / float64(timeEntry(b, peer, c))
		}
		return float64(each) * 1000 / (warthog[c.name] * float64(yardstick))
	})
}

// meanOver reports a ratio for each course, and their geometric mean.
func meanOver(b *testing.B, all []course, metric string, ratio func(*testing.B, course) float64) {
	product, count := 1.0, 0.0
	for _, c := range all {
		b.Run(c.name, func(b *testing.B) {
			r := ratio(b, c)
			product, count = product*r, count+1
			b.ReportMetric(r, metric)
		})
	}
	b.Run("mean", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(math.Pow(product, 1/count), metric)
	})
}

// timeEntry returns the time for a query that an entry in the Grid-based Path
// Planning Competition gives for itself, as the best of three runs.
func timeEntry(b *testing.B, entry measure.Command, c course) time.Duration {
	b.Chdir(b.TempDir()) // it writes its index and its results where it runs
	if err := os.Mkdir("index_data", 0o777); err != nil {
		b.Fatal(err)
	}
	entry.Args = []string{"-pre", c.file}
	entry.Run(b)
	entry.Args = []string{"-run", c.file, c.file + ".scen"}
	best := time.Duration(math.MaxInt64)
	for range 3 {
		entry.Run(b)
		text, _ := os.ReadFile("result.csv")
		rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
		if err != nil || len(rows) != len(c.queries)+1 {
			b.Fatalf("%s left %d results for %d queries: %v", entry.Path, len(rows)-1, len(c.queries), err)
		}
		column, total := slices.Index(rows[0], "time_cost"), time.Duration(0)
		for _, row := range rows[1:] {
			spent, err := time.ParseDuration(row[column] + "ns")
			if err != nil {
				b.Fatal(err)
			}
			total += spent
		}
		best = min(best, total)
	}
	return best / time.Duration(len(c.queries))
}

// BenchmarkRouteGruid times the two libraries on the same queries. gruid's routes
// may cut corners, and a diagonal costs it 1, so the routes themselves differ.
func BenchmarkRouteGruid(b *testing.B) {
	for _, c := range courses(b) {
		b.Run(c.name, func(b *testing.B) {
			c.queries = everyFew(c.queries, 250)
			ours := timeSearcher(b, c, route.Options{Diagonal: true})
			b.ReportMetric(float64(ours), "ns/op")
			b.ReportMetric(float64(timeGruid(b, c))/float64(ours), "speed/gruid")
			c.queries = everyFew(c.queries, 25)
			textbook := timeSearcher(b, c, route.Options{Diagonal: true, AStar: true})
			b.ReportMetric(float64(textbook)/float64(timeSearcher(b, c, route.Options{Diagonal: true})), "speed/astar")
		})
	}
}

func everyFew(queries []mapfile.Scenario, most int) (sample []mapfile.Scenario) {
	for few := range slices.Chunk(queries, (len(queries)+most-1)/most) {
		sample = append(sample, few[0])
	}
	return sample
}

func timeSearcher(b *testing.B, c course, options route.Options) time.Duration {
	s, err := route.NewSearcher(c.m, options)
	if err != nil {
		b.Fatal(err)
	}
	return measure.CPU(3, func() { findAll(b, s, c.queries, nil) }) / time.Duration(len(c.queries))
}

// findAll answers queries, and holds them to their costs where those are known.
func findAll(b *testing.B, s *route.Searcher, queries []mapfile.Scenario, use func(route.Result)) {
	for _, q := range queries {
		got, err := s.Find(b.Context(), q.From, q.To)
		if err != nil || !got.Found || q.Cost > 0 && math.Abs(got.Cost-q.Cost) > 0.1 {
			b.Fatalf("%+v: got cost %v, found %v, %v", q, got.Cost, got.Found, err)
		}
		if use != nil {
			use(got)
		}
	}
}

func timeGruid(b *testing.B, c course) time.Duration {
	width := c.m.Width()
	open := make([]bool, width*c.m.Height())
	for cell := range c.m.Floor() {
		open[cell.Y*width+cell.X] = true
	}
	area := gruid.NewRange(0, 0, width, c.m.Height())
	passable := func(p gruid.Point) bool { return p.In(area) && open[p.Y*width+p.X] }
	finder := paths.NewPathRange(area)
	var path []gruid.Point
	return measure.CPU(3, func() {
		for _, q := range c.queries {
			if path = finder.JPSPath(path[:0], gruid.Point(q.From), gruid.Point(q.To), passable, true); path == nil {
				b.Fatalf("%+v: gruid found no route", q)
			}
		}
	}) / time.Duration(len(c.queries))
}

// courses reads the folder that -movingai names, or else draws maps of like kinds.
func courses(b *testing.B) (all []course) {
	if *movingAI == "" {
		return []course{
			randomCourse(b, "islands", islandMap(b)),
			randomCourse(b, "maze", corridorMap(b, 57, 57, 8, 0)),
			randomCourse(b, "rooms", roomMap(b)),
		}
	}
	files, _ := filepath.Glob(filepath.Join(*movingAI, "*.map"))
	if len(files) == 0 {
		b.Fatalf("no .map file in %s", *movingAI)
	}
	for _, file := range files {
		c, err := readCourse(file)
		if err != nil {
			b.Fatal(err)
		}
		all = append(all, c)
	}
	return all
}

func readCourse(file string) (course, error) {
	level, err := mapfile.ReadFile(file, mapfile.Options{})
	if err != nil {
		return course{}, err
	}
	scenario, err := os.Open(file + ".scen")
	if err != nil {
		return course{}, err
	}
	defer scenario.Close()
	c := course{name: strings.TrimSuffix(filepath.Base(file), ".map"), file: file, m: level.Map}
	for query, err := range mapfile.Scenarios(scenario) {
		if err != nil {
			return course{}, fmt.Errorf("%s.scen: %w", file, err)
		}
		c.queries = append(c.queries, query)
	}
	if len(c.queries) == 0 {
		return course{}, fmt.Errorf("%s.scen has no queries", file)
	}
	return c, nil
}

func randomCourse(b *testing.B, name string, m *grid.Map) course {
	s, err := route.NewSearcher(m, route.Options{})
	if err != nil {
		b.Fatal(err)
	}
	c, r, floor := course{name: name, m: m}, rng.New(1), slices.Collect(m.Floor())
	for len(c.queries) < 250 {
		if from, to := floor[r.IntN(len(floor))], floor[r.IntN(len(floor))]; s.Connected(from, to) {
			c.queries = append(c.queries, mapfile.Scenario{From: from, To: to})
		}
	}
	return c
}
