package endings

import (
	"context"
	"errors"
	"flag"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/internal/lib/rng"
)

var keepIn = flag.String("folder", "", "a `folder` to keep tables in, with which the exercises of five men are tried too")

func TestEveryDistanceIsDrawnAndHolds(t *testing.T) {
	tables := New(endgame.Options{Folder: endgame.Folder(*keepIn), Threads: 1})
	for _, e := range Exercises {
		if e.Material().Men() == endgame.MaxMen && *keepIn == "" {
			continue
		}
		for distance := e.Least; distance <= e.Most; distance++ {
			p, err := e.Draw(t.Context(), tables, distance, uint64(distance))
			r, _ := endgame.Probe(tables, &p)
			if err != nil || !e.fits(r, distance) || endgame.MaterialOf(&p) != e.Material() || p.HalfmoveClock() != 0 {
				t.Errorf("%s at %d: %v is %+v (%v)", e.ID, distance, p, r, err)
			} else if distance == e.Usual {
				playOut(t, tables, e, p)
			}
		}
	}
}

func playOut(t *testing.T, tables *Tables, e Exercise, start chess.Position) {
	game := chess.NewGameFrom(start)
	for !game.Outcome().Over() && game.Ply() < 2*e.Most {
		m, err := PerfectMove(tables, game)
		if err != nil || game.PlayMove(m.Move) != nil || (m.WDL == endgame.Draw) != (e.Aim == Hold) {
			t.Fatalf("%s: %+v and %v after %v", e.ID, m, err, game.HistorySAN())
		}
	}
	t.Log(e.ID, start, game.HistorySAN())
	if e.Aim == Mate && (game.Outcome().Ending != chess.Checkmate || game.Ply() != 2*e.Usual-1) {
		t.Errorf("%s: %v after %d plies, from a mate in %d", e.ID, game.Outcome(), game.Ply(), e.Usual)
	}
}

func TestRookEndingsAreArrangedWithAllTheirMen(t *testing.T) {
	random := rng.New(1)
	for _, id := range []string{"lucena", "philidor"} {
		e, _ := Find(id)
		whole := 0
		for range 100 {
			setup := e.arrange(&random)
			if p, err := setup.Position(); err == nil && endgame.MaterialOf(&p) == e.Material() && quiet(&p) {
				whole++
			}
		}
		if whole < 20 {
			t.Errorf("%s: %d of 100 can be used", id, whole)
		}
	}
}

func TestInADrawTheDefenderTakesWhatHangs(t *testing.T) {
	p, _ := chess.ParseFEN("8/8/8/4k3/4P3/8/8/K7 b - - 0 1")
	tables := New(endgame.Options{Threads: 1})
	if err := tables.Build(t.Context(), endgame.MaterialOf(&p)); err != nil {
		t.Fatal(err)
	}
	if m, err := PerfectMove(tables, chess.NewGameFrom(p)); !m.Move.IsCapture() || err != nil {
		t.Errorf("got %v and %v", m.Move, err)
	}
}

func TestABuildOutlastsItsCaller(t *testing.T) {
	tables := New(endgame.Options{Threads: 1})
	e, _ := Find("pawn")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	j := tables.join(ctx, e.Material())
	tables.leave(e.Material(), j)
	if <-j.done; j.err != nil {
		t.Errorf("the build ended with %v", j.err)
	}

	tables.patience = 0
	e, _ = Find("lucena")
	j = tables.join(ctx, e.Material())
	tables.leave(e.Material(), j)
	if <-j.done; !errors.Is(j.err, context.Canceled) {
		t.Errorf("the build that nobody wanted ended with %v", j.err)
	}
}
