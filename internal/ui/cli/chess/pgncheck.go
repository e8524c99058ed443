package chess

import (
	"context"
	"fmt"
	"io"

	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type checkAnswer struct {
	Games  int64 `json:"games"` // the bad ones too
	Plies  int64 `json:"plies"` // of the good games' main lines
	Errors int   `json:"errors"`
}

func checkGames(ctx context.Context, env *verb.Env, files []string, filter gameFilter) (err error) {
	check := func(entry pgn.Entry, sum *checkAnswer) ([]*pgn.ParseError, error) {
		passes, err := filter.passes(entry)
		if !passes && err == nil {
			return nil, nil
		}
		plies, mended, err := entry.Inspect()
		sum.Games++
		sum.Plies += int64(plies)
		return mended, err
	}
	var total checkAnswer
	total.Errors, err = gamePass[checkAnswer]{
		newWorker: func() func(pgn.Entry, *checkAnswer) ([]*pgn.ParseError, error) { return check },
		add: func(sum checkAnswer) error {
			total.Games += sum.Games
			total.Plies += sum.Plies
			return nil
		},
	}.run(ctx, env, files)
	if err != nil {
		return err
	}
	return env.Print(total)
}

func (a checkAnswer) WriteText(w io.Writer) {
	fmt.Fprintf(w, "Games: %d\nPlies: %d\nErrors: %d\n", a.Games, a.Plies, a.Errors)
}
