package mahjong

import (
	"cmp"
	"context"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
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
var ErrPeek = words.Errorf("that looks at the hidden tiles; peek first, which keeps this game out of the best times")

// Hint answers [AskHint].
type Hint struct {
	Text words.Phrase  `json:"text"`
	Move *mahjong.Move `json:"move"` // nil if no pair is free
	Win  float64       `json:"win"`  // the chance of winning by following the hints
	Safe bool          `json:"safe"` // the move cannot lose anything
}

// Verdict answers [AskWinnable].
type Verdict struct {
	Text     words.Phrase `json:"text"`
	Winnable bool         `json:"winnable"`
	// Losing is the move that [Rewind] goes back to, and Step its number from 1.
	// It is nil if no move is to blame.
	Losing *mahjong.Move `json:"losing"`
	Step   int           `json:"step"`
}

// Solution answers [AskSolution].
type Solution struct {
	Text  words.Phrase    `json:"text"`
	Moves *[]mahjong.Move `json:"moves"` // nil if there is no way to win
}

// peeking makes a question of an answer that looks at hidden faces.
func peeking[T any](answer func(*game, context.Context) (T, error)) func(*game, play.None) (play.Advice[T], error) {
	return func(g *game, _ play.None) (play.Advice[T], error) {
		if !g.peeked && !g.board.Won() {
			return nil, ErrPeek
		}
		twin := *g
		twin.board = g.board.Clone()
		return advice(adviceTime, func(ctx context.Context) (T, error) { return answer(&twin, ctx) }), nil
	}
}

func advice[T any](limit time.Duration, find func(context.Context) (T, error)) play.Advice[T] {
	return func(ctx context.Context, report func(T)) error {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		answer, err := find(ctx)
		if err == nil {
			report(answer)
		}
		return inTime(err)
	}
}

func (g *game) hint(lightOn bool) (play.Advice[Hint], error) {
	truth, lit := g.board.Position(), lightOn && g.peeked
	return advice(hintTime, func(ctx context.Context) (Hint, error) {
		light := solver.Unknown
		if lit {
			brief, cancel := context.WithTimeout(ctx, hintTime/2)
			defer cancel()
			result, _ := solver.Solve(brief, truth) // the hint reports a cancelled context
			light = result.Verdict
		}
		view := truth.View()
		best, err := hint.Advise(ctx, view)
		answer := Hint{Text: DescribeHint(view, best, light), Win: best.Win, Safe: best.Safe}
		if best.Found {
			answer.Move = &best.Move
		}
		return answer, err
	}), nil
}

func (g *game) verdict(ctx context.Context) (Verdict, error) {
	step, lost, err := review.LosingStep(ctx, g.board)
	switch {
	case err != nil:
		return Verdict{}, err
	case !lost:
		return Verdict{Text: words.Say("The game can still be won."), Winnable: true}, nil
	case step == 0 || g.board.History()[step-1].Reshuffle != nil:
		return Verdict{Text: badDeal(step)}, nil
	}
	move := g.board.History()[step-1].Move
	return Verdict{Text: blame(g.board, step), Losing: &move, Step: step}, nil
}

func (g *game) solution(ctx context.Context) (Solution, error) {
	result, err := solver.Solve(ctx, g.board.Position())
	switch {
	case err != nil || result.Verdict == solver.Unknown:
		return Solution{}, cmp.Or(err, context.DeadlineExceeded)
	case result.Verdict == solver.Unwinnable:
		return Solution{Text: words.Say("There is no way to win from here.")}, nil
	}
	return Solution{words.Say("The board can be cleared in %d moves.", len(result.Moves)), &result.Moves}, nil
}

func (g *game) link(play.None) (play.Advice[Options], error) {
	options := g.another()
	switch {
	case g.start.Deal == nil:
		options = Options{Position: []byte(g.board.Start().Line())}
	case g.start.Difficulty == dailyDeal:
		options = Options{Daily: dateOf(*g.start.Deal)}
	default:
		options.Deal = g.start.Deal
	}
	return play.Known(options), nil
}
