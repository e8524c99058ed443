package chess

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
)

// perftCases are published results, most from the Chess Programming Wiki.
var perftCases = []struct {
	name, fen string
	depth     int
	nodes     uint64
}{
	{"start", StartFEN, 4, 197281},
	{"Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4085603},
	{"rook ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674624},
	{"promotions", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422333},
	{"discoveries", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2103487},
	{"Chess960", "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4, 326672},
	{"castling rook as a shield", "4r3/3k4/8/8/8/8/6PP/qR1K1R2 w FB - 0 1", 4, 405636},
}

func mustParse(t testing.TB, fen string) Position {
	t.Helper()
	p, err := ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// perftByLists defines what Perft returns.
func perftByLists(p *Position, depth int) (nodes uint64) {
	if depth == 0 {
		return 1
	}
	var buffer [MaxMoves]Move
	moves := p.AppendMoves(buffer[:0])
	if depth == 1 {
		return uint64(len(moves))
	}
	var next Position // declared in the loop, it would be allocated
	for _, m := range moves {
		next = *p
		next.Make(m)
		nodes += perftByLists(&next, depth-1)
	}
	return nodes
}

func TestMoveListsGiveTheKnownCounts(t *testing.T) {
	for _, c := range perftCases {
		p := mustParse(t, c.fen)
		if got := perftByLists(&p, c.depth); got != c.nodes {
			t.Errorf("%s: %d nodes, want %d", c.name, got, c.nodes)
		}
	}
}

func TestPerftGivesTheKnownCounts(t *testing.T) {
	for _, c := range perftCases {
		p := mustParse(t, c.fen)
		if got, err := p.Perft(t.Context(), c.depth); got != c.nodes {
			t.Errorf("%s: %d nodes (%v), want %d", c.name, got, err, c.nodes)
		}
	}
}

// checkFastPaths holds the assembly, where there is any, to the code in Go.
func checkFastPaths(t *testing.T, p *Position) {
	t.Helper()
	var plain moveList
	for _, which := range []selection{captures, quiets, captures | quiets} {
		want := plain[:p.list(&plain, which)]
		for _, room := range []int{0, len(want), len(want) + 16, MaxMoves} {
			buffer := make([]Move, 1+room+16)
			got := p.appendSelection(buffer[:1:1+room], which)[1:]
			if !slices.Equal(got, want) || buffer[0] != NoMove || slices.Max(buffer[1+room:]) != NoMove {
				t.Fatalf("%s with room for %d: got %v, want %v", p.FEN(), room, got, want)
			}
		}
	}
	for _, m := range p.Moves() {
		want := *p
		if makePlain(&want, m); p.After(m) != want {
			t.Fatalf("%s: %v gives %+v, want %+v", p.FEN(), m, p.After(m), want)
		}
	}
}

func checkCounts(t *testing.T, p *Position) {
	t.Helper()
	checkFastPaths(t, p)
	for depth := range 3 {
		if got, _ := p.Perft(t.Context(), depth); got != perftByLists(p, depth) {
			t.Fatalf("%v: %d nodes at depth %d, want %d", p, got, depth, perftByLists(p, depth))
		}
	}
	if got := p.repliesTo(p.Moves()); uint64(got) != perftByLists(p, 2) {
		t.Fatalf("%v: %d replies without vectors, want %d", p, got, perftByLists(p, 2))
	}
}

func TestCountsAgreeWithListsInGames(t *testing.T) {
	for p := range randomPositions(t, 100) {
		checkCounts(t, p)
	}
}

// Scattered pieces give the pins, checks and castlings that games seldom reach.
func TestCountsAgreeWithListsOnScatteredBoards(t *testing.T) {
	dice := rng.New(3)
	for range 20000 {
		s := Setup{Turn: Colour(dice.IntN(2)), Castling: endRanks, EnPassant: Square(dice.IntN(64)), Chess960: true}
		for range dice.IntN(30) {
			square, t := Square(dice.IntN(64)), Pawn+PieceType(dice.IntN(5))
			if t == Pawn && endRanks.Has(square) {
				t = Rook
			}
			s.Board[square] = NewPiece(Colour(dice.IntN(2)), t)
		}
		room := 8 << (3 * dice.IntN(2)) // the home rank, or anywhere
		s.Board[dice.IntN(room)], s.Board[63-dice.IntN(room)] = WhiteKing, BlackKing
		if p, err := s.Position(); err == nil {
			checkCounts(t, &p)
		}
	}
}

func TestPerftStopsAndRefuses(t *testing.T) {
	p := Start()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := p.Perft(ctx, MaxPerftDepth); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled count gives %v", err)
	}
	for _, depth := range []int{-1, MaxPerftDepth + 1} {
		if _, err := p.Perft(t.Context(), depth); err == nil {
			t.Errorf("depth %d is accepted", depth)
		}
	}
	checkCounts(t, new(Position))
}

func BenchmarkPerft(b *testing.B) {
	for _, c := range perftCases[:5] {
		p := mustParse(b, c.fen)
		b.Run("counted/"+c.name, func(b *testing.B) {
			for b.Loop() {
				_, _ = p.Perft(b.Context(), c.depth)
			}
		})
		b.Run("listed/"+c.name, func(b *testing.B) {
			for b.Loop() {
				perftByLists(&p, c.depth)
			}
		})
	}
}

func TestPerftAllocatesNothingPerNode(t *testing.T) {
	p := Start()
	if n := testing.AllocsPerRun(1, func() { _, _ = p.Perft(t.Context(), 4) }); n > 1 {
		t.Errorf("%v allocations", n)
	}
}
