package chess

import "strconv"

// FEN returns the position in FEN, or in X-FEN for Chess960, which
// [ParseFEN960] reads back. It names an en-passant square only when the capture
// is legal.
func (p *Position) FEN() string { return p.Setup().String() }

// ShredderFEN is [Position.FEN] with each castling right given as its rook's
// file, so that [ParseFEN] knows the position to be one of Chess960.
func (p *Position) ShredderFEN() string {
	s := p.Setup()
	return s.fen(true)
}

// String returns [Position.FEN].
func (p Position) String() string { return p.FEN() }

// String returns the setup in FEN, or in X-FEN where a castling rook is not the outermost.
func (s Setup) String() string { return s.fen(false) }

func (s *Setup) fen(shredder bool) string {
	text := s.appendEPD(make([]byte, 0, 96), shredder)
	text = strconv.AppendInt(append(text, ' '), int64(s.HalfmoveClock), 10)
	text = strconv.AppendInt(append(text, ' '), int64(max(s.MoveNumber, 1)), 10)
	return string(text)
}

// appendEPD appends the four fields that FEN and EPD share.
func (s *Setup) appendEPD(dst []byte, shredder bool) []byte {
	dst = append(s.appendBoard(dst), ' ', "wb"[s.Turn&1], ' ')
	dst = append(s.appendCastling(dst, shredder), ' ')
	if rank := s.EnPassant.Rank(); rank != 2 && rank != 5 {
		return append(dst, '-')
	}
	return s.EnPassant.appendTo(dst)
}

func (s *Setup) appendBoard(dst []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		inGap := false
		for _, piece := range s.Board[rank*8:][:8] {
			switch {
			case piece != NoPiece:
				dst = append(dst, pieceLetters[piece&15])
			case inGap:
				dst[len(dst)-1]++
			default:
				dst = append(dst, '1')
			}
			inGap = piece == NoPiece
		}
		dst = append(dst, '/')
	}
	return dst[:len(dst)-1]
}

func (s *Setup) appendCastling(dst []byte, shredder bool) []byte {
	if s.Castling&endRanks == 0 {
		return append(dst, '-')
	}
	for _, c := range [...]Colour{White, Black} {
		for rooks := s.Castling & c.homeRank(); rooks != 0; rooks ^= rooks.last().Bitboard() {
			rook := rooks.last()
			letter := rook.fileLetter()
			if !shredder && s.outerRook(c, true).Has(rook) {
				letter = 'k'
			} else if !shredder && s.outerRook(c, false).Has(rook) {
				letter = 'q'
			}
			if c == White {
				letter -= 'a' - 'A'
			}
			dst = append(dst, letter)
		}
	}
	return dst
}
