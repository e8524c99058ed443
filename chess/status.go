package chess

// IsCheckmate reports whether the side to move is mated.
func (p *Position) IsCheckmate() bool { return p.InCheck() && !p.HasMoves() }

// IsStalemate reports whether the side to move has no move and is not in check.
func (p *Position) IsStalemate() bool { return !p.InCheck() && !p.HasMoves() }

// InsufficientMaterial reports whether neither side has the pieces to mate.
func (p *Position) InsufficientMaterial() bool {
	return p.types[Pawn]|p.straightSliders() == 0 && !p.CanMate(White) && !p.CanMate(Black)
}

// CanMate reports whether side c has the pieces to mate, given all the help
// that the other side could offer. It judges by material alone, so it is true
// behind a wall of blocked pawns.
func (p *Position) CanMate(c Colour) bool {
	own := p.ByColour(c) &^ p.types[King]
	switch {
	case own == 0:
		return false
	case own&(p.types[Pawn]|p.straightSliders()) != 0:
		return true
	case own&p.types[Knight] != 0:
		// A lone knight needs the king hemmed in by a piece of its own, and a
		// queen that stood there could take the knight.
		return own.several() || p.ByColour(c.Other())&^(p.types[King]|p.types[Queen]) != 0
	}
	// Bishops on one colour need the other colour filled by something that
	// cannot step into the check, as a rook or a queen could.
	bishops := p.types[Bishop]
	return bishops&darkSquares != 0 && bishops&^darkSquares != 0 || p.types[Pawn]|p.types[Knight] != 0
}
