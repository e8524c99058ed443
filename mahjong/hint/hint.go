// Package hint plays Mahjong solitaire without peeking.
//
// [Advise] answers "what is my best move?" from the faces that it is given, so
// give it a [mahjong.Position.View]. A small neural network, which learned from
// its own games, gives each move a chance of winning. The leading moves are then
// tried in many worlds, each a guess at the unseen faces: a quick policy plays a
// few moves on, and the network judges where they lead. These playouts see no
// more than a player would: solving each world exactly would favour moves that
// only work with knowledge that the player will not have. Once every face is
// known, the exact solver decides.
//
// [Wins] plays whole games with the simpler players that the hint is measured
// against.
//
// The functions are safe to call from several goroutines; an [Adviser] is not.
package hint

import (
	"context"
	"errors"
	"math"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/value"
	"github.com/petak/petak/mahjong/solver"
)

// DefaultPlayouts is the thought that goes into a hint unless it is told
// otherwise: about a tenth of a second at the start of a game.
const DefaultPlayouts = 5000

// Advice is a move and its odds.
type Advice struct {
	// Found is false when no pair is free, and there is then no Move.
	Found bool
	Move  mahjong.Move
	// Win estimates the chance of winning by following the hints from here on.
	Win float64
	// Safe says that the move cannot lose anything: all its kind are free.
	Safe bool
	// Playouts counts the games that were tried.
	Playouts int
	// Reason says what speaks for the move, and Count is its number, if it has one.
	Reason Reason
	Count  int
}

// An Adviser gives hints, and holds the memory for them. The zero value is
// ready to use, and must not be copied afterwards. With the same fields and
// position it gives the same advice on every platform, unless a deadline cuts it short.
type Adviser struct {
	// Playouts bounds the games tried for one hint; 0 means [DefaultPlayouts].
	Playouts int
	Seed     uint64

	worlds *worlds
	solver solver.Solver
}

// Advise gives one hint with a new [Adviser].
func Advise(ctx context.Context, view mahjong.Position) (Advice, error) {
	return new(Adviser).Advise(ctx, view)
}

// Advise returns the move with the best odds, using every face that the
// position holds and no other. At the context's deadline it returns the best
// move so far; only a cancelled context or an invalid position is an error.
func (a *Adviser) Advise(ctx context.Context, view mahjong.Position) (Advice, error) {
	if err := a.start(view); err != nil {
		return Advice{}, err
	}
	moves := view.Moves()
	if len(moves) == 0 {
		return Advice{Win: certainty(view.Remaining() == 0)}, nil
	}
	safe, isSafe := safeMove(view, moves)
	if isSafe {
		moves = []mahjong.Move{safe}
	}
	runners := a.worlds.judgeAll(moves)
	advice := Advice{Found: true, Move: runners[0].move, Safe: isSafe, Reason: AllFree}
	switch result := a.solve(ctx, view); {
	case result.Verdict == solver.Winnable && isSafe:
		advice.Win = 1
	case result.Verdict == solver.Winnable:
		advice.Move, advice.Win = result.Moves[0], 1
	case result.Verdict == solver.Unknown:
		pace := newPace(ctx, a.budget())
		best := a.worlds.race(pace, runners)
		advice.Move, advice.Win, advice.Playouts = best.move, odds(view, best), pace.playouts
	}
	if err := cancelled(ctx); err != nil {
		return Advice{}, err
	}
	if !isSafe {
		advice.Reason, advice.Count = explain(view, advice.Move, lostMoves(runners))
	}
	return advice, nil
}

// lostMoves returns the moves after which the board is sure to lock.
func lostMoves(runners []runner) (lost []mahjong.Move) {
	for _, r := range runners {
		if r.firstLook == 0 {
			lost = append(lost, r.move)
		}
	}
	return lost
}

// Compare returns the chance of winning after each of some legal moves, as
// [Advice.Win] gives it. All are tried in the same worlds, so their differences
// are more exact than they are.
func (a *Adviser) Compare(ctx context.Context, view mahjong.Position, moves ...mahjong.Move) ([]float64, error) {
	if err := a.start(view); err != nil {
		return nil, err
	}
	runners := make([]runner, len(moves))
	for i, m := range moves {
		if err := view.Check(m); err != nil {
			return nil, err
		}
		runners[i] = a.worlds.newRunner(m)
	}
	for pace := newPace(ctx, a.budget()); len(runners) > 0; {
		if a.worlds.try(runners); pace.advance(len(runners)) >= 1 {
			break
		}
	}
	chances := make([]float64, len(moves))
	for i, r := range runners {
		after := view.Clone()
		_ = after.Play(r.move) // checked above
		if chances[i] = odds(view, r); a.solve(ctx, after).Verdict == solver.Winnable {
			chances[i] = 1
		}
	}
	return chances, cancelled(ctx)
}

// maxNodes is where the exact solver gives way to playouts. Only a tall board of
// hundreds of tiles, all of them known, is likely to need as many.
const maxNodes = 20_000

// solve gives the exact answer once no face is left to guess, since that is no
// longer peeking. Otherwise the verdict is unknown.
func (a *Adviser) solve(ctx context.Context, view mahjong.Position) solver.Result {
	if view.HasUnseen() {
		return solver.Result{}
	}
	a.solver.MaxNodes = maxNodes
	result, _ := a.solver.Solve(ctx, view) // the callers report a cancelled context
	return result
}

func (a *Adviser) start(view mahjong.Position) error {
	if err := view.Validate(); err != nil {
		return err
	}
	if a.worlds == nil {
		a.worlds = new(worlds)
	}
	a.worlds.start(view, a.Seed)
	return nil
}

func (a *Adviser) budget() int {
	if a.Playouts <= 0 {
		return DefaultPlayouts
	}
	return a.Playouts
}

// playoutsForOdds is spent on a move that has no rival, and gives its odds to
// within two points or so.
const playoutsForOdds = 64

// cancelled is the context's error, unless that is only its deadline.
func cancelled(ctx context.Context) error {
	if err := ctx.Err(); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}

func certainty(won bool) float64 {
	if won {
		return 1
	}
	return 0
}

// oddsGain is how much better the hint does than its playouts over a whole
// game, as the logarithm of a ratio of odds. It was fitted to games on
// shuffled Turtles at several hundred playouts a move.
const oddsGain = 0.4

// odds turns a move's share of won playouts into the chance that the hint
// wins, which is greater by the choices that are still to come.
func odds(view mahjong.Position, r runner) float64 {
	share := float64(r.chance()) / value.Certain
	gain := math.Exp(oddsGain * float64(view.Remaining()) / float64(len(view.Tiles)))
	const places = 1000 // more would be noise
	return math.Round(places*share*gain/(share*gain+1-share)) / places
}
