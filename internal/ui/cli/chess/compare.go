package chess

import (
	"context"
	"fmt"
	"io"
	"iter"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/art/diagram"
	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/ui/cli/learnverb"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// leastTimed is how long a count is repeated. The quickest run is the one that
// other programs disturbed least.
const leastTimed = 50 * time.Millisecond

// ladder holds the ways of counting, from the plainest to the fastest.
var ladder = []struct {
	board, lastPly string
	perft          func(context.Context, *chess.Position, int) (uint64, error)
}{
	{"mailbox", "listed", mailboxRules{}.perft},
	{"bitboard", "listed", perftByLists},
	{"bitboard", "counted", bitboardRules{}.perft},
}

func compareVerb() *cobra.Command {
	var (
		input  = positionFlags{orStart: true}
		depth  int
		report learnverb.Report
	)
	cmd := verb.New(verb.Spec{
		Use:   "compare [FILE...]",
		Short: "Time the mailbox and the bitboards on the same positions",
		Long: `Count the same tree of moves on the 10×12 mailbox and on bitboards, on one
core, and show what each took. The bitboards run twice: listing the moves of the
last ply, as a search would, and only counting them, as perft does.`,
		Example: "petak chess compare\npetak chess compare --depth 5 --start 0",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			if err := report.KeepInputs(args...); err != nil {
				return err
			}
			positions, err := input.positions(env, args)
			if err != nil {
				return err
			}
			env.Threads = 1 // so that nothing disturbs the timing
			chart := diagram.Chart{Title: "The cost of counting the tree of moves", Size: "depth, in plies", Cost: "microseconds"}
			return report.Write(env, chart, []any{"board", "last_ply", "depth", "nodes", "seconds"}, func() error {
				return verb.Each(ctx, env, atDepths(positions, depth, report.Charts()), func() verb.Worker[comparison] {
					return func(ctx context.Context, item verb.Item[comparison]) (verb.Answer, error) {
						c, err := compareBoards(ctx, item.Value.position, item.Value.Depth)
						if err != nil {
							return nil, err
						}
						return report.Add(c), nil
					}
				})
			})
		},
	})
	input.addTo(cmd)
	report.AddTo(cmd, "the time against the depth")
	verb.IntFlag(cmd, &depth, "depth", 4, 1, chess.MaxPerftDepth, "plies to look ahead")
	return cmd
}

// atDepths yields each position at the depth, or at every depth up to it.
func atDepths(positions iter.Seq[verb.Item[chess.Position]], last int, every bool) iter.Seq[verb.Item[comparison]] {
	return func(yield func(verb.Item[comparison]) bool) {
		for p := range positions {
			first := last
			if every && p.Err == nil {
				first = 1
			}
			for depth := first; depth <= last; depth++ {
				if !yield(verb.Item[comparison]{Value: comparison{Depth: depth, position: p.Value}, Err: p.Err, File: p.File, Line: p.Line}) {
					return
				}
			}
		}
	}
}

type comparison struct {
	Depth  int        `json:"depth"`
	Nodes  uint64     `json:"nodes"`
	Boards []boardRun `json:"boards"`

	position chess.Position
}

type boardRun struct {
	Board   string  `json:"board"`
	LastPly string  `json:"last_ply"`
	Seconds float64 `json:"seconds"`
}

func compareBoards(ctx context.Context, p chess.Position, depth int) (*comparison, error) {
	c := &comparison{Depth: depth, position: p}
	for i, rung := range ladder {
		best := time.Duration(math.MaxInt64)
		for first := time.Now(); best == math.MaxInt64 || time.Since(first) < leastTimed; {
			began := time.Now()
			nodes, err := rung.perft(ctx, &p, depth)
			best = min(best, max(time.Since(began), time.Nanosecond))
			if err != nil {
				return nil, err
			}
			if i > 0 && nodes != c.Nodes {
				return nil, fmt.Errorf("the boards disagree, with %d nodes and %d: this is a fault in petak", c.Nodes, nodes)
			}
			c.Nodes = nodes
		}
		c.Boards = append(c.Boards, boardRun{rung.board, rung.lastPly, best.Seconds()})
	}
	return c, nil
}

// perftByLists counts with the calls that a search makes.
func perftByLists(ctx context.Context, p *chess.Position, depth int) (nodes uint64, err error) {
	if depth > 2 {
		if err := halt.Err(ctx); err != nil {
			return 0, err
		}
	}
	var buffer [chess.MaxMoves]chess.Move
	moves := p.AppendMoves(buffer[:0])
	if depth == 1 {
		return uint64(len(moves)), nil
	}
	var next chess.Position // declared in the loop, it would be allocated
	for _, m := range moves {
		next = *p
		next.Make(m)
		below, err := perftByLists(ctx, &next, depth-1)
		if err != nil {
			return 0, err
		}
		nodes += below
	}
	return nodes, nil
}

func (c *comparison) Rows() (rows [][]any) {
	for _, run := range c.Boards {
		rows = append(rows, []any{run.Board, run.LastPly, c.Depth, c.Nodes, run.Seconds})
	}
	return rows
}

func (c *comparison) Points() (points []diagram.Point) {
	for _, run := range c.Boards {
		points = append(points, diagram.Point{Series: run.Board + ", " + run.LastPly, Size: c.Depth, Cost: run.Seconds * 1e6})
	}
	return points
}

func (c *comparison) WriteText(w io.Writer) {
	writeBoard(w, &c.position)
	fmt.Fprintf(w, "Nodes at depth %d: %d on both boards\n\n", c.Depth, c.Nodes)
	fmt.Fprintf(w, "%-9s %-8s %12s %16s %8s\n", "Board", "Last ply", "Time", "Million nodes/s", "Speed")
	for _, run := range c.Boards {
		fmt.Fprintf(w, "%-9s %-8s %9.3f ms %16.1f %7.1f×\n", run.Board, run.LastPly,
			run.Seconds*1e3, float64(c.Nodes)/run.Seconds/1e6, c.Boards[0].Seconds/run.Seconds)
	}
	fmt.Fprintln(w)
}
