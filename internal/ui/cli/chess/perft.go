package chess

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// sharedDepth is the least depth at which one position is worth sharing among threads.
const sharedDepth = 5

func perftVerb() *cobra.Command {
	var (
		input = positionFlags{orStart: true}
		board = "bitboard"
		job   perftJob
	)
	cmd := verb.New(verb.Spec{
		Use:   "perft [FILE...]",
		Short: "Count the sequences of legal moves to a depth",
		Long: `Count the sequences of legal moves to a depth, from each position in FEN or
EPD, or from the start position; the file - is standard input. Move generators
are tested by these counts: where two disagree, --divide shows under which move.`,
		Example: "petak chess perft --depth 6\n" +
			"petak chess perft --depth 3 --divide --fen '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -'",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			positions, err := input.positions(env, args)
			if err != nil {
				return err
			}
			job.rules, job.threads = boards[board], env.Threads
			if job.depth >= sharedDepth {
				env.Threads = 1
			}
			return verb.Each(ctx, env, positions, func() verb.Worker[chess.Position] { return job.answer })
		},
	})
	input.addTo(cmd)
	verb.IntFlag(cmd, &job.depth, "depth", 5, 0, chess.MaxPerftDepth, "plies to look ahead")
	verb.ChoiceFlag(cmd, &board, "board", slices.Sorted(maps.Keys(boards)), "the board that counts")
	cmd.Flags().BoolVar(&job.divide, "divide", false, "also give the count under each move")
	return cmd
}

type perftJob struct {
	rules   rules
	depth   int
	threads int
	divide  bool
}

type perftAnswer struct {
	Nodes  uint64            `json:"nodes"`
	Divide map[string]uint64 `json:"divide,omitzero"`

	position chess.Position
	depth    int
	took     time.Duration
}

func (j *perftJob) answer(ctx context.Context, item verb.Item[chess.Position]) (verb.Answer, error) {
	a, began := &perftAnswer{position: item.Value, depth: j.depth}, time.Now()
	var err error
	if j.depth > 0 && j.divide || j.shared() {
		a.Divide, err = j.countUnderMoves(ctx, &a.position)
	} else {
		a.Nodes, err = j.rules.perft(ctx, &a.position, j.depth)
	}
	for _, nodes := range a.Divide {
		a.Nodes += nodes
	}
	if !j.divide {
		a.Divide = nil
	}
	a.took = time.Since(began)
	return a, err
}

func (j *perftJob) shared() bool { return j.threads > 1 && j.depth >= sharedDepth }

// countUnderMoves returns the count under each move. Threads share out the
// positions two plies on, of which there are enough to keep them all busy.
func (j *perftJob) countUnderMoves(ctx context.Context, p *chess.Position) (map[string]uint64, error) {
	plies, threads := 1, 1
	if j.shared() {
		plies, threads = 2, j.threads
	}
	first, err := j.rules.branches(p)
	if err != nil {
		return nil, err
	}
	counts := make(map[string]uint64, len(first))
	var tasks []branch
	for _, b := range first {
		counts[b.move] = 0
		below := []branch{b}
		if plies == 2 {
			if below, err = j.rules.branches(&b.after); err != nil {
				return nil, err
			}
		}
		for _, task := range below {
			tasks = append(tasks, branch{b.move, task.after})
		}
	}

	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(threads)
	for _, task := range tasks {
		group.Go(func() error {
			nodes, err := j.rules.perft(ctx, &task.after, j.depth-plies)
			mu.Lock()
			defer mu.Unlock()
			counts[task.move] += nodes
			return err
		})
	}
	return counts, group.Wait()
}

func (a *perftAnswer) WriteText(w io.Writer) {
	writeBoard(w, &a.position)
	// Engines print these lines in the same form, so diff finds a wrong count.
	for _, move := range slices.Sorted(maps.Keys(a.Divide)) {
		fmt.Fprintf(w, "%s: %d\n", move, a.Divide[move])
	}
	fmt.Fprintf(w, "Nodes at depth %d: %d", a.depth, a.Nodes)
	if a.took > 10*time.Millisecond {
		fmt.Fprintf(w, " (%.2f s, %.0f million a second)", a.took.Seconds(), float64(a.Nodes)/a.took.Seconds()/1e6)
	}
	fmt.Fprint(w, "\n\n")
}
