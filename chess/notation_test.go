package chess

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

const (
	castlesFEN  = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	promotesFEN = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"
	bTakesFEN   = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
	passingFEN  = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"
	queensFEN   = "2k5/6K1/8/8/8/8/4qq2/4q3 b - - 0 1"
)

var notationFENs = []string{StartFEN, castlesFEN, promotesFEN, bTakesFEN, passingFEN, queensFEN}

func TestMovesAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct{ fen, san, forms string }{
		{StartFEN, "e4", "e2e4|E2 E4|e2-e4|e2–e4|Pe4|E4|e4!?| e4\r\n|♙e4"},
		{StartFEN, "Nf3", "nf3|Ngf3|N1f3|Ng1f3|Ng1-f3|g1f3|♘f3|♞f3|NF3|Nf3+|Nxf3"},
		{StartFEN, "Nc3", "b1c3|B1C3|B1 C3"},
		{StartFEN, "b4", "B4|B2B4|b2b4"},
		{castlesFEN, "O-O", "0-0|o-o|OO|00|e1g1|e1h1|Ke1g1|O–O|O-O+"},
		{castlesFEN, "O-O-O", "0-0-0|ooo|e1c1|e1a1"},
		{promotesFEN, "e8=Q+", "e8Q|e8q|e8=q|e7e8q|e8(Q)|e8/Q|e7-e8=♕"},
		{promotesFEN, "exd8=B", "exd8B|ed8b|e7d8b|e7xd8=B|e:d8B"},
		{bTakesFEN, "bxc3", "bc3|b2c3|xc3|b×c3"},
		{bTakesFEN, "Bxc3", "Bc3|Bdc3|bdc3|bd2c3|B2c3"},
		{"4k3/8/8/8/1B6/2n5/1P6/4K3 w - - 0 1", "Bxc3", "bbc3|bbxc3"},
		{bTakesFEN, "Be3", "be3|BE3|B2E3"},
		{passingFEN, "exd6", "exd6 e.p.|exd6ep|exd6e.p.+|e5d6|ed6"},
		{queensFEN, "Q1f1", "Qe1f1|e1f1"},
		{queensFEN, "Qff1", "Qf2f1"},
		{queensFEN, "Qe2f1", "e2f1"},
		{"4k3/8/8/8/1b6/8/3N4/4K1N1 w - - 0 1", "Nf3", "Ngf3"},
		{"4k3/8/8/8/8/8/8/R4K1R w HA - 0 1", "Kg1", "f1g1"},
		{"4k3/8/8/8/8/8/8/R4K1R w HA - 0 1", "O-O", "f1h1"},
		{"4k3/8/8/8/8/8/8/6KR w H - 0 1", "O-O", "g1h1"},
	} {
		p := mustParse(t, c.fen)
		for _, form := range append(strings.Split(c.forms, "|"), c.san) {
			if m, err := p.ParseMove(form); err != nil || p.SAN(m) != c.san {
				t.Errorf("%s: %q is %s (%v), want %s", c.fen, form, p.SAN(m), err, c.san)
			}
		}
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	for _, c := range []struct {
		fen, text string
		kind      error
		reason    string
	}{
		{StartFEN, "banana", ErrInvalid, "like e4"},
		{StartFEN, "", ErrInvalid, "like e4"},
		{StartFEN, "e9", ErrInvalid, "like e4"},
		{StartFEN, "--", ErrInvalid, "like e4"},
		{StartFEN, "0000", ErrInvalid, "like e4"},
		{StartFEN, "e4 e5 Nf3", ErrInvalid, "like e4"},
		{StartFEN, "e5", ErrIllegal, "the pawn on e2 cannot move to e5"},
		{StartFEN, "Nf4", ErrIllegal, "no white knight can reach f4"},
		{StartFEN, "Ke2", ErrIllegal, "White's own pawn stands on e2"},
		{StartFEN, "Qd4", ErrIllegal, "the pawn on d2 is in the way"},
		{StartFEN, "exd3", ErrIllegal, "nothing for the pawn to capture on d3"},
		{StartFEN, "e3e4", ErrIllegal, "no piece on e3"},
		{StartFEN, "e7e5", ErrIllegal, "is Black's, and it is White's move"},
		{StartFEN, "Bg1f3", ErrIllegal, "is a knight, not a bishop"},
		{StartFEN, "e4=Q", ErrIllegal, "only a pawn that reaches the last rank"},
		{StartFEN, "O-O", ErrIllegal, "the bishop on f1 is in the way"},
		{passingFEN, "d6", ErrIllegal, "no white pawn can reach d6"},
		{passingFEN, "Qd1", ErrIllegal, "White has no queen"},
		{passingFEN, "e1g1", ErrIllegal, "no right to castle"},
		{"4k3/8/8/8/1b6/8/3N4/4K3 w - - 0 1", "Nf3", ErrIllegal, "that leaves the king in check"},
		{"8/8/8/K2pP2r/8/8/8/7k w - d6 0 1", "exd6", ErrIllegal, ""},
		{"4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", ErrIllegal, "in check on f1"},
		{"4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "Kf2", ErrIllegal, "in check on f2"},
		{"3kr3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", ErrIllegal, "out of check"},
		{"R6k/8/6K1/8/8/8/8/8 b - - 0 1", "Kg8", ErrIllegal, "Black is checkmated"},
		{promotesFEN, "e8=K", ErrIllegal, "queen, rook, bishop or knight"},
		{promotesFEN, "e8", ErrNoPromotion, "Q, R, B or N"},
		{promotesFEN, "e7d8", ErrAmbiguous, "Q, R, B or N"},
		{queensFEN, "Qf1", ErrAmbiguous, "Q1f1, Qe2f1 or Qff1"},
	} {
		p := mustParse(t, c.fen)
		err := p.Play(c.text)
		var refusal *MoveError
		if !errors.Is(err, c.kind) || !errors.As(err, &refusal) || !strings.Contains(refusal.Reason, c.reason) {
			t.Errorf("%s: %q gives %v, want %v: %s", c.fen, c.text, err, c.kind, c.reason)
		}
		if p != mustParse(t, c.fen) {
			t.Errorf("%s: the refused %q changed the position", c.fen, c.text)
		}
	}
}

func TestEveryNotationReadsBack(t *testing.T) {
	for p := range randomPositions(t, 60) {
		for _, m := range p.Moves() {
			for _, text := range []string{p.SAN(m), p.LongAlgebraic(m), p.UCI(m)} {
				if got, err := p.ParseMove(text); got != m {
					t.Fatalf("%v: %s reads back as %v (%v), want %v", p, text, got, err, m)
				}
			}
		}
	}
}

// checkText holds the short way through SAN to the general one, and both to the list of moves.
func checkText(t *testing.T, p *Position, text string) {
	m, err := p.ParseMove(text)
	if err == nil && !slices.Contains(p.Moves(), m) {
		t.Fatalf("%v: %q gives the illegal %v", p, text, m)
	}
	if short := p.plainSAN([]byte(text)); short != NoMove {
		if w, ok := readMoveText([]byte(text)); !ok || p.resolve(w) != short {
			t.Fatalf("%v: %q is %v the short way only", p, text, short)
		}
	}
}

func TestShortSANAgreesWithTheGeneralReader(t *testing.T) {
	for p := range randomPositions(t, 3) {
		for to := range NoSquare {
			for _, prefix := range []string{"", "N", "Bx", "R", "Qx", "K", "bx", "ex", "hx", "e", "e2", "b1", "Nb", "R1x", "ab", "x", "NN"} {
				checkText(t, p, prefix+to.String())
			}
		}
	}
}

func TestShortSANAgreesOnEveryPrefix(t *testing.T) {
	characters := strings.Split("abcdefgh12345678PNBRQKnx", "")
	for _, fen := range notationFENs {
		p := mustParse(t, fen)
		for _, m := range p.Moves() {
			for _, first := range characters {
				for _, second := range append(characters, "") {
					checkText(t, &p, first+second+m.To().String())
					checkText(t, &p, first+second+"x"+m.To().String())
				}
			}
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for _, fen := range notationFENs {
		for _, text := range []string{"e4", "O-O", "exd8=Q+", "bc3", "♘f3", "e1h1", "Qf1"} {
			f.Add(fen, text)
		}
	}
	f.Fuzz(func(t *testing.T, fen, text string) {
		p, _ := ParseFEN(fen) // the zero Position must be safe too
		checkText(t, &p, text)
	})
}
