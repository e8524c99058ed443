package mate

import "github.com/petak/petak/chess"

const (
	fileA chess.Bitboard = 0x0101010101010101
	fileH                = fileA << 7
	rank1 chess.Bitboard = 0xFF
	rank8                = rank1 << 56
)

// ahead moves a set of squares one rank towards the far side of colour c.
func ahead(c chess.Colour, b chess.Bitboard) chess.Bitboard {
	if c == chess.White {
		return b << 8
	}
	return b >> 8
}

func west(b chess.Bitboard) chess.Bitboard { return b &^ fileA >> 1 }
func east(b chess.Bitboard) chess.Bitboard { return b &^ fileH << 1 }

// A net is what the side to move has drawn round the other king. It answers the
// question on which a mate search spends most of its time: is there a mate in one?
//
// Nearly always there is none, and the net shows that without making a move: it
// finds the checks from bitboards, and dismisses each that plainly leaves a
// flight square, a capture or a block. It only ever dismisses, so the few
// checks that are left are played out on a real board.
type net struct {
	pos                *chess.Position
	king               chess.Square
	own, theirs        chess.Bitboard // theirs is without the king
	occupied           chess.Bitboard // without the king, which shields nothing from a check
	slanting, straight chess.Bitboard // own sliders
	zone               chess.Bitboard // the king's neighbours that its own side does not fill
	once, twice        chess.Bitboard // attacked by at least one own piece, and by two
	slid               chess.Bitboard // attacked by own sliders
	from, to           chess.Bitboard // the squares of the checks that were not dismissed
	reach              [64]chess.Bitboard
}

// mateInOne returns a move that mates, or NoMove.
func (n *net) mateInOne(p *chess.Position) chess.Move {
	n.cast(p)
	n.sift()
	special := p.CastlingRights()&n.own != 0 || p.EnPassant() != chess.NoSquare
	if n.from == 0 && !special {
		return chess.NoMove
	}
	var buffer [chess.MaxMoves]chess.Move
	for _, m := range p.AppendMoves(buffer[:0]) {
		if n.from.Has(m.From()) && n.to.Has(m.To()) || m.IsCastling() || m.IsEnPassant() {
			if next := p.After(m); next.IsCheckmate() {
				return m
			}
		}
	}
	return chess.NoMove
}

// cast works out what the side to move attacks.
func (n *net) cast(p *chess.Position) {
	us := p.Turn()
	own, king := p.ByColour(us), p.King(us.Other())
	occupied := p.Occupied() ^ king.Bitboard()
	n.pos, n.king, n.own, n.theirs, n.occupied = p, king, own, occupied^own, occupied
	n.zone = chess.KingAttacks(king) &^ n.theirs
	n.slanting = own & (p.ByType(chess.Bishop) | p.ByType(chess.Queen))
	n.straight = own & (p.ByType(chess.Rook) | p.ByType(chess.Queen))
	n.from, n.to = 0, 0

	var once, twice chess.Bitboard
	add := func(s chess.Square, reach chess.Bitboard) {
		n.reach[s&63] = reach
		once, twice = once|reach, twice|once&reach
	}
	for b := own & p.ByType(chess.Bishop); b != 0; b &= b - 1 {
		add(b.First(), chess.BishopAttacks(b.First(), occupied))
	}
	for b := own & p.ByType(chess.Rook); b != 0; b &= b - 1 {
		add(b.First(), chess.RookAttacks(b.First(), occupied))
	}
	for b := own & p.ByType(chess.Queen); b != 0; b &= b - 1 {
		add(b.First(), chess.BishopAttacks(b.First(), occupied)|chess.RookAttacks(b.First(), occupied))
	}
	n.slid = once
	for b := own & p.ByType(chess.Knight); b != 0; b &= b - 1 {
		add(b.First(), chess.KnightAttacks(b.First()))
	}
	add(p.King(us), chess.KingAttacks(p.King(us)))
	pushed := ahead(us, own&p.ByType(chess.Pawn))
	left, right := west(pushed), east(pushed)
	n.once, n.twice = once|left|right, twice|once&(left|right)|left&right
}

// sift tries every check but castling and en passant.
func (n *net) sift() {
	p, us := n.pos, n.pos.Turn()
	allowed := ^n.own
	if checkers := p.Checkers(); checkers != 0 {
		allowed = checkers | chess.Between(p.King(us), checkers.First())
	}
	slanting, straight := chess.BishopAttacks(n.king, n.occupied), chess.RookAttacks(n.king, n.occupied)
	checks := [8]chess.Bitboard{
		chess.Knight: chess.KnightAttacks(n.king),
		chess.Bishop: slanting, chess.Rook: straight, chess.Queen: slanting | straight,
	}
	masks := n.masks((slanting | straight) & n.own & n.slid)
	pawns := n.own & p.ByType(chess.Pawn)
	for b := n.own &^ pawns; b != 0; b &= b - 1 {
		from := b.First()
		piece, reach := p.PieceAt(from), n.reach[from&63]
		if b&-b&masks != 0 {
			targets := reach & allowed
			if piece.Type() == chess.King {
				targets = reach &^ n.own
			}
			n.try(piece, from, reach, targets, true)
		} else if targets := reach & allowed & checks[piece.Type()]; targets != 0 {
			n.try(piece, from, reach, targets, false)
		}
	}

	const ends = rank1 | rank8
	pawnChecks := chess.PawnAttacks(us.Other(), n.king)
	// Only pawns within two ranks of a checking square, or about to promote, can check.
	near := ahead(us.Other(), pawnChecks)
	near |= west(near) | east(near) | ahead(us.Other(), near) | ahead(us.Other(), ends) | masks
	for b := pawns & near; b != 0; b &= b - 1 {
		from := b.First()
		reach := chess.PawnAttacks(us, from)
		step := ahead(us, b&-b) &^ p.Occupied()
		leap := ahead(us, step&(rank1<<16|rank1<<40)) &^ p.Occupied() & (rank1<<24 | rank1<<32)
		targets, unmasks := (reach&n.theirs|step|leap)&allowed, b&-b&masks != 0
		switch {
		case targets&ends != 0:
			// Where a rook or a bishop would mate, so would a queen.
			n.try(chess.NewPiece(us, chess.Queen), from, reach, targets, unmasks)
			n.try(chess.NewPiece(us, chess.Knight), from, reach, targets, unmasks)
		case unmasks:
			n.try(chess.NewPiece(us, chess.Pawn), from, reach, targets, true)
		case targets&pawnChecks != 0:
			n.try(chess.NewPiece(us, chess.Pawn), from, reach, targets&pawnChecks, false)
		}
	}
}

// masks returns those of the candidates that alone stand between an own slider and the king.
func (n *net) masks(candidates chess.Bitboard) (masks chess.Bitboard) {
	if candidates == 0 {
		return 0
	}
	beyond := n.occupied &^ candidates
	for b := chess.BishopAttacks(n.king, beyond)&n.slanting | chess.RookAttacks(n.king, beyond)&n.straight; b != 0; b &= b - 1 {
		masks |= chess.Between(n.king, b.First())
	}
	return masks & candidates
}

// try notes the moves from one square that may mate. The piece is what arrives,
// and reach is what it attacked before it left.
func (n *net) try(piece chess.Piece, from chess.Square, reach, targets chess.Bitboard, unmasks bool) {
	left := n.occupied &^ from.Bitboard()
	guarded := n.twice | n.once&^reach // at least what the other pieces will attack
	if n.slid.Has(from) {
		for b := n.slanting | n.straight; b != 0; b &= b - 1 {
			if n.reach[b.First()&63].Has(from) {
				guarded |= chess.Line(b.First(), from)
			}
		}
	}
	needed := n.zone &^ guarded
	if !unmasks {
		needed |= n.king.Bitboard()
	}
	// The king would take a piece that came next to it unguarded.
	targets &^= chess.KingAttacks(n.king) &^ guarded
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		if needed&^chess.Attacks(piece, to, left) == 0 && (unmasks || !n.parried(to, left|to.Bitboard()|n.king.Bitboard())) {
			n.from, n.to = n.from|from.Bitboard(), n.to|to.Bitboard()
		}
	}
}

// parried reports whether a lone check from a square can surely be captured or
// blocked, by a piece that nothing could pin.
func (n *net) parried(checker chess.Square, occupied chess.Bitboard) bool {
	p := n.pos
	free := n.theirs &^ checker.Bitboard()
	beyond := occupied &^ free
	for b := chess.BishopAttacks(n.king, beyond)&n.slanting | chess.RookAttacks(n.king, beyond)&n.straight; b != 0; b &= b - 1 {
		free &^= chess.Between(n.king, b.First())
	}
	if p.Attackers(checker, occupied)&free != 0 {
		return true
	}
	gap, pawns := chess.Between(n.king, checker), free&p.ByType(chess.Pawn)
	if ahead(p.Turn().Other(), pawns)&gap != 0 {
		return true
	}
	for ; gap != 0; gap &= gap - 1 {
		if p.Attackers(gap.First(), occupied)&free&^pawns != 0 {
			return true
		}
	}
	return false
}
