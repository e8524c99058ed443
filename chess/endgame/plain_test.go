package endgame

import (
	"flag"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/rng"
)

var (
	moreEndings = flag.String("endings", "", "more `materials` to hold against their own moves, such as KNNvKP,KPPvKP")
	keepIn      = flag.String("folder", "", "the `folder` that keeps the tests' tables between runs")
)

var shared = sync.OnceValue(func() *Tables { return Open(Options{Folder: Folder(*keepIn), Threads: 2}) })

func material(t *testing.T, name string) Material {
	t.Helper()
	m, err := ParseMaterial(name)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func position(t *testing.T, fen string) *chess.Position {
	t.Helper()
	p, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

func mustBuild(t *testing.T, tables *Tables, m Material) *Tables {
	t.Helper()
	if err := tables.Build(t.Context(), m); err != nil {
		t.Fatal(err)
	}
	return tables
}

// arrange returns the position with the kings and then the other men on some squares.
func arrange(m Material, turn chess.Colour, squares []chess.Square) (chess.Position, bool) {
	setup := chess.Setup{Turn: turn}
	for i, man := range append([]chess.Piece{chess.WhiteKing, chess.BlackKing}, m.men()...) {
		if setup.Board[squares[i]] != chess.NoPiece {
			return chess.Position{}, false
		}
		setup.Board[squares[i]] = man
	}
	p, err := setup.Position()
	return p, err == nil
}

// The plain solver knows no words and no slices: only the rules, from package
// chess. It numbers the positions of these endings by their three squares, the
// side to move and the ending, mirrored to have the white king on the files a to
// d. A move to any other ending draws.
var plainMen = []chess.PieceType{chess.Pawn, chess.Queen, chess.Rook}

func plainPosition(n int) (chess.Position, bool) {
	if chess.Square(n&63).File() > 3 {
		return chess.Position{}, false
	}
	m := Material{}.plus(chess.NewPiece(chess.White, plainMen[n>>19]), 1)
	return arrange(m, chess.Colour(n>>18&1), []chess.Square{chess.Square(n & 63), chess.Square(n >> 6 & 63), chess.Square(n >> 12 & 63)})
}

func plainNumber(p *chess.Position) (int, bool) {
	third := (p.Occupied() &^ p.ByType(chess.King)).First()
	ending := slices.Index(plainMen, p.PieceAt(third&63).Type())
	squares := int(third)<<12 | int(p.King(chess.Black))<<6 | int(p.King(chess.White))
	if p.King(chess.White).File() > 3 {
		squares ^= 0o070707
	}
	return ending<<19 | int(p.Turn())<<18 | squares, ending >= 0
}

type plainNode struct {
	parents []plainMove
	moves   int
	mated   bool
}

type plainMove struct {
	from    int32
	zeroing bool
}

func plainGraph() []plainNode {
	nodes := make([]plainNode, len(plainMen)<<19)
	var moves []chess.Move
	for from := range nodes {
		p, ok := plainPosition(from)
		if !ok {
			continue
		}
		moves = p.AppendMoves(moves[:0])
		nodes[from].moves, nodes[from].mated = len(moves), p.IsCheckmate()
		for _, m := range moves {
			next := p.After(m)
			if to, ok := plainNumber(&next); ok {
				nodes[to].parents = append(nodes[to].parents, plainMove{int32(from), next.HalfmoveClock() == 0})
			}
		}
	}
	return nodes
}

// plainMates returns the plies to mate, or -1 in a draw. An odd number wins.
func plainMates(nodes []plainNode) []int {
	plies, losing := slices.Repeat([]int{-1}, len(nodes)), make([]int, len(nodes))
	var queue []int32
	for i := range nodes {
		if nodes[i].mated {
			plies[i], queue = 0, append(queue, int32(i))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, m := range nodes[queue[0]].parents {
			losing[m.from]++
			if plies[m.from] < 0 && (plies[queue[0]]%2 == 0 || losing[m.from] == nodes[m.from].moves) {
				plies[m.from], queue = plies[queue[0]]+1, append(queue, m.from)
			}
		}
	}
	return plies
}

// plainDTZ searches back again, from the mates and the zeroing moves.
func plainDTZ(nodes []plainNode, mates []int) []int {
	plies, known := make([]int, len(nodes)), make([]int, len(nodes))
	var queue []int32
	learn := func(from, to int32, distance int) {
		known[from]++
		if plies[from] == 0 && (mates[to]%2 == 0 || known[from] == nodes[from].moves) {
			plies[from], queue = distance, append(queue, from)
		}
	}
	for to := range nodes {
		for _, m := range nodes[to].parents {
			if mates[to] == 0 || mates[to] > 0 && m.zeroing {
				learn(m.from, int32(to), 1)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, m := range nodes[queue[0]].parents {
			if !m.zeroing {
				learn(m.from, queue[0], plies[queue[0]]+1)
			}
		}
	}
	return plies
}

func TestThreeMenAgreeWithThePlainSolver(t *testing.T) {
	nodes := plainGraph()
	mates := plainMates(nodes)
	dtz := plainDTZ(nodes, mates)
	tables := mustBuild(t, shared(), material(t, "KPvK"))
	var counts [5]int64
	for n := range nodes {
		if n>>19 > 0 && n%11 != 0 { // every position with a pawn, and some of the others
			continue
		}
		p, ok := plainPosition(n)
		if !ok {
			continue
		}
		var want Result
		switch {
		case mates[n]%2 == 1:
			want = Result{Win, dtz[n], (mates[n] + 1) / 2, true}
		case mates[n] >= 0:
			want = Result{Loss, -dtz[n], -mates[n] / 2, true}
		}
		if n>>19 == 0 && p.Turn() == chess.Black {
			counts[want.WDL-Loss] += 2
		}
		if got, err := tables.Distance(&p); got != want || err != nil {
			t.Fatalf("%v: got %+v and %v, want %+v", p, got, err, want)
		}
	}
	if s, err := tables.Summarise(t.Context(), material(t, "KvKP"), chess.White); s.Positions != counts || err != nil {
		t.Errorf("the summary counts %v (%v), and the plain solver %v", s.Positions, err, counts)
	}
}

// fromMoves works a result out from those of the positions one move later. A
// table in which every position passes this is right, by induction.
func fromMoves(t *testing.T, tables Prober, p *chess.Position) Result {
	if !p.HasMoves() && p.InCheck() {
		return Result{WDL: Loss, HasMate: p.Occupied().Count() <= maxMateMen}
	}
	var results []Result
	for _, m := range p.Moves() {
		next := p.After(m)
		r, err := tables.Distance(&next)
		if err != nil {
			t.Fatal(err)
		}
		results = append(results, r.before(next.HalfmoveClock() == 0).atClock(0))
	}
	var best Result
	for i, r := range results {
		if i == 0 || r.WDL > best.WDL {
			best = r
		} else if r.WDL == best.WDL {
			best.DTZ, best.Mate = min(best.DTZ, r.DTZ), min(best.Mate, r.Mate)
		}
	}
	if p.Occupied().Count() > maxMateMen {
		best.Mate, best.HasMate = 0, false
	}
	return best
}

func TestResultsFollowFromTheMoves(t *testing.T) {
	names, samples := []string{"KPvKP", "KRvKP", "KQvKR", "KBvKN", "KBBvK", "KPPvK"}, 800
	if *moreEndings != "" {
		names, samples = strings.Split(*moreEndings, ","), 50_000
	}
	random := rng.New(1)
	for _, name := range names {
		m := material(t, name)
		tables := mustBuild(t, shared(), m)
		for tried := 0; tried < samples; {
			squares := make([]chess.Square, m.Men())
			for i := range squares {
				squares[i] = chess.Square(random.IntN(64))
			}
			m = m.Swapped()
			p, ok := arrange(m, chess.Colour(random.IntN(2)), squares)
			// A few moves lead also to positions with en passant.
			for ply := 0; ok && ply < 3; ply, tried = ply+1, tried+1 {
				if got, err := tables.Distance(&p); err != nil || got != fromMoves(t, tables, &p) {
					t.Fatalf("%v: got %+v and %v, but its moves give %+v", p, got, err, fromMoves(t, tables, &p))
				}
				moves := p.Moves()
				if ok = len(moves) > 0; ok {
					p.Make(moves[random.IntN(len(moves))])
				}
			}
		}
	}
}

func TestEveryDoubleStepPastAPawn(t *testing.T) {
	m := material(t, "KPvKP")
	tables := mustBuild(t, shared(), m)
	matters := 0
	for kings := range 64 * 64 {
		p, ok := arrange(m, chess.White, []chess.Square{chess.Square(kings & 63), chess.Square(kings >> 6), chess.B2, chess.A4})
		if !ok {
			continue
		}
		if got, _ := tables.Distance(&p); got != fromMoves(t, tables, &p) {
			t.Fatalf("%v: got %+v, but its moves give %+v", p, got, fromMoves(t, tables, &p))
		}
		if p.Play("b2b4") != nil {
			continue
		}
		got, _ := tables.Distance(&p)
		if got != fromMoves(t, tables, &p) {
			t.Fatalf("%v: got %+v, but its moves give %+v", p, got, fromMoves(t, tables, &p))
		}
		if without, _ := tables.WDL(position(t, strings.Replace(p.FEN(), "b3", "-", 1))); without != got.WDL {
			matters++
		}
	}
	if matters == 0 {
		t.Error("en passant changed no result")
	}
}
