package review

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/pgn"
)

// scripted gives White's scores by ply, and always prefers the a-pawn's step.
type scripted []engine.Score

func (s scripted) Search(_ context.Context, p chess.Position, moves []chess.Move, _ engine.Limits) (engine.Result, error) {
	for _, m := range moves {
		p.Make(m)
	}
	score := s[2*(p.MoveNumber()-1)+int(p.Turn())]
	if p.Turn() == chess.Black {
		score = -score
	}
	best, err := p.ParseMove([2]string{"a3", "a6"}[p.Turn()])
	return engine.Result{Lines: []engine.Line{{Score: score, Moves: []chess.Move{best}}}}, err
}

func reviewed(t *testing.T, text string, options Options) (*pgn.Game, *Report) {
	t.Helper()
	g, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	game, err := g.Replay()
	if err != nil {
		t.Fatal(err)
	}
	r, err := Game(t.Context(), game, options)
	if err != nil {
		t.Fatal(err)
	}
	return g, r
}

const sixPlies = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5"

func TestScale(t *testing.T) {
	for name, pair := range map[string][2]float64{
		"a pawn":      {Chances(100), 0.182052},
		"minus three": {Chances(-300), -0.502252},
		"mate":        {Chances(engine.MateIn(9)), 1},
		"mated":       {Chances(engine.MateIn(0)), -1},
		"ten points":  {accuracyOf(0.2), 63.5801},
		"everything":  {accuracyOf(2), 0},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-3 {
			t.Errorf("%s: got %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestGradesAndTheDecisiveMove(t *testing.T) {
	for _, c := range []struct {
		scores   scripted
		marks    string
		decisive int
	}{
		{scripted{0, -50, 10, -110, 60, 60, 0}, ",?!,?,??,,,", 3},        // level at the end: the costliest of all
		{scripted{0, -900, 0, 0, 0, -200, -600}, "??,??,,,??,,", 4},      // White was let off the first time
		{scripted{0, 0, 200, 200, 900, 900, 1200}, ",??,,??,,,", 3},      // the worse of two
		{scripted{900, 900, 1500, 1000, 2000, 2000, 2000}, ",,,,,,", -1}, // lost from the start
	} {
		_, r := reviewed(t, sixPlies, Options{Engine: c.scores})
		var marks strings.Builder
		for i, m := range r.Moves {
			marks.WriteString(m.Judgement.Symbol() + ",")
			if m.Before != c.scores[i] || m.After != c.scores[i+1] {
				t.Errorf("%v goes from %v to %v", m, m.Before, m.After)
			}
		}
		if marks.String() != c.marks || r.Decisive != c.decisive {
			t.Errorf("%v gives %q and %d, want %q and %d", c.scores, &marks, r.Decisive, c.marks, c.decisive)
		}
	}
}

func TestSides(t *testing.T) {
	_, r := reviewed(t, sixPlies, Options{Engine: scripted{0, 0, 60, 60, 180, 180, 500}})
	white, black := r.Sides[chess.White], r.Sides[chess.Black]
	if math.Abs(white.Accuracy-100) > 1e-9 || black.Accuracy < 40 || black.Accuracy > 70 ||
		black != (Side{3, 1, 1, 1, black.Accuracy}) {
		t.Errorf("got %+v", r.Sides)
	}
}

func TestTheEnginesOwnMoveLosesNothing(t *testing.T) {
	if _, r := reviewed(t, "1. h3 h6", Options{Engine: scripted{0, -500, 0}}); r.Moves[0].Judgement != Blunder {
		t.Errorf("h3 is %v", r.Moves[0].Judgement)
	}
	start := chess.Start()
	a3, _ := start.ParseMove("a3")
	if m := judge(&start, a3, engine.Line{Moves: []chess.Move{a3}}, 500); m.Loss != 0 {
		t.Errorf("a3 loses %v", m.Loss)
	}
}

func TestThrowingAWinAwayByRepetition(t *testing.T) {
	_, r := reviewed(t, `[FEN "4k3/8/8/8/8/8/8/Q3K3 b - - 0 1"] 1... Ke7 2. Qa2 Ke8 3. Qa1 Ke7 4. Qa2 Ke8 5. Qa1`, Options{Limits: engine.Limits{Depth: 6}})
	if last := r.Moves[7]; last.After != 0 || last.Judgement != Blunder || r.Decisive != 7 {
		t.Errorf("got %+v, and move %d as decisive", last, r.Decisive)
	}
}

func TestAnnotateKeepsNotesAndAddsNothingTwice(t *testing.T) {
	g, r := reviewed(t, "1. e4! {Mine} (1. d4) e5", Options{Engine: scripted{0, -120, 300}})
	const want = `1. e4 $1 {Mine} {Mistake. a3 was best. [%eval -1.20]} (1. d4) (1. a3) 1... e5 $4 ` +
		`{Blunder. a6 was best. This move decided the game. [%eval 3.00]} (1... a6) *`
	for range 2 {
		err := r.Annotate(g)
		if got := strings.Join(strings.Fields(g.String()), " "); err != nil || !strings.HasSuffix(got, want) {
			t.Fatalf("got %s, %v", got, err)
		}
		if g, err = pgn.Parse(g.String()); err != nil {
			t.Fatal(err)
		}
	}
	if r.Annotate(&pgn.Game{}) == nil {
		t.Error("it annotated another game")
	}
}

func TestErrors(t *testing.T) {
	for _, m := range []chess.Move{chess.NoMove, 7} {
		if _, err := Moves(t.Context(), chess.Start(), []chess.Move{m}, Options{}); !errors.Is(err, chess.ErrIllegal) {
			t.Errorf("%v: %v", m, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	start := chess.Start()
	_, err := Moves(ctx, start, start.Moves()[:1], Options{Limits: engine.Limits{Depth: 1}, Progress: func(int, int) { cancel() }})
	if cancel(); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}
