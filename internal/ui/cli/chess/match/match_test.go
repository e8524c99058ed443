package match

import (
	"context"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/uci"
	"github.com/petak/petak/internal/lib/rng"
)

// fake plays its first move, with a fixed score, or fails.
type fake struct {
	score  engine.Score
	err    error
	stall  bool
	clocks []engine.Clock
}

func (f *fake) Search(ctx context.Context, p chess.Position, moves []chess.Move, l engine.Limits) (engine.Result, error) {
	for _, m := range moves {
		p.Make(m)
	}
	if f.clocks = append(f.clocks, l.Clock); f.stall {
		<-ctx.Done()
		time.Sleep(time.Millisecond)
	}
	return engine.Result{Lines: []engine.Line{{Score: f.score, Moves: p.Moves()[:1]}}}, f.err
}

func TestEndings(t *testing.T) {
	for name, c := range map[string]struct {
		white, black fake
		rules        Rules
		want         string
	}{
		"crash":     {black: fake{err: uci.ErrGone}, want: "1-0 abandoned"},
		"illegal":   {white: fake{err: &chess.MoveError{Text: "e5", Err: chess.ErrIllegal}}, want: "0-1 rules infraction"},
		"flag":      {white: fake{stall: true}, rules: Rules{Control: Control{Base: time.Millisecond}}, want: "0-1 time forfeit"},
		"agreed":    {white: fake{score: -1500}, black: fake{score: engine.MateIn(9)}, want: "0-1 adjudication"},
		"disagreed": {white: fake{score: 1500}, black: fake{score: 1500}, want: " normal"},
		"play out":  {white: fake{score: -1500}, black: fake{score: 1500}, rules: Rules{PlayOut: true}, want: " normal"},
	} {
		g, err := c.rules.Play(t.Context(), chess.NewGame(), [2]Engine{&c.white, &c.black})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		forfeited := c.white.err != nil || c.black.err != nil || c.white.stall
		if got := g.Result.String() + " " + g.Tags.Get("Termination"); !strings.HasSuffix(got, c.want) || (g.Forfeit != "") != forfeited {
			t.Errorf("%s: got %s (%s), want %s", name, got, g.Forfeit, c.want)
		}
	}
}

func TestClockIsToppedUp(t *testing.T) {
	var white fake
	rules := Rules{Control: Control{Moves: 2, Base: 100 * time.Hour, Increment: 10 * time.Hour}}
	if _, err := rules.Play(t.Context(), chess.NewGame(), [2]Engine{&white, &fake{}}); err != nil {
		t.Fatal(err)
	}
	for i, want := range [][2]int{{100, 2}, {110, 1}, {220, 2}} {
		if c := white.clocks[i]; [2]int{int(math.Round(c.Left.Hours())), c.MovesToGo} != want {
			t.Errorf("move %d has %+v, want %v", i+1, c, want)
		}
	}
}

// simulate adds a pair of games between engines so far apart, with many draws.
func simulate(t *Tally, random *rng.Source, elo float64) {
	var halves [2]int
	for i := range 4 {
		if random.Float64() < scoreOf(elo) {
			halves[i/2]++
		}
	}
	t.Add(halves)
}

func TestIntervalHoldsTheTruthNineteenTimesInTwenty(t *testing.T) {
	random, held := rng.New(1), 0
	for range 2000 {
		var tally Tally
		for range 200 {
			simulate(&tally, &random, 50)
		}
		if _, low, high := tally.Elo(); low <= 50 && 50 <= high {
			held++
		}
	}
	if held < 1870 || held > 1940 {
		t.Errorf("it held in %d of 2000 matches", held)
	}
}

func TestSPRTErrsOnceInTwenty(t *testing.T) {
	random, test := rng.New(2), SPRT{0, 20}
	for _, truth := range []float64{0, 20} {
		wrong := 0
		for range 400 {
			var tally Tally
			for math.Abs(test.Ratio(&tally)) < Bound {
				simulate(&tally, &random, truth)
			}
			if (test.Ratio(&tally) > 0) != (truth > 0) {
				wrong++
			}
		}
		if wrong < 6 || wrong > 34 {
			t.Errorf("at %v Elo it was wrong %d times in 400", truth, wrong)
		}
	}
}

func TestASweepIsNotCertainty(t *testing.T) {
	var tally Tally
	tally.Add([2]int{2, 2})
	tally.Add([2]int{2, 2})
	if elo, low, _ := tally.Elo(); !math.IsInf(elo, 1) || low > 100 {
		t.Errorf("four wins give %v, from %v", elo, low)
	}
}

func TestOpeningsRepeatAndDiffer(t *testing.T) {
	searcher, seen := engine.NewSearcher(engine.Options{Hash: 1}), map[string]bool{}
	for i := range uint64(20) {
		game, err := Opening(t.Context(), searcher, i%10, i%2 == 1)
		if err != nil || game.Ply() != openingPlies || game.Start().Chess960() != (i%2 == 1) {
			t.Fatalf("seed %d: %v", i, err)
		}
		seen[game.Position().FEN()] = true
	}
	if len(seen) != 10 {
		t.Errorf("ten seeds gave %d openings", len(seen))
	}
}

func FuzzParseControl(f *testing.F) {
	for _, text := range []string{"60", "2+0.02", "40/300+1", "0", "1+", "/", "-1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := ParseControl(text); err == nil {
			if again, err := ParseControl(c.String()); again != c || err != nil {
				t.Errorf("%q reads as %v, and that as %v, %v", text, c, again, err)
			}
		}
	})
}
