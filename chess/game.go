package chess

import (
	"errors"
	"fmt"
	"slices"
)

var (
	// ErrGameOver marks what cannot be done because the game has ended.
	ErrGameOver = errors.New("the game is over")
	// ErrNoClaim marks a claim of a draw that the position does not support.
	ErrNoClaim = errors.New("no draw can be claimed")
)

// Game is a position with its history: it knows about repetition, can take
// moves back and replay them, and ends. The zero value is the same as [NewGame].
type Game struct {
	// Both slices run on past ply, through the moves that Redo would replay.
	positions []Position // positions[i] is the one before moves[i]
	moves     []Move
	ply       int

	declared Outcome // an ending at ply that the board does not show
}

// NewGame returns a standard game before its first move.
func NewGame() *Game { return NewGameFrom(Start()) }

// NewGameFrom returns a game that starts in the given position.
func NewGameFrom(start Position) *Game { return &Game{positions: []Position{start}} }

// Clone returns a copy that can be played on separately.
func (g *Game) Clone() *Game {
	return &Game{slices.Clone(g.positions), slices.Clone(g.moves), g.ply, g.declared}
}

// Position returns a copy of the present position.
func (g *Game) Position() *Position { return g.PositionAt(g.ply) }

// Start returns a copy of the position before the first move.
func (g *Game) Start() *Position { return g.PositionAt(0) }

// PositionAt returns a copy of the position after so many plies, or nil unless
// that is from 0 to [Game.Ply].
func (g *Game) PositionAt(ply int) *Position {
	if ply < 0 || ply > g.ply {
		return nil
	}
	return new(*g.at(ply))
}

func (g *Game) now() *Position { return g.at(g.ply) }

func (g *Game) at(ply int) *Position {
	if g.positions == nil {
		return &start
	}
	return &g.positions[ply]
}

// Turn returns the side to move.
func (g *Game) Turn() Colour { return g.now().turn }

// Ply returns the number of moves played, counting each side's.
func (g *Game) Ply() int { return g.ply }

// History returns the moves played, from the first.
func (g *Game) History() []Move { return slices.Clone(g.moves[:g.ply]) }

// HistorySAN returns the moves played, in SAN.
func (g *Game) HistorySAN() []string {
	names := make([]string, g.ply)
	for i := range names {
		names[i] = g.positions[i].SAN(g.moves[i])
	}
	return names
}

// LastMove returns the move that led to the present position, or NoMove at the start.
func (g *Game) LastMove() Move {
	if g.ply == 0 {
		return NoMove
	}
	return g.moves[g.ply-1]
}

// Moves returns the moves that can be played now: none once the game is over.
func (g *Game) Moves() []Move {
	if g.Outcome().Over() {
		return nil
	}
	return g.now().Moves()
}

// Play makes the move that the text names, in any notation that
// [Position.ParseMove] reads. The error is a [*MoveError] or wraps
// [ErrGameOver], and then the game is as it was.
func (g *Game) Play(text string) error {
	if err := g.checkOngoing(); err != nil {
		return err
	}
	m, err := g.now().ParseMove(text)
	if err == nil {
		g.push(m)
	}
	return err
}

// PlayMove is [Game.Play] for a Move, which it also tests.
func (g *Game) PlayMove(m Move) error {
	if err := g.checkOngoing(); err != nil {
		return err
	}
	return g.PlayRecorded(m)
}

// PlayRecorded is [Game.PlayMove] for a move from a record. It also plays on past
// a dead position, a fifth repetition and the seventy-five-move rule, as players
// did before those rules or without noticing.
func (g *Game) PlayRecorded(m Move) error {
	if g.isFinal() {
		return g.checkOngoing()
	}
	err := g.checkLegal(m)
	if err == nil {
		g.push(m)
	}
	return err
}

func (g *Game) checkLegal(m Move) error {
	if g.now().IsLegal(m) {
		return nil
	}
	if _, err := g.now().ParseMove(m.String()); errors.Is(err, ErrIllegal) {
		return err
	}
	return refusal(m.String(), ErrIllegal, because("it is not a move of this position"))
}

// push forgets the moves that were taken back, unless m is the first of them.
func (g *Game) push(m Move) {
	if g.positions == nil {
		g.positions = []Position{start}
	}
	if g.ply == len(g.moves) || g.moves[g.ply] != m {
		g.positions = append(g.positions[:g.ply+1], g.now().After(m))
		g.moves = append(g.moves[:g.ply], m)
	}
	g.ply++
}

// Undo takes back the last move, and reports whether there was anything to take
// back. In a game that ended by a claim or another call, it
// takes back that ending instead.
func (g *Game) Undo() bool {
	switch {
	case g.declared.Over():
		g.declared = Outcome{}
	case g.ply > 0:
		g.ply--
	default:
		return false
	}
	return true
}

// Redo replays the move that Undo last took back, and reports whether it could.
func (g *Game) Redo() bool {
	if !g.CanRedo() {
		return false
	}
	g.ply++
	return true
}

// CanRedo reports whether Redo has a move to replay.
func (g *Game) CanRedo() bool { return g.ply < len(g.moves) && !g.declared.Over() }

// Captured returns the pieces that side c has taken, in the order of their capture.
func (g *Game) Captured(c Colour) []Piece {
	var taken []Piece
	for i, m := range g.moves[:g.ply] {
		if p := &g.positions[i]; p.turn == c && m.IsCapture() {
			taken = append(taken, p.Captured(m))
		}
	}
	return taken
}

// Score returns the [PieceType.Value] of all that side c has taken.
func (g *Game) Score(c Colour) (points int) {
	for _, piece := range g.Captured(c) {
		points += piece.Type().Value()
	}
	return points
}

func (g *Game) checkOngoing() error {
	if outcome := g.Outcome(); outcome.Over() {
		return fmt.Errorf("%w (%v)", ErrGameOver, outcome)
	}
	return nil
}
