package chess

import (
	"context"
	"io"
	"iter"
	"os"

	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// maxPGNThreads is about as many as the one goroutine that reads can keep busy.
// More would only hold memory.
const maxPGNThreads = 32

// splitGames yields an item for each game, for a verb that takes long over one.
func splitGames(_ string, r io.Reader) iter.Seq[verb.Item[pgn.Entry]] {
	return func(yield func(verb.Item[pgn.Entry]) bool) {
		for entry, err := range pgn.Scan(r) {
			if !yield(verb.Item[pgn.Entry]{Value: entry, Err: err, Line: entry.Line(), Size: entry.Len()}) {
				return
			}
		}
	}
}

// A gamePass goes once through the games of some files, on all threads. It works
// by blocks, since one game is read in less time than it takes to hand it to
// another thread.
type gamePass[Sum any] struct {
	// newWorker returns one thread's way to add a game to a sum. It returns what
	// was mended in the game.
	newWorker func() func(pgn.Entry, *Sum) ([]*pgn.ParseError, error)
	// add takes the sums in the order of their games.
	add func(Sum) error
	// answersEach is for a verb whose output has a place for each game. A bad
	// game then takes its place, and no game on a pipe waits for the next.
	answersEach bool
}

// A gameRun is the games that go to a thread together.
type gameRun struct {
	games iter.Seq2[pgn.Entry, error]
	file  int // tells the files apart, also when one is named twice
}

// A stretch is the sum of some games, and what there is to say of the last.
type stretch[Sum any] struct {
	sum    Sum
	mended []*pgn.ParseError
	fault  error
	fatal  bool // the fault ends the reading of the file
}

type runResult[Sum any] struct {
	item      verb.Item[gameRun]
	stretches []stretch[Sum]
}

// run returns the number of faults.
func (p gamePass[Sum]) run(ctx context.Context, env *verb.Env, files []string) (faults int, err error) {
	env.Threads = min(env.Threads, maxPGNThreads)
	defer func(inJSON bool) { env.JSON = inJSON }(env.JSON)
	env.JSON = env.JSON && p.answersEach
	ended := -1 // the last file that had a fatal fault
	return verb.Fold(ctx, env, p.read(env, files), p.newRunWorker, func(result runResult[Sum]) error {
		file := result.item.Value.file
		for i := 0; i < len(result.stretches) && file != ended; i++ {
			s := &result.stretches[i]
			if err := p.add(s.sum); err != nil {
				return err
			}
			noteMended(env, result.item.File, s.mended)
			if s.fault != nil {
				env.Fail(s.fault)
			}
			if s.fatal {
				ended = file
			}
		}
		return nil
	})
}

func noteMended(env *verb.Env, file string, mended []*pgn.ParseError) {
	for _, m := range mended {
		env.Notef("%s:%d: mended: %v", textfile.Plain(file), m.Line, m.Err)
	}
}

func (p gamePass[Sum]) newRunWorker() func(context.Context, verb.Item[gameRun]) (runResult[Sum], error) {
	work := p.newWorker()
	return func(_ context.Context, item verb.Item[gameRun]) (runResult[Sum], error) {
		result := runResult[Sum]{item: item}
		var s stretch[Sum]
		for entry, err := range item.Value.games {
			s.fatal = err != nil
			if err == nil {
				s.mended, err = work(entry, &s.sum)
			}
			if err != nil || len(s.mended) > 0 {
				s.fault = verb.At(item.File, entry.Line(), err)
				result.stretches, s = append(result.stretches, s), stretch[Sum]{}
			}
		}
		result.item.Value.games, result.stretches = nil, append(result.stretches, s)
		return result, nil
	}
}

func (p gamePass[Sum]) read(env *verb.Env, files []string) iter.Seq[verb.Item[gameRun]] {
	file := 0
	runs := verb.Read(env, files, func(name string, r io.Reader) iter.Seq[verb.Item[gameRun]] {
		file++
		if p.answersEach && mayConverse(name) {
			return singleGames(r, file, env.Threads)
		}
		return gameBlocks(r, file, env.Threads)
	})
	return func(yield func(verb.Item[gameRun]) bool) {
		for item := range runs {
			if item.Err != nil { // a file that cannot be read has its place among the answers too
				file++
				item.Value, item.Err = gameRun{oneEntry(pgn.Entry{}, item.Err), file}, nil
			}
			if !yield(item) {
				return
			}
		}
	}
}

// mayConverse reports whether a program that waits for each answer may be writing the file.
func mayConverse(file string) bool {
	info, err := os.Stat(file)
	return file == verb.Stdin || err != nil || !info.Mode().IsRegular()
}

func oneEntry(entry pgn.Entry, err error) iter.Seq2[pgn.Entry, error] {
	return func(yield func(pgn.Entry, error) bool) { yield(entry, err) }
}

// singleGames lets the games that wait hold the same memory however many threads
// there are. Each thread brings an allowance, so a game claims its size from all.
func singleGames(r io.Reader, file, threads int) iter.Seq[verb.Item[gameRun]] {
	const overhead = 1 << 10 // of a game's place in the queue, and of its answer
	return func(yield func(verb.Item[gameRun]) bool) {
		for entry, err := range pgn.Scan(r) {
			if !yield(verb.Item[gameRun]{Value: gameRun{oneEntry(entry, err), file}, Size: (2*entry.Len() + overhead) * threads}) {
				return
			}
		}
	}
}

// gameBlocks gives each block a size that lets a thread hold only three, or
// fewer where there are many threads. Blocks take equal time, so that is enough.
func gameBlocks(r io.Reader, file, threads int) iter.Seq[verb.Item[gameRun]] {
	return func(yield func(verb.Item[gameRun]) bool) {
		for block := range pgn.Blocks(r) {
			if !yield(verb.Item[gameRun]{Value: gameRun{block.Scan(), file}, Size: max(1300, 128*threads) << 10}) {
				return
			}
		}
	}
}
