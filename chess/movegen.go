package chess

// Moves are legal as they are generated. Check narrows the squares that a piece
// may reach to the checker and the line before it, a pin narrows them to the
// line of the pin, and only the king's squares are tested one by one.

// Moves returns the legal moves in a new slice.
func (p *Position) Moves() []Move { return p.AppendMoves(make([]Move, 0, 64)) }

// AppendMoves appends the legal moves to dst, and allocates nothing when dst
// has room for them, as it does with [MaxMoves].
func (p *Position) AppendMoves(dst []Move) []Move {
	dst = p.appendPawnCaptures(dst)
	dst = p.appendPawnPushes(dst)
	dst = p.appendPieceMoves(dst, ^p.ByColour(p.turn))
	return p.appendCastling(dst)
}

// AppendCaptures appends the legal moves that change the material, which are
// the captures and the promotions.
func (p *Position) AppendCaptures(dst []Move) []Move {
	return p.appendPieceMoves(p.appendPawnCaptures(dst), p.ByColour(p.turn.Other()))
}

// AppendQuiets appends the legal moves that [Position.AppendCaptures] leaves out.
func (p *Position) AppendQuiets(dst []Move) []Move {
	return p.appendCastling(p.appendPieceMoves(p.appendPawnPushes(dst), ^p.Occupied()))
}

// HasMoves reports whether the side to move has a legal move.
func (p *Position) HasMoves() bool {
	single, _ := p.pawnPushes(p.evasions())
	return single != 0 || p.CountMoves() > 0
}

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

// pawnsFreeAlong returns the pawns that no pin stops from moving parallel to a line.
func (p *Position) pawnsFreeAlong(line int) Bitboard {
	return p.Pieces(p.turn, Pawn) &^ (p.pinned &^ squares[p.King(p.turn)&63].lines[line&3])
}

// pawnPushes returns the allowed squares that pawns reach by one step and by two.
func (p *Position) pawnPushes(allowed Bitboard) (single, double Bitboard) {
	step, empty := p.turn.forward(), ^p.Occupied()
	single = p.pawnsFreeAlong(alongFile).shift(step) & empty
	double = (single & p.turn.homeRank().shift(2*step)).shift(step) & empty
	return single & allowed, double & allowed
}

// pawnCaptures returns the allowed squares on which pawns capture towards the
// h-file and towards the a-file, but not en passant.
func (p *Position) pawnCaptures(allowed Bitboard) (east, west Bitboard) {
	step, victims := p.turn.forward(), p.ByColour(p.turn.Other())&allowed
	// White captures to the east along a diagonal, Black along an antidiagonal.
	east = (p.pawnsFreeAlong(alongDiagonal+int(p.turn)) &^ fileH).shift(step + 1)
	west = (p.pawnsFreeAlong(alongAntidiagonal-int(p.turn)) &^ fileA).shift(step - 1)
	return east & victims, west & victims
}

// appendPawnPushes appends the pawns' single and double steps, but no promotion.
func (p *Position) appendPawnPushes(dst []Move) []Move {
	step := p.turn.forward()
	single, double := p.pawnPushes(p.evasions())
	return appendPawnSteps(appendPawnSteps(dst, single&^endRanks, step, 0), double, 2*step, 0)
}

// appendPawnCaptures appends the pawns' captures and promotions.
func (p *Position) appendPawnCaptures(dst []Move) []Move {
	step, allowed := p.turn.forward(), p.evasions()
	east, west := p.pawnCaptures(allowed)
	if p.Pieces(p.turn, Pawn).shift(step)&endRanks != 0 {
		ahead, _ := p.pawnPushes(allowed)
		dst = appendPromotions(dst, east&endRanks, step+1, capture)
		dst = appendPromotions(dst, west&endRanks, step-1, capture)
		dst = appendPromotions(dst, ahead&endRanks, step, 0)
	}
	dst = appendPawnSteps(dst, east&^endRanks, step+1, capture)
	dst = appendPawnSteps(dst, west&^endRanks, step-1, capture)
	if p.passed != 0 {
		for b := p.passers(p.passed); b != 0; b &= b - 1 {
			dst = append(dst, newMove(b.First(), p.passed, enPassant))
		}
	}
	return dst
}

func appendPawnSteps(dst []Move, targets Bitboard, step int, sort Move) []Move {
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		dst = append(dst, newMove(to-Square(step), to, sort))
	}
	return dst
}

func appendPromotions(dst []Move, targets Bitboard, step int, sort Move) []Move {
	for to := range targets.Squares() {
		for t := Queen; t >= Knight; t-- {
			dst = append(dst, newMove(to-Square(step), to, sort|promotionTo(t)))
		}
	}
	return dst
}

// appendPieceMoves appends the moves of all but the pawns to the given squares.
func (p *Position) appendPieceMoves(dst []Move, targets Bitboard) []Move {
	own, occupied, king := p.ByColour(p.turn), p.Occupied(), p.King(p.turn)
	allowed := targets & p.evasions()
	for b := own & p.types[Knight] &^ p.pinned; b != 0; b &= b - 1 {
		from := b.First()
		dst = appendTargets(dst, from, KnightAttacks(from)&allowed, occupied)
	}
	for b := own & p.slantingSliders(); b != 0; b &= b - 1 {
		from := b.First()
		dst = appendTargets(dst, from, BishopAttacks(from, occupied)&allowed&p.leash(king, from), occupied)
	}
	for b := own & p.straightSliders(); b != 0; b &= b - 1 {
		from := b.First()
		dst = appendTargets(dst, from, RookAttacks(from, occupied)&allowed&p.leash(king, from), occupied)
	}
	if king == NoSquare {
		return dst
	}
	return appendTargets(dst, king, p.kingSteps(king, targets), occupied)
}

// kingSteps returns those of the targets to which the king can safely step.
func (p *Position) kingSteps(king Square, targets Bitboard) Bitboard {
	steps := KingAttacks(king) & targets
	// A slider that gives check also guards the square behind the king.
	kingless := p.Occupied() ^ king.Bitboard()
	if steps.several() {
		return steps &^ p.attacked(p.turn.Other(), kingless)
	}
	if steps != 0 && p.threatened(steps.First(), kingless) {
		return 0
	}
	return steps
}

// leash returns where the piece on from may land, as far as a pin goes.
func (p *Position) leash(king, from Square) Bitboard {
	if p.pinned&from.Bitboard() != 0 {
		return Line(king, from)
	}
	return everywhere
}

func appendTargets(dst []Move, from Square, targets, occupied Bitboard) []Move {
	for ; targets != 0; targets &= targets - 1 {
		m := newMove(from, targets.First(), 0)
		if targets&-targets&occupied != 0 {
			m |= capture
		}
		dst = append(dst, m)
	}
	return dst
}

func (p *Position) appendCastling(dst []Move) []Move {
	if p.checkers != 0 {
		return dst
	}
	for b := p.castling & p.ByColour(p.turn); b != 0; b &= b - 1 {
		if king, rook := p.King(p.turn), b.First(); p.canCastle(king, rook) {
			dst = append(dst, castlingMove(king, rook))
		}
	}
	return dst
}
