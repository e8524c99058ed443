package chess

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

const shuffle = "Nf3 Nf6 Ng1 Ng8 "

func played(t *testing.T, fen, moves string) *Game {
	t.Helper()
	g := NewGameFrom(mustParse(t, fen))
	for move := range strings.FieldsSeq(moves) {
		if err := g.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestEndingsAndClaims(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves string
		outcome          Outcome
		claim            Ending
	}{
		{"mate", StartFEN, "f3 e5 g4 Qh4", Outcome{BlackWins, Checkmate}, Ongoing},
		{"stalemate", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", Outcome{Draw, Stalemate}, Ongoing},
		{"dead material", "7k/8/8/8/8/8/6r1/5B1K w", "Bxg2", Outcome{Draw, InsufficientMaterial}, Ongoing},
		{"twice", StartFEN, shuffle, Outcome{}, Ongoing},
		{"threefold", StartFEN, shuffle + shuffle, Outcome{}, ThreefoldRepetition},
		{"fourfold", StartFEN, strings.Repeat(shuffle, 3), Outcome{}, ThreefoldRepetition},
		{"fivefold", StartFEN, strings.Repeat(shuffle, 4), Outcome{Draw, FivefoldRepetition}, Ongoing},
		{"a double step without a capture", StartFEN, "e4 e5 " + shuffle + shuffle, Outcome{}, ThreefoldRepetition},
		{"a capture en passant that lapses", StartFEN, "e4 a6 e5 d5 " + shuffle + shuffle, Outcome{}, Ongoing},
		{"castling rights that lapse", castlesFEN, "Rb1 Rb8 Ra1 Ra8 Rb1 Rb8 Ra1 Ra8", Outcome{}, Ongoing},
		{"99 plies", "7k/8/6K1/8/8/8/8/R7 w - - 98 80", "Ra2", Outcome{}, Ongoing},
		{"fifty moves", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2", Outcome{}, FiftyMoves},
		{"seventy-five moves", "7k/8/6K1/8/8/8/8/R7 w - - 149 80", "Ra2", Outcome{Draw, SeventyFiveMoves}, Ongoing},
		{"mate on the last move", "7k/8/6K1/8/8/8/8/R7 w - - 149 80", "Ra8", Outcome{WhiteWins, Checkmate}, Ongoing},
	} {
		g := played(t, c.fen, c.moves)
		if claim, ok := g.Claimable(); g.Outcome() != c.outcome || claim != c.claim || ok != (claim != Ongoing) {
			t.Errorf("%s: %v, and a claim of %v", c.name, g.Outcome(), claim)
		}
		switch err := g.ClaimDraw(); {
		case c.outcome.Over() && (!errors.Is(err, ErrGameOver) || g.Moves() != nil),
			c.claim != Ongoing && g.Outcome() != Outcome{Draw, c.claim},
			!c.outcome.Over() && c.claim == Ongoing && !errors.Is(err, ErrNoClaim):
			t.Errorf("%s: a claim gives %v (%v)", c.name, g.Outcome(), err)
		}
	}
}

func TestDeclaredEndingsCanBeTakenBack(t *testing.T) {
	for want, end := range map[string]func(*Game) error{
		"Draw: a side resigned, but the other cannot mate": func(g *Game) error { return g.Resign(White) },
		"Black wins":                func(g *Game) error { return g.Declare(Outcome{BlackWins, Unstated}) },
		"White wins by resignation": func(g *Game) error { return g.Resign(Black) },
		"Draw by agreement":         (*Game).AgreeDraw,
		"White wins on time":        func(g *Game) error { return g.FlagFall(Black) },
		"Draw: time ran out, but the other side cannot mate": func(g *Game) error { return g.FlagFall(White) },
	} {
		g := played(t, "7k/8/8/8/8/8/8/R3K3 w", "Ra2 Kg8")
		g.Undo()
		if err := end(g); err != nil || g.Outcome().String() != want {
			t.Errorf("got %v (%v), want %s", g.Outcome(), err, want)
		}
		if !errors.Is(g.Play("Kg8"), ErrGameOver) || !errors.Is(end(g), ErrGameOver) || g.Redo() {
			t.Errorf("%s: the game goes on", want)
		}
		if !g.Undo() || g.Outcome().Over() || g.Ply() != 1 || !g.Redo() {
			t.Errorf("%s: undo leaves %v at ply %d", want, g.Outcome(), g.Ply())
		}
	}
}

func TestWhoCanMate(t *testing.T) {
	// White's pieces are on the first rank and Black's on the eighth.
	for _, c := range []struct {
		white, black string
		can          bool
	}{
		{"K7", "6qk", false}, {"KR6", "7k", true}, {"KN6", "7k", false}, {"KNN5", "7k", true},
		{"KN6", "6qk", false}, {"KN6", "6rk", true}, {"KN6", "6nk", true}, {"KN6", "6bk", true},
		{"KB6", "7k", false}, {"KB1B4", "7k", false}, {"KBB5", "7k", true}, {"KB6", "6rk", false},
		{"KB6", "6nk", true}, {"KB6", "6bk", false}, {"KB6", "5b1k", true},
	} {
		if p := mustParse(t, c.black+"/8/8/8/8/8/8/"+c.white); p.CanMate(White) != c.can {
			t.Errorf("%v: CanMate is %v", p, !c.can)
		}
	}
}

func TestUndoRedoAndCaptures(t *testing.T) {
	g := played(t, StartFEN, "e4 Nf6 e5 d5 exd6 Qxd6 Qh5 Nxh5")
	end, history := *g.Position(), g.History()
	if !slices.Equal(g.Captured(Black), []Piece{WhitePawn, WhiteQueen}) || g.Score(Black) != 10 || g.Score(White) != 1 {
		t.Errorf("Black has taken %v for %d, and White %d", g.Captured(Black), g.Score(Black), g.Score(White))
	}
	for g.Undo() {
	}
	if *g.Position() != Start() || g.Score(Black) != 0 || g.LastMove() != NoMove || g.PositionAt(1) != nil {
		t.Errorf("undo leads to %v", g.Position())
	}
	if err := g.PlayMove(history[0]); err != nil {
		t.Fatal(err)
	}
	other := g.Clone()
	if err := other.Play("e5"); err != nil || other.Redo() {
		t.Errorf("a new move keeps the old ones (%v)", err)
	}
	for g.Redo() {
	}
	if *g.Position() != end || !slices.Equal(g.History(), history) {
		t.Errorf("redo leads to %v", g.Position())
	}
	for _, m := range []Move{NoMove, history[0], newMove(A2, A3, capture)} {
		if err := g.PlayMove(m); !errors.Is(err, ErrIllegal) || *g.Position() != end {
			t.Errorf("%v gives %v", m, err)
		}
	}
}

func TestAClaimWithOnesOwnMove(t *testing.T) {
	g := played(t, StartFEN, shuffle+"Nf3 Nf6 Ng1")
	back, _ := g.Position().ParseMove("Ng8")
	other, _ := g.Position().ParseMove("e5")
	if got := g.ClaimingMoves(); !slices.Equal(got, []Move{back}) {
		t.Errorf("the claiming moves are %v", got)
	}
	if err := g.ClaimDrawWith(other); !errors.Is(err, ErrNoClaim) || g.Ply() != 7 {
		t.Errorf("a false claim gives %v at ply %d", err, g.Ply())
	}
	if err := g.ClaimDrawWith(back); err != nil || g.Ply() != 8 || g.Outcome() != (Outcome{Draw, ThreefoldRepetition}) {
		t.Errorf("a true claim gives %v (%v)", g.Outcome(), err)
	}
}

func TestARecordGoesPastAutomaticDraws(t *testing.T) {
	for _, g := range []*Game{
		played(t, StartFEN, strings.Repeat(shuffle, 4)),
		played(t, "7k/8/8/8/8/8/6r1/5B1K w", "Bxg2"),
		played(t, "7k/8/5K2/8/8/8/8/R7 w - - 149 80", "Ra2"),
	} {
		m, won := g.Position().Moves()[0], Outcome{WhiteWins, Resignation}
		if err := g.PlayMove(m); !errors.Is(err, ErrGameOver) {
			t.Errorf("a move after %v gives %v", g.Outcome(), err)
		}
		if err := errors.Join(g.PlayRecorded(m), g.Declare(won)); err != nil || g.Outcome() != won {
			t.Errorf("the record ends in %v (%v)", g.Outcome(), err)
		}
	}
	if err := played(t, StartFEN, "f3 e5 g4 Qh4").Declare(Outcome{Draw, Agreement}); !errors.Is(err, ErrGameOver) {
		t.Errorf("overruling a mate gives %v", err)
	}
}

func TestTranspositionsAreTheSame(t *testing.T) {
	a, b := played(t, StartFEN, "e4 e5 Nf3").Position(), played(t, StartFEN, "Nf3 e5 e4").Position()
	if *a == *b || !a.SameAs(b) || a.SameAs(NewGame().Position()) {
		t.Errorf("%v and %v", a.FEN(), b.FEN())
	}
}
