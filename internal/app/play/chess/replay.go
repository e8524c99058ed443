package chess

import (
	"strings"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
)

// The versions of a saved game.
const (
	plainFormat = 1 // one line of moves
	treeFormat  = 2 // also a start in PGN or with a rating, the edits, and "concede"
)

// Replay applies a saved move. Time is not held against it: a flag falls by a move of its own.
func (g *game) Replay(move string, clock time.Duration) error {
	word, rest, _ := strings.Cut(move, " ")
	if edit, ok := edits[word]; ok {
		return g.edit(edit, rest, clock)
	}
	var err error
	switch move {
	case "undo":
		err = g.undo(clock)
	case "redo":
		err = g.redo(clock)
	case "agree":
		err = g.declare((*chess.Game).AgreeDraw)
	case "claim":
		err = g.declare((*chess.Game).ClaimDraw)
	case "flag white", "flag black":
		err = g.declare(func(board *chess.Game) error { return board.FlagFall(colourNamed(rest)) })
	case "resign white", "resign black":
		result := [...]chess.Result{chess.BlackWins, chess.WhiteWins}[colourNamed(rest)]
		err = g.declareAs(chess.Outcome{Result: result, Ending: chess.Resignation})
	case "concede":
		if err = g.declareAs(chess.Outcome{Result: chess.Draw, Ending: chess.Resignation}); err == nil {
			g.format = treeFormat
		}
	default:
		err = g.play(move, clock)
	}
	if err == nil {
		g.clocks.ended = clock
	}
	return err
}

func (g *game) checkOngoing() error {
	if outcome := g.outcome(); outcome.Over() {
		return errOver(outcome)
	}
	return nil
}

// declare ends the game as a method of the board would.
func (g *game) declare(end func(*chess.Game) error) error {
	board := g.board.Clone()
	if err := end(board); err != nil {
		return err
	}
	return g.declareAs(board.Outcome())
}

func (g *game) declareAs(outcome chess.Outcome) error {
	err := g.checkOngoing()
	if err == nil {
		g.declared = outcome
	}
	return err
}

func (g *game) undo(clock time.Duration) error {
	switch {
	case g.declared.Over():
		g.declared = chess.Outcome{}
	case g.at.Parent() == nil:
		return errNoUndo
	default:
		g.goTo(g.at.Parent())
	}
	g.clocks.since = clock
	return nil
}

func (g *game) redo(clock time.Duration) error {
	switch {
	case !g.canRedo():
		return errNoRedo
	case g.resultTakenBack():
		g.goTo(g.at)
	default:
		g.goTo(g.at.Next())
	}
	g.clocks.since = clock
	return nil
}

func (g *game) canRedo() bool {
	return !g.declared.Over() && (g.at.Next() != nil || g.resultTakenBack())
}

// resultTakenBack reports whether the game stands where its file says that it ended, but goes on.
func (g *game) resultTakenBack() bool {
	return g.file != nil && g.at == g.file.end && g.at.Next() == nil && g.file.outcome.Over() && g.outcome() != g.file.outcome
}

// play makes a move at the present. The moves that it replaces become a variation, if they are kept.
func (g *game) play(text string, clock time.Duration) error {
	if err := g.checkOngoing(); err != nil {
		return err
	}
	m, err := g.at.Position().ParseMove(text)
	if err != nil {
		return err
	}
	if next, stale := g.at.Next(), g.forgettable(); stale != nil && next.Move() != m {
		g.remove(stale)
	}
	next, err := g.at.Add(m)
	if err != nil {
		return err
	}
	g.register(next)
	next.MakeMainLine()
	g.pressClock(next, clock)
	g.at = next
	return g.board.PlayMove(m)
}

// pressClock ends the present turn, and notes the mover's time on the move.
func (g *game) pressClock(move *pgn.Node, now time.Duration) {
	if g.clocks.control == nil {
		return
	}
	left, turn := g.timesAt(now), g.board.Turn()
	if g.clocks.runAt(g.at.Ply()) {
		left[turn] += g.clocks.increment()
	}
	g.facts[move].left, g.clocks.since = &left, now
	if g.clocks.runAt(g.at.Ply()+freePlies) && !g.fromFile(move) {
		move.SetClock(left[turn])
	}
}
