package mailbox_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/mailbox"
	"github.com/petak/petak/internal/lib/rng"
)

func Example() {
	start := chess.Start()
	board := mailbox.New(start)
	for _, m := range []mailbox.Move{{From: 36, To: 46}, {From: 85, To: 65}, {From: 37, To: 57}, {From: 94, To: 58}} {
		fmt.Println(m, board.Play(m))
	}
	fmt.Println(board.IsCheckmate())
	board.Undo()
	fmt.Println(board.IsCheckmate(), len(board.Moves()))
	// Output:
	// f2f3 <nil>
	// e7e5 <nil>
	// g2g4 <nil>
	// d8h4 <nil>
	// true
	// false 30
}

// The counts are from the Chess Programming Wiki's perft results.
var counts = []struct {
	fen   string
	nodes uint64 // at depth 3
}{
	{chess.StartFEN, 8902},
	{"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 97862},
	{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 2812},
	{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 9467},
	{"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 12189},
}

func parse(t *testing.T, fen string) chess.Position {
	t.Helper()
	p, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestPerft(t *testing.T) {
	for _, c := range counts {
		p := parse(t, c.fen)
		if got, err := mailbox.New(p).Perft(t.Context(), 3); got != c.nodes {
			t.Errorf("%s: %d nodes (%v), want %d", c.fen, got, err, c.nodes)
		}
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	p := chess.Start()
	board := mailbox.New(p)
	for _, m := range []mailbox.Move{{}, {From: 35, To: 65}, {From: -5, To: 500}} {
		if err := board.Play(m); !errors.Is(err, chess.ErrIllegal) || board.PieceAt(m.To) != chess.NoPiece {
			t.Errorf("%v gives %v", m, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := board.Perft(ctx, 20); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled count gives %v", err)
	}
	if _, err := board.Perft(t.Context(), -1); err == nil {
		t.Error("depth -1 is accepted")
	}
	if board.Undo() || board.Setup() != p.Setup() {
		t.Errorf("the board is %v", board.Setup())
	}
}

func TestRandomGamesAgreeWithTheBitboards(t *testing.T) {
	dice := rng.New(1)
	for game := range 150 {
		p := parse(t, counts[game%len(counts)].fen)
		if game%2 == 1 {
			p = bareStart960(&dice)
		}
		board := mailbox.New(p)
		var past []chess.Setup
		for range 150 {
			moves := agreedMoves(t, board, &p)
			if len(moves) == 0 {
				break
			}
			m := moves[dice.IntN(len(moves))]
			past = append(past, board.Setup())
			if err := board.Play(onMailbox(&p, m)); err != nil {
				t.Fatal(err)
			}
			p.Make(m)
		}
		for _, want := range slices.Backward(past) {
			if !board.Undo() || board.Setup() != want {
				t.Fatalf("undo gives %v, want %v", board.Setup(), want)
			}
		}
	}
}

// bareStart960 returns a start without half of its other pieces, so that castling comes often.
func bareStart960(dice *rng.Source) chess.Position {
	p, _ := chess.Start960(dice.IntN(chess.Starts960))
	setup := p.Setup()
	for s := range (p.Occupied() &^ p.ByType(chess.King) &^ p.ByType(chess.Rook)).Squares() {
		if dice.IntN(2) == 0 {
			setup.Board[s] = chess.NoPiece
		}
	}
	bare, err := setup.Position()
	if err != nil { // the side not to move has been left in check
		return bareStart960(dice)
	}
	return bare
}

func onMailbox(p *chess.Position, m chess.Move) mailbox.Move {
	move := mailbox.Move{From: mailbox.CellOf(m.From()), To: mailbox.CellOf(m.To()), Promotion: m.Promotion()}
	if m.IsCastling() {
		rook, _ := p.CastlingRook(m)
		move.Rook = mailbox.CellOf(rook)
	}
	return move
}

// agreedMoves fails unless both boards hold the same position and find the same in it.
func agreedMoves(t *testing.T, board *mailbox.Board, p *chess.Position) []chess.Move {
	setup := board.Setup()
	if same, err := setup.Position(); same != *p || setup.Castling != p.CastlingRights() {
		t.Fatalf("the mailbox holds %v (%v), the bitboards %v", setup, err, p)
	}
	if board.InCheck() != p.InCheck() || board.IsCheckmate() != p.IsCheckmate() || board.IsStalemate() != p.IsStalemate() ||
		len(board.Pieces(board.Turn())) != p.ByColour(p.Turn()).Count() {
		t.Fatalf("%v: the boards disagree on check, mate, stalemate or the pieces", p)
	}
	moves := p.Moves()
	plain, fast := map[mailbox.Move]int{}, map[mailbox.Move]int{}
	for _, m := range board.Moves() {
		plain[m]++
	}
	for _, m := range moves {
		fast[onMailbox(p, m)]++
	}
	if !maps.Equal(plain, fast) {
		t.Fatalf("%v: the mailbox has %v, the bitboards %v", p, board.Moves(), moves)
	}
	return moves
}
