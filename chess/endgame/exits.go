package endgame

import (
	"slices"
	"sync/atomic"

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
	// The words of a swapped table run over the other king. This holds them turned
	// round, by metric and by the squares of its two men that are not kings.
	turned [2][]atomic.Pointer[[]row]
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
	if swapped {
		for i := range e.turned {
			e.turned[i] = make([]atomic.Pointer[[]row], 1<<(6*(m.Men()-2)))
		}
	}
	here, there := append(men[:], chess.BlackKing), append(t.men[:], chess.BlackKing)
	for slot, wanted := range there {
		if swapped && wanted != chess.NoPiece {
			wanted = chess.NewPiece(wanted.Colour().Other(), wanted.Type())
		}
		if i := slices.Index(here, wanted); wanted != chess.NoPiece {
			e.source[slot], here[i] = uint8(i), chess.NoPiece
		}
	}
	return e, nil
}

// place finds where the men stand in the exit's table.
func (e *exit) place(at, there *placing) {
	var flip chess.Square
	if e.swapped {
		flip = 56
	}
	for slot := range there {
		there[slot] = at[e.source[slot]] ^ flip
	}
}

// score returns that of the position after the move.
func (e *exit) score(m metric, turn chess.Colour, at *placing) (code, error) {
	var there placing
	e.place(at, &there)
	if e.swapped {
		turn = turn.Other()
	}
	return e.table.code(sectionOf(m, turn), &there)
}

// scores is score for every square of the black king.
func (e *exit) scores(m metric, turn chess.Colour, at *placing, scores *codes) error {
	var there placing
	e.place(at, &there)
	if !e.swapped {
		return e.table.codes(sectionOf(m, turn), &there, scores)
	}
	kept := &e.turned[m][tuple{there[1], there[2]}.key()&(len(e.turned[m])-1)]
	if kept.Load() == nil {
		bits, err := e.turn(sectionOf(m, turn.Other()), there)
		if err != nil {
			return err
		}
		kept.Store(&bits)
	}
	bits := *kept.Load()
	for i := range bits {
		scores[i] = bits[i][at[whiteKing]]
	}
	return nil
}

// turn reads a swapped table for every square of both kings. It returns a row
// for each bit of the codes, with a word for each square of our white king.
func (e *exit) turn(s section, there placing) ([]row, error) {
	bits := make([]row, s.depth())
	for king := range chess.NoSquare {
		there[whiteKing] = king ^ 56
		if e.table.men.occupied(&there) == 0 {
			continue
		}
		var scores codes
		if err := e.table.codes(s, &there, &scores); err != nil {
			return nil, err
		}
		for i := range bits {
			bits[i][king] = mirrorRanks.undo(scores[i])
		}
	}
	for i := range bits {
		bits[i].transpose()
	}
	return bits, nil
}

// transpose exchanges bit j of word i with bit i of word j, by ever smaller squares.
func (r *row) transpose() {
	low := chess.Bitboard(1<<32 - 1)
	for size := uint(32); size > 0; size, low = size/2, low^low<<(size/2) {
		for i := uint(0); i < 64; i = (i + size + 1) &^ size {
			differ := (r[i]>>size ^ r[(i+size)&63]) & low
			r[i] ^= differ << size
			r[(i+size)&63] ^= differ
		}
	}
}
