package chess

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/mailbox"
	"github.com/petak/petak/chess/minimax"
	answers "github.com/petak/petak/internal/app/answer/chess"
	"github.com/petak/petak/internal/app/trace"
	"github.com/petak/petak/internal/ui/cli/learnverb"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type traceFlags struct {
	learnverb.TraceFlags
	input            positionFlags
	algorithm, order string
	depth            int
}

func traceVerb() *cobra.Command {
	f := traceFlags{input: positionFlags{orStart: true}, algorithm: "alphabeta", order: string(minimax.BestFirst)}
	cmd := verb.New(verb.Spec{
		Use:   "trace [FILE...]",
		Short: "Watch a search, or the listing of moves, a step at a time",
		Long: `Run an algorithm a step at a time, from the start position unless another is given.

minimax visits every line to --depth, and alphabeta skips those that cannot change
the choice. The steps' values are in pawns for White: material, and a little for
the centre. [alpha, beta] is what White and Black can already get elsewhere.

mailbox lists the legal moves on the 10×12 board, and says why it refuses the rest.
bitboard finds the same moves as sets of squares, a piece at a time.`,
		Example: "petak chess trace --algorithm alphabeta --depth 2 --order listed --svg tree.svg\n" +
			"petak chess trace --algorithm mailbox --fen '4r1k1/8/8/8/8/8/4N3/4K3 w'",
		Run: f.run,
	})
	verb.ChoiceFlag(cmd, &f.algorithm, "algorithm", []string{"minimax", "alphabeta", "mailbox", "bitboard"}, "what to trace")
	verb.IntFlag(cmd, &f.depth, "depth", 2, 0, minimax.MaxDepth, "plies to look ahead")
	verb.ChoiceFlag(cmd, &f.order, "order", []string{string(minimax.AsListed), string(minimax.BestFirst), string(minimax.WorstFirst)},
		"try the moves as listed, or those first that look best, or worst")
	f.AddTo(cmd)
	f.input.addTo(cmd)
	return cmd
}

func (f *traceFlags) run(ctx context.Context, env *verb.Env, files []string) error {
	traceOne := f.traceSearch
	if f.algorithm == "mailbox" || f.algorithm == "bitboard" {
		if env.Given("depth") || env.Given("order") {
			return verb.Usagef("--depth and --order do not go with --algorithm %s", f.algorithm)
		}
		traceOne = f.traceMoves
	}
	if err := f.KeepInputs(files...); err != nil {
		return err
	}
	positions, err := f.input.positions(env, files)
	if err != nil {
		return err
	}
	env.Threads = 1 // the steps are written as they come
	return verb.Each(ctx, env, positions, func() verb.Worker[chess.Position] {
		return func(ctx context.Context, item verb.Item[chess.Position]) (verb.Answer, error) {
			return traceOne(ctx, env, item.Value)
		}
	})
}

// tracedSearch has "cp" even beside "mate", so that two searches can always be compared by it.
type tracedSearch struct {
	searchAnswer
	Nodes  int64 `json:"nodes"`
	Leaves int64 `json:"leaves"`
}

func (f *traceFlags) traceSearch(ctx context.Context, env *verb.Env, p chess.Position) (verb.Answer, error) {
	t := learnverb.NewTracer[trace.SearchStep](&f.TraceFlags, env)
	search := minimax.Search{Depth: f.depth, AlphaBeta: f.algorithm == "alphabeta", Order: minimax.Order(f.order)}
	result, err := trace.Search(ctx, search, p, t.Watch)
	if err != nil {
		return nil, err
	}
	if p.Turn() == chess.Black {
		result.Value = -result.Value
	}
	a := &tracedSearch{Nodes: result.Nodes, Leaves: result.Leaves}
	a.Variation, a.Centipawns, a.Depth = answers.NewVariation(p, result.Line), &result.Value, f.depth
	if moves, ok := minimax.MateIn(result.Value); ok {
		a.Mate = &moves
	}
	return t.Finish(a, func(steps []trace.SearchStep) []byte { return trace.SearchPicture(steps, a.Line) })
}

func (a *tracedSearch) WriteText(w io.Writer) {
	writeBoard(w, &a.Position)
	a.writeFinding(w)
	fmt.Fprintf(w, "Positions visited: %d, and judged: %d\n\n", a.Nodes, a.Leaves)
}

type movesAnswer struct {
	Moves []string `json:"moves"`
}

func (f *traceFlags) traceMoves(_ context.Context, env *verb.Env, p chess.Position) (verb.Answer, error) {
	if f.algorithm == "bitboard" {
		t := learnverb.NewTracer[trace.BitboardStep](&f.TraceFlags, env)
		return t.Finish(movesAnswer{trace.Bitboards(&p, t.Watch)}, trace.BitboardPicture)
	}
	t := learnverb.NewTracer[trace.BoardStep](&f.TraceFlags, env)
	board := mailbox.New(p)
	answer := movesAnswer{trace.Moves(board, t.Watch)}
	return t.Finish(answer, func(steps []trace.BoardStep) []byte { return trace.BoardPicture(trace.Contents(board), steps) })
}

func (a movesAnswer) WriteText(w io.Writer) {
	fmt.Fprintln(w, strings.TrimSuffix(verb.Plural(len(a.Moves), "legal move", "legal moves")+": "+strings.Join(a.Moves, " "), ": "))
}
