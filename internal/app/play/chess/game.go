package chess

import (
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/play"
)

// game is a [play.Game]: a tree of moves, and a place on its main line where
// play goes on. The main line beyond that place is what redo plays again.
type game struct {
	library  *play.Library
	start    start
	format   int // the oldest version of a saved game that can hold this one
	clocks   clocks
	computer *computer // nil for two people
	practice *practice // nil unless the game is an exercise

	tree  *pgn.Tree
	nodes []*pgn.Node // by ID, in the order of their making; nil once deleted
	facts map[*pgn.Node]*facts
	added *pgn.Node // where the last "add" led
	file  *file     // nil unless the game came from PGN

	at       *pgn.Node
	board    *chess.Game   // the main line as far as at
	declared chess.Outcome // an ending at at that the board does not show

	// A move typed during the computer's turn is not saved until it is played.
	waiting, dropped string
}

// facts is what a game knows of a node, beyond what PGN holds.
type facts struct {
	id int
	// kept marks a move that came from a file, has notes, or leads to such a move.
	// Any other is forgotten when it is taken back and replaced.
	kept bool
	// left is both sides' time after the move, if it was played on the clock.
	left *[2]time.Duration
}

// file is what a game was when it was opened from PGN.
type file struct {
	nodes   int       // the IDs below this are its moves
	takenUp *pgn.Node // where play went on
	end     *pgn.Node
	outcome chess.Outcome // as recorded at end
}

// Format returns the oldest version of a saved game that can hold this one.
func (g *game) Format() int { return g.format }

func (g *game) register(n *pgn.Node) {
	if g.facts[n] == nil {
		g.facts[n] = &facts{id: len(g.nodes)}
		g.nodes = append(g.nodes, n)
	}
}

func (g *game) remove(n *pgn.Node) {
	for gone := range n.All() {
		g.nodes[g.facts[gone].id] = nil
		delete(g.facts, gone)
	}
	n.Remove()
}

func (g *game) keep(n *pgn.Node) {
	for ; n != nil && !g.facts[n].kept; n = n.Parent() {
		g.facts[n].kept = true
	}
}

func (g *game) fromFile(n *pgn.Node) bool { return g.file != nil && g.facts[n].id < g.file.nodes }

// forgettable returns the first move that was taken back and is not kept, or nil.
func (g *game) forgettable() *pgn.Node {
	n := g.at.Next()
	for n != nil && g.facts[n].kept {
		n = n.Next()
	}
	return n
}

// goTo makes a node of the main line the present. The end of a file's game has its result.
func (g *game) goTo(n *pgn.Node) {
	g.at, g.board, g.declared = n, boardAt(n), chess.Outcome{}
	if g.file != nil && n == g.file.end && n.Next() == nil && g.file.outcome != g.board.Outcome() {
		g.declared = g.file.outcome
	}
}

// boardAt returns the moves that lead to a node. No position before a pass can
// count as a repetition, so the board begins after the last one.
func boardAt(n *pgn.Node) *chess.Game {
	path := n.Path()
	board := chess.NewGameFrom(*path[0].Position())
	for _, next := range path[1:] {
		if board.PlayRecorded(next.Move()) != nil {
			board = chess.NewGameFrom(*next.Position())
		}
	}
	return board
}

func (g *game) outcome() chess.Outcome {
	if g.declared.Over() {
		return g.declared
	}
	return g.board.Outcome()
}

// timed reports whether the side to move is on the clock.
func (g *game) timed() bool { return g.clocks.runAt(g.at.Ply()) && !g.outcome().Over() }

func (g *game) computerToMove() bool { return g.computer != nil && g.computer.colour == g.board.Turn() }

// timesLeft returns what both sides had when the present turn began.
func (g *game) timesLeft() [2]time.Duration {
	for n := g.at; n != nil; n = n.Parent() {
		if left := g.facts[n].left; left != nil {
			return *left
		}
	}
	return g.clocks.full()
}

// timesAt returns what both sides have at a moment of the present turn.
func (g *game) timesAt(now time.Duration) [2]time.Duration {
	left, turn := g.timesLeft(), g.board.Turn()
	if g.clocks.runAt(g.at.Ply()) {
		left[turn] = max(0, left[turn]-max(0, now-g.clocks.since))
	}
	return left
}

// deadline returns the moment at which the side to move runs out of time.
func (g *game) deadline() time.Duration { return g.clocks.since + g.timesLeft()[g.board.Turn()] }
