package chess

import (
	"context"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/endings"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

// tablesOf returns the library's tables, or else some for one use alone.
func tablesOf(l *play.Library) *endings.Tables {
	if tables, ok := play.Service[*endings.Tables](l); ok {
		return tables
	}
	return endings.New(endgame.Options{})
}

// searcherOptions lets the engine probe the tables that exist.
func searcherOptions(l *play.Library) engine.Options {
	return engine.Options{Tables: endgame.ForEngine{Prober: tablesOf(l)}}
}

// exactBest returns the best move alone if a table that exists knows it, and otherwise nothing.
func exactBest(l *play.Library, board *chess.Game) []chess.Move {
	if best, err := endings.PerfectMove(tablesOf(l), board); err == nil {
		return []chess.Move{best.Move}
	}
	return nil
}

func working(p endgame.Progress) words.Phrase {
	return words.Say("Working out the table %s (%d of %d).", p.Building.String(), p.Done+1, p.Total)
}

// exactFrom says from which move a review is certain, if it is anywhere.
func exactFrom(found *review.Report) words.Phrase {
	for _, m := range found.Moves {
		if m.Exact {
			return words.Say("From %s on the results are exact, by endgame tables.", m.String())
		}
	}
	return words.Phrase{}
}

// awaitReviewTables builds the large tables that a review had to do without,
// and meanwhile reports the engine's answer with what is being worked on.
func awaitReviewTables(ctx context.Context, tables *endings.Tables, found *review.Report, answer Review, report func(Review)) error {
	p := found.Start
	for _, m := range found.Moves {
		if !m.Exact && endgame.Check(&p, tables.MaxMen()) == nil {
			err := tables.Await(ctx, endgame.MaterialOf(&p), func(progress endgame.Progress) {
				answer.Exact = words.Join(" ", words.Say("Exact results will follow."), working(progress))
				report(answer)
			})
			if err != nil {
				return err
			}
		}
		p.Make(m.Move)
	}
	return nil
}
