package chess

import "fmt"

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
		if q := &g.positions[i]; q.hash == p.hash && q.board == p.board {
			count++
		}
	}
	return count
}

// Claimable returns the ground on which a draw can be claimed now,
// ThreefoldRepetition or FiftyMoves, and false if there is none. A player who
// would claim with a move not yet made plays it first.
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
	return g.declare(Outcome{Draw, ground})
}

// AgreeDraw ends the game as a draw by agreement.
func (g *Game) AgreeDraw() error { return g.declare(Outcome{Draw, Agreement}) }

// Resign ends the game as a loss for side c.
func (g *Game) Resign(c Colour) error { return g.declare(Outcome{winFor(c.Other()), Resignation}) }

// FlagFall ends the game because side c has run out of time. That loses, unless
// the other side lacks the pieces to mate.
func (g *Game) FlagFall(c Colour) error {
	if !g.now().CanMate(c.Other()) {
		return g.declare(Outcome{Draw, FlagFall})
	}
	return g.declare(Outcome{winFor(c.Other()), FlagFall})
}

func (g *Game) declare(outcome Outcome) error {
	err := g.checkOngoing()
	if err == nil {
		g.declared = outcome
	}
	return err
}
