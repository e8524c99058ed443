package mailbox

import "github.com/petak/petak/chess"

// Event says what a [Step] did.
type Event string

// The events, first those of listing each piece's moves and then those of
// trying each move on the list.
const (
	Picked        Event = "picked"          // the next piece on the side's list, on Move.From
	Listed        Event = "listed"          // the move goes on the list
	OffBoard      Event = "border"          // the step ends in the border
	OnFriend      Event = "friend"          // the step ends on a piece of the same side
	Blocked       Event = "blocked"         // a piece on Move.To stops a pawn, or castling
	NothingToTake Event = "nothing-to-take" // a pawn steps aside only to capture
	Attacked      Event = "attacked"        // a castling king would be attacked on Move.To
	Pushed        Event = "pushed"          // the move is made, and on the stack
	Kept          Event = "kept"            // it left the king safe, and is taken back
	Exposed       Event = "exposed"         // it left the king in check, and is taken back
)

// Step is one step of [Board.Trace].
type Step struct {
	Event  Event
	Move   Move
	Offset Cell // what was added to reach Move.To; a slider adds it again and again
}

// Trace is [Board.Moves], and shows each step to watch, which may look at the
// board's cells, lists and stack but must not list or make moves.
func (b *Board) Trace(watch func(Step)) []Move {
	b.watch = watch
	defer func() { b.watch = nil }()
	return b.Moves()
}

// StackEntry is a move that was made, and the pieces that undoing it puts back.
type StackEntry struct {
	Move            Move
	Moved, Captured chess.Piece
}

// Stack returns the moves that [Board.Undo] can take back, the earliest first.
func (b *Board) Stack() []StackEntry {
	entries := make([]StackEntry, len(b.stack))
	for i, entry := range b.stack {
		entries[i] = StackEntry{entry.move, entry.moved, entry.captured}
	}
	return entries
}

func (b *Board) show(event Event, m Move, offset Cell) {
	if b.watch != nil {
		b.watch(Step{event, m, offset})
	}
}

// showRefusal names what a refused step ended on.
func (b *Board) showRefusal(from, to, offset Cell) {
	if b.watch == nil {
		return
	}
	event := OnFriend
	switch b.cells[to] {
	case border:
		event = OffBoard
	case chess.NoPiece:
		event = NothingToTake
	}
	b.watch(Step{event, Move{From: from, To: to}, offset})
}
