package mailbox

import "github.com/petak/petak/chess"

// Move is a move on a Board. Castling is the king's move to the c-file or the g-file.
type Move struct {
	From, To  Cell
	Promotion chess.PieceType // what a pawn becomes, or NoPieceType
	Rook      Cell            // where the rook starts when the move castles, else 0
}

// String returns the move as its two squares and any promotion, such as "e7e8q".
func (m Move) String() string {
	text := m.From.String() + m.To.String()
	if m.Promotion != chess.NoPieceType {
		text += chess.NewPiece(chess.Black, m.Promotion).String()
	}
	return text
}

// Moves returns the legal moves.
func (b *Board) Moves() []Move { return b.legalMoves(nil) }

// IsCheckmate reports whether the side to move is in check and has no move.
func (b *Board) IsCheckmate() bool { return b.InCheck() && len(b.Moves()) == 0 }

// IsStalemate reports whether the side to move is not in check and has no move.
func (b *Board) IsStalemate() bool { return !b.InCheck() && len(b.Moves()) == 0 }

// legalMoves lists what each piece could do, then tries each move and keeps it
// unless it leaves the king in check. The result reuses the memory of buffer.
func (b *Board) legalMoves(buffer []Move) []Move {
	moves := buffer[:0]
	for _, from := range b.pieces[b.turn] {
		b.show(Picked, Move{From: from}, 0)
		if t := b.cells[from].Type(); t == chess.Pawn {
			moves = b.pawnMoves(moves, from)
		} else {
			moves = b.pieceMoves(moves, from, gaits[t])
		}
	}
	moves = b.castlingMoves(moves)

	mover, legal := b.turn, moves[:0]
	for _, m := range moves {
		b.push(m)
		b.show(Pushed, m, 0)
		event := Exposed
		if !b.kingAttacked(mover) {
			legal, event = append(legal, m), Kept
		}
		b.pop()
		b.show(event, m, 0)
	}
	return legal
}

// pieceMoves takes each step until it is off the board, on a friend or past an enemy.
func (b *Board) pieceMoves(moves []Move, from Cell, g gait) []Move {
	for _, step := range g.steps {
		for to := from + step; ; to += step {
			if !b.isEmpty(to) && !b.isEnemy(to) {
				b.showRefusal(from, to, step)
				break
			}
			moves = b.list(moves, Move{From: from, To: to}, step)
			if !g.slides || b.isEnemy(to) {
				break
			}
		}
	}
	return moves
}

func (b *Board) pawnMoves(moves []Move, from Cell) []Move {
	step := forward(b.turn)
	ahead, last := from+step, from+step
	if unmoved := b.cells[from-2*step] == border; unmoved {
		last += step
	}
	for to := ahead; to != last+step; to += step {
		if !b.isEmpty(to) {
			b.show(Blocked, Move{From: from, To: to}, to-from)
			break
		}
		moves = b.pawnMove(moves, from, to)
	}
	for _, to := range []Cell{ahead - 1, ahead + 1} {
		if b.isEnemy(to) || to == b.enPassant {
			moves = b.pawnMove(moves, from, to)
		} else {
			b.showRefusal(from, to, to-from)
		}
	}
	return moves
}

// pawnMove adds one move, or four if the pawn reaches the last rank.
func (b *Board) pawnMove(moves []Move, from, to Cell) []Move {
	if b.cells[to+forward(b.turn)] != border {
		return b.list(moves, Move{From: from, To: to}, to-from)
	}
	for _, t := range []chess.PieceType{chess.Queen, chess.Rook, chess.Bishop, chess.Knight} {
		moves = b.list(moves, Move{From: from, To: to, Promotion: t}, to-from)
	}
	return moves
}

// list adds a move that a step of some offset has found.
func (b *Board) list(moves []Move, m Move, offset Cell) []Move {
	b.show(Listed, m, offset)
	return append(moves, m)
}

// The wings on which a king castles.
const (
	queenside = iota
	kingside
)

func wingOf(king, rook Cell) int {
	if rook > king {
		return kingside
	}
	return queenside
}

// castled returns where king and rook end, which is the same in Chess960
// wherever they start: on the g- and f-files, or on the c- and d-files.
func castled(king, rook Cell) (kingTo, rookTo Cell) {
	if wingOf(king, rook) == kingside {
		return cellAt(6, king.rank()), cellAt(5, king.rank())
	}
	return cellAt(2, king.rank()), cellAt(3, king.rank())
}

func (b *Board) castlingMoves(moves []Move) []Move {
	king := b.kings[b.turn]
	for _, rook := range b.castlingRooks[b.turn] {
		if rook != noCell && b.mayCastle(king, rook) {
			kingTo, _ := castled(king, rook)
			moves = b.list(moves, Move{From: king, To: kingTo, Rook: rook}, kingTo-king)
		}
	}
	return moves
}

// mayCastle reports whether no third piece is in the way, and the king is safe
// from where it starts to where it ends.
func (b *Board) mayCastle(king, rook Cell) bool {
	kingTo, rookTo := castled(king, rook)
	for c := min(king, rook, kingTo, rookTo); c <= max(king, rook, kingTo, rookTo); c++ {
		if c != king && c != rook && !b.isEmpty(c) {
			b.show(Blocked, Move{From: king, To: c, Rook: rook}, c-king)
			return false
		}
	}
	for c := min(king, kingTo); c <= max(king, kingTo); c++ {
		if b.attacked(c, b.turn.Other()) {
			b.show(Attacked, Move{From: king, To: c, Rook: rook}, c-king)
			return false
		}
	}
	return true
}
