package chess

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess/opening"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/lib/atomicfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type bookFlags struct {
	place           placeFlags
	choice          gameChoice
	make            bool
	plies, minGames int
}

func bookVerb() *cobra.Command {
	var f bookFlags
	cmd := verb.New(verb.Spec{
		Use:   "book BOOK [--make FILE...]",
		Short: "Read or make an opening book in the Polyglot format",
		Long: `List the moves that a Polyglot book has for a position, or with --make write the
book from the main lines of games. A move then weighs 2 for each game that its
side won and 1 for each that was drawn or unfinished, and at least 1.
The engine plays from a book that its UCI option BookFile names.`,
		Example: "petak chess book mine.bin --make games.pgn --min-games 2\n" +
			"petak chess book mine.bin --moves '1. e4 c5'",
		Args: cobra.MinimumNArgs(1),
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			switch {
			case f.make:
				return f.write(ctx, env, args[0], args[1:])
			case len(args) > 1:
				return verb.Usagef("name one book, or add --make to write it from the other files")
			}
			return f.look(env, args[0])
		},
	})
	f.place.addTo(cmd)
	f.choice.addTagFlag(cmd)
	cmd.Flags().BoolVar(&f.make, "make", false, "write BOOK from the games in the other files")
	verb.IntFlag(cmd, &f.plies, "plies", 24, 1, math.MaxInt16, "plies to take from each game")
	verb.IntFlag(cmd, &f.minGames, "min-games", 1, 1, math.MaxInt32, "leave out the moves played in fewer games")
	cmd.MarkFlagsMutuallyExclusive("make", "fen")
	cmd.MarkFlagsMutuallyExclusive("make", "moves")
	return cmd
}

type bookAnswer struct {
	Key   string     `json:"key"`
	Moves []bookMove `json:"moves"`
}

type bookMove struct {
	Move   string `json:"move"`
	SAN    string `json:"san"`
	Weight int    `json:"weight"`
}

func readBookFile(env *verb.Env, path string) (*opening.Book, error) {
	file, err := env.OpenBinary(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	book, err := opening.ReadBook(file)
	return book, verb.At(path, 0, err)
}

func (f *bookFlags) look(env *verb.Env, path string) error {
	pos, err := f.place.position()
	if err != nil {
		return err
	}
	book, err := readBookFile(env, path)
	if err != nil {
		return err
	}
	a := bookAnswer{Key: fmt.Sprintf("%016x", opening.Key(pos)), Moves: []bookMove{}}
	for _, m := range book.Moves(pos) {
		a.Moves = append(a.Moves, bookMove{pos.UCI(m.Move), pos.SAN(m.Move), m.Weight})
	}
	return env.Print(a)
}

func (a bookAnswer) WriteText(w io.Writer) {
	if len(a.Moves) == 0 {
		fmt.Fprintln(w, "The book has no move for this position.")
	}
	total := 0
	for _, m := range a.Moves {
		total += m.Weight
	}
	for _, m := range a.Moves {
		fmt.Fprintf(w, "%-7s %6d %4.0f%%\n", m.SAN, m.Weight, 100*float64(m.Weight)/float64(max(total, 1)))
	}
}

type madeBook struct {
	Book  string `json:"book"`
	Games int    `json:"games"`
	Moves int    `json:"moves"`
}

func (a madeBook) WriteText(w io.Writer) {
	fmt.Fprintf(w, "Book: %s\nGames: %d\nMoves: %d\n", a.Book, a.Games, a.Moves)
}

func (f *bookFlags) write(ctx context.Context, env *verb.Env, path string, files []string) error {
	filter, err := f.choice.filter(env)
	if err != nil {
		return err
	}
	if err := checkReplaceable(env, path, files); err != nil {
		return err
	}
	book, games, err := f.fromGames(ctx, env, files, filter)
	if err != nil {
		return err
	}
	if book.Len() == 0 {
		return verb.At(path, 0, errors.New("not written, since these games give no move for it"))
	}
	var data bytes.Buffer
	_, _ = book.WriteTo(&data) // a Buffer takes all
	if err := atomicfile.Write(path, data.Bytes()); err != nil {
		return err
	}
	return env.Print(madeBook{path, games, book.Len()})
}

// checkReplaceable spares a file of games that was named first by mistake, and
// an old book when a file for the new one is missing.
func checkReplaceable(env *verb.Env, path string, files []string) error {
	if path == verb.Stdin {
		return verb.Usagef("name the file that the book goes to")
	}
	for _, file := range files {
		if _, err := os.Stat(file); err != nil && file != verb.Stdin {
			return verb.At(file, 0, err)
		}
	}
	_, err := readBookFile(env, path)
	if errors.Is(err, opening.ErrNotBook) {
		return verb.At(path, 0, errors.New("this file is not a Polyglot book, and is not replaced; name the book first"))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (f *bookFlags) fromGames(ctx context.Context, env *verb.Env, files []string, filter gameFilter) (_ *opening.Book, games int, err error) {
	read := func(entry pgn.Entry, found *[]pgn.Sheet) ([]*pgn.ParseError, error) {
		if !filter.tags.passes(entry) {
			return nil, nil
		}
		game, err := chessSheet(entry)
		if err == nil {
			*found = append(*found, game)
		}
		return game.Mended, err
	}
	maker := opening.BookMaker{MinGames: f.minGames}
	_, err = gamePass[[]pgn.Sheet]{
		newWorker: func() func(pgn.Entry, *[]pgn.Sheet) ([]*pgn.ParseError, error) { return read },
		add: func(found []pgn.Sheet) error {
			for _, game := range found {
				maker.Add(game.Start, game.Moves[:min(len(game.Moves), f.plies)], game.Result)
			}
			games += len(found)
			return nil
		},
	}.run(ctx, env, files)
	return maker.Book(), games, err
}
