// Package engine finds good chess moves.
//
// [Solve] answers one question. A [Searcher] keeps its memory from move to move:
//
//	searcher := engine.NewSearcher(engine.Options{})
//	found, err := searcher.SearchGame(ctx, game, engine.Limits{Time: time.Second})
//	…
//	err = game.PlayMove(found.Move())
//
// The same call serves as an opponent for people ([Options.Level]), as a hint
// (a short [Limits.Time]) and as analysis ([Limits.Lines] and [Limits.Progress],
// until the context is cancelled).
//
// The search is iterative-deepening alpha-beta with the [Steps] that strong
// engines share, and reads from the top in search.go. Positions are evaluated by
// a small neural network that learnt from the engine's games against itself.
//
// On one thread and without a limit of time, the same calls give the same
// results on every machine. A Searcher serves one goroutine at a time.
package engine
