package endgame

import (
	"cmp"

	"github.com/petak/petak/chess"
)

// noVictim stands where a slot's man is taken: a king never is.
const noVictim = whiteKing

// exit is a kind of move that leaves a slice, which is a capture or a pawn's
// move, and says how to find the position after it in a table.
type exit struct {
	men     roster // after the move
	table   *table
	swapped bool
	source  [MaxMen]uint8 // for each slot of that table, the slot here
}

// exits holds them by mover, victim and what a pawn becomes.
type exits [MaxMen][blackKing][chess.King]*exit

func newExits(from *table, find finder) (*exits, error) {
	var all exits
	for mover := range MaxMen {
		man := chess.BlackKing
		if mover != blackKing {
			man = from.men[mover]
		}
		for victim, taken := range from.men {
			if man == chess.NoPiece || victim != noVictim && (taken == chess.NoPiece || taken.Colour() == man.Colour()) {
				continue
			}
			for _, promotion := range promotions(man) {
				men := from.men
				if victim != noVictim {
					men[victim] = chess.NoPiece
				}
				if promotion != chess.NoPieceType {
					men[mover] = chess.NewPiece(man.Colour(), promotion)
				}
				e, err := newExit(men, find)
				if err != nil {
					return nil, err
				}
				all[mover][victim][promotion] = e
			}
		}
	}
	return &all, nil
}

var pawnBecomes = []chess.PieceType{chess.NoPieceType, chess.Queen, chess.Rook, chess.Bishop, chess.Knight}

// promotions lists what a man may turn into, beginning with nothing.
func promotions(man chess.Piece) []chess.PieceType {
	if man.Type() == chess.Pawn {
		return pawnBecomes
	}
	return pawnBecomes[:1]
}

func newExit(men roster, find finder) (*exit, error) {
	var m Material
	for _, man := range men[whiteKing+1:] {
		if man != chess.NoPiece {
			m = m.plus(man, 1)
		}
	}
	m, swapped := m.canonical()
	t, err := find(m)
	if err != nil {
		return nil, err
	}
	e := &exit{men: men, table: t, swapped: swapped}
	here, there := append(men[:], chess.BlackKing), append(t.men[:], chess.BlackKing)
	for slot, wanted := range there {
		if swapped && wanted != chess.NoPiece {
			wanted = chess.NewPiece(wanted.Colour().Other(), wanted.Type())
		}
		for i, man := range here {
			if man == wanted {
				e.source[slot], here[i] = uint8(i), chess.NoPiece
				break
			}
		}
	}
	return e, nil
}

// placing returns where the men stand in the exit's table.
func (e *exit) placing(at *placing) (there placing) {
	for slot, source := range e.source {
		there[slot] = at[source]
		if e.swapped {
			there[slot] ^= 56
		}
	}
	return there
}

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
	if kings != 0 && e.men.legal(&at, chess.White).Has(at[victim]) {
		var scores codes
		scores.set(kings, x.scoreAfter(e, &at))
		x.best.offer(&scores, kings, x.metric.depth())
	}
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
		x.scoresAfter(x.exits[mover][victim][promotion], &at, kings, &scores)
		x.best.offer(&scores, kings, x.metric.depth())
	}
}

func (x *exitScorer) scoresAfter(e *exit, at *placing, kings chess.Bitboard, scores *codes) {
	if !e.swapped {
		there := e.placing(at)
		if err := e.table.codes(sectionOf(x.metric, x.turn.Other()), &there, scores); err != nil {
			x.err = err
		}
		return
	}
	// That table's words run over the other king.
	for ; kings != 0; kings &= kings - 1 {
		at[blackKing] = kings.First()
		scores.set(kings&-kings, x.scoreAfter(e, at))
	}
}

func (x *exitScorer) scoreAfter(e *exit, at *placing) code {
	turn, there := x.turn.Other(), e.placing(at)
	if e.swapped {
		turn = x.turn
	}
	c, err := e.table.code(sectionOf(x.metric, turn), &there)
	if err != nil {
		x.err = err
	}
	return c
}
