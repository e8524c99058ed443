// Package opening knows the start of a game of chess: what it is called, what a
// book would play, and what was played before.
//
//   - [Of] names a game's opening, and [At] a position.
//   - A [Book] is a file in the Polyglot format, which most engines and chess
//     programs read. A [BookMaker] makes one from games.
//   - An [Explorer] holds games, and gives the moves and the scores from any
//     position, by whatever order of moves it was reached.
//
// The names are those of github.com/lichess-org/chess-openings, which its
// contributors have put in the public domain (CC0). A program that asks for no
// name does not carry them.
//
// A Book or an Explorer may be read by any number of goroutines at once.
package opening

import (
	"iter"

	"github.com/petak/petak/chess"
)

// positions yields each position of a game with the move played in it, and the
// last with NoMove. A move that is not legal ends the game, and NoMove passes.
// Each step overwrites the position.
func positions(pos chess.Position, moves []chess.Move) iter.Seq2[*chess.Position, chess.Move] {
	return func(yield func(*chess.Position, chess.Move) bool) {
		for _, m := range moves {
			passes := m == chess.NoMove && !pos.InCheck()
			if !passes && !pos.IsLegal(m) {
				break
			}
			if !yield(&pos, m) {
				return
			}
			if passes {
				pos.MakeNull()
			} else {
				pos.Make(m)
			}
		}
		yield(&pos, chess.NoMove)
	}
}
