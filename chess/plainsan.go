package chess

// Reading SAN is the inner loop of reading PGN, and a mispredicted branch costs
// as much as the rest of a move. So tables say what each character means, and
// the piece is found by looking back from the destination in every way at once.

// san is filled at start-up and only read from then on.
var san struct {
	piece  [128]PieceType   // that a first character names; a file names a pawn
	first  [128]Bitboard    // where that piece may stand, by the first character
	second [8][128]Bitboard // and by a second one before the destination, which for a pawn is no file
	origin [16][64]Bitboard // whence a piece reaches a square on an empty board, but to promote
}

func fillSAN() {
	san.second[Pawn]['x'] = everywhere
	for i := range byte(8) {
		san.piece['a'+i], san.first['a'+i] = Pawn, fileA<<i
		san.second[Pawn]['1'+i] = rank1 << (8 * i)
	}
	for t := Knight; t <= King; t++ {
		san.second[t] = san.second[Pawn]
		for i := range byte(8) {
			san.second[t]['a'+i] = fileA << i
		}
		san.piece[pieceLetters[t]], san.first[pieceLetters[t]] = t, everywhere
		for to := range NoSquare {
			san.origin[NewPiece(White, t)][to] = Attacks(Piece(t), to, 0)
		}
		san.origin[NewPiece(Black, t)] = san.origin[NewPiece(White, t)]
	}
	for _, c := range [...]Colour{White, Black} {
		for to := A2; to < A8; to++ {
			behind := to.Bitboard().shift(-c.forward())
			twoBehind := behind.shift(-c.forward()) & c.homeRank().shift(c.forward())
			san.origin[NewPiece(c, Pawn)][to] = behind | twoBehind | PawnAttacks(c.Other(), to)
		}
	}
}

// plainSAN reads the forms that make up nearly all of a PGN file: e4, exd5, Nf3,
// Nxf3, Nbd7, R1xe4 and O-O, with or without a +. On anything else, and on any
// doubt, it returns NoMove and leaves the verdict to the general reader.
func (p *Position) plainSAN(text []byte) Move {
	n := len(text)
	if n < 2 {
		return NoMove
	}
	if text[n-1] == '+' {
		n--
	}
	if n < 2 || n > 4 && (n > 5 || text[2] != 'x') {
		return NoMove
	}
	first, second, file, rank := text[0], text[1], text[n-2]-'a', text[n-1]-'1'
	if file|rank > 7 || first|second > 127 {
		if string(text[:n]) == "O-O" {
			return p.castle(castleShort)
		}
		return NoMove
	}
	to, t := Square(rank<<3|file)&63, san.piece[first&127]
	own, occupied := p.ByColour(p.turn), p.Occupied()
	named := san.first[first&127] & (san.second[t&7][second&127] | Bitboard(int64(n-4)>>63)) // all ones if too short for a second
	from := own & p.types[t&7] & named & san.origin[NewPiece(p.turn, t)&15][to] &
		(BishopAttacks(to, occupied) | RookAttacks(to, occupied) | KnightAttacks(to))

	// A pawn keeps to its file exactly when it does not capture.
	captures := occupied >> to & 1
	misfit := from & p.types[Pawn] & (fileOf(to) ^ (captures - 1))
	if from == 0 || from&(from-1)|misfit|own&to.Bitboard() != 0 {
		return NoMove
	}
	m := newMove(from.First(), to, Move(captures)*capture)
	if p.checkers|from&(p.pinned|p.types[King]) != 0 && !p.keepsKingSafe(m) {
		return NoMove
	}
	return m
}
