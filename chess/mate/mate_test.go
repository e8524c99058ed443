package mate

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/rng"
)

func position(t testing.TB, fen string) chess.Position {
	t.Helper()
	pos, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

// scatter returns a random position in which White has the more pieces, so that mates are common.
func scatter(r *rng.Source, white, black int) chess.Position {
	for {
		setup := chess.Setup{EnPassant: chess.NoSquare}
		for colour, count := range []int{white, black} {
			for range count {
				kind := [...]chess.PieceType{1, 1, 1, 2, 2, 3, 3, 4, 4, 5}[r.IntN(10)]
				setup.Board[r.IntN(64)] = chess.NewPiece(chess.Colour(colour), kind)
			}
		}
		setup.Board[r.IntN(64)], setup.Board[r.IntN(64)] = chess.WhiteKing, chess.BlackKing
		if pos, err := setup.Position(); err == nil {
			return pos
		}
	}
}

// plainMates defines the solver's result: can the side to move force mate within n?
func plainMates(p *chess.Position, n int) bool {
	return n > 0 && slices.ContainsFunc(p.Moves(), func(m chess.Move) bool {
		next := p.After(m)
		return next.IsCheckmate() || n > 1 && next.HasMoves() && !slices.ContainsFunc(next.Moves(), func(d chess.Move) bool {
			after := next.After(d)
			return !plainMates(&after, n-1)
		})
	})
}

func plainShortest(p *chess.Position, most int) int {
	for n := 1; n <= most; n++ {
		if plainMates(p, n) {
			return n
		}
	}
	return 0
}

func TestMateInOneAgreesWithPlayingEveryMove(t *testing.T) {
	r, mates := rng.New(1), 0
	var n net
	for range 30_000 {
		pos := scatter(&r, 2+r.IntN(12), r.IntN(12))
		for ply := 0; ply < 4 && pos.HasMoves(); ply++ {
			m := n.mateInOne(&pos)
			if want := plainMates(&pos, 1); want != (m != chess.NoMove) {
				t.Fatalf("%v: got %v, but that there is a mate is %v", pos, m, want)
			}
			if m != chess.NoMove {
				mates++
			}
			moves := pos.Moves()
			pos.Make(moves[r.IntN(len(moves))])
		}
	}
	if mates < 5000 {
		t.Errorf("only %d of the positions had a mate", mates)
	}
}

func TestSolveAgreesWithMinimax(t *testing.T) {
	const most = 3
	r := rng.New(2)
	var solver Solver
	var seen [most + 1]int
	for range 300 {
		pos := scatter(&r, 2+r.IntN(4), r.IntN(3))
		got, err := solver.Solve(t.Context(), pos, most)
		if want := plainShortest(&pos, most); err != nil || got.Length != want {
			t.Fatalf("%v: mate in %d, %v; want %d", pos, got.Length, err, want)
		}
		seen[got.Length]++
		checkLine(t, pos, got)
	}
	if slices.Min(seen[:]) < 5 {
		t.Errorf("the mates by length were %v; want some of each", seen)
	}
}

// checkLine requires best play from both sides at every move of the line.
func checkLine(t *testing.T, pos chess.Position, r Result) {
	t.Helper()
	if len(r.Line) != max(2*r.Length-1, 0) {
		t.Fatalf("%v: mate in %d has the line %v", pos, r.Length, r.Line)
	}
	for ply, m := range r.Line {
		if left := r.Length - ply/2; ply%2 == 0 && left <= 3 && plainShortest(&pos, left) != left {
			t.Fatalf("%v is not mate in %d, on the line %v", pos, left, r.Line)
		}
		if !pos.IsLegal(m) {
			t.Fatalf("%v: %v is illegal", pos, m)
		}
		pos.Make(m)
	}
	if r.Length > 0 && !pos.IsCheckmate() {
		t.Fatalf("the line %v ends in %v", r.Line, pos)
	}
}

func TestSolveSpecialMoves(t *testing.T) {
	for _, c := range []struct {
		name, fen, key string
		moves          int
	}{
		{"castling", "4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1", "", 1},
		{"en passant", "5K2/7p/7k/5Pp1/6P1/8/8/1BB5 w - g6 0 1", "f5g6", 1},
		{"a knight promotion", "6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "f7f8n", 1},
		{"a queen would stalemate", "8/5P1k/5K2/8/8/8/8/8 w - - 0 1", "f7f8r", 2},
		{"the clock does not matter", "8/5K1k/8/8/8/8/8/R7 w - - 100 90", "a1h1", 1},
		{"a rook ending", "8/8/8/8/8/2K5/7R/1k6 w - - 0 1", "", 3},
	} {
		pos := position(t, c.fen)
		got, err := Solve(t.Context(), pos, 4)
		if err != nil || got.Length != c.moves || c.key != "" && got.Line[0].String() != c.key {
			t.Errorf("%s: got %+v, %v; want %s and mate in %d", c.name, got, err, c.key, c.moves)
		}
		checkLine(t, pos, got)
	}
}

func TestSolveTellsNoMateFromNoTime(t *testing.T) {
	if got, err := Solve(t.Context(), chess.Start(), 3); err != nil || got.Length != 0 || got.RuledOut != 3 {
		t.Errorf("got %+v, %v; want mate in 3 ruled out", got, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got, err := Solve(ctx, chess.Start(), 30); !errors.Is(err, context.Canceled) || got.RuledOut >= 30 {
		t.Errorf("got %+v, %v; want to be cancelled", got, err)
	}
	for _, moves := range []int{0, MaxMoves + 1} {
		if _, err := Solve(t.Context(), chess.Start(), moves); err == nil {
			t.Errorf("mate in %d was accepted", moves)
		}
	}
}

func TestSolverForgetsEarlierProblems(t *testing.T) {
	pos := position(t, "8/8/8/8/3K4/8/7R/1k6 w - - 0 1")
	var solver Solver
	first, _ := solver.Solve(t.Context(), pos, 6)
	if _, err := solver.Solve(t.Context(), chess.Start(), 4); err != nil {
		t.Fatal(err)
	}
	again, _ := solver.Solve(t.Context(), pos, 6)
	if first.Length == 0 || first.Nodes != again.Nodes || !slices.Equal(first.Line, again.Line) {
		t.Errorf("first %+v, then %+v", first, again)
	}
}
