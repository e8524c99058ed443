package chess

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/mate"
	"github.com/petak/petak/internal/ui/cli/verb"
)

const (
	maxSolveDepth = 100
	// solveNodes ends a search that was given no limit, after about a second.
	// A count, unlike a time, gives the same answer on every machine.
	solveNodes = 1_000_000
)

func solveVerb() *cobra.Command {
	var (
		input         positionFlags
		within, depth int
	)
	cmd := verb.New(verb.Spec{
		Use:   "solve [FILE...]",
		Short: "Find the best move, or prove a mate",
		Long: `Find the best move in each position, given in FEN or EPD. The engine thinks for
about a second, unless --depth or --time says otherwise.

--mate N is exact: it finds the shortest mate within N moves, or proves that
there is none. Where it finds none, --depth then asks the engine for a move.`,
		Example: "petak chess solve --mate 3 --fen '8/8/8/8/8/2K5/7R/1k6 w'\n" +
			"petak chess solve --depth 12 --fen startpos",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			positions, err := input.positions(env, args)
			if err != nil {
				return err
			}
			limits := engine.Limits{Depth: depth}
			if depth == 0 && env.Time == 0 {
				limits.Nodes = solveNodes
			}
			return verb.Each(ctx, env, positions, func() verb.Worker[chess.Position] {
				s := &positionSolver{within: within, limits: limits}
				s.searcher = sync.OnceValue(func() *engine.Searcher { return engine.NewSearcher(engine.Options{}) })
				return s.answer
			})
		},
	})
	input.addTo(cmd)
	verb.IntFlag(cmd, &within, "mate", 0, 1, mate.MaxMoves, "prove or refute a mate within this many moves")
	verb.IntFlag(cmd, &depth, "depth", 0, 1, maxSolveDepth, "plies for the engine to look ahead")
	return cmd
}

// positionSolver is one thread's memory.
type positionSolver struct {
	within   int
	limits   engine.Limits
	mates    mate.Solver
	searcher func() *engine.Searcher
}

func (s *positionSolver) answer(ctx context.Context, item verb.Item[chess.Position]) (verb.Answer, error) {
	if s.within == 0 {
		return s.search(ctx, item.Value)
	}
	a, err := s.prove(ctx, item.Value)
	if err != nil || a.Mate != nil || s.limits.Depth == 0 {
		return a, err
	}
	if a.best, err = s.search(ctx, item.Value); err == nil {
		a.solvedLine = a.best.solvedLine
	}
	return a, err
}

// solvedLine is the part that both kinds of answer have.
type solvedLine struct {
	Move *string  `json:"move"`
	Line []string `json:"line"`
	SAN  []string `json:"san"`

	position chess.Position
}

func newSolvedLine(start chess.Position, moves []chess.Move) solvedLine {
	l := solvedLine{Line: []string{}, SAN: []string{}, position: start}
	for _, m := range moves {
		l.Line, l.SAN = append(l.Line, start.UCI(m)), append(l.SAN, start.SAN(m))
		start.Make(m)
	}
	if len(moves) > 0 {
		l.Move = &l.Line[0]
	}
	return l
}

// numbered returns the line as people write it: "3... Kh8 4. Qf8#".
func (l *solvedLine) numbered() string {
	var b strings.Builder
	for i, san := range l.SAN {
		ply := i + int(l.position.Turn())
		if number := l.position.MoveNumber() + ply/2; ply%2 == 0 {
			fmt.Fprintf(&b, " %d.", number)
		} else if i == 0 {
			fmt.Fprintf(&b, " %d...", number)
		}
		b.WriteString(" " + san)
	}
	return strings.TrimSpace(b.String())
}

type searchAnswer struct {
	solvedLine
	Mate       *int `json:"mate,omitempty"`
	Centipawns *int `json:"cp,omitempty"`
	Depth      int  `json:"depth"`
}

func (s *positionSolver) search(ctx context.Context, pos chess.Position) (*searchAnswer, error) {
	s.searcher().Reset() // so that no answer depends on which thread gave it
	result, err := s.searcher().Search(ctx, pos, nil, s.limits)
	if err != nil {
		return nil, err
	}
	a := &searchAnswer{solvedLine: newSolvedLine(pos, result.Lines[0].Moves), Depth: result.Depth}
	if moves, ok := result.Score().Mate(); ok {
		a.Mate = &moves
	} else {
		a.Centipawns = new(int(result.Score()))
	}
	return a, nil
}

func (a *searchAnswer) WriteText(w io.Writer) {
	writeBoard(w, &a.position)
	a.writeFinding(w)
	fmt.Fprintln(w)
}

func (a *searchAnswer) writeFinding(w io.Writer) {
	if a.Move == nil {
		return
	}
	fmt.Fprintf(w, "Best move %s at depth %d: ", a.SAN[0], a.Depth)
	switch mover := a.position.Turn(); {
	case a.Mate == nil:
		fmt.Fprintf(w, "%v for %v", engine.Score(*a.Centipawns), mover)
	case *a.Mate > 0:
		fmt.Fprintf(w, "%v mates in %d", mover, *a.Mate)
	default:
		fmt.Fprintf(w, "%v is mated in %d", mover, -*a.Mate)
	}
	fmt.Fprintf(w, "\n%s\n", a.numbered())
}

type mateAnswer struct {
	solvedLine
	Mate     *int   `json:"mate"`
	Verdict  string `json:"verdict"`
	RuledOut int    `json:"ruled_out"`

	within int
	best   *searchAnswer
}

func (s *positionSolver) prove(ctx context.Context, pos chess.Position) (*mateAnswer, error) {
	result, err := s.mates.Solve(ctx, pos, s.within)
	a := &mateAnswer{solvedLine: newSolvedLine(pos, result.Line), Verdict: "none", RuledOut: result.RuledOut, within: s.within}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		a.Verdict, err = "unknown", nil
	case result.Length > 0:
		a.Mate, a.Verdict = &result.Length, "mate"
	case pos.IsCheckmate():
		a.Mate = new(0)
	}
	return a, err
}

func (a *mateAnswer) WriteText(w io.Writer) {
	writeBoard(w, &a.position)
	switch {
	case !a.position.HasMoves():
	case a.Mate != nil:
		fmt.Fprintf(w, "Mate in %d: %s\n", *a.Mate, a.numbered())
	case a.RuledOut == a.within:
		fmt.Fprintf(w, "There is no mate in %d.\n", a.within)
	case a.RuledOut == 0:
		fmt.Fprintln(w, "Time ran out.")
	default:
		fmt.Fprintf(w, "Time ran out. There is no mate in %d, but there may be one in %d.\n", a.RuledOut, a.RuledOut+1)
	}
	if a.best != nil {
		a.best.writeFinding(w)
	}
	fmt.Fprintln(w)
}
