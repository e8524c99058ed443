package chess

import "fmt"

// Square is one of the 64 squares, numbered along the ranks: a1 is 0, b1 is 1
// and h8 is 63.
type Square uint8

// The squares, and NoSquare for the lack of one.
//
//nolint:revive // a rank to a line reads as a board
const (
	A1, B1, C1, D1, E1, F1, G1, H1 Square = 0, 1, 2, 3, 4, 5, 6, 7
	A2, B2, C2, D2, E2, F2, G2, H2 Square = 8, 9, 10, 11, 12, 13, 14, 15
	A3, B3, C3, D3, E3, F3, G3, H3 Square = 16, 17, 18, 19, 20, 21, 22, 23
	A4, B4, C4, D4, E4, F4, G4, H4 Square = 24, 25, 26, 27, 28, 29, 30, 31
	A5, B5, C5, D5, E5, F5, G5, H5 Square = 32, 33, 34, 35, 36, 37, 38, 39
	A6, B6, C6, D6, E6, F6, G6, H6 Square = 40, 41, 42, 43, 44, 45, 46, 47
	A7, B7, C7, D7, E7, F7, G7, H7 Square = 48, 49, 50, 51, 52, 53, 54, 55
	A8, B8, C8, D8, E8, F8, G8, H8 Square = 56, 57, 58, 59, 60, 61, 62, 63

	NoSquare Square = 64
)

// NewSquare returns the square on a file and a rank, both counted from 0, or
// NoSquare when that is off the board.
func NewSquare(file, rank int) Square {
	if uint(file|rank) > 7 {
		return NoSquare
	}
	return Square(rank<<3 | file)
}

// ParseSquare reads a square's name, such as "e4" or "E4".
func ParseSquare(name string) (Square, error) {
	if len(name) == 2 {
		if s := NewSquare(int(lower(name[0]))-'a', int(name[1])-'1'); s != NoSquare {
			return s, nil
		}
	}
	return NoSquare, fmt.Errorf("%s is not a square from a1 to h8", quote(name))
}

// File returns 0 for the a-file to 7 for the h-file.
func (s Square) File() int { return int(s & 7) }

// Rank returns 0 for the first rank to 7 for the eighth.
func (s Square) Rank() int { return int(s >> 3) }

// Bitboard returns the set that holds s alone. s must be on the board.
func (s Square) Bitboard() Bitboard { return 1 << (s & 63) }

// String returns the square's name, such as "e4", or "-" for NoSquare.
func (s Square) String() string { return string(s.appendTo(nil)) }

func (s Square) appendTo(dst []byte) []byte {
	if s >= NoSquare {
		return append(dst, '-')
	}
	return append(dst, s.fileLetter(), s.rankDigit())
}

func (s Square) fileLetter() byte { return 'a' + byte(s&7) }
func (s Square) rankDigit() byte  { return '1' + byte(s>>3) }

// onRankOf returns the square on the file of s and the rank of other.
func (s Square) onRankOf(other Square) Square { return other&56 | s&7 }
