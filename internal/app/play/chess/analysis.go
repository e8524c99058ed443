package chess

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/play"
)

const (
	hintNodes     = 400_000
	hintTime      = 900 * time.Millisecond
	analysisTime  = 30 * time.Second
	analysisDepth = 40
	analysisLines = 3
	// firstDepth skips the first iterations, which come within a frame and disagree.
	firstDepth = 6
	// shownPlies is how much of a line is given; the engine is less sure of each further move.
	shownPlies = 10
)

// Eval is the worth of a position to White.
type Eval struct {
	Text    string  `json:"text"`    // "+0.35" in pawns, "#3", "#-3", or the result once there is one
	Chances float64 `json:"chances"` // from -1, lost, to 1, won
}

// Line is a move and the best play after it.
type Line struct {
	Eval  Eval    `json:"eval"`
	Moves []*Move `json:"moves" ts:"Move[]"`
	Text  string  `json:"text"` // the moves as in a book
}

// Analysis is what the engine has found so far.
type Analysis struct {
	Eval   Eval   `json:"eval"`
	Lines  []Line `json:"lines"` // the best first; none at the end of a game
	Depth  int    `json:"depth"`
	Engine string `json:"engine,omitempty"` // the [Analyst]'s name
}

// evalOf takes a score that is White's.
func evalOf(score engine.Score) Eval {
	switch score {
	case engine.MateIn(0):
		return Eval{chess.BlackWins.String(), -1}
	case -engine.MateIn(0):
		return Eval{chess.WhiteWins.String(), 1}
	case 0:
		return Eval{"0.00", 0}
	}
	return Eval{score.String(), review.Chances(score)}
}

// forSide turns White's score into a side's, and a side's into White's.
func forSide(side chess.Colour, score engine.Score) engine.Score {
	if side == chess.Black {
		return -score
	}
	return score
}

func lineOf(p chess.Position, found engine.Line) Line {
	line := Line{Eval: evalOf(forSide(p.Turn(), found.Score)), Moves: []*Move{}}
	for _, m := range found.Moves[:min(len(found.Moves), shownPlies)] {
		line.Moves = append(line.Moves, describe(&p, m))
		p.Make(m)
	}
	line.Text = lineText(line.Moves)
	return line
}

func (g *game) hint(path string) (play.Advice[Line], error) {
	at, err := g.find(strings.Fields(path))
	if err = cmp.Or(err, g.tree.Tags.CheckRules()); err != nil {
		return nil, err
	}
	board := at.board()
	if outcome := board.Outcome(); outcome.Over() {
		return nil, errOver(outcome)
	}
	return func(ctx context.Context, report func(Line)) error {
		limits := engine.Limits{Nodes: hintNodes, Time: hintTime, Only: exactBest(g.library, board)}
		found, err := engine.NewSearcher(searcherOptions(g.library)).SearchGame(ctx, board, limits)
		if err == nil {
			report(lineOf(*board.Position(), found.Lines[0]))
		}
		return err
	}, nil
}

func (g *game) analyse(path string) (play.Advice[Analysis], error) {
	at, err := g.find(strings.Fields(path))
	if err = cmp.Or(err, g.tree.Tags.CheckRules()); err != nil {
		return nil, err
	}
	board, analyst := at.board(), AnalystOf(g.library)
	if outcome := board.Outcome(); outcome.Over() {
		chances := map[chess.Result]float64{chess.WhiteWins: 1, chess.BlackWins: -1}[outcome.Result]
		return play.Known(Analysis{Eval: Eval{outcome.Result.String(), chances}, Lines: []Line{}}), nil
	}
	return func(ctx context.Context, report func(Analysis)) error {
		limits := engine.Limits{Time: analysisTime, Depth: analysisDepth, Lines: analysisLines}
		limits.Progress = func(found engine.Result) {
			if found.Depth >= firstDepth {
				report(analysisOf(board, found, analyst))
			}
		}
		return analyst.Use(ctx, func(e review.Engine) error {
			found, err := e.Search(ctx, *board.Start(), board.History(), limits)
			if err == nil {
				report(analysisOf(board, found, analyst))
			}
			return err
		})
	}, nil
}

func analysisOf(board *chess.Game, found engine.Result, analyst Analyst) Analysis {
	analysis := Analysis{Eval: evalOf(forSide(board.Turn(), found.Score())), Depth: found.Depth, Engine: analyst.Name, Lines: []Line{}}
	for _, line := range found.Lines {
		if len(line.Moves) > 0 {
			analysis.Lines = append(analysis.Lines, lineOf(*board.Position(), line))
		}
	}
	return analysis
}
