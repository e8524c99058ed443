package chess

// Moves are legal as they are generated. Check narrows the squares that a piece
// may reach to the checker and the line before it, a pin narrows them to the
// line of the pin, and only the king's squares are tested against attacks.

// moveList is filled by index: each function below takes the number of moves
// so far and returns the new number. With append, the chance of growing would
// keep the inner loops out of the registers.
type moveList [MaxMoves]Move

// selection is a choice of captures (with promotions), quiet moves or both.
type selection uint8

const (
	captures selection = 1 << iota
	quiets
)

// Moves returns the legal moves in a new slice.
func (p *Position) Moves() []Move { return p.AppendMoves(nil) }

// AppendMoves appends the legal moves to dst. It allocates nothing when they
// fit, and is fastest when dst has room for [MaxMoves]. It may use the spare
// capacity just past the last move as scratch space.
func (p *Position) AppendMoves(dst []Move) []Move { return p.appendSelection(dst, captures|quiets) }

// AppendCaptures appends the legal moves that change the material, which are
// the captures and the promotions.
func (p *Position) AppendCaptures(dst []Move) []Move { return p.appendSelection(dst, captures) }

// AppendQuiets appends the legal moves that [Position.AppendCaptures] leaves out.
func (p *Position) AppendQuiets(dst []Move) []Move { return p.appendSelection(dst, quiets) }

// HasMoves reports whether the side to move has a legal move.
func (p *Position) HasMoves() bool {
	single, _ := p.pawnPushes(p.evasions())
	return single != 0 || p.CountMoves() > 0
}

func (p *Position) appendSelection(dst []Move, which selection) []Move {
	room := dst[len(dst):cap(dst)]
	if n := listVector(p, room, which); n >= 0 {
		return dst[:len(dst)+n]
	}
	if len(room) >= MaxMoves {
		return dst[:len(dst)+p.list((*moveList)(room), which)]
	}
	return p.appendCopied(dst, which)
}

// appendCopied lists the moves elsewhere, for a dst that may be too small.
func (p *Position) appendCopied(dst []Move, which selection) []Move {
	var l moveList
	n := listVector(p, l[:], which)
	if n < 0 {
		n = p.list(&l, which)
	}
	return append(dst, l[:n]...)
}

func (p *Position) list(l *moveList, which selection) (n int) {
	var targets Bitboard
	allowed := p.evasions()
	if which&captures != 0 {
		n = p.listPawnCaptures(l, n, allowed)
		targets = p.ByColour(p.turn.Other())
	}
	if which&quiets != 0 {
		n = p.listPawnPushes(l, n, allowed)
		targets |= ^p.Occupied()
	}
	n = p.listOfficers(l, n, allowed&targets)
	n = p.listKingSteps(l, n, targets)
	if which&quiets != 0 {
		n = p.listCastling(l, n)
	}
	return n
}

func (p *Position) listPawnPushes(l *moveList, n int, allowed Bitboard) int {
	step := p.turn.forward()
	single, double := p.pawnPushes(allowed)
	n = l.addPawnSteps(n, single&^endRanks, step, 0)
	return l.addPawnSteps(n, double, 2*step, 0)
}

// listPawnCaptures lists the pawns' captures and promotions.
func (p *Position) listPawnCaptures(l *moveList, n int, allowed Bitboard) int {
	step := p.turn.forward()
	east, west := p.pawnCaptures(allowed)
	if p.Pieces(p.turn, Pawn).shift(step)&endRanks != 0 {
		ahead, _ := p.pawnPushes(allowed)
		n = l.addPromotions(n, east&endRanks, step+1, capture)
		n = l.addPromotions(n, west&endRanks, step-1, capture)
		n = l.addPromotions(n, ahead&endRanks, step, 0)
	}
	n = l.addPawnSteps(n, east&^endRanks, step+1, capture)
	n = l.addPawnSteps(n, west&^endRanks, step-1, capture)
	if p.passed != 0 {
		for b := p.passers(p.passed); b != 0; b &= b - 1 {
			l[n] = newMove(b.First(), p.passed, enPassant)
			n++
		}
	}
	return n
}

// listOfficers lists the moves of knights, bishops, rooks and queens.
func (p *Position) listOfficers(l *moveList, n int, allowed Bitboard) int {
	own, occupied := p.ByColour(p.turn), p.Occupied()
	for b := own & p.types[Knight] &^ p.pinned; b != 0; b &= b - 1 {
		from := b.First()
		n = l.add(n, from, KnightAttacks(from)&allowed, occupied)
	}
	for b := own & p.slantingSliders(); b != 0; b &= b - 1 {
		from := b.First()
		n = l.add(n, from, BishopAttacks(from, occupied)&allowed&p.leash(from), occupied)
	}
	for b := own & p.straightSliders(); b != 0; b &= b - 1 {
		from := b.First()
		n = l.add(n, from, RookAttacks(from, occupied)&allowed&p.leash(from), occupied)
	}
	return n
}

func (p *Position) listKingSteps(l *moveList, n int, targets Bitboard) int {
	return l.add(n, p.King(p.turn), p.kingSteps(targets), p.Occupied())
}

func (p *Position) listCastling(l *moveList, n int) int {
	for b := p.rooksAbleToCastle(); b != 0; b &= b - 1 {
		l[n] = castlingMove(p.King(p.turn), b.First())
		n++
	}
	return n
}

func (l *moveList) add(n int, from Square, targets, occupied Bitboard) int {
	for origin := newMove(from, 0, 0); targets != 0; {
		m, rest := origin|Move(targets.First()), targets&(targets-1)
		if (targets^rest)&occupied != 0 {
			m |= capture
		}
		l[n], targets = m, rest
		n++
	}
	return n
}

func (l *moveList) addPawnSteps(n int, targets Bitboard, step int, sort Move) int {
	// Both squares follow from the target, which one multiplication puts in both places.
	for offset := sort - Move(step<<fromShift); targets != 0; targets &= targets - 1 {
		l[n] = Move(targets.First())*(1<<fromShift+1) + offset
		n++
	}
	return n
}

func (l *moveList) addPromotions(n int, targets Bitboard, step int, sort Move) int {
	for to := range targets.Squares() {
		for t := Queen; t >= Knight; t-- {
			l[n] = newMove(to-Square(step), to, sort|promotionTo(t))
			n++
		}
	}
	return n
}
