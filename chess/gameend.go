package chess

import (
	"errors"
	"fmt"
	"slices"
)

// The limits of the FIDE Laws, in plies without a capture or a pawn move.
const (
	claimPlies     = 2 * 50
	automaticPlies = 2 * 75
)

// Outcome returns how the game stands. Mate outranks every draw.
func (g *Game) Outcome() Outcome {
	switch p := g.now(); {
	case g.declared.Over():
		return g.declared
	case !p.HasMoves():
		if p.InCheck() {
			return Outcome{winFor(p.turn.Other()), Checkmate}
		}
		return Outcome{Draw, Stalemate}
	case p.InsufficientMaterial():
		return Outcome{Draw, InsufficientMaterial}
	case g.Repetitions() >= 5:
		return Outcome{Draw, FivefoldRepetition}
	case p.halfmoves >= automaticPlies:
		return Outcome{Draw, SeventyFiveMoves}
	}
	return Outcome{}
}

// Repetitions returns how often the present position has stood on the board,
// this time included.
func (g *Game) Repetitions() int {
	p, count := g.now(), 1
	for i := g.ply - 2; i >= max(0, g.ply-p.HalfmoveClock()); i -= 2 {
		if p.SameAs(&g.positions[i]) {
			count++
		}
	}
	return count
}

// Claimable returns the ground on which a draw can be claimed now,
// ThreefoldRepetition or FiftyMoves, and false if there is none.
func (g *Game) Claimable() (Ending, bool) {
	switch {
	case g.Outcome().Over():
	case g.Repetitions() >= 3:
		return ThreefoldRepetition, true
	case g.now().halfmoves >= claimPlies:
		return FiftyMoves, true
	}
	return Ongoing, false
}

// ClaimDraw ends the game on the ground that [Game.Claimable] gives. The error
// wraps [ErrNoClaim] or [ErrGameOver].
func (g *Game) ClaimDraw() error {
	ground, ok := g.Claimable()
	if !ok && !g.Outcome().Over() {
		return fmt.Errorf("%w: that takes the same position 3 times (now %d), or 50 moves without a capture or a pawn move (now %d)",
			ErrNoClaim, g.Repetitions(), g.now().halfmoves/2)
	}
	return g.end(Outcome{Draw, ground})
}

// ClaimingMoves returns the moves with which [Game.ClaimDrawWith] would succeed.
func (g *Game) ClaimingMoves() []Move {
	return slices.DeleteFunc(g.Moves(), func(m Move) bool { return g.after(m).ClaimDraw() != nil })
}

// ClaimDrawWith plays a move and claims the draw that it brings about (FIDE
// 9.2.1.1 and 9.3.1). The error is that of [Game.PlayMove] or [Game.ClaimDraw],
// and then the game is as it was.
func (g *Game) ClaimDrawWith(m Move) error {
	if err := g.checkOngoing(); err != nil {
		return err
	}
	if err := g.checkLegal(m); err != nil {
		return err
	}
	if err := g.after(m).ClaimDraw(); err != nil {
		return err
	}
	g.push(m)
	return g.ClaimDraw()
}

// after returns the game after a legal move, with as much history as can repeat.
func (g *Game) after(m Move) *Game {
	first := max(0, g.ply-g.now().HalfmoveClock())
	next := NewGameFrom(*g.at(first))
	for _, played := range g.moves[first:g.ply] {
		next.push(played)
	}
	next.push(m)
	return next
}

// AgreeDraw ends the game as a draw by agreement.
func (g *Game) AgreeDraw() error { return g.end(Outcome{Draw, Agreement}) }

// Resign ends the game because side c gives up. That loses, unless the other
// side lacks the pieces to mate.
func (g *Game) Resign(c Colour) error { return g.lose(c, Resignation) }

// FlagFall ends the game because side c has run out of time. That loses, unless
// the other side lacks the pieces to mate.
func (g *Game) FlagFall(c Colour) error { return g.lose(c, FlagFall) }

// Declare ends the game as an arbiter or a record has it. The outcome stands even
// where the Laws give another, as for a win in a dead position. Only a mate, a
// stalemate or an ending already declared cannot be overruled: the error then
// wraps [ErrGameOver].
func (g *Game) Declare(outcome Outcome) error {
	switch {
	case outcome.Result == NoResult || outcome.Result > Draw || outcome.Ending == Ongoing || outcome.Ending > Unstated:
		return errors.New("an outcome to declare needs a result and an ending")
	case g.isFinal():
		return g.checkOngoing()
	}
	g.declared = outcome
	return nil
}

// isFinal reports whether the game has ended in a way that no record can go past.
func (g *Game) isFinal() bool { return g.declared.Over() || !g.now().HasMoves() }

func (g *Game) lose(c Colour, ending Ending) error {
	if !g.now().CanMate(c.Other()) {
		return g.end(Outcome{Draw, ending})
	}
	return g.end(Outcome{winFor(c.Other()), ending})
}

func (g *Game) end(outcome Outcome) error {
	err := g.checkOngoing()
	if err == nil {
		g.declared = outcome
	}
	return err
}
