package chess

import (
	"iter"
	"slices"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
)

// randomPositions yields the positions of random games, from the perft cases
// and from starts of Chess960 in turn.
func randomPositions(t testing.TB, games int) iter.Seq[*Position] {
	return func(yield func(*Position) bool) {
		dice := rng.New(1)
		for game := range games {
			p := mustParse(t, perftCases[game%len(perftCases)].fen)
			if game%3 == 2 {
				p, _ = Start960(dice.IntN(Starts960))
			}
			for range 120 {
				if current := p; !yield(&current) {
					return
				}
				moves := p.Moves()
				if len(moves) == 0 {
					break
				}
				p.Make(moves[dice.IntN(len(moves))])
			}
		}
	}
}

func TestMakingAMoveEqualsReadingItsFEN(t *testing.T) {
	for p := range randomPositions(t, 100) {
		if read, err := parsePosition(p.FEN(), p.chess960); err != nil || read != *p {
			t.Fatalf("%v reads back as %v (%v)", p, read, err)
		}
		if passed := *p; passed.MakeNull() == p.InCheck() {
			t.Fatalf("%v: a pass must be possible exactly when not in check", p)
		} else if read, _ := parsePosition(passed.FEN(), p.chess960); read != passed {
			t.Fatalf("%v: a pass gives %v, which reads back differently", p, passed)
		}
	}
}

func TestCapturesAndQuietsSplitTheMoves(t *testing.T) {
	for p := range randomPositions(t, 100) {
		captures, quiets, all := p.AppendCaptures(nil), p.AppendQuiets(nil), p.Moves()
		both := append(slices.Clone(captures), quiets...)
		slices.Sort(both)
		slices.Sort(all)
		if !slices.Equal(both, all) || slices.ContainsFunc(captures, Move.IsQuiet) ||
			slices.ContainsFunc(quiets, func(m Move) bool { return !m.IsQuiet() }) || p.HasMoves() != (len(all) > 0) {
			t.Fatalf("%v: captures %v and quiets %v, of %v", p, captures, quiets, all)
		}
	}
}

func TestGivesCheckAndCapturedForetellTheMove(t *testing.T) {
	for p := range randomPositions(t, 100) {
		for _, m := range p.Moves() {
			next, taken := p.After(m), p.Captured(m)
			if p.GivesCheck(m) != next.InCheck() {
				t.Fatalf("%v: GivesCheck(%v) is %v", p, m, p.GivesCheck(m))
			}
			them := p.turn.Other()
			if lost := p.Pieces(them, taken.Type()).Count() - next.Pieces(them, taken.Type()).Count(); (lost == 1) != (taken != NoPiece) {
				t.Fatalf("%v: Captured(%v) is %v", p, m, taken)
			}
		}
	}
}

func TestIsLegalAcceptsExactlyTheGeneratedMoves(t *testing.T) {
	n := 0
	for p := range randomPositions(t, 30) {
		if n++; n%5 != 0 && p.passed == 0 {
			continue
		}
		var accepted []Move
		for m := range 1 << 16 {
			if p.IsLegal(Move(m)) {
				accepted = append(accepted, Move(m))
			}
		}
		if want := slices.Sorted(slices.Values(p.Moves())); !slices.Equal(accepted, want) {
			t.Fatalf("%v: accepts %v, want %v", p, accepted, want)
		}
	}
}

func TestPinsChecksAndAttacksByTheirDefinitions(t *testing.T) {
	for p := range randomPositions(t, 20) {
		for _, c := range []Colour{White, Black} {
			var pinned, attacked Bitboard
			attackers := func(occupied Bitboard) Bitboard { return p.Attackers(p.King(c), occupied) & p.ByColour(c.Other()) }
			for s := range p.ByColour(c).Squares() {
				attacked |= Attacks(p.PieceAt(s), s, p.Occupied())
				if attackers(p.Occupied()^s.Bitboard()) != attackers(p.Occupied()) {
					pinned |= s.Bitboard()
				}
			}
			if p.Pinned(c) != pinned || p.Attacked(c) != attacked || c == p.turn && p.Checkers() != attackers(p.Occupied()) {
				t.Fatalf("%v: wrong pins, attacks or checkers for %v", p, c)
			}
		}
	}
}

func TestSlidersAgreeWithWalking(t *testing.T) {
	dice := rng.New(2)
	for range 20000 {
		s, occupied := Square(dice.IntN(64)), Bitboard(dice.Uint64())
		occupied &= Bitboard(dice.Uint64()) // a quarter of the squares
		var reach [2]Bitboard
		for i, step := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			for to := s; to == s || !occupied.Has(to); reach[i/4] |= to.Bitboard() {
				if to = NewSquare(to.File()+step[0], to.Rank()+step[1]); to == NoSquare {
					break
				}
			}
		}
		if RookAttacks(s, occupied) != reach[0] || BishopAttacks(s, occupied) != reach[1] {
			t.Fatalf("wrong attacks from %v with %#x occupied", s, occupied)
		}
	}
}

func TestNothingIsAllocatedPerMove(t *testing.T) {
	p := mustParse(t, perftCases[1].fen)
	var text []byte
	if n := testing.AllocsPerRun(10, func() {
		var buffer [MaxMoves]Move
		for _, m := range p.AppendMoves(buffer[:0]) {
			text = p.AppendSAN(text[:0], m)
			parsed, _ := p.ParseMoveBytes(text)
			next := p
			next.Make(parsed)
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
