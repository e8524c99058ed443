// Package chess holds the rules of chess and Chess960: positions, legal moves,
// their notations, and games.
//
// A [Game] is the place to begin. It takes moves as people write them, keeps
// the history, and knows when and how play has ended:
//
//	game := chess.NewGame()
//	if err := game.Play("e4"); errors.Is(err, chess.ErrIllegal) { … }
//	if outcome := game.Outcome(); outcome.Over() { … }
//
// A [Position] is one moment of a game, as a small value without pointers. It
// is always one that can be played on; a [Setup] is the same thing unchecked,
// for an editor. Listing and making moves allocates nothing:
//
//	var buffer [chess.MaxMoves]chess.Move
//	var next chess.Position
//	for _, m := range p.AppendMoves(buffer[:0]) {
//		next = *p
//		next.Make(m)
//		search(&next)
//	}
//
// In a recursive function, declare next above the loop as here. Go moves a
// variable from inside the loop to the heap.
//
// For an engine there are captures and quiet moves apart, a test for any stored
// move ([Position.IsLegal]), the null move, a hash, and attacks as a [Bitboard].
//
// Any number of goroutines may read one Position or Game. Make, MakeNull, Play
// and the methods that end or rewind a Game need it to themselves. The package
// keeps no state that changes.
package chess
