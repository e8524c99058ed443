package bench

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/internal/ui/npm"
)

var nodePeers = flag.String("node-peers", "", "a `folder` in which npm has installed pathfinding and easystarjs")

// inNode builds the npm package, and returns a function that runs a script of
// testdata beside it. The script reads JSON, and prints its figures as JSON.
func inNode(b *testing.B, script string) func(b *testing.B, input any) map[string]float64 {
	user := b.TempDir()
	node := measure.Peer(b, "node", filepath.Join(user, script))
	if err := os.CopyFS(user, os.DirFS(filepath.Join("testdata", "node"))); err != nil {
		b.Fatal(err)
	}
	if err := npm.Write("..", "0.0.0", filepath.Join(user, "node_modules", "petak")); err != nil {
		b.Fatal(err)
	}
	return func(b *testing.B, input any) (figures map[string]float64) {
		text, err := json.Marshal(input)
		if err != nil {
			b.Fatal(err)
		}
		node.Stdin = string(text)
		if err := json.Unmarshal([]byte(node.Run(b).Stdout), &figures); err != nil {
			b.Fatal(err)
		}
		for unit, figure := range figures {
			b.ReportMetric(figure, unit)
		}
		return figures
	}
}

// BenchmarkNodeDeal times a winnable Turtle from the npm package, beside the program.
func BenchmarkNodeDeal(b *testing.B) {
	const deals = 2000
	each := inNode(b, "deals.mjs")(b, deals)["ns/op"]
	program := measure.Petak(b, "mahjong", "deal", "--seed", "0", "--count", strconv.Itoa(deals), "--threads", "1", "--json")
	b.ReportMetric(each*deals/float64(program.Best(b, 3).CPU), "time/program")
}

// BenchmarkNodeRoutes times routes on a loaded map, beside the faster of pathfinding and easystarjs.
func BenchmarkNodeRoutes(b *testing.B) {
	if *nodePeers == "" {
		b.Skip("name the folder of the peers with -node-peers")
	}
	run := inNode(b, "routes.mjs")
	meanOver(b, courses(b), "speed/faster", func(b *testing.B, c course) float64 {
		figures := run(b, map[string]any{"peers": *nodePeers, "map": c.m.String(), "queries": everyFew(c.queries, 50)})
		return min(figures["speed/pathfinding-jps"], figures["speed/pathfinding-astar"], figures["speed/easystarjs"])
	})
}
