package endgame

import "github.com/petak/petak/chess"

// set holds positions of one slice with one side to move.
type set struct {
	rows []row
	// used marks the words of each row that hold a position. The others mean nothing.
	used []chess.Bitboard
}

func newSet(rows int) set { return set{make([]row, rows), make([]chess.Bitboard, rows)} }

// reach finds the positions of one row from which a move leads into a set. It
// tries only moves that stay in the slice. Each of those can be taken back by
// another, so the same test serves for moves and for un-moves.
type reach struct {
	*layout
	pawns chess.Bitboard

	found   row            // zero but for the words in touched
	touched chess.Bitboard // the caller clears these words of found
	live    chess.Bitboard // the words still of interest
	wanted  *row           // if set, a word loses interest once all of these are found
}

// run tries a side's moves in some words of row r.
func (h *reach) run(r int, turn chess.Colour, into *set, live chess.Bitboard, wanted *row) {
	h.touched, h.live, h.wanted = 0, live, wanted
	outer := h.rows.tuples[r]
	occupied := h.pawns
	for _, square := range outer[:h.rowMan] {
		occupied |= square.Bitboard()
	}
	if turn == chess.Black {
		h.moveBlackKing(&into.rows[r], into.used[r])
	}
	for i, man := range h.men[:h.rowMan] {
		if man.Colour() == turn && h.live != 0 {
			h.moveOuterMan(i, outer, occupied, into)
		}
	}
	if man := h.men[h.rowMan]; man.Colour() == turn && h.live != 0 && into.used[r] != 0 {
		h.moveRowMan(man, occupied, &into.rows[r], into.used[r])
	}
}

// moveBlackKing shifts each word by a step in every direction.
func (h *reach) moveBlackKing(into *row, used chess.Bitboard) {
	const fileA, fileH = 0x0101010101010101, 0x8080808080808080
	words := h.live & used
	for rest := words; rest != 0; rest &= rest - 1 {
		i := rest.First() & 63
		beside := into[i]&^fileA>>1 | into[i]&^fileH<<1
		rank := beside | into[i]
		h.found[i] |= beside | rank<<8 | rank>>8
	}
	h.note(words)
}

// moveOuterMan reads another row for each move. The row's man and the black
// king block the same squares, so one mask rules out words and bits alike.
func (h *reach) moveOuterMan(slot int, outer tuple, occupied chess.Bitboard, into *set) {
	from, shift := outer[slot], 6*uint(slot)&31
	others := outer.key() &^ (63 << shift)
	for to := chess.Attacks(h.men[slot], from, occupied) &^ occupied; to != 0 && h.live != 0; to &= to - 1 {
		there := h.rows.places[others|int(to.First())<<shift]
		used := into.used[there.number()]
		if used == 0 {
			continue
		}
		unblocked, source := ^chess.Between(from, to.First()), &into.rows[there.number()]
		if s := there.symmetry(); s == 0 {
			used &= h.live & unblocked
			merge(&h.found, source, used, unblocked)
		} else {
			used = s.undo(used) & h.live & unblocked
			mergeImage(&h.found, source, used, unblocked, s)
		}
		h.note(used)
	}
}

// merge is faster in a function of its own, where all that it uses fits in registers.
//
//go:noinline
func merge(found, source *row, words, unblocked chess.Bitboard) {
	for ; words != 0; words &= words - 1 {
		i := words.First() & 63
		found[i] |= source[i] & unblocked
	}
}

func mergeImage(found, source *row, words, unblocked chess.Bitboard, s symmetry) {
	for ; words != 0; words &= words - 1 {
		i := words.First() & 63
		found[i] |= s.undo(source[s.square(i)]) & unblocked
	}
}

// moveRowMan pairs words of the same row, starting from whichever end has fewer.
func (h *reach) moveRowMan(man chess.Piece, occupied chess.Bitboard, into *row, used chess.Bitboard) {
	if h.wanted == nil && used.Count() < h.live.Count() {
		for ; used != 0; used &= used - 1 {
			to := used.First() & 63
			origins := chess.Attacks(man, to, occupied) & h.live
			h.touched |= origins
			for ; origins != 0; origins &= origins - 1 {
				from := origins.First() & 63
				h.found[from] |= into[to] &^ chess.Between(to, from)
			}
		}
		return
	}
	h.touched |= h.live
	for rest := h.live; rest != 0; rest &= rest - 1 {
		from := rest.First() & 63
		found, wanted := h.found[from], ^chess.Bitboard(0)
		if h.wanted != nil {
			wanted = h.wanted[from]
		}
		for to := chess.Attacks(man, from, occupied) & used; to != 0 && wanted&^found != 0; to &= to - 1 {
			found |= into[to.First()&63] &^ chess.Between(from, to.First())
		}
		h.found[from] = found
	}
}

// note takes account of some words of found that have changed.
func (h *reach) note(words chess.Bitboard) {
	h.touched |= words
	if h.wanted == nil {
		return
	}
	live := h.live &^ words
	for ; words != 0; words &= words - 1 {
		i := words.First() & 63
		live |= mark(i, h.wanted[i]&^h.found[i])
	}
	h.live = live
}

// mark returns the set of i if a word is not zero, without a branch.
func mark(i chess.Square, word chess.Bitboard) chess.Bitboard {
	return (word | -word) >> 63 << (i & 63)
}

// take returns a word of found, and clears it.
func (h *reach) take(i chess.Square) chess.Bitboard {
	word := h.found[i&63]
	h.found[i&63] = 0
	return word
}
