package trace

import (
	"fmt"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/mailbox"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/art/diagram"
)

// BoardStep is a step of the mailbox's listing of moves. Cells are its numbers, from 21 for a1.
type BoardStep struct {
	Event  string `json:"event"` // a mailbox.Event
	From   int    `json:"from"`
	To     int    `json:"to"`
	Offset int    `json:"offset"`
	Move   string `json:"move"` // two squares, where - is the border
	Castle bool   `json:"castle,omitempty"`
	// Board is there when a move has been made or taken back.
	Board *Mailbox `json:"board,omitempty"`
}

// Mailbox is what the 10×12 board holds.
type Mailbox struct {
	Cells string       `json:"cells"` // 120 of: a letter as in FEN, . for none, # for the border
	White []int        `json:"white"`
	Black []int        `json:"black"`
	Stack []StackEntry `json:"stack"`
}

// StackEntry is a move that can be undone.
type StackEntry struct {
	Move     string `json:"move"`
	Moved    string `json:"moved"`
	Captured string `json:"captured,omitempty"`
}

// Contents describes a board.
func Contents(b *mailbox.Board) *Mailbox {
	var cells strings.Builder
	for c := range mailbox.Cell(120) {
		switch piece := b.PieceAt(c); {
		case c.Square() == chess.NoSquare:
			cells.WriteByte('#')
		case piece == chess.NoPiece:
			cells.WriteByte('.')
		default:
			cells.WriteString(piece.String())
		}
	}
	number := func(c mailbox.Cell) int { return int(c) }
	stack := mapped(b.Stack(), func(e mailbox.StackEntry) StackEntry {
		entry := StackEntry{Move: e.Move.String(), Moved: e.Moved.String()}
		if e.Captured != chess.NoPiece {
			entry.Captured = e.Captured.String()
		}
		return entry
	})
	return &Mailbox{cells.String(), mapped(b.Pieces(chess.White), number), mapped(b.Pieces(chess.Black), number), stack}
}

// Moves traces the listing of a board's moves, and returns the legal ones.
func Moves(b *mailbox.Board, watch Watch[BoardStep]) []string {
	return mapped(b.Trace(converted(watch, func(s mailbox.Step) BoardStep {
		step := BoardStep{string(s.Event), int(s.Move.From), int(s.Move.To), int(s.Offset), s.Move.String(), s.Move.Rook != 0, nil}
		if s.Event == mailbox.Pushed || s.Event == mailbox.Kept || s.Event == mailbox.Exposed {
			step.Board = Contents(b)
		}
		return step
	})), mailbox.Move.String)
}

func (s BoardStep) String() string {
	switch event := mailbox.Event(s.Event); event {
	case mailbox.Picked:
		return fmt.Sprintf("the piece on %v, cell %d", mailbox.Cell(s.From), s.From)
	case mailbox.Pushed:
		return "push " + s.Move
	case mailbox.Kept:
		return "  the king is safe: pop, and keep it"
	case mailbox.Exposed:
		return "  the king is in check: pop, and drop it"
	default:
		outcome := map[mailbox.Event]string{
			mailbox.Listed: "list " + s.Move, mailbox.OffBoard: "the border", mailbox.OnFriend: "a friend",
			mailbox.Blocked: "a piece is in the way", mailbox.NothingToTake: "nothing to take", mailbox.Attacked: "attacked",
		}[event]
		if s.Castle {
			outcome += " (castling)"
		}
		return fmt.Sprintf("  %d %+d = %d: %s", s.To-s.Offset, s.Offset, s.To, outcome)
	}
}

// BoardPicture draws the 120 cells, with the legal moves and the cells that were looked at.
func BoardPicture(board *Mailbox, steps []BoardStep) []byte {
	m, _ := grid.New(10, 12) // the size is in range
	place := func(cell int) grid.Cell { return grid.Cell{X: cell % 10, Y: 11 - cell/10} }
	g := diagram.Grid{Title: "The 10×12 board: the cells looked at, and the legal moves", Map: m}
	looked := map[int]float64{}
	for _, s := range steps {
		if event := mailbox.Event(s.Event); event == mailbox.Kept {
			g.Lines = append(g.Lines, []grid.Cell{place(s.From), place(s.To)})
		} else if event != mailbox.Picked {
			looked[s.To] = 0.7
		}
	}
	for cell, holds := range board.Cells {
		g.Shades = append(g.Shades, diagram.Shade{Cell: place(cell), Depth: looked[cell], Text: fmt.Sprint(cell)})
		if holds == '#' {
			_ = m.SetWall(place(cell), true) // the cell is on the map
		} else if holds != '.' {
			g.Pins = append(g.Pins, diagram.Pin{Cell: place(cell), Text: string(holds)})
		}
	}
	return g.SVG()
}
