package bench

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	corentings "github.com/corentings/chess/v2"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/chess"
)

// perftCase is a position of the Chess Programming Wiki's perft results.
type perftCase struct {
	name, fen string
	depth     int
}

var perftCases = []perftCase{
	{"start", chess.StartFEN, 6},
	{"kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5},
	{"promotions", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 5},
	{"rook-ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7},
}

func millionsPerSecond(nodes int64, cpu time.Duration) float64 {
	return float64(nodes) / cpu.Seconds() / 1e6
}

// stockfish returns Stockfish's count and its speed.
func (c perftCase) stockfish(b *testing.B) (nodes int64, speed float64) {
	run := measure.Stockfish(b, fmt.Sprintf("position fen %s\ngo perft %d", c.fen, c.depth))
	_, count, _ := strings.Cut(run.Stdout, "Nodes searched:")
	if _, err := fmt.Sscan(count, &nodes); err != nil {
		b.Fatalf("Stockfish gave no count: %v", err)
	}
	return nodes, millionsPerSecond(nodes, run.CPU)
}

func (c perftCase) position(b *testing.B) chess.Position {
	p, err := chess.ParseFEN(c.fen)
	if err != nil {
		b.Fatal(err)
	}
	return p
}

// BenchmarkPerft runs the program, start-up included, beside Stockfish.
func BenchmarkPerft(b *testing.B) {
	product, measured := 1.0, 0
	for _, c := range perftCases {
		b.Run(c.name, func(b *testing.B) {
			nodes, theirs := c.stockfish(b)
			run := measure.Petak(b, "chess", "perft", "--json", "--threads", "1", "--depth", strconv.Itoa(c.depth), "--fen", c.fen).Best(b, 3)
			if run.Stdout != fmt.Sprintf("{\"nodes\":%d}\n", nodes) {
				b.Fatalf("petak says %s, and Stockfish %d", run.Stdout, nodes)
			}
			ours := millionsPerSecond(nodes, run.CPU)
			product, measured = product*ours/theirs, measured+1
			b.ReportMetric(ours, "Mnodes/s")
			b.ReportMetric(theirs, "stockfish-Mnodes/s")
			b.ReportMetric(ours/theirs, "x-stockfish")
		})
	}
	if measured > 0 {
		b.Run("geometric-mean", func(b *testing.B) { b.ReportMetric(math.Pow(product, 1/float64(measured)), "x-stockfish") })
	}
}

// BenchmarkMoveLists lists the moves of the last ply too, as Stockfish's perft
// does and as a caller of the library would. "-peer chess-library=PATH" names a
// program that takes a FEN and a depth, counts likewise, and prints the count.
func BenchmarkMoveLists(b *testing.B) {
	for _, c := range perftCases {
		b.Run(c.name, func(b *testing.B) {
			p := c.position(b)
			nodes, stockfish := c.stockfish(b)
			ours := timeCount(b, nodes, func() int64 { return listMoves(&p, c.depth) })

			if peer, ok := measure.Given("chess-library", c.fen, strconv.Itoa(c.depth)); ok {
				run := peer.Best(b, 3)
				if strings.TrimSpace(run.Stdout) != strconv.FormatInt(nodes, 10) {
					b.Fatalf("chess-library says %s, and Stockfish %d", run.Stdout, nodes)
				}
				b.ReportMetric(ours/millionsPerSecond(nodes, run.CPU), "x-chess-library")
			}

			// The other Go library gets a smaller tree, or it would take minutes.
			var other corentings.Position
			if err := other.UnmarshalText([]byte(c.fen)); err != nil {
				b.Fatal(err)
			}
			shallow := c.depth - 2
			theirs := timeCount(b, listMoves(&p, shallow), func() int64 { return listMovesCorentings(&other, shallow) })

			b.ReportMetric(ours, "Mnodes/s")
			b.ReportMetric(ours/stockfish, "x-stockfish")
			b.ReportMetric(theirs, "corentings-Mnodes/s")
			b.ReportMetric(ours/theirs, "x-corentings")
			b.ReportMetric(testing.AllocsPerRun(1, func() { listMoves(&p, shallow) }), "allocs/tree")
		})
	}
}

// timeCount returns the speed of a count that must come out right.
func timeCount(b *testing.B, want int64, count func() int64) float64 {
	return millionsPerSecond(want, measure.CPU(3, func() {
		if got := count(); got != want {
			b.Fatalf("%d nodes, want %d", got, want)
		}
	}))
}

func listMoves(p *chess.Position, depth int) (nodes int64) {
	var buffer [chess.MaxMoves]chess.Move
	moves := p.AppendMoves(buffer[:0])
	if depth == 1 {
		return int64(len(moves))
	}
	var next chess.Position
	for _, m := range moves {
		next = *p
		next.Make(m)
		nodes += listMoves(&next, depth-1)
	}
	return nodes
}

func listMovesCorentings(p *corentings.Position, depth int) (nodes int64) {
	moves := p.ValidMoves()
	if depth == 1 {
		return int64(len(moves))
	}
	for i := range moves {
		nodes += listMovesCorentings(p.Update(&moves[i]), depth-1)
	}
	return nodes
}
