package chess

import (
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type checkAnswer struct {
	Games  int64 `json:"games"` // the bad ones too
	Plies  int64 `json:"plies"` // of the good games' main lines
	Errors int   `json:"errors"`
}

// A fileBlock is a block that knows which file it is from, also when one is named twice.
type fileBlock struct {
	pgn.Block
	file int
}

// A blockCheck is what was found in one block.
type blockCheck struct {
	checkAnswer
	faults []error
	file   int
	fatal  bool // the last fault ends the reading of the file
}

// checkGames works by blocks, since one game is checked in less time than it
// takes to hand it to another thread.
func checkGames(ctx context.Context, env *verb.Env, files []string, filter tagFilter) error {
	var total checkAnswer
	ended := -1 // the last file that had a fatal fault
	add := func(part blockCheck) error {
		if part.file == ended {
			return nil
		}
		total.Games += part.Games
		total.Plies += part.Plies
		for _, fault := range part.faults {
			env.Fail(fault)
		}
		if part.fatal {
			ended = part.file
		}
		return nil
	}
	// The totals are the one object of the output, so faults go to standard error alone.
	inJSON := env.JSON
	env.JSON = false
	failures, err := verb.Fold(ctx, env, readBlocks(env, files),
		func() func(context.Context, verb.Item[fileBlock]) (blockCheck, error) { return filter.check }, add)
	if env.JSON = inJSON; err != nil {
		return err
	}
	total.Errors = failures
	return env.Print(total)
}

func readBlocks(env *verb.Env, files []string) iter.Seq[verb.Item[fileBlock]] {
	// Blocks take equal time, so each claims a size that lets a thread hold only
	// three, or fewer where there are many threads.
	size := max(1300, 128*env.Threads) << 10
	file := 0
	return verb.Read(env, files, func(_ string, r io.Reader) iter.Seq[verb.Item[fileBlock]] {
		return func(yield func(verb.Item[fileBlock]) bool) {
			file++
			for block := range pgn.Blocks(r) {
				if !yield(verb.Item[fileBlock]{Value: fileBlock{block, file}, Size: size}) {
					return
				}
			}
		}
	})
}

func (f tagFilter) check(_ context.Context, item verb.Item[fileBlock]) (blockCheck, error) {
	found := blockCheck{file: item.Value.file}
	for entry, err := range item.Value.Scan() {
		plies := 0
		if found.fatal = err != nil; err == nil && f.passes(entry) {
			found.Games++
			plies, err = entry.Check()
		}
		if found.Plies += int64(plies); err != nil {
			found.faults = append(found.faults, verb.At(item.File, entry.Line(), err))
		}
	}
	return found, nil
}

func (a checkAnswer) WriteText(w io.Writer) {
	fmt.Fprintf(w, "Games: %d\nPlies: %d\nErrors: %d\n", a.Games, a.Plies, a.Errors)
}
