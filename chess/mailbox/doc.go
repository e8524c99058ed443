// Package mailbox states the rules of chess a second time, as plainly as they
// can be put. Read it to learn how a chess program works; for speed, use
// package chess, which is tested against this one and shares no move logic with
// it. From there it borrows only the names of the pieces and the reading of FEN.
//
// The board is an array of 120 cells, 10 wide and 12 high:
//
//	110 111 112 113 114 115 116 117 118 119
//	100 101 102 103 104 105 106 107 108 109
//	 90  a8  b8  c8  d8  e8  f8  g8  h8  99
//	  …
//	 20  a1  b1  c1  d1  e1  f1  g1  h1  29
//	 10  11  12  13  14  15  16  17  18  19
//	  0   1   2   3   4   5   6   7   8   9
//
// A step is a number added to a cell: 10 goes up a rank and 1 goes right. The
// numbered cells are a border, wide enough to catch a knight, so "did that leave
// the board?" is one look at the cell.
//
// The files follow the order in which such a program is written:
//
//   - board.go: the cells, and each side's list of its pieces
//   - attack.go: how pieces step, and whether a cell is attacked
//   - moves.go: every piece's moves, then the filter that keeps the legal ones
//   - stack.go: making a move, and taking it back
//   - trace.go: watching the moves being found
//   - perft.go: counting the tree of moves, which is how all this is tested
//
// A [Board] changes even while it lists its moves, so it serves one goroutine
// at a time.
package mailbox
