package chess

import "fmt"

// StartFEN is the position in which a standard game starts.
const StartFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// Starts960 is the number of starting positions in Chess960.
const Starts960 = 960

var start Position

func init() {
	fillAttacks()
	fillListing()
	drawKeys()
	fillSAN()
	start = lineUp([8]PieceType{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook}, false)
}

// Start returns the position in which a standard game starts.
func Start() Position { return start }

// Start960 returns a starting position of Chess960 by Reinhard Scharnagl's
// numbers, from 0 to 959. Number 518 is the standard array.
func Start960(number int) (Position, error) {
	if number < 0 || number >= Starts960 {
		return Position{}, fmt.Errorf("the starts of Chess960 are numbered from 0 to %d, not %d", Starts960-1, number)
	}
	var rank [8]PieceType
	place := func(t PieceType, skip int) { // on a free file, after skipping some
		for file := range rank {
			if rank[file] == NoPieceType {
				if skip--; skip < 0 {
					rank[file] = t
					return
				}
			}
		}
	}
	rank[number%4*2+1] = Bishop
	rank[number/4%4*2] = Bishop
	place(Queen, number/16%6)
	knights := [10][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}[number/96]
	place(Knight, knights[1])
	place(Knight, knights[0])
	place(Rook, 0)
	place(King, 0)
	place(Rook, 0)
	return lineUp(rank, true), nil
}

// lineUp returns the start in which both sides have the given first rank.
func lineUp(rank [8]PieceType, chess960 bool) Position {
	p := Position{fullmoves: 1, chess960: chess960}
	for file, t := range rank {
		p.put(NewPiece(White, t), NewSquare(file, 0))
		p.put(WhitePawn, NewSquare(file, 1))
		p.put(BlackPawn, NewSquare(file, 6))
		p.put(NewPiece(Black, t), NewSquare(file, 7))
	}
	p.findKings()
	p.castling = p.types[Rook]
	p.hash ^= castlingHash(p.castling)
	return p
}
