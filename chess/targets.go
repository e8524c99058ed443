package chess

// These give sets of destinations, which movegen.go lists and count.go counts.

// evasions returns where a piece other than the king may land, as far as check goes.
func (p *Position) evasions() Bitboard {
	switch {
	case p.checkers == 0:
		return everywhere
	case p.checkers.several():
		return 0
	}
	return p.checkers | Between(p.King(p.turn), p.checkers.First())
}

// leash returns where the piece on from may land, as far as a pin goes.
func (p *Position) leash(from Square) Bitboard {
	if p.pinned&from.Bitboard() != 0 {
		return Line(p.King(p.turn), from)
	}
	return everywhere
}

// pawnsFreeAlong returns the pawns that no pin stops from moving parallel to a line.
func (p *Position) pawnsFreeAlong(line int) Bitboard {
	return p.Pieces(p.turn, Pawn) &^ (p.pinned &^ squares[p.King(p.turn)&63].lines[line&3])
}

// pawnPushes returns the allowed squares that pawns reach by one step and by two.
func (p *Position) pawnPushes(allowed Bitboard) (single, double Bitboard) {
	pawns, empty := p.pawnsFreeAlong(alongFile), ^p.Occupied()
	if p.turn == White {
		single = pawns << 8 & empty
		return single & allowed, single & (rank1 << 16) << 8 & empty & allowed
	}
	single = pawns >> 8 & empty
	return single & allowed, single & (rank8 >> 16) >> 8 & empty & allowed
}

// pawnCaptures returns the allowed squares on which pawns capture towards the
// h-file and towards the a-file, but not en passant.
func (p *Position) pawnCaptures(allowed Bitboard) (east, west Bitboard) {
	diagonal, antidiagonal := p.pawnsFreeAlong(alongDiagonal), p.pawnsFreeAlong(alongAntidiagonal)
	victims := p.ByColour(p.turn.Other()) & allowed
	if p.turn == White {
		return diagonal &^ fileH << 9 & victims, antidiagonal &^ fileA << 7 & victims
	}
	return antidiagonal &^ fileH >> 7 & victims, diagonal &^ fileA >> 9 & victims
}

// kingSteps returns those of the targets to which the king can safely step.
func (p *Position) kingSteps(targets Bitboard) Bitboard {
	king := p.King(p.turn)
	steps := KingAttacks(king) & targets
	if steps == 0 || king == NoSquare {
		return 0
	}
	// A slider that gives check also guards the square behind the king.
	return steps &^ p.attackedAmong(steps, p.turn.Other(), p.Occupied()^king.Bitboard())
}
