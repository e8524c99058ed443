package mahjong

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	answers "github.com/petak/petak/internal/app/answer/mahjong"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver"
)

// The names of the solvers.
const (
	learningSolver = "learning"
	bruteSolver    = "brute"
)

// memoryFlag is the value of --memory, in MiB.
type memoryFlag int

func (f *memoryFlag) addTo(cmd *cobra.Command, mebibytes int) {
	const most = 2047 // the bytes must fit an int of 32 bits
	verb.IntFlag(cmd, (*int)(f), "memory", mebibytes, 1, most, "MiB that one search may fill before it answers unknown")
}

func (f memoryFlag) bytes() int { return int(f) << 20 }

// solveOptions are the flags of solve.
type solveOptions struct {
	layout layoutFlag
	memory memoryFlag
	solver string
	proof  bool
}

func solveVerb() *cobra.Command {
	options := solveOptions{solver: learningSolver}
	cmd := verb.New(verb.Spec{
		Use:   "solve [FILE...]",
		Short: "Say whether a position can be won, and how or why not",
		Long: `Say whether each position can be won. This peeks at every face; unseen ones (??)
are first drawn at random. A win comes with its moves, and a loss with a proof:
a minimal set of kinds that lock each other.

A position is a line of faces, as deal writes them, its JSON, a matrix file or
a game's record.`,
		Example: "petak mahjong deal --seed 42 | petak mahjong solve\npetak mahjong deal --seed 1 --count 100 --any --line | petak mahjong solve --json",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			items, err := options.layout.positions(env, args)
			if err != nil {
				return err
			}
			options.proof = options.proof || !env.JSON && !env.Given("proof")
			return verb.Each(ctx, env, items, func() verb.Worker[source] { return options.newWorker(env.Seed) })
		},
	})
	options.layout.addTo(cmd)
	options.memory.addTo(cmd, solver.DefaultMaxBytes>>20)
	verb.ChoiceFlag(cmd, &options.solver, "solver", []string{learningSolver, bruteSolver}, "the fast solver, or the textbook one for small boards")
	cmd.Flags().BoolVar(&options.proof, "proof", false, "prove each loss in JSON too")
	return cmd
}

func (o *solveOptions) newWorker(seed uint64) verb.Worker[source] {
	s := answers.Solver{Learning: solver.Solver{MaxBytes: o.memory.bytes()}, Brute: o.solver == bruteSolver, Prove: o.proof}
	return func(ctx context.Context, item verb.Item[source]) (verb.Answer, error) {
		p, err := item.Value.position()
		if err != nil {
			return nil, err
		}
		solution, err := s.Solve(ctx, p, seed, item.Index)
		return &solveAnswer{solution, o}, err
	}
}

// completePosition returns an item's position with any unseen faces drawn, and whether there were any.
func completePosition(item verb.Item[source], seed uint64) (p mahjong.Position, drawn bool, err error) {
	if p, err = item.Value.position(); err != nil {
		return p, false, err
	}
	return answers.Complete(p, seed, item.Index)
}

type solveAnswer struct {
	answers.Solution
	options *solveOptions
}

func (a *solveAnswer) WriteText(w io.Writer) {
	if a.Position.Remaining() == 0 {
		fmt.Fprint(w, "Winnable: the board is already clear.\n\n")
		return
	}
	writeBoard(w, a.Position, a.Proof.Slots...)
	fmt.Fprintf(w, "%s\n\n", boardKey)
	if a.Drawn {
		fmt.Fprintf(w, "The unseen faces were drawn at random, so the verdict is for this position only:\n%s\n\n", a.Position.Line())
	}
	switch {
	case a.Verdict == solver.Winnable:
		fmt.Fprintln(w, "Winnable, by one who can see every face. Take these pairs, row by row:")
		writeMoves(w, a.Position, a.Moves)
	case a.Verdict == solver.Unwinnable:
		a.writeLoss(w)
	case a.Late:
		fmt.Fprintf(w, "Unknown: --time ran out after %d nodes.\n", a.Nodes)
	default:
		fmt.Fprintf(w, "Unknown: the search grew to %d nodes and reached its limit of %d MiB (--memory).\n", a.Nodes, a.options.memory)
	}
	fmt.Fprintln(w)
}

func (a *solveAnswer) writeLoss(w io.Writer) {
	if a.Proof.Kinds == nil {
		fmt.Fprintln(w, "Unwinnable.")
		return
	}
	fmt.Fprintf(w, "Unwinnable. %v\nThose that show are marked *so* on the board.\n", a.Proof)
	for _, lock := range a.Proof.Locks {
		fmt.Fprintf(w, "  %s\n", lock.Describe(a.Position))
	}
	var loose []string
	for _, slot := range a.Proof.Slots {
		if !slices.ContainsFunc(a.Proof.Locks, func(lock solver.Lock) bool { return lock.Slot == slot }) {
			loose = append(loose, fmt.Sprintf("%v (%d)", a.Position.Tiles[slot], slot))
		}
	}
	fmt.Fprintf(w, "  within reach: %s\n", strings.Join(loose, ", "))
}

func writeMoves(w io.Writer, p mahjong.Position, moves []mahjong.Move) {
	const perRow = 4
	for first := 0; first < len(moves); first += perRow {
		var row strings.Builder
		for i, move := range moves[first:min(first+perRow, len(moves))] {
			fmt.Fprintf(&row, "%3d. %-15s", first+i+1, describeMove(p, move))
		}
		fmt.Fprintln(w, strings.TrimRight(row.String(), " "))
	}
}
