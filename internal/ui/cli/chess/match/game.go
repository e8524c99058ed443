package match

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/chess/uci"
)

// Rules are the conditions of a game.
type Rules struct {
	Control Control
	Limits  engine.Limits // on each move, besides the clock
	Margin  time.Duration // by which a clock may be overstepped
	PlayOut bool          // never adjudicate
}

// A game is adjudicated when both engines agree for long enough.
const (
	winScore  = 1000
	winPlies  = 6
	drawScore = 10
	drawPlies = 16
	drawAfter = 80 // plies
)

// The values of PGN's Termination tag.
const (
	normal      = "normal"
	adjudicated = "adjudication"
	timeForfeit = "time forfeit"
	illegalMove = "rules infraction"
	crash       = "abandoned"
)

// Engine is what plays a side.
type Engine interface {
	Search(ctx context.Context, start chess.Position, moves []chess.Move, limits engine.Limits) (engine.Result, error)
}

// Game is a finished game.
type Game struct {
	*pgn.Game
	Forfeit string // what the loser did wrong, if anything
}

// board is a game in progress.
type board struct {
	Rules
	*chess.Game
	clocks [2]engine.Clock
	scores []engine.Score // for White, one for each move that an engine made
	notes  []pgn.Move     // the comments on those moves
}

// Play plays an opening out, White's engine first. It claims every draw that can
// be claimed. An engine that breaks a rule loses, and is no error.
func (r Rules) Play(ctx context.Context, opening *chess.Game, engines [2]Engine) (Game, error) {
	clock := engine.Clock{Left: r.Control.Base, Increment: r.Control.Increment, MovesToGo: r.Control.Moves}
	b := board{Rules: r, Game: opening.Clone(), clocks: [2]engine.Clock{clock, clock}}
	for {
		termination, forfeit, err := b.turn(ctx, engines[b.Turn()])
		switch {
		case ctx.Err() != nil:
			return Game{}, ctx.Err()
		case err != nil:
			return Game{}, err
		case termination != "":
			return b.record(termination, forfeit), nil
		}
	}
}

// turn plays a move, or ends the game and says how.
func (b *board) turn(ctx context.Context, mover Engine) (termination, forfeit string, err error) {
	if b.Outcome().Over() || b.ClaimDraw() == nil {
		return normal, "", nil
	}
	if !b.PlayOut && b.adjudicate() {
		return adjudicated, "", nil
	}
	side, limits := b.Turn(), b.Limits
	limits.Clock, limits.Opponent = b.clocks[side], b.clocks[side.Other()]
	if allowed := max(limits.Clock.Left, limits.Time); allowed > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, allowed+b.Margin)
		defer cancel()
	}
	began := time.Now()
	found, err := mover.Search(ctx, *b.Start(), b.History(), limits)
	spent := time.Since(began)

	var illegal *chess.MoveError
	switch {
	case errors.As(err, &illegal):
		return illegalMove, err.Error(), b.lose(side, chess.Forfeit)
	case errors.Is(err, uci.ErrGone):
		return crash, err.Error(), b.lose(side, chess.Abandonment)
	case err != nil:
		return "", "", err
	case b.Control.Base > 0 && spent > limits.Clock.Left+b.Margin:
		return timeForfeit, fmt.Sprintf("%v over its time", (spent - limits.Clock.Left).Round(time.Millisecond)), b.FlagFall(side)
	}
	b.note(found, spent)
	return "", "", b.PlayMove(found.Move())
}

// lose ends the game against a side, or as a draw if the other cannot mate.
func (b *board) lose(side chess.Colour, ending chess.Ending) error {
	result := [2]chess.Result{chess.White: chess.BlackWins, chess.Black: chess.WhiteWins}[side]
	if !b.Position().CanMate(side.Other()) {
		result = chess.Draw
	}
	return b.Declare(chess.Outcome{Result: result, Ending: ending})
}

// note charges the mover's clock and keeps what it thought.
func (b *board) note(found engine.Result, spent time.Duration) {
	score := found.Score()
	note := pgn.Move{Comments: []string{fmt.Sprintf("%v/%d %.3fs", score, found.Depth, spent.Seconds())}}
	if clock := &b.clocks[b.Turn()]; b.Control.Base > 0 {
		clock.Left = max(clock.Left-spent, 1) + clock.Increment
		if clock.MovesToGo == 1 {
			clock.Left, clock.MovesToGo = clock.Left+b.Control.Base, b.Control.Moves
		} else if clock.MovesToGo > 1 {
			clock.MovesToGo--
		}
		note.SetClock(clock.Left)
	}
	if b.Turn() == chess.Black {
		score = -score
	}
	b.scores, b.notes = append(b.scores, score), append(b.notes, note)
}

// agreed reports whether the last so many scores all lie in a range.
func (b *board) agreed(plies int, least, most engine.Score) bool {
	if len(b.scores) < plies {
		return false
	}
	for _, score := range b.scores[len(b.scores)-plies:] {
		if score < least || score > most {
			return false
		}
	}
	return true
}

func (b *board) adjudicate() bool {
	mated := engine.MateIn(0)
	switch {
	case b.agreed(winPlies, winScore, -mated):
		return b.lose(chess.Black, chess.Adjudication) == nil
	case b.agreed(winPlies, mated, -winScore):
		return b.lose(chess.White, chess.Adjudication) == nil
	}
	return len(b.scores) >= drawAfter && b.agreed(drawPlies, -drawScore, drawScore) &&
		b.Declare(chess.Outcome{Result: chess.Draw, Ending: chess.Adjudication}) == nil
}

func (b *board) record(termination, forfeit string) Game {
	g := pgn.FromGame(b.Game)
	g.Tags.Set("TimeControl", b.Control.String())
	g.Tags.Set("Termination", termination)
	moves := g.Main.Moves[len(g.Main.Moves)-len(b.notes):]
	for i, note := range b.notes {
		if termination == normal {
			note.Comments = append(note.Comments, moves[i].Comments...)
		} else if i == len(moves)-1 && forfeit != "" {
			note.Comments = append(note.Comments, b.Turn().String()+" forfeits: "+forfeit)
		}
		moves[i].Comments = note.Comments
	}
	return Game{g, forfeit}
}
