//go:build !purego

package chess

import (
	"math/bits"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C ../tools ./chess-replies -out ../chess/replies_amd64.s

// The positions after each of a parent's moves are so alike that AVX2 can take
// four at once: it makes four moves and counts the replies to each, with shifts
// and masks in place of tables and without a branch that depends on the move.
// [Position.repliesTo] defines the result.

// lanes is the number of bitboards in a vector.
const lanes = 4

// parent is a position as the vector code reads it. "Own" is the side that
// replies, and the board is turned over if need be so that it plays upwards.
// The sets are plain numbers because the generator reads no named type.
type parent struct {
	own, pawns, slanting, straight, king uint64

	enemy, enemyPawns, enemyKnights, enemySlanting, enemyStraight, enemyKing uint64

	turnOver uint64 // flips the ranks in a Move, or is 0

	// The geometry of the king's square.
	kingLines                           [4]uint64
	kingSteps, knightChecks, pawnChecks uint64

	knightCount, wingCount uint64
	knights                [15]struct{ square, attacks uint64 }
	wings                  [2]struct{ rook, empty, safe uint64 }
}

// countRepliesAVX2 counts the legal replies, but for en passant, to moves that
// neither castle, promote nor capture en passant. It reads up to a whole number
// of lanes, and the moves must be padded that far with NoMove.
//
//go:noescape
func countRepliesAVX2(p *parent, moves []Move) int

// replyCounter holds memory that would be slow to clear for every position.
type replyCounter struct {
	parent parent
	moves  [MaxMoves + lanes]Move
}

// count returns the perft of depth 2.
func (c *replyCounter) count(p *Position) (n int) {
	if !cpu.X86.HasAVX2 {
		return p.repliesTo(p.AppendMoves(c.moves[:0]))
	}
	l, allowed, notOwn := (*moveList)(c.moves[:]), p.evasions(), ^p.ByColour(p.turn)
	plain := 0
	for i, m := range l[:p.listCastling(l, p.listPawnCaptures(l, 0, allowed))] {
		if m&sortMask == capture {
			l[plain] = m
			plain++
		} else {
			n += p.repliesTo(l[i : i+1])
		}
	}
	plain = p.listPawnPushes(l, plain, allowed)
	plain = p.listOfficers(l, plain, allowed&notOwn)
	if plain = p.listKingSteps(l, plain, notOwn); plain == 0 {
		return n
	}
	*(*[lanes]Move)(c.moves[plain:]) = [lanes]Move{}
	c.parent.set(p)
	return n + countRepliesAVX2(&c.parent, l[:plain]) + p.enPassantReplies()
}

// enPassantReplies counts the captures en passant that the mover's double steps allow.
func (p *Position) enPassantReplies() (n int) {
	step, enemies := p.turn.forward(), p.Pieces(p.turn.Other(), Pawn)
	beside := (enemies&^fileA>>1 | enemies&^fileH<<1) & p.turn.homeRank().shift(3*step)
	if beside == 0 {
		return 0
	}
	for _, double := p.pawnPushes(p.evasions() & beside); double != 0; double &= double - 1 {
		next := *p
		next.Make(newMove(double.First()-Square(2*step), double.First(), 0))
		if next.passed != 0 {
			n += next.passers(next.passed).Count()
		}
	}
	return n
}

func (v *parent) set(p *Position) {
	turned := p.turn == White
	view := func(b Bitboard) uint64 {
		if turned {
			return bits.ReverseBytes64(uint64(b))
		}
		return uint64(b)
	}
	v.turnOver = 0
	if turned {
		v.turnOver = uint64(newMove(A8, A8, 0))
	}
	own, enemy := view(p.ByColour(p.turn.Other())), view(p.ByColour(p.turn))
	pawns, knights, kings := view(p.types[Pawn]), view(p.types[Knight]), view(p.types[King])
	slanting, straight := view(p.slantingSliders()), view(p.straightSliders())

	v.own, v.pawns, v.king = own, own&pawns, own&kings
	v.slanting, v.straight = own&slanting, own&straight
	v.enemy, v.enemyPawns, v.enemyKnights, v.enemyKing = enemy, enemy&pawns, enemy&knights, enemy&kings
	v.enemySlanting, v.enemyStraight = enemy&slanting, enemy&straight
	king := Bitboard(v.king).First() & 63
	g := &squares[king]
	v.kingLines = [4]uint64{uint64(g.lines[0]), uint64(g.lines[1]), uint64(g.lines[2]), uint64(g.lines[3])}
	v.kingSteps, v.knightChecks, v.pawnChecks = uint64(g.king), uint64(g.knight), uint64(g.pawn[White])

	v.knightCount, v.wingCount = 0, 0
	for b := own & knights; b != 0; b &= b - 1 {
		knight := &v.knights[v.knightCount]
		knight.square, knight.attacks = b&-b, uint64(KnightAttacks(Bitboard(b).First()))
		v.knightCount++
	}
	for b := own & view(p.castling); b != 0; b &= b - 1 {
		if empty, safe := castlingPaths(king, Bitboard(b).First()); uint64(empty)&own == 0 {
			wing := &v.wings[v.wingCount]
			wing.rook, wing.empty, wing.safe = b&-b, uint64(empty), uint64(safe)|v.king
			v.wingCount++
		}
	}
}
