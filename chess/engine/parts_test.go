package engine

import (
	"bytes"
	"context"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/nnue"
	"github.com/petak/petak/internal/lib/rng"
)

func mustFEN(t testing.TB, fen string) chess.Position {
	t.Helper()
	p, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// randomPositions returns those of some random games, half of them Chess960.
func randomPositions(games int) (all []chess.Position) {
	random := rng.New(1)
	for game := range games {
		p := chess.Start()
		if game%2 == 1 {
			p, _ = chess.Start960(random.IntN(chess.Starts960))
		}
		for ply := 0; ply < 150 && p.HasMoves(); ply++ {
			all = append(all, p)
			moves := p.Moves()
			p.Make(moves[random.IntN(len(moves))])
		}
	}
	return all
}

// workerAt returns the worker of s, ready to search p.
func workerAt(t *testing.T, s *Searcher, p chess.Position) *worker {
	t.Helper()
	j, err := newJob(context.Background(), p, nil, Limits{})
	if err != nil {
		t.Fatal(err)
	}
	j.team = s.workers
	s.workers[0].prepare(j)
	return s.workers[0]
}

func TestUpdatedAccumulatorsEqualFreshOnes(t *testing.T) {
	s := NewSearcher(Options{Hash: 1})
	check := func(w *worker, n *node) {
		for _, c := range []chess.Colour{chess.White, chess.Black} {
			var fresh [2]nnue.Row
			if refresh(w.network, &fresh, &n.pos, c); n.acc[c] != fresh[c] {
				t.Fatalf("%v's accumulator is wrong after %v in %v", c, n.move, n.parent.pos)
			}
		}
	}
	for _, p := range randomPositions(30) {
		w := workerAt(t, s, p)
		for _, m := range p.Moves() {
			child := &w.stack[1]
			if w.play(&w.stack[0], m); !child.pos.InCheck() {
				w.pass(child)
				check(w, child.child)
			}
			check(w, child)
		}
	}
}

// swapSides returns the same position with the colours exchanged, less its castling.
func swapSides(t *testing.T, p chess.Position) chess.Position {
	from, to := p.Setup(), chess.Setup{Turn: p.Turn().Other(), HalfmoveClock: p.HalfmoveClock()}
	for s, piece := range from.Board {
		if piece != chess.NoPiece {
			to.Board[s^56] = chess.NewPiece(piece.Colour().Other(), piece.Type())
		}
	}
	swapped, err := to.Position()
	if err != nil {
		t.Fatal(err)
	}
	return swapped
}

func TestEvaluationsIgnoreColour(t *testing.T) {
	for _, without := range []Steps{0, NeuralNetwork} {
		s := NewSearcher(Options{Hash: 1, Without: without})
		evaluate := func(p chess.Position) int {
			w := workerAt(t, s, p)
			return w.evaluate(&w.stack[0])
		}
		for _, p := range randomPositions(10) {
			if a, b := evaluate(p), evaluate(swapSides(t, p)); a != b {
				t.Fatalf("without %q, %v is worth %d, but %d with the colours swapped", without, p, a, b)
			}
		}
		if score := evaluate(mustFEN(t, "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")); score < 400 {
			t.Errorf("without %q, a queen is worth %d", without, score)
		}
	}
}

// plainExchange returns what side gains by capturing a victim on a square, or by declining.
func plainExchange(p *chess.Position, to chess.Square, victim chess.PieceType, side chess.Colour, occupied chess.Bitboard) int {
	for kind := chess.Pawn; kind <= chess.King; kind++ {
		if own := p.Attackers(to, occupied) & occupied & p.Pieces(side, kind); own != 0 {
			if victim == chess.King {
				return 10_000
			}
			return max(0, exchangeValue[victim]-plainExchange(p, to, kind, side.Other(), occupied^own&-own))
		}
	}
	return 0
}

func TestExchangeEqualsPlainRecursion(t *testing.T) {
	for _, p := range randomPositions(40) {
		for _, m := range p.Moves() {
			if m.IsCastling() {
				continue
			}
			after := p.After(m)
			occupied := after.Occupied() &^ m.To().Bitboard()
			want := gain(&p, m) - plainExchange(&p, m.To(), after.PieceAt(m.To()).Type(), after.Turn(), occupied)
			if !exchangeAtLeast(&p, m, want) || exchangeAtLeast(&p, m, want+1) {
				t.Fatalf("%v in %v should be worth exactly %d", m, p, want)
			}
		}
	}
}

func TestPickerGivesEachMoveOnce(t *testing.T) {
	s, random := NewSearcher(Options{Hash: 1}), rng.New(2)
	var last []chess.Move
	for _, p := range randomPositions(20) {
		w := workerAt(t, s, p)
		n, moves := &w.stack[0], p.Moves()
		hints := append(last, moves...) // some are legal here and some are not
		if n.killer = hints[random.IntN(len(hints))]; !n.killer.IsQuiet() {
			n.killer = chess.NoMove
		}
		n.picker.start(hints[random.IntN(len(hints))], false)
		given := map[chess.Move]int{}
		for m := w.nextMove(n); m != chess.NoMove; m = w.nextMove(n) {
			given[m]++
		}
		for _, m := range moves {
			if given[m] != 1 || len(given) != len(moves) {
				t.Fatalf("%v came %d times, among %d of %d moves, in %v", m, given[m], len(given), len(moves), p)
			}
		}
		last = moves
	}
}

func TestTableCountsMatesFromThePosition(t *testing.T) {
	const hash = 0x123456789ABCDEF1
	table := newTable(1)
	table.store(hash, 77, shiftMate(mate-9, 4), 12, lower, true)
	e := table.probe(hash)
	if e.move() != 77 || e.depth() != 12 || e.bound() != lower || !e.principal() || e.score(6) != mate-11 {
		t.Errorf("got back %#x", e)
	}
	if table.probe(hash+1) != 0 {
		t.Error("a neighbour in the bucket was taken for the position")
	}
}

func TestScoreText(t *testing.T) {
	for want, score := range map[string]Score{"+0.35": 35, "-12.00": -1200, "#3": MateIn(3), "#-1": MateIn(-1), "#0": MateIn(0), "#-2": -MateIn(2)} {
		if score.String() != want {
			t.Errorf("got %v, want %s", score, want)
		}
	}
	if MateIn(1) <= MateIn(2) || MateIn(-2) <= MateIn(-1) || MateIn(1<<30) < 20_000 {
		t.Error("mates are out of order")
	}
}

func TestPacerKeepsWithinTheClock(t *testing.T) {
	for _, left := range []time.Duration{-time.Second, 10, time.Millisecond, time.Minute, 1 << 62} {
		for _, clock := range []Clock{{Left: left}, {Left: left, Increment: time.Hour}, {Left: left, MovesToGo: 1}} {
			p := newPacer(&Limits{Clock: clock}, time.Now())
			if p.share <= 0 || p.share > p.limit || p.limit > max(left-left/4, 1) {
				t.Errorf("%+v gives a share of %v and a limit of %v", clock, p.share, p.limit)
			}
		}
	}
}

func TestBuiltInNetworkCannotOverflow(t *testing.T) {
	for _, head := range builtIn().Head {
		for i := range nnue.Hidden {
			if max(abs(int(head[0][i])), abs(int(head[1][i]))) > nnue.MaxWeight {
				t.Fatalf("weight %d of a head is too large", i)
			}
		}
	}
}

func TestReadNetworkReplacesTheBuiltInOne(t *testing.T) {
	network, err := ReadNetwork(bytes.NewReader((&nnue.Network{HeadBias: [nnue.Heads]int16{3: 123}}).Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	w := workerAt(t, NewSearcher(Options{Hash: 1, Network: network}), chess.Start())
	if score := w.evaluate(&w.stack[0]); score != 123 {
		t.Errorf("the start is worth %d", score)
	}
}

func FuzzParseSteps(f *testing.F) {
	f.Add("Null-Move, singular")
	f.Add((^Steps(0)).String())
	f.Fuzz(func(t *testing.T, text string) {
		steps, err := ParseSteps(text)
		if err != nil {
			return
		}
		if again, err := ParseSteps(steps.String()); again != steps || err != nil || (steps != 0) != strings.ContainsFunc(text, unicode.IsLetter) {
			t.Errorf("%q reads as %q", text, steps)
		}
	})
}
