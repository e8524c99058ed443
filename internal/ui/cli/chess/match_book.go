package chess

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// maxBook bounds the openings that are held; a larger file is sampled.
const maxBook = 20_000

// readBook returns a file's openings in an order that the seed decides.
func readBook(env *verb.Env, file string, chess960 bool) (book []*chess.Game, err error) {
	random, seen := rng.New(env.Seed), 0
	for item := range bookItems(env, file, chess960) {
		if item.Err == nil && item.Value.Outcome().Over() {
			item.Err = fmt.Errorf("this is no opening: %v", item.Value.Outcome())
		}
		if item.Err != nil {
			return nil, verb.At(file, item.Line, item.Err)
		}
		if seen++; len(book) < maxBook {
			book = append(book, item.Value)
		} else if i := random.IntN(seen); i < maxBook {
			book[i] = item.Value
		}
	}
	if len(book) == 0 {
		return nil, verb.At(file, 0, errors.New("there is no opening here"))
	}
	rng.Shuffle(&random, book)
	return book, nil
}

func bookItems(env *verb.Env, file string, chess960 bool) iter.Seq[verb.Item[*chess.Game]] {
	return verb.Read(env, []string{file}, func(file string, r io.Reader) iter.Seq[verb.Item[*chess.Game]] {
		return func(yield func(verb.Item[*chess.Game]) bool) {
			if !strings.Contains(strings.ToLower(file), ".pgn") {
				(&positionFlags{chess960: chess960}).split(env, file, r, func(p verb.Item[chess.Position]) bool {
					return yield(verb.Item[*chess.Game]{Value: chess.NewGameFrom(p.Value), Line: p.Line, Err: p.Err})
				})
				return
			}
			for entry := range splitGames(file, r) {
				item := verb.Item[*chess.Game]{Line: entry.Line, Err: entry.Err}
				if item.Err == nil {
					item.Value, item.Err = replayOpening(entry.Value)
				}
				if !yield(item) {
					return
				}
			}
		}
	})
}

func replayOpening(entry pgn.Entry) (*chess.Game, error) {
	g, err := entry.Parse()
	if err != nil {
		return nil, err
	}
	g.Result = chess.NoResult // books often keep the result of the game that they were cut from
	return g.Replay()
}
