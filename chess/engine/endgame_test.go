package engine

import (
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
)

func position(t *testing.T, fen string) chess.Position {
	t.Helper()
	p, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTablesDecideWhatOnePlyCannot(t *testing.T) {
	tables := endgame.Open(endgame.Options{})
	defer tables.Close()
	s := NewSearcher(Options{Hash: 1, Tables: endgame.ForEngine{Prober: tables}})
	won := position(t, "8/8/8/4k3/8/8/1P6/1K6 w")
	if r, _ := s.Search(t.Context(), won, nil, Limits{Depth: 2}); r.Score() == tableWin {
		t.Errorf("a table that was never built gives %v", r.Score())
	}
	if err := tables.Build(t.Context(), endgame.MaterialOf(&won)); err != nil {
		t.Fatal(err)
	}
	for fen, want := range map[string]Score{
		"4k3/8/4K3/4P3/8/8/8/8 w":         tableWin,
		"4k3/8/4K3/4P3/8/8/8/8 b":         -tableWin,
		"8/8/8/8/4k3/8/4P3/4K3 w":         0,
		"8/8/8/4k3/8/8/8/R3K3 w - - 95 1": 0,
		"k7/8/8/4n3/4K3/8/7P/8 w":         tableWin - 1, // only after the capture
	} {
		s.Reset()
		if r, err := s.Search(t.Context(), position(t, fen), nil, Limits{Depth: 3}); err != nil || r.Score() != want {
			t.Errorf("%s: got %v (%v), want %v", fen, r.Score(), err, want)
		}
	}
	// With little time to spare, and against the longest defence.
	for _, fen := range []string{"8/8/8/4k3/8/8/8/R3K3 w - - 68 1", "8/8/8/4k3/8/8/8/R3K3 w", "8/8/4k3/8/8/4K3/4P3/8 w"} {
		game := chess.NewGameFrom(position(t, fen))
		for !game.Outcome().Over() && game.ClaimDraw() != nil {
			r, _ := s.SearchGame(t.Context(), game, Limits{Depth: 1})
			if err := game.PlayMove(r.Move()); err != nil {
				t.Fatal(err)
			}
		}
		if game.Outcome().Result != chess.WhiteWins {
			t.Errorf("%s: %v after %v", fen, game.Outcome(), game.HistorySAN())
		}
	}
}

// oneMove is a book that always gives the same move.
type oneMove chess.Move

func (m oneMove) Pick(*chess.Position, uint64) chess.Move { return chess.Move(m) }

func TestBookMovesArePlayedWhenLegal(t *testing.T) {
	start := chess.Start()
	m, _ := start.ParseMove("a3")
	for _, level := range []Level{1, MaxLevel} {
		s := NewSearcher(Options{Hash: 1, Level: level, Book: oneMove(m)})
		first, _ := s.Search(t.Context(), start, nil, Limits{Depth: 3})
		reply, _ := s.Search(t.Context(), start, []chess.Move{m}, Limits{Depth: 3})
		if after := start.After(m); first.Move() != m || !after.IsLegal(reply.Move()) {
			t.Errorf("level %d plays %v and %v", level, first.Move(), reply.Move())
		}
	}
}

func TestEveryLevelVariesItsOpening(t *testing.T) {
	for level := range MaxLevel + 1 {
		seen := map[uint64]bool{}
		for seed := range uint64(4) {
			s, game := NewSearcher(Options{Hash: 1, Level: level, Seed: 1 + seed}), chess.NewGame()
			for range 3 {
				r, _ := s.SearchGame(t.Context(), game, Limits{Depth: 6})
				if err := game.PlayMove(r.Move()); err != nil {
					t.Fatal(err)
				}
			}
			seen[game.Position().Hash()] = true
		}
		if level == 0 && len(seen) != 1 || level > 0 && len(seen) < 2 {
			t.Errorf("level %d has %d openings in 4 games", level, len(seen))
		}
	}
}

func TestRatingsLieBetweenTheLevels(t *testing.T) {
	for l := MinLevel; l <= MaxLevel; l++ {
		if got := handicapFor(l.Elo()); *got != l.row().handicap {
			t.Errorf("%d Elo gives %+v, unlike level %d", l.Elo(), *got, l)
		}
	}
	for elo := MinElo; elo+10 <= MaxElo; elo += 10 {
		low, high := handicapFor(elo), handicapFor(elo+10)
		if high.depth < low.depth || high.nodes <= low.nodes || high.oversight > low.oversight || high.blur > low.blur {
			t.Errorf("from %d Elo on, %+v becomes %+v", elo, *low, *high)
		}
	}
}
