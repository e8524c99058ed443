package engine

import (
	"math/bits"

	"github.com/petak/petak/chess"
)

// The classical evaluation adds up textbook terms, with round weights that were
// never fitted. It taught the first network.

// taper is a worth in the middlegame and in the ending.
type taper struct{ middle, end int }

func (t *taper) add(times, middle, end int) {
	t.middle += times * middle
	t.end += times * end
}

const fileA, fileH chess.Bitboard = 0x0101010101010101, 0x8080808080808080

// By type of piece: its worth, the moves that it typically has, the worth of one
// more, and how much it frightens a king.
var classicalPieces = [8]struct {
	worth    taper
	moves    int
	mobility taper
	menace   int
}{
	chess.Knight: {taper{330, 330}, 4, taper{6, 6}, 3},
	chess.Bishop: {taper{340, 350}, 6, taper{5, 5}, 2},
	chess.Rook:   {taper{460, 590}, 6, taper{3, 4}, 3},
	chess.Queen:  {taper{1000, 1080}, 12, taper{1, 4}, 4},
}

// classical evaluates a position for the side to move.
func classical(p *chess.Position) int {
	const tempo, fullPhase = 15, 24
	us, them := classicalSide(p, p.Turn()), classicalSide(p, p.Turn().Other())
	phase := min(fullPhase, (p.ByType(chess.Knight)|p.ByType(chess.Bishop)).Count()+
		2*p.ByType(chess.Rook).Count()+4*p.ByType(chess.Queen).Count())
	score := ((us.middle-them.middle)*phase + (us.end-them.end)*(fullPhase-phase)) / fullPhase
	leader := p.Turn() ^ chess.Colour(one(score < 0))
	if p.Pieces(leader, chess.Pawn) == 0 && abs(score) < 450 {
		score /= 8 // without pawns, a minor piece more does not win
	}
	return score + tempo
}

// view shows the board as one side sees it, with its pawns moving up.
type view chess.Colour

func (v view) set(b chess.Bitboard) chess.Bitboard {
	if v == view(chess.Black) {
		return chess.Bitboard(bits.ReverseBytes64(uint64(b)))
	}
	return b
}

func (v view) square(s chess.Square) chess.Square { return s ^ chess.Square(56*v) }

func beside(b chess.Bitboard) chess.Bitboard { return b&^fileA>>1 | b&^fileH<<1 }

// centrality runs from 0 in a corner to 6 in the centre.
func centrality(s chess.Square) int { return min(s.File(), 7-s.File()) + min(s.Rank(), 7-s.Rank()) }

func distance(a, b chess.Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }

func classicalSide(p *chess.Position, c chess.Colour) (t taper) {
	v := view(c)
	pawns, enemyPawns := v.set(p.Pieces(c, chess.Pawn)), v.set(p.Pieces(c.Other(), chess.Pawn))
	king, enemyKing := v.square(p.King(c)), v.square(p.King(c.Other()))
	t.addPawns(pawns, enemyPawns, v.set(p.Occupied()), king, enemyKing)
	t.addKing(king, pawns)
	t.addPieces(p, c, v.set(beside(enemyPawns)>>8))
	targets := p.ByColour(c.Other()) &^ p.ByType(chess.Pawn)
	t.add((v.set(beside(pawns)<<8) & targets).Count(), 45, 35)
	t.add(one(p.Pieces(c, chess.Bishop).Count() > 1), 25, 55)
	return t
}

func (t *taper) addPawns(pawns, enemyPawns, occupied chess.Bitboard, king, enemyKing chess.Square) {
	for b := pawns; b != 0; b &= b - 1 {
		s := b.First()
		file, ahead, steps := fileA<<s.File(), fileA<<s<<8, s.Rank()-1
		t.add(1, 80, 110)
		t.add(min(steps, 3)*min(s.File(), 7-s.File()), 2, 0)
		t.add(one(beside(file)&pawns == 0), -10, -12)
		t.add(one(ahead&pawns != 0), -8, -20)
		t.add(one(beside(s.Bitboard())&(pawns|pawns<<8) != 0)*(1+steps), 4, 3)
		if (ahead|beside(ahead))&enemyPawns == 0 {
			t.add(steps*steps, 3, 4+2*one(!occupied.Has(s+8)))
			t.add(steps*(2*distance(enemyKing, s+8)-distance(king, s+8)-3), 0, 2)
		}
	}
}

func (t *taper) addKing(king chess.Square, pawns chess.Bitboard) {
	t.add(centrality(king), -9, 11)
	t.add(king.Rank(), -12, 3)
	row := king.Bitboard() | beside(king.Bitboard())
	t.add(((row | row<<8) & pawns).Count(), 18, 0)
	t.add((row << 16 & pawns).Count(), 10, 0)
}

// addPieces counts activity; guarded is what the enemy's pawns attack.
func (t *taper) addPieces(p *chess.Position, c chess.Colour, guarded chess.Bitboard) {
	zone, menace := chess.KingAttacks(p.King(c.Other())), 0
	pawns := p.ByType(chess.Pawn)
	heavy := p.ByColour(c.Other()) & (p.ByType(chess.Rook) | p.ByType(chess.Queen))
	for b := p.ByColour(c) &^ pawns &^ p.ByType(chess.King); b != 0; b &= b - 1 {
		s := b.First()
		piece := p.PieceAt(s)
		kind := &classicalPieces[piece.Type()]
		attacks := chess.Attacks(piece, s, p.Occupied())
		t.add(1, kind.worth.middle, kind.worth.end)
		t.add((attacks&^guarded&^(pawns&p.ByColour(c))).Count()-kind.moves, kind.mobility.middle, kind.mobility.end)
		menace += kind.menace * (attacks & zone).Count()
		switch piece.Type() {
		case chess.Knight, chess.Bishop:
			t.add((centrality(s)-3)*(1+one(piece.Type() == chess.Knight)), 3, 3)
			t.add(one(view(c).square(s).Rank() == 0), -12, 0)
			t.add((attacks & heavy).Count(), 35, 25)
		case chess.Rook:
			file := fileA << s.File()
			t.add(one(file&pawns == 0)+one(file&pawns&p.ByColour(c) == 0), 16, 5)
			t.add(one(view(c).square(s).Rank() == 6), 10, 15)
		}
	}
	t.add(min(menace*menace/2, 450)>>one(p.Pieces(c, chess.Queen) == 0), 1, 0)
}
