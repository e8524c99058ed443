package chess

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/collection"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

const (
	// goodEnough is the most that an attempt may lose, in chances: half of an inaccuracy.
	goodEnough = 0.05
	// quotedPlies is how much of a line fits in a sentence.
	quotedPlies = 4
)

// Review is the verdict on a game. Until Done reaches Total it has nothing else.
type Review struct {
	Done  int `json:"done"`
	Total int `json:"total"`
	// Verdicts has one for each of [View].Frames.
	Verdicts []Verdict `json:"verdicts,omitempty"`
	Sides    [2]Side   `json:"sides"`
	// Decisive is the ply that the deciding move led to, or 0 if no move decided.
	Decisive int    `json:"decisive"`
	PGN      string `json:"pgn,omitempty"`    // annotated
	Engine   string `json:"engine,omitempty"` // the [Analyst]'s name
	// Exact says from where the verdicts are certain, or which table they wait for.
	// In that case a better review follows.
	Exact words.Phrase `json:"exact,omitzero"`
}

// Verdict judges a position and the move that led to it.
type Verdict struct {
	Eval Eval `json:"eval"`
	// An error has a Judgement, its Symbol, and the line that was Better. Blame
	// says what it cost, and Remedy gives that line away.
	Judgement string       `json:"judgement,omitempty" ts:"\"inaccuracy\" | \"mistake\" | \"blunder\""`
	Symbol    string       `json:"symbol,omitempty"`
	Better    *Line        `json:"better,omitempty"`
	Blame     words.Phrase `json:"blame,omitzero"`
	Remedy    words.Phrase `json:"remedy,omitzero"`
}

// Side sums up one player's moves.
type Side struct {
	Accuracy     float64 `json:"accuracy"` // from 0 to 100
	Inaccuracies int     `json:"inaccuracies"`
	Mistakes     int     `json:"mistakes"`
	Blunders     int     `json:"blunders"`
}

// Attempt judges a move that is tried in place of one from the game.
type Attempt struct {
	Good  bool         `json:"good"`  // as good as the best, or nearly
	Tried Line         `json:"tried"` // the move and its answer
	Best  Line         `json:"best"`
	Words words.Phrase `json:"words"`
}

func (g *game) review(play.None) (play.Advice[Review], error) {
	if g.at.Ply() == 0 {
		return nil, words.Errorf("there is no move to review yet")
	}
	if slices.Contains(movesTo(g.at), chess.NoMove) {
		return nil, words.Errorf("a game in which a side passes cannot be reviewed")
	}
	record, analyst := g.record(), AnalystOf(g.library)
	unmarked := []*pgn.Game{g.record(), g.record()} // for each answer, since annotating changes a record
	// A file's main line may run on past the present.
	played := *record
	played.Main.Moves = record.Main.Moves[:g.at.Ply()]
	tables := tablesOf(g.library)
	judge := func(ctx context.Context, buildMen int, progress func(done, total int)) (answer Review, found collection.Verdict, err error) {
		reviewer := collection.Reviewer{Store: g.library.Store(), Method: analyst.Method, Tables: tables, BuildMen: buildMen, Progress: progress}
		err = analyst.Use(ctx, func(e review.Engine) (err error) {
			reviewer.Engine = func(context.Context) (review.Engine, error) { return e, nil }
			found, err = reviewer.Review(ctx, &played, false)
			return err
		})
		if err == nil {
			answer = reviewOf(found.Report)
			answer.Engine, answer.Exact = analyst.Name, exactFrom(found.Report)
			answer.PGN, err = annotate(unmarked[0], found.Report)
			unmarked = unmarked[1:]
		}
		return answer, found, err
	}
	return func(ctx context.Context, report func(Review)) error {
		answer, found, err := judge(ctx, collection.QuickTables, func(done, total int) {
			if done < total {
				report(Review{Done: done, Total: total})
			}
		})
		if err == nil && collection.InexactMen(found.Report) <= tables.MaxMen() {
			if err = awaitReviewTables(ctx, tables, found.Report, answer, report); err == nil {
				answer, _, err = judge(ctx, tables.MaxMen(), nil)
			}
		}
		if err == nil {
			report(answer)
		}
		return err
	}, nil
}

// annotate writes a review into the first moves of a record.
func annotate(record *pgn.Game, found *review.Report) (string, error) {
	all := record.Main.Moves
	record.Main.Moves = all[:len(found.Moves)]
	if err := found.Annotate(record); err != nil {
		return "", err
	}
	record.Main.Moves = all
	return pgnText(record)
}

func reviewOf(found *review.Report) Review {
	r := Review{Done: len(found.Moves) + 1, Total: len(found.Moves) + 1, Decisive: found.Decisive + 1}
	r.Verdicts = []Verdict{{Eval: evalOf(found.Moves[0].Before)}}
	p := found.Start
	for i, m := range found.Moves {
		r.Verdicts = append(r.Verdicts, verdictOf(&p, m, i == found.Decisive))
		p.Make(m.Move)
	}
	for c, side := range found.Sides {
		r.Sides[c] = Side{side.Accuracy, side.Inaccuracies, side.Mistakes, side.Blunders}
	}
	return r
}

func verdictOf(before *chess.Position, m review.Move, decisive bool) Verdict {
	v := Verdict{Eval: evalOf(m.After)}
	if m.Judgement == review.Sound {
		return v
	}
	v.Judgement, v.Symbol = m.Judgement.String(), m.Judgement.Symbol()
	v.Better = new(lineOf(*before, engine.Line{Score: forSide(m.Colour, m.Before), Moves: m.Best}))
	v.Remedy = words.Say("Better was %s.", v.Better.opening())
	grade := [...]words.Phrase{
		review.Inaccuracy: words.Say("an inaccuracy"), review.Mistake: words.Say("a mistake"), review.Blunder: words.Say("a blunder"),
	}[m.Judgement]
	v.Blame = words.Say("%s was %s (%s to %s).", m.String(), grade, v.Better.Eval.Text, v.Eval.Text)
	if decisive {
		v.Blame = words.Say("%s was %s (%s to %s), and decided the game.", m.String(), grade, v.Better.Eval.Text, v.Eval.Text)
	}
	return v
}

func (l Line) opening() string { return lineText(l.Moves[:min(len(l.Moves), quotedPlies)]) }

func (g *game) try(path string) (play.Advice[Attempt], error) {
	from, move, _ := strings.Cut(path, " ")
	if move == "" {
		return nil, words.Errorf("give a ply and a move, as in \"try 12 Nf3\"")
	}
	at, err := g.find([]string{from, move})
	if err = cmp.Or(err, g.tree.Tags.CheckRules()); err != nil {
		return nil, err
	}
	board := boardAt(at.node)
	return func(ctx context.Context, report func(Attempt)) error {
		searcher, limits := engine.NewSearcher(searcherOptions(g.library)), engine.Limits{Nodes: review.DefaultNodes}
		best, err := searcher.SearchGame(ctx, board, limits)
		tried := best
		if err == nil && best.Move() != at.moves[0] {
			limits.Only = at.moves
			tried, err = searcher.SearchGame(ctx, board, limits)
		}
		if err == nil {
			report(attemptOf(*board.Position(), tried, best))
		}
		return err
	}, nil
}

func attemptOf(p chess.Position, tried, best engine.Result) Attempt {
	a := Attempt{Tried: lineOf(p, tried.Lines[0]), Best: lineOf(p, best.Lines[0])}
	a.Good = review.Chances(best.Score())-review.Chances(tried.Score()) <= goodEnough
	switch move, eval := a.Tried.Moves[0].String(), a.Tried.Eval.Text; {
	case tried.Move() == best.Move():
		a.Words = words.Say("%s is the best move (%s).", move, eval)
	case a.Good:
		a.Words = words.Say("%s is a good move (%s).", move, eval)
	default:
		a.Words = words.Say("There is better than %s (%s).", a.Tried.opening(), eval)
	}
	return a
}
