package chess

import (
	"context"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/opening"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/fentext"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// placeFlags name one position: by its FEN, by the moves to it, or by both.
type placeFlags struct{ fen, moves string }

func (f *placeFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.fen, "fen", "startpos", "the position, in `FEN`")
	cmd.Flags().StringVar(&f.moves, "moves", "", "`MOVES` to play first, such as '1. e4 c5'")
}

func (f *placeFlags) position() (chess.Position, error) {
	pos, err := fentext.Parse(f.fen, false)
	if err != nil || f.moves == "" {
		return pos, verb.At("--fen", 0, err)
	}
	variant := "Standard"
	if pos.Chess960() {
		variant = "Chess960"
	}
	game, err := pgn.Parse(fmt.Sprintf("[Variant %q] [FEN %q] %s", variant, pos.FEN(), f.moves))
	if err != nil {
		return pos, verb.At("--moves", 0, err)
	}
	return game.End(), nil
}

func exploreVerb() *cobra.Command {
	var (
		place  placeFlags
		choice gameChoice
	)
	cmd := verb.New(verb.Spec{
		Use:   "explore [FILE...]",
		Short: "Show the moves and scores from a position, in a file of games",
		Long: `Count the games whose main line reaches a position, by any order of moves, and
what became of each move from there. A game counts once, with the move that it
played on first reaching the position. --tag is as for "petak chess pgn".`,
		Example: "petak chess explore games.pgn\n" +
			"petak chess explore games.pgn --moves '1. e4 c5' --tag Black~north",
		Run: func(ctx context.Context, env *verb.Env, files []string) error {
			filter, err := choice.filter(env)
			if err != nil {
				return err
			}
			pos, err := place.position()
			if err != nil {
				return err
			}
			return explore(ctx, env, files, filter, pos)
		},
	})
	place.addTo(cmd)
	choice.addTagFlag(cmd)
	return cmd
}

// A sequel is how a game went on from a position, and how it ended.
type sequel struct {
	move   chess.Move
	result chess.Result
}

func explore(ctx context.Context, env *verb.Env, files []string, filter gameFilter, pos chess.Position) error {
	target := pgn.PositionTarget(pos)
	find := func(entry pgn.Entry, found *[]sequel) ([]*pgn.ParseError, error) {
		if !filter.tags.passes(entry) {
			return nil, nil
		}
		ply, reached, err := entry.Reaches(&target)
		if !reached {
			return nil, err
		}
		game, err := chessSheet(entry)
		if err == nil {
			*found = append(*found, sequel{append(game.Moves, chess.NoMove)[ply], game.Result})
		}
		return game.Mended, err
	}
	var stats opening.Stats
	_, err := gamePass[[]sequel]{
		newWorker: func() func(pgn.Entry, *[]sequel) ([]*pgn.ParseError, error) { return find },
		add: func(found []sequel) error {
			for _, s := range found {
				stats.Add(s.move, s.result)
			}
			return nil
		},
	}.run(ctx, env, files)
	if err != nil {
		return err
	}
	return env.Print(newExploreAnswer(pos, stats))
}

// chessSheet reads a game whose result is to be believed, and so refuses a variant.
func chessSheet(entry pgn.Entry) (pgn.Sheet, error) {
	game, err := entry.Sheet()
	if err == nil {
		err = game.Tags.CheckRules()
	}
	return game, err
}

type exploreAnswer struct {
	opening.Tally
	Opening *opening.Opening `json:"opening"`
	Moves   []exploredMove   `json:"moves"`
}

type exploredMove struct {
	Move string `json:"move"`
	opening.Tally
	Opening *opening.Opening `json:"opening,omitempty"`
}

func nameAt(pos chess.Position) *opening.Opening {
	if name, ok := opening.At(pos); ok {
		return &name
	}
	return nil
}

func newExploreAnswer(pos chess.Position, stats opening.Stats) exploreAnswer {
	a := exploreAnswer{Tally: stats.Tally, Opening: nameAt(pos), Moves: []exploredMove{}}
	for _, m := range stats.Moves {
		a.Moves = append(a.Moves, exploredMove{pos.SAN(m.Move), m.Tally, nameAt(pos.After(m.Move))})
	}
	return a
}

func (a exploreAnswer) WriteText(w io.Writer) {
	if a.Opening != nil {
		fmt.Fprintln(w, a.Opening)
	}
	if a.Games == 0 {
		fmt.Fprintln(w, "No game reaches this position.")
		return
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Move\tGames\tWhite\tDraws\tBlack")
	for _, m := range append(a.Moves, exploredMove{Move: "All", Tally: a.Tally}) {
		share := func(games int) float64 { return 100 * float64(games) / float64(m.Games) }
		fmt.Fprintf(table, "%s\t%5d\t%4.0f%%\t%4.0f%%\t%4.0f%%", m.Move, m.Games, share(m.White), share(m.Draws), share(m.Black))
		if m.Opening != nil {
			fmt.Fprint(table, "  ", m.Opening)
		}
		fmt.Fprintln(table)
	}
	table.Flush()
}
