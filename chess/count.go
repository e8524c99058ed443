package chess

// CountMoves returns the number of legal moves, faster than listing them: it
// counts each piece's set of destinations in one instruction.
func (p *Position) CountMoves() int {
	own, occupied, allowed := p.ByColour(p.turn), p.Occupied(), p.evasions()
	n := p.kingSteps(^own).Count()

	single, double := p.pawnPushes(allowed)
	east, west := p.pawnCaptures(allowed)
	n += (single | double).Count() + east.Count() + west.Count()
	if (single|east|west)&endRanks != 0 {
		n += 3 * ((single & endRanks).Count() + (east & endRanks).Count() + (west & endRanks).Count())
	}
	if p.passed != 0 {
		n += p.passers(p.passed).Count()
	}

	allowed &^= own
	for b := own & p.types[Knight] &^ p.pinned; b != 0; b &= b - 1 {
		n += (KnightAttacks(b.First()) & allowed).Count()
	}
	for b := own & p.slantingSliders(); b != 0; b &= b - 1 {
		n += (BishopAttacks(b.First(), occupied) & allowed & p.leash(b.First())).Count()
	}
	for b := own & p.straightSliders(); b != 0; b &= b - 1 {
		n += (RookAttacks(b.First(), occupied) & allowed & p.leash(b.First())).Count()
	}
	if p.castling&own != 0 {
		n += p.rooksAbleToCastle().Count()
	}
	return n
}
