// Package pgn reads and writes chess games in Portable Game Notation.
//
// [Games] streams the games of a file of any size. Every move is replayed, so
// a [Game] holds legal moves only, along with its tags, comments, glyphs,
// clocks and variations. A bad game yields a [*ParseError] that names its line,
// and the games after it are still read:
//
//	for game, err := range pgn.Games(file) {
//		if err != nil {
//			log.Print(err)
//			continue
//		}
//		fmt.Println(game.Tags.Get("White"), game.Result)
//	}
//
// [Scan] only cuts the stream into an [Entry] for each game. Use it to look at
// the tags before paying for the moves, to search by [Entry.Reaches], or to write
// with a [Cleaner]. [Blocks] shares a large file among cores.
//
// Files are read as people have them: in UTF-8, UTF-16 or Latin-1; plain or
// compressed by gzip, Zstandard or bzip2; without tags, move numbers or a
// result; with any spelling of a move that package chess knows, and with the
// piece letters of the Germanic and Romance languages. A small fault, such as a
// tag without its quote, is mended and listed in [Game.Mended]. [Write] writes
// canonical PGN, which reads back as the same Game. Only a line end in a tag, or
// in a comment that holds a closing brace, becomes a space.
//
// [Game.Tree] gives a game as nodes, to walk and to edit.
//
// [Save] and [Load] do the same for a [chess.Game], one that is being played.
//
// An Entry or a Block never changes, and may be used from several goroutines at
// once. So may a Game, while none of them changes it.
package pgn
