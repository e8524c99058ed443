// Package review finds the move that lost a game of Mahjong solitaire, and says
// whether it was a blunder or bad luck.
//
// Two questions are kept apart. When the game was lost is a fact about every
// face, hidden or not, which the exact solver settles. Whether the player could
// have known better is judged by the fair hint, from the faces seen at the time.
//
// [Game] is safe to call from several goroutines.
package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/hint"
	"github.com/petak/petak/mahjong/solver"
)

// An Outcome is what decided a game.
type Outcome int

// The outcomes.
const (
	Won      Outcome = iota // the board is clear
	Winnable                // the game is not over, and can still be won
	BadDeal                 // no play could have won the deal, or the last reshuffle
	BadLuck                 // a move lost it, but nothing seen made another clearly better
	Blunder                 // a move lost it, and a fair player had a clearly better one
)

// String returns "won", "winnable", "bad-deal", "bad-luck" or "blunder".
func (o Outcome) String() string {
	if o < Won || o > Blunder {
		return fmt.Sprintf("Outcome(%d)", int(o))
	}
	return [...]string{"won", "winnable", "bad-deal", "bad-luck", "blunder"}[o]
}

// An Option is a move, and a fair player's chance of winning after it, judged
// from the faces seen before it.
type Option struct {
	Move mahjong.Move
	Win  float64
}

// A Report is the review of one game.
type Report struct {
	Outcome Outcome
	// Step counts the steps after which a lost game could no longer be won: the
	// losing move is the game's History()[Step-1], and PositionAt(Step-1) is the
	// place to take it up again. For [BadDeal] it is 0, or the last reshuffle.
	Step int
	// Played is the losing move, and Instead the most promising of those that
	// would have kept the win. They are set for [BadLuck] and [Blunder].
	Played, Instead Option
	// Peeked says that the moves were weighed with every face known, because the
	// game has more of some kind than a set, and hidden faces cannot be guessed.
	Peeked bool
	// Proof shows why the position after Step steps is lost.
	Proof solver.Proof
}

// DefaultPlayouts measures the gap between two moves to within about half a point.
const DefaultPlayouts = 16_000

// Options say what a review may spend.
type Options struct {
	// Playouts is how many games go into each of the two comparisons that tell a
	// blunder from bad luck; 0 means DefaultPlayouts. The losing move is exact
	// with any number.
	Playouts int
}

// Game reviews a game from its last reshuffle, or from its deal. It takes a few
// tenths of a second, and gives the same report every time. If the context ends
// first, it returns the context's error.
func Game(ctx context.Context, game *mahjong.Game, options Options) (*Report, error) {
	if game != nil && game.Won() {
		return &Report{Outcome: Won}, nil
	}
	r := reviewer{game: game, playouts: cmp.Or(max(options.Playouts, 0), DefaultPlayouts)}
	step, outcome, err := r.findLoss(ctx)
	if err != nil {
		return nil, err
	}
	if outcome == Winnable {
		return &Report{Outcome: outcome}, nil
	}
	report := &Report{Outcome: outcome, Step: step}
	if report.Proof, err = r.solver.Prove(ctx, game.PositionAt(step)); err != nil {
		return nil, err
	}
	if outcome == BadDeal {
		return report, nil
	}
	before := game.PositionAt(step - 1)
	view := before.View()
	if report.Peeked = view.Validate() != nil; report.Peeked {
		view = before
	}
	report.Played, report.Instead, err = r.weigh(ctx, before, view, game.History()[step-1].Move)
	if err != nil {
		return nil, err
	}
	if clearlyBetter(report.Instead.Win, report.Played.Win) {
		report.Outcome = Blunder
	}
	return report, nil
}

// LosingStep returns [Report.Step] alone, in about a millisecond: enough for
// rewinding to the losing move. lost is false if the game can still be won.
func LosingStep(ctx context.Context, game *mahjong.Game) (step int, lost bool, err error) {
	r := reviewer{game: game}
	step, outcome, err := r.findLoss(ctx)
	return step, err == nil && outcome != Winnable, err
}

type reviewer struct {
	game     *mahjong.Game
	solver   solver.Solver
	playouts int
}

func (r *reviewer) winnable(ctx context.Context, p mahjong.Position) (bool, error) {
	result, err := r.solver.Solve(ctx, p)
	if err == nil && result.Verdict == solver.Unknown {
		err = cmp.Or(halt.Err(ctx), errors.New("the solver ran out of memory"))
	}
	return result.Verdict == solver.Winnable, err
}

// findLoss bisects the steps since the last reshuffle: no move turns a lost
// game back into one that can be won. It says BadLuck for any losing move.
func (r *reviewer) findLoss(ctx context.Context) (step int, outcome Outcome, err error) {
	if r.game == nil {
		return 0, Winnable, errors.New("there is no game to review")
	}
	steps := r.game.History()
	first := len(steps)
	for first > 0 && steps[first-1].Reshuffle == nil {
		first--
	}
	low, high := first, len(steps)+1 // the first lost position is in low..high, high meaning none
	for low < high {
		middle := (low + high) / 2
		winnable, err := r.winnable(ctx, r.game.PositionAt(middle))
		switch {
		case err != nil:
			return 0, Winnable, err
		case winnable:
			low = middle + 1
		default:
			high = middle
		}
	}
	switch low {
	case len(steps) + 1:
		return 0, Winnable, nil
	case first:
		return low, BadDeal, nil
	}
	return low, BadLuck, nil
}

// weigh compares a losing move with the best that keeps the win, as they
// look to a player who has the view.
func (r *reviewer) weigh(ctx context.Context, before, view mahjong.Position, move mahjong.Move) (played, instead Option, err error) {
	saving, err := r.savingMoves(ctx, before)
	if err != nil {
		return played, instead, err
	}
	adviser := hint.Adviser{Playouts: r.playouts}
	chances, err := adviser.Compare(ctx, view, saving...)
	if err != nil {
		return played, instead, err
	}
	best := saving[slices.Index(chances, slices.Max(chances))]
	adviser.Seed++ // fresh worlds, since the best of many was also the luckiest
	if chances, err = adviser.Compare(ctx, view, move, best); err != nil {
		return played, instead, err
	}
	return Option{move, chances[0]}, Option{best, chances[1]}, halt.Err(ctx)
}

// mostSaving bounds the moves that are weighed. Only a board with dozens of
// free tiles of one kind has so many.
const mostSaving = 64

// savingMoves returns the moves that keep a winnable position so: at least one.
func (r *reviewer) savingMoves(ctx context.Context, p mahjong.Position) ([]mahjong.Move, error) {
	var saving []mahjong.Move
	for _, m := range p.Moves() {
		after := p.Clone()
		if err := after.Play(m); err != nil {
			return nil, err
		}
		winnable, err := r.winnable(ctx, after)
		if err != nil {
			return nil, err
		}
		if winnable {
			if saving = append(saving, m); len(saving) == mostSaving {
				break
			}
		}
	}
	return saving, nil
}

// clearlyBetter asks for five points more, or where the odds are long, for
// twice the chance and two points more: either is well beyond the noise.
func clearlyBetter(better, played float64) bool {
	return better-played >= 0.05 || better >= 2*played && better-played >= 0.02
}
