package chess

import (
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/chess/review"
	answers "github.com/petak/petak/internal/app/answer/chess"
)

type reviewAnswer struct {
	White    reviewedSide   `json:"white"`
	Black    reviewedSide   `json:"black"`
	Decisive *int           `json:"decisive"` // an index in Moves
	Moves    []reviewedMove `json:"moves"`
	PGN      string         `json:"pgn"`

	review  *review.Report
	summary bool
}

type reviewedSide struct {
	Name         string  `json:"name"`
	Accuracy     float64 `json:"accuracy"`
	Inaccuracies int     `json:"inaccuracies"`
	Mistakes     int     `json:"mistakes"`
	Blunders     int     `json:"blunders"`
}

// reviewedMove gives the score and the chances after the move, for White.
type reviewedMove struct {
	Move      string   `json:"move"`
	CP        *int     `json:"cp,omitempty"`
	Mate      *int     `json:"mate,omitempty"`
	Chances   float64  `json:"chances"`
	Loss      float64  `json:"loss"`
	Accuracy  float64  `json:"accuracy"`
	Judgement string   `json:"judgement"`
	Better    []string `json:"better,omitempty"`
	Exact     bool     `json:"exact,omitempty"` // by endgame tables
}

func thousandths(x float64) float64 { return math.Round(1000*x) / 1000 }

func newReviewAnswer(g *pgn.Game, r *review.Report, summary bool) (*reviewAnswer, error) {
	if err := r.Annotate(g); err != nil {
		return nil, err
	}
	text, err := g.AppendText(nil)
	if err != nil {
		return nil, err
	}
	a := &reviewAnswer{Moves: []reviewedMove{}, PGN: string(text), review: r, summary: summary}
	for c, side := range []*reviewedSide{&a.White, &a.Black} {
		s := r.Sides[c]
		*side = reviewedSide{g.Tags.Get(chess.Colour(c).String()), thousandths(s.Accuracy), s.Inaccuracies, s.Mistakes, s.Blunders}
	}
	if r.Decisive >= 0 {
		a.Decisive = &r.Decisive
	}
	p := r.Start
	for _, m := range r.Moves {
		a.Moves = append(a.Moves, newReviewedMove(p, m))
		p.Make(m.Move)
	}
	return a, nil
}

func newReviewedMove(p chess.Position, m review.Move) reviewedMove {
	out := reviewedMove{
		Move: m.SAN, Chances: thousandths(review.Chances(m.After)), Loss: thousandths(m.Loss),
		Accuracy: thousandths(m.Accuracy), Judgement: m.Judgement.String(), Exact: m.Exact,
	}
	if moves, mate := m.After.Mate(); mate {
		out.Mate = &moves
	} else {
		out.CP = new(int(m.After))
	}
	if m.Judgement != review.Sound {
		out.Better = answers.NewVariation(p, m.Best).SAN
	}
	return out
}

func (a *reviewAnswer) WriteText(w io.Writer) {
	if !a.summary {
		fmt.Fprint(w, a.PGN)
		return
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tAccuracy\tInaccuracies\tMistakes\tBlunders")
	for c, side := range []reviewedSide{a.White, a.Black} {
		name := chess.Colour(c).String()
		if side.Name != "" && side.Name != "?" {
			name += fmt.Sprintf(" %q", side.Name)
		}
		fmt.Fprintf(table, "%s\t%.0f%%\t%d\t%d\t%d\n", name, side.Accuracy, side.Inaccuracies, side.Mistakes, side.Blunders)
	}
	table.Flush()
	for i, m := range a.review.Moves {
		if m.Judgement != review.Sound {
			fmt.Fprintf(table, "  %v\t%v\t%v to %v\t%s was best\n", m, m.Judgement, scoreWords(m.Before), scoreWords(m.After), a.Moves[i].Better[0])
		}
	}
	table.Flush()
	if i := slices.IndexFunc(a.review.Moves, func(m review.Move) bool { return m.Exact }); i >= 0 {
		fmt.Fprintf(w, "From %v on the results are exact, by endgame tables.\n", a.review.Moves[i])
	}
	if a.Decisive != nil {
		fmt.Fprintf(w, "%v decided the game.\n\n", a.review.Moves[*a.Decisive])
	} else {
		fmt.Fprint(w, "No one move decided the game.\n\n")
	}
}

func scoreWords(score engine.Score) string {
	switch score {
	case review.Won:
		return "White wins"
	case -review.Won:
		return "Black wins"
	}
	return score.String()
}
