package chess

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/chess/svg"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

var errOnePicture = errors.New("an SVG file holds one picture, so only the first was drawn; --json draws them all")

// drawFlags says how to draw each position.
type drawFlags struct {
	pgn         bool
	ply         int
	moves, last string
	arrows      []string
	bottom      string
	picture     svg.Picture
}

func drawVerb() *cobra.Command {
	input, f := positionFlags{orStart: true}, drawFlags{bottom: "white"}
	cmd := verb.New(verb.Spec{
		Use:   "draw [FILE...]",
		Short: "Write a position as SVG",
		Long: `Write a position as SVG: one in FEN or EPD, one from a game in PGN, or the start
position; the file - is standard input. The last move is tinted, and a king in
check glows.`,
		Example: "petak chess draw --moves '1. e4 e5 2. Nf3' --arrow b8c6 --arrow e5:red > board.svg\n" +
			"petak chess draw game.pgn --ply 40 --bottom black > board.svg",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			if err := f.parseMarks(); err != nil {
				return err
			}
			games, err := f.games(env, &input, args)
			if err != nil {
				return err
			}
			if !env.JSON {
				games = onlyFirst(games)
			}
			return verb.Each(ctx, env, games, func() verb.Worker[*pgn.Game] { return f.draw })
		},
	})
	input.addTo(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&f.pgn, "pgn", false, "read games, as for a file named *.pgn, and draw where each ends")
	verb.IntFlag(cmd, &f.ply, "ply", 0, 0, pgn.MaxGameSize, "draw the position after this many plies of the game or of --moves")
	flags.StringVar(&f.moves, "moves", "", "play these `MOVES` first, such as '1. e4 e5'")
	flags.StringVar(&f.last, "last", "", "tint the `SQUARES` of the move that led here, such as e2e4")
	flags.StringSliceVar(&f.arrows, "arrow", nil, "add an `ARROW` such as g1f3, or a ring such as e4; :red, :blue or :yellow may follow")
	verb.ChoiceFlag(cmd, &f.bottom, "bottom", []string{"white", "black", "turn"}, "the side at the bottom")
	verb.IntFlag(cmd, &f.picture.Size, "size", svg.DefaultSize, 16, 16384, "width and height in pixels")
	flags.BoolVar(&f.picture.NoCoordinates, "no-coordinates", false, "leave out the letters and numbers")
	return cmd
}

// games returns the input as games, in which a position is one without moves.
func (f *drawFlags) games(env *verb.Env, input *positionFlags, files []string) (iter.Seq[verb.Item[*pgn.Game]], error) {
	if !env.Given("ply") {
		f.ply = -1
	}
	if f.pgn || len(files) > 0 && slices.Contains(strings.Split(strings.ToLower(files[0]), ".")[1:], "pgn") {
		if env.Given("fen") || env.Given("start") {
			return nil, verb.Usagef("a game brings its own start, so it takes no --fen or --start")
		}
		return convertItems(verb.Read(env, files, splitGames), pgn.Entry.Parse), nil
	}
	positions, err := input.positions(env, files)
	return convertItems(positions, func(p chess.Position) (*pgn.Game, error) { return &pgn.Game{Start: p}, nil }), err
}

func convertItems[A, B any](items iter.Seq[verb.Item[A]], convert func(A) (B, error)) iter.Seq[verb.Item[B]] {
	return func(yield func(verb.Item[B]) bool) {
		for a := range items {
			b := verb.Item[B]{Err: a.Err, File: a.File, Line: a.Line, Size: a.Size}
			if b.Err == nil {
				b.Value, b.Err = convert(a.Value)
			}
			if !yield(b) {
				return
			}
		}
	}
}

func onlyFirst[T any](items iter.Seq[verb.Item[T]]) iter.Seq[verb.Item[T]] {
	return func(yield func(verb.Item[T]) bool) {
		drawn := false
		for item := range items {
			if drawn {
				item.Err = errOnePicture
			}
			if !yield(item) || drawn {
				return
			}
			drawn = item.Err == nil
		}
	}
}

// parseMarks reads --last and --arrow into the picture.
func (f *drawFlags) parseMarks() error {
	if f.last != "" {
		from, to, err := parseSquares(f.last)
		if err != nil {
			return verb.Usagef("--last: %w", err)
		}
		f.picture.Marked = from.Bitboard() | to.Bitboard()
	}
	inks := map[string]svg.Ink{"": svg.Green, "green": svg.Green, "red": svg.Red, "blue": svg.Blue, "yellow": svg.Yellow}
	for _, arrow := range f.arrows {
		squares, colour, _ := strings.Cut(arrow, ":")
		from, to, err := parseSquares(squares)
		if err != nil {
			return verb.Usagef("--arrow: %w", err)
		}
		ink, ok := inks[strings.ToLower(strings.TrimSpace(colour))]
		if !ok {
			return verb.Usagef("--arrow: %s is not green, red, blue or yellow", textfile.Quote(colour))
		}
		f.picture.Arrows = append(f.picture.Arrows, svg.Arrow{From: from, To: to, Ink: ink})
	}
	return nil
}

// parseSquares reads a move in coordinates, or one square.
func parseSquares(text string) (from, to chess.Square, err error) {
	names := strings.NewReplacer("-", "", " ", "").Replace(text)
	if len(names) == len("e7e8q") {
		names = strings.TrimRight(names, "qrbnQRBN")
	}
	if len(names) != len("e4") && len(names) != len("e2e4") {
		return 0, 0, fmt.Errorf("%s is not a square such as e4, or two such as e2e4", textfile.Quote(text))
	}
	if from, err = chess.ParseSquare(names[:2]); err == nil {
		to, err = chess.ParseSquare(names[len(names)-2:])
	}
	return from, to, err
}

func (f *drawFlags) draw(_ context.Context, item verb.Item[*pgn.Game]) (verb.Answer, error) {
	game := item.Value
	if err := f.extend(game); err != nil {
		return nil, err
	}
	if f.ply > len(game.Main.Moves) {
		return nil, fmt.Errorf("--ply %d is past the last ply, which is %d", f.ply, len(game.Main.Moves))
	} else if f.ply >= 0 {
		game.Main.Moves = game.Main.Moves[:f.ply]
	}
	picture := f.picture
	picture.Position = game.End()
	if n := len(game.Main.Moves); n > 0 && f.last == "" && game.Main.Moves[n-1].Move != chess.NoMove {
		last := game.Main.Moves[n-1].Move
		picture.Marked = last.From().Bitboard() | last.To().Bitboard()
	}
	if f.bottom == "black" || f.bottom == "turn" && picture.Position.Turn() == chess.Black {
		picture.Bottom = chess.Black
	}
	return drawAnswer{SVG: picture.SVG()}, nil
}

// extend adds --moves to a game. They are read as PGN, so they can be pasted from anywhere.
func (f *drawFlags) extend(game *pgn.Game) error {
	if f.moves == "" {
		return nil
	}
	end := game.End()
	variant := map[bool]string{true: "Chess960"}[end.Chess960()]
	more, err := pgn.Parse(fmt.Sprintf("[Variant %q] [FEN %q] %s", variant, end.FEN(), f.moves))
	if fault, ok := errors.AsType[*pgn.ParseError](err); ok {
		err = fault.Err // its line is not one of the input's
	}
	if err != nil {
		return fmt.Errorf("--moves: %w", err)
	}
	game.Main.Moves = append(game.Main.Moves, more.Main.Moves...)
	return nil
}

type drawAnswer struct {
	SVG string `json:"svg"`
}

func (a drawAnswer) WriteText(w io.Writer) { fmt.Fprint(w, a.SVG) }
