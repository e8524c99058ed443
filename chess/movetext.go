package chess

import "unicode/utf8"

// moveText is what the text of a move says, before any board is consulted.
type moveText struct {
	from     Bitboard // where the piece may stand
	to       Square
	piece    PieceType // NoPieceType when two squares name the move
	promoted PieceType
	castling Move // castleShort or castleLong for O-O and O-O-O, which say nothing else
	orBishop bool // the first letter was read as the b-file, and may be a bishop
}

// maxSignificant is the most letters and digits in a move: Pe7d8Q, or Pe5d6ep.
const maxSignificant = 7

// readMoveText reports false when the text is not a move on any board.
func readMoveText(text []byte) (w moveText, ok bool) {
	var buffer [maxSignificant]byte
	word, takes := significant(buffer[:0], text)
	if w.castling = castlingWord(word); w.castling != 0 {
		return w, true
	}
	n := len(word)
	if n > 3 && lower(word[n-2]) == 'e' && lower(word[n-1]) == 'p' {
		n -= 2
	} else if n > 2 && typeOfLetter(word[n-1]) != NoPieceType {
		w.promoted = typeOfLetter(word[n-1])
		n--
	}
	if n < 2 {
		return w, false
	}
	w.to = NewSquare(int(lower(word[n-2]))-'a', int(word[n-1])-'1')
	shouting := word[n-2] < 'a'
	return w, w.to != NoSquare && w.readOrigin(word[:n-2], takes, shouting)
}

// readOrigin reads what stands before the destination: a piece, a file and a
// rank, each of which may be missing.
func (w *moveText) readOrigin(word []byte, takes, shouting bool) bool {
	w.from = everywhere
	if len(word) > 0 {
		// In "bc4", and in "B1 C3" where all is in capitals, b is first of all a file.
		square := len(word) == 2 && isRank(word[1])
		bFile := word[0] == 'b' && (len(word) == 1 || square) || word[0] == 'B' && square && shouting
		w.orBishop = bFile && (!square || shouting)
		if !bFile {
			w.piece = typeOfLetter(word[0])
		}
		if w.piece != NoPieceType {
			word = word[1:]
		}
	}
	hasFile := len(word) > 0 && lower(word[0])-'a' < 8
	if hasFile {
		w.from &= fileA << (lower(word[0]) - 'a')
		word = word[1:]
	}
	if len(word) > 0 && isRank(word[0]) {
		w.from &= rank1 << (8 * (word[0] - '1'))
		word = word[1:]
	}
	if w.piece == NoPieceType && w.from.several() {
		w.piece = Pawn
	}
	if w.piece == Pawn && !hasFile { // "d5" is a step, and "xd5" a capture
		if takes {
			w.from &^= fileOf(w.to)
		} else {
			w.from &= fileOf(w.to)
		}
	}
	return len(word) == 0
}

// asBishop returns the other reading of a text that begins with b.
func (w moveText) asBishop() moveText {
	w.piece = Bishop
	if w.from.several() {
		w.from = everywhere
	} else {
		w.from = rankOf(w.from.First())
	}
	return w
}

func (w moveText) promotionFits(promotes bool) bool {
	if promotes {
		return Knight <= w.promoted && w.promoted <= Queen
	}
	return w.promoted == NoPieceType
}

func isRank(c byte) bool { return c-'1' < 8 }

func typeOfLetter(c byte) PieceType { return pieceOfLetter(c).Type() }

// significant appends the letters and digits that matter, with a letter for each
// figurine, and reports whether a capture was marked. It returns nothing if the
// text has a character that no move has, or more than dst has room for.
func significant(dst, text []byte) (word []byte, takes bool) {
	for len(text) > 0 {
		c, size := utf8.DecodeRune(text)
		text = text[size:]
		switch c {
		case 'x', 'X', ':', '×':
			takes = true
			continue
		case '+', '#', '!', '?', '†', '‡', '=', '-', '‑', '–', '—', '(', ')', '/', '.', ',', ' ', '\t', '\r', '\n', '\u00a0', '\ufe0e', '\ufe0f':
			continue
		}
		if '♔' <= c && c <= '♟' {
			c = rune(pieceLetters[King-PieceType(c-'♔')%6])
		}
		if c >= utf8.RuneSelf || len(dst) == cap(dst) {
			return nil, false
		}
		dst = append(dst, byte(c))
	}
	return dst, takes
}

// castlingWord returns castleShort for two noughts or letters O, castleLong for three, and else 0.
func castlingWord(word []byte) Move {
	for _, c := range word {
		if c != '0' && lower(c) != 'o' {
			return 0
		}
	}
	return [maxSignificant + 1]Move{2: castleShort, 3: castleLong}[len(word)]
}
