// Package sample is the format of training data: a file is a run of 32-byte
// records with no header, so files can be joined and appended to.
package sample

import (
	"encoding/binary"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/nnue"
)

// Size is the length of a record in bytes.
const Size = 32

// Sample is a position with what its search and its game made of it. Numbers
// are little-endian.
//
//	0–7    the occupied squares
//	8–23   their pieces from a1 on, four bits each, low bits first
//	24–25  the search's score for the side to move
//	26     the side to move
//	27     the half points that it went on to win
//	28–31  the game's number
type Sample [Size]byte

// New returns the sample of a position in a game, as yet without its result.
func New(p *chess.Position, score int, game uint32) (s Sample) {
	binary.LittleEndian.PutUint64(s[:], uint64(p.Occupied()))
	i := 0
	for square := range p.Occupied().Squares() {
		s[8+i/2] |= byte(p.PieceAt(square)) << (i % 2 * 4)
		i++
	}
	binary.LittleEndian.PutUint16(s[24:], uint16(score))
	s[26] = byte(p.Turn())
	binary.LittleEndian.PutUint32(s[28:], game)
	return s
}

// SetResult records the half points that White won.
func (s *Sample) SetResult(white int) {
	if s.Turn() == chess.Black {
		white = 2 - white
	}
	s[27] = byte(white)
}

// Occupied returns the squares of all pieces.
func (s *Sample) Occupied() chess.Bitboard { return chess.Bitboard(binary.LittleEndian.Uint64(s[:])) }

// Piece returns the piece on the i-th occupied square.
func (s *Sample) Piece(i int) chess.Piece { return chess.Piece(s[8+i>>1&15] >> (i & 1 * 4) & 15) }

// Score returns the search's score for the side to move.
func (s *Sample) Score() int { return int(int16(binary.LittleEndian.Uint16(s[24:]))) }

// Turn returns the side to move.
func (s *Sample) Turn() chess.Colour { return chess.Colour(s[26] & 1) }

// Points returns what the side to move went on to win: 0, ½ or 1.
func (s *Sample) Points() float32 { return float32(s[27]) / 2 }

// Game returns the number of the sample's game.
func (s *Sample) Game() uint32 { return binary.LittleEndian.Uint32(s[28:]) }

// Board returns the pieces as sets of squares.
func (s *Sample) Board() *nnue.Board {
	var b nnue.Board
	for i, rest := 0, uint64(s.Occupied()); rest != 0; i, rest = i+1, rest&(rest-1) {
		piece := s.Piece(i)
		b.Types[piece.Type()%7] |= rest & -rest
		b.Colours[piece.Colour()] |= rest & -rest
	}
	b.Types[0] = uint64(s.Occupied())
	return &b
}
