package endgame

import (
	"cmp"

	"github.com/petak/petak/chess"
)

// exitScorer finds the best exit of 64 positions at once, as the least score
// that any leaves to the other side.
type exitScorer struct {
	men    *roster
	exits  *exits
	find   finder
	metric metric
	turn   chess.Colour
	best   least
	err    error // the first from reading a table
}

// score tries every exit with the black king on each of some squares.
func (x *exitScorer) score(at *placing, kings chess.Bitboard) {
	x.best.offered = 0
	occupied := x.men.occupied(at)
	var prey chess.Bitboard
	for victim := whiteKing + 1; victim < blackKing; victim++ {
		if man := x.men[victim]; man != chess.NoPiece && man.Colour() != x.turn {
			prey |= at[victim].Bitboard()
			if x.turn == chess.Black {
				x.takeWithBlackKing(*at, victim, kings)
			}
		}
	}
	for mover, man := range x.men {
		if man == chess.NoPiece || man.Colour() != x.turn {
			continue
		}
		for to := chess.Attacks(man, at[mover], occupied) & prey; to != 0; to &= to - 1 {
			victim := whiteKing + 1
			for at[victim] != to.First() {
				victim++
			}
			x.move(*at, mover, victim, at[victim], kings&^chess.Between(at[mover], at[victim]))
		}
		if man.Type() == chess.Pawn {
			x.push(at, mover, occupied, kings)
		}
	}
}

func (x *exitScorer) takeWithBlackKing(at placing, victim int, kings chess.Bitboard) {
	e := x.exits[blackKing][victim][chess.NoPieceType]
	at[blackKing] = at[victim]
	kings &= chess.KingAttacks(at[victim])
	if kings == 0 || !e.men.legal(&at, chess.White).Has(at[victim]) {
		return
	}
	c, err := e.score(x.metric, chess.White, &at)
	if err != nil {
		x.err = err
	}
	var scores codes
	scores.set(kings, c)
	x.best.offer(&scores, kings, x.metric.depth())
}

func (x *exitScorer) push(at *placing, pawn int, occupied, kings chess.Bitboard) {
	from := at[pawn]
	passed, to, homeRank := from+8, from+16, 1
	if x.turn == chess.Black {
		passed, to, homeRank = from-8, from-16, 6
	}
	if occupied.Has(passed) {
		return
	}
	x.move(*at, pawn, noVictim, passed, kings)
	if from.Rank() != homeRank || occupied.Has(to) {
		return
	}
	kings &^= passed.Bitboard()
	for i, man := range x.men {
		if man == chess.NewPiece(x.turn.Other(), chess.Pawn) && chess.PawnAttacks(x.turn, passed).Has(at[i]) {
			x.pushPast(*at, pawn, passed, to, kings)
			return
		}
	}
	x.move(*at, pawn, noVictim, to, kings)
}

// pushPast scores a double step that allows en passant. Tables hold no such
// position, so each is set up and looked at as a caller's would be.
func (x *exitScorer) pushPast(at placing, pawn int, passed, to chess.Square, kings chess.Bitboard) {
	at[pawn] = to
	kings &= x.men.legal(&at, x.turn.Other())
	var scores codes
	for king := range kings.Squares() {
		at[blackKing] = king
		setup := x.men.setup(&at, x.turn.Other())
		setup.EnPassant = passed
		p, err := setup.Position()
		if err == nil {
			var c code
			c, err = x.find.score(&p, x.metric)
			scores.set(king.Bitboard(), c)
		}
		x.err = cmp.Or(x.err, err)
	}
	x.best.offer(&scores, kings, x.metric.depth())
}

func (x *exitScorer) move(at placing, mover, victim int, to chess.Square, kings chess.Bitboard) {
	at[mover] = to
	becomes := pawnBecomes[:1]
	if x.men[mover].Type() == chess.Pawn && !pawnSquares.Has(to) {
		becomes = pawnBecomes[1:]
	}
	kings &= x.exits[mover][victim][becomes[0]].men.legal(&at, x.turn.Other())
	if kings == 0 {
		return
	}
	for _, promotion := range becomes {
		var scores codes
		if err := x.exits[mover][victim][promotion].scores(x.metric, x.turn.Other(), &at, &scores); err != nil {
			x.err = err
		}
		x.best.offer(&scores, kings, x.metric.depth())
	}
}
