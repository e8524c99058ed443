package chess

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

func TestFENAsEditorsWriteIt(t *testing.T) {
	const kings = "4k3/8/8/8/8/8/8/4K3"
	for _, c := range []struct{ name, text, want string }{
		{"the board alone", kings, kings + " w - - 0 1"},
		{"spaces and dashes", " " + kings + "/\tB  –\u00a0- 3 0\r\n", kings + " b - - 3 1"},
		{"rights without rooks", kings + " w KQkq - 0 1", kings + " w - - 0 1"},
		{"rights with a moved king", "r3k2r/8/8/8/8/8/8/R2K3R w KQkq -", "r3k2r/8/8/8/8/8/8/R2K3R w kq - 0 1"},
		{"rights with a moved rook", "1r2k2r/8/8/8/8/8/8/R3K2R w qk-K -", "1r2k2r/8/8/8/8/8/8/R3K2R w Kk - 0 1"},
		{"no pawn has passed", kings + " w - e6", kings + " w - - 0 1"},
		{"no pawn can capture", "4k3/8/8/4p3/8/8/8/4K3 w - e6", "4k3/8/8/4p3/8/8/8/4K3 w - - 0 1"},
		{"the capture is illegal", "8/8/8/K2pP2r/8/8/8/7k w - d6", "8/8/8/K2pP2r/8/8/8/7k w - - 0 1"},
		{"the pawn's start is taken", "4k3/3n4/8/3pP3/8/8/8/4K3 w - d6", "4k3/3n4/8/3pP3/8/8/8/4K3 w - - 0 1"},
		{"the wrong side passed", "4k3/8/8/8/3pP3/8/8/4K3 w - e3", "4k3/8/8/8/3pP3/8/8/4K3 w - - 0 1"},
		{"the capture is legal", passingFEN, passingFEN},
		{"an inner rook", "4k3/8/8/8/8/8/8/RR2K1RR w HB -", "4k3/8/8/8/8/8/8/RR2K1RR w KB - 0 1"},
	} {
		if p, err := ParseFEN(c.text); err != nil || p.FEN() != c.want {
			t.Errorf("%s: got %v (%v), want %s", c.name, p, err, c.want)
		}
	}
}

func TestBadFENNamesTheCause(t *testing.T) {
	const kings = "4k3/8/8/8/8/8/8/4K3"
	for _, c := range []struct {
		text  string
		kind  error
		cause string
	}{
		{" ", ErrInvalidFEN, "empty"},
		{"e4", ErrInvalidFEN, "not a board"},
		{"8/8/8 w", ErrInvalidFEN, "3 ranks"},
		{"4k4/8/8/8/8/8/8/4K3", ErrInvalidFEN, "rank 8 has 9 squares"},
		{"4k3/8/8/8/8/8/7/4K3", ErrInvalidFEN, "rank 2 has 7 squares"},
		{"4k3/8/8/8/8/8/8/4K2X", ErrInvalidFEN, "'X' on rank 1"},
		{"4k3/8/8/8/8/8/8/4K2Ő", ErrInvalidFEN, "'Ő' on rank 1"},
		{kings + " x", ErrInvalidFEN, "side to move"},
		{kings + " w KZ", ErrInvalidFEN, "castling"},
		{kings + " w - e9", ErrInvalidFEN, "en-passant"},
		{kings + " w - - -1 1", ErrInvalidFEN, "halfmove clock"},
		{kings + " w - - 0 99999999999", ErrInvalidFEN, "move number"},
		{kings + " w - - 0 1 e4", ErrInvalidFEN, "follows the move number"},
		{strings.Repeat("8/", maxFEN), ErrInvalidFEN, "limit"},
		{"8/8/8/8/8/8/8/4K3", ErrImpossible, "Black has no king"},
		{"4k3/8/8/8/8/8/8/K3K3", ErrImpossible, "2 kings"},
		{"4k3/8/8/8/8/P7/PPPPPPPP/4K3", ErrImpossible, "9 pawns"},
		{"4k3/8/8/8/8/NNNNNNNN/NNNNNNNN/4K3", ErrImpossible, "17 pieces"},
		{"P3k3/8/8/8/8/8/8/4K3", ErrImpossible, "pawn cannot stand on a8"},
		{"8/8/8/8/8/8/8/3kK3", ErrImpossible, "side by side"},
		{"4k3/8/8/8/8/8/8/K3R3 w", ErrImpossible, "Black is in check"},
		{"4k3/8/3N1N2/8/8/8/8/K3R3 b", ErrImpossible, "3 pieces check"},
	} {
		if _, err := ParseFEN(c.text); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.40q gives %v, want %v: %s", c.text, err, c.kind, c.cause)
		}
	}
}

func TestSetupRefusesValuesThatMeanNothing(t *testing.T) {
	for _, spoil := range []func(*Setup){
		func(s *Setup) { s.Board[E4] = 7 },
		func(s *Setup) { s.Board[E4] = 200 },
		func(s *Setup) { s.Turn = 2 },
		func(s *Setup) { s.HalfmoveClock = -1 },
	} {
		s := start.Setup()
		spoil(&s)
		if _, err := s.Position(); !errors.Is(err, ErrImpossible) {
			t.Errorf("%v gives %v", s, err)
		}
	}
}

func TestXFENMeansTheOutermostRook(t *testing.T) {
	const fen = "1r1k1r2/8/8/8/8/8/8/RR1K1RR1 w KQk - 0 1"
	p, err := ParseFEN960(fen)
	if want := "1r1k1r2/8/8/8/8/8/8/RR1K1RR1 w GAf - 0 1"; err != nil || p.ShredderFEN() != want || p.FEN() != fen {
		t.Errorf("got %s and %v (%v), want %s", p.ShredderFEN(), p, err, want)
	}
	if standard := mustParse(t, fen); standard.CastlingRights() != 0 {
		t.Errorf("standard chess keeps the rights: %v", standard)
	}
}

func TestTheStartsOfChess960(t *testing.T) {
	known := map[int]string{0: "bbqnnrkr", 1: "bqnbnrkr", 96: "bbqnrnkr", 518: "rnbqkbnr", 959: "rkrnnqbb"}
	seen := map[uint64]bool{}
	for number := range Starts960 {
		p, err := Start960(number)
		rooks, bishops := p.Pieces(White, Rook), p.Pieces(White, Bishop)
		if err != nil || seen[p.Hash()] || !strings.HasPrefix(p.FEN(), known[number]) || mustParse(t, p.ShredderFEN()) != p ||
			(bishops&darkSquares).Count() != 1 || !Between(rooks.First(), rooks.last()).Has(p.King(White)) {
			t.Fatalf("start %d is %v (%v)", number, p, err)
		}
		seen[p.Hash()] = true
	}
	for _, number := range []int{-1, Starts960} {
		if _, err := Start960(number); err == nil {
			t.Errorf("start %d exists", number)
		}
	}
	if Start() != mustParse(t, StartFEN) {
		t.Errorf("the start is %v", Start())
	}
}

func TestTheHashIsFrozen(t *testing.T) {
	for fen, want := range map[string]uint64{
		StartFEN: 0x13cc174d703bf8f2, passingFEN: 0xf090e3a099cbb0cb, queensFEN: 0x89f3c336c720f98f,
	} {
		if p := mustParse(t, fen); p.Hash() != want {
			t.Errorf("%s hashes to %#x, want %#x", fen, p.Hash(), want)
		}
	}
}

func TestEPD(t *testing.T) {
	const board = "4k3/8/8/8/8/8/8/4K3 b - -"
	for _, c := range []struct {
		rest, counters string
		want           []Operation
	}{
		{"", "0 1", nil},
		{" 5 9 ;D1 5; D2 25", "5 9", []Operation{{"D1", []string{"5"}}, {"D2", []string{"25"}}}},
		{` bm Kd8 Kf8;id "a; \"b\""; noop;`, "0 1", []Operation{{"bm", []string{"Kd8", "Kf8"}}, {"id", []string{`a; "b"`}}, {"noop", nil}}},
		{` hmvc 7; fmvn 30; c0 "open`, "7 30", []Operation{{"hmvc", []string{"7"}}, {"fmvn", []string{"30"}}, {"c0", []string{"open"}}}},
	} {
		e, err := ParseEPD(board + c.rest)
		if err != nil || e.Setup.String() != board+" "+c.counters || !reflect.DeepEqual(e.Operations, c.want) {
			t.Errorf("%q gives %v with %q (%v)", c.rest, e.Setup, e.Operations, err)
		}
		if again, _ := ParseEPD(e.String()); !reflect.DeepEqual(again.Operations, c.want) {
			t.Errorf("%v reads back as %v", e, again)
		}
	}
}

func FuzzParseFEN(f *testing.F) {
	for _, c := range perftCases {
		f.Add(c.fen, false)
	}
	f.Add("1r1k1r2/8/8/3pP3/8/8/8/RR1K1RR1 w KBk d6", true)
	f.Fuzz(func(t *testing.T, fen string, chess960 bool) {
		p, err := parsePosition(fen, chess960)
		if err != nil {
			return
		}
		if again, err := parsePosition(p.FEN(), p.chess960); again != p {
			t.Fatalf("%v reads back as %v (%v)", p, again, err)
		}
		checkCounts(t, &p)
	})
}

func FuzzParseEPD(f *testing.F) {
	f.Add(`4k3/8/8/8/8/8/8/4K3 b - - bm Kd8 Kf8; id "a; \"b\""; hmvc 3;`)
	f.Add("8/8/8/8/8/8/8/8;0")
	f.Add(StartFEN + " ;D1 20 ;D2 400")
	f.Fuzz(func(t *testing.T, line string) {
		e, err := ParseEPD(line)
		if err != nil || strings.ContainsAny(line, "\r\n") {
			return
		}
		if again, err := ParseEPD(e.String()); err != nil || !reflect.DeepEqual(again.Operations, e.Operations) {
			t.Fatalf("%v reads back as %v (%v)", e, again, err)
		}
	})
}
