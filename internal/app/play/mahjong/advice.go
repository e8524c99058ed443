package mahjong

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/english"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/hint"
	"github.com/petak/petak/mahjong/review"
	"github.com/petak/petak/mahjong/solver"
)

const (
	// hintTime is as long as a player will wait. The hint is then the best so far.
	hintTime = 1500 * time.Millisecond
	// adviceTime bounds the exact answers, which a huge layout may put out of reach.
	adviceTime = time.Minute
)

// ErrPeek refuses whatever looks at hidden faces, before the command "peek".
var ErrPeek = errors.New("that looks at the hidden tiles; peek first, which keeps this game out of the best times")

// Hint answers "hint".
type Hint struct {
	Text string        `json:"text"`
	Move *mahjong.Move `json:"move"` // nil if no pair is free
	Win  float64       `json:"win"`  // the chance of winning by following the hints
	Safe bool          `json:"safe"` // the move cannot lose anything
}

// Verdict answers "winnable".
type Verdict struct {
	Text     string `json:"text"`
	Winnable bool   `json:"winnable"`
	// Losing is the move that "rewind" goes back to, and Step its number from 1.
	// It is nil if no move is to blame.
	Losing *mahjong.Move `json:"losing"`
	Step   int           `json:"step"`
}

// Solution answers "solution".
type Solution struct {
	Text  string         `json:"text"`
	Moves []mahjong.Move `json:"moves"` // nil if there is no way to win
}

func (g *game) Advise(question string) (play.Advice[any], error) {
	question = strings.ToLower(strings.TrimSpace(question))
	if question == "hint" {
		view := g.board.Position().View()
		return advice(hintTime, func(ctx context.Context) (any, error) { return fairHint(ctx, view) }), nil
	}
	answer, ok := map[string]func(*game, context.Context) (any, error){
		"winnable": (*game).verdict, "locks": (*game).locks, "solution": (*game).solution, "review": (*game).review,
	}[question]
	switch {
	case !ok:
		return nil, fmt.Errorf("%s is not a question: ask for hint, winnable, locks, solution or review", textfile.Quote(question))
	case !g.peeked && !g.board.Won():
		return nil, ErrPeek
	}
	twin := *g
	twin.board = g.board.Clone()
	return advice(adviceTime, func(ctx context.Context) (any, error) { return answer(&twin, ctx) }), nil
}

func advice(limit time.Duration, find func(context.Context) (any, error)) play.Advice[any] {
	return func(ctx context.Context, report func(any)) error {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		answer, err := find(ctx)
		if err == nil {
			report(answer)
		}
		return inTime(err)
	}
}

func fairHint(ctx context.Context, view mahjong.Position) (Hint, error) {
	best, err := hint.Advise(ctx, view)
	switch {
	case err != nil:
		return Hint{}, err
	case view.Remaining() == 0:
		return Hint{Text: "The board is clear.", Win: 1}, nil
	case !best.Found:
		return Hint{Text: "No pair is free. Undo, or reshuffle."}, nil
	}
	text := "Take " + pairName(view, best.Move) + "."
	if best.Safe {
		text += " That cannot lose anything."
	}
	switch exact := !view.HasUnseen(); {
	case exact && best.Win == 1:
		text += " Every face shows, and the game can be won."
	case exact && best.Win == 0:
		text += " But every face shows, and the game cannot be won."
	default:
		text += " Following the hints wins " + percent(best.Win) + " of such games."
	}
	return Hint{text, &best.Move, best.Win, best.Safe}, nil
}

func (g *game) verdict(ctx context.Context) (any, error) {
	step, lost, err := review.LosingStep(ctx, g.board)
	switch {
	case err != nil:
		return nil, err
	case !lost:
		return Verdict{Text: "The game can still be won.", Winnable: true}, nil
	case step == 0 || g.board.History()[step-1].Reshuffle != nil:
		return Verdict{Text: badDeal(step)}, nil
	}
	move := g.board.History()[step-1].Move
	return Verdict{Text: g.blame(step), Losing: &move, Step: step}, nil
}

func (g *game) solution(ctx context.Context) (any, error) {
	result, err := solver.Solve(ctx, g.board.Position())
	switch {
	case err != nil || result.Verdict == solver.Unknown:
		return nil, cmp.Or(err, context.DeadlineExceeded)
	case result.Verdict == solver.Unwinnable:
		return Solution{Text: "There is no way to win from here."}, nil
	}
	return Solution{"The board can be cleared in " + english.Count(len(result.Moves), "move") + ".", result.Moves}, nil
}

func (g *game) blame(step int) string {
	return fmt.Sprintf("Move %d, %s, lost the game.", step, pairName(g.board.PositionAt(step-1), g.board.History()[step-1].Move))
}

func badDeal(step int) string {
	if step == 0 {
		return "No move is to blame: this deal could never be won."
	}
	return "No move is to blame: the last reshuffle left no way to win."
}

func pairName(p mahjong.Position, m mahjong.Move) string {
	a, b := p.Tiles[m[0]], p.Tiles[m[1]]
	if a == b {
		return "the " + a.Name() + " pair"
	}
	return "the pair of " + a.Kind().String()
}

// percent never rounds an estimate to a certainty.
func percent(chance float64) string {
	switch {
	case chance < 0.01:
		return "under 1%"
	case chance > 0.99:
		return "over 99%"
	}
	return fmt.Sprintf("about %.0f%%", 100*chance)
}
