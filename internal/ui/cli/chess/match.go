package chess

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/internal/ui/cli/chess/match"
	"github.com/petak/petak/internal/ui/cli/verb"
)

const (
	maxMatchGames = 10_000_000
	sprtGames     = 100_000 // the default when a test is to end the match
)

var errMatchDecided = errors.New("the test has its answer")

type matchFlags struct {
	specs                [2]match.Spec
	games, nodes, depth  int
	clock, sprt          string
	openings, pgn        string
	margin               time.Duration
	playOut, useChess960 bool
}

func matchVerb() *cobra.Command {
	var f matchFlags
	cmd := verb.New(verb.Spec{
		Use:   "match ENGINE1 ENGINE2",
		Short: "Play two UCI engines against each other, and rate the difference",
		Long: "Play each opening twice, once with each engine as White, and give the first engine's score\n" +
			"and Elo difference with a 95% interval. An engine is a command, or \"petak\" for this one.\n" +
			"--threads is the number of games at once, and --time a fixed time for each move.\n" +
			"Ctrl-C ends the match with the result so far.",
		Example: `petak chess match petak petak --option2 Level=6 --nodes 5000 --games 20
petak chess match petak stockfish --clock 2+0.02 --games 200 --pgn games.pgn
petak chess match petak petak --option2 Without=null-move --nodes 5000 --sprt 0,10`,
		Args: cobra.ExactArgs(2),
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			f.specs[0].Command, f.specs[1].Command = args[0], args[1]
			m, err := f.plan(env)
			if err != nil {
				return err
			}
			return m.run(ctx, env)
		},
	})
	flags := cmd.Flags()
	verb.IntFlag(cmd, &f.games, "games", 100, 2, maxMatchGames, "games to play, an even number; with --sprt, until it ends")
	flags.StringVar(&f.clock, "clock", "2+0.02", "`SECONDS` for the game + for each move, or 40/300, unless another limit is given")
	verb.IntFlag(cmd, &f.nodes, "nodes", 0, 0, math.MaxInt32, "nodes for each move")
	verb.IntFlag(cmd, &f.depth, "depth", 0, 0, 100, "plies for each move")
	flags.DurationVar(&f.margin, "margin", 100*time.Millisecond, "how far an engine may overstep its clock")
	flags.StringArrayVar(&f.specs[0].Options, "option1", nil, "a UCI option of the first engine, as `NAME=VALUE`; may be repeated")
	flags.StringArrayVar(&f.specs[1].Options, "option2", nil, "the same for the second, as `NAME=VALUE`")
	flags.StringVar(&f.openings, "openings", "", "a `FILE` of FEN, EPD or (named *.pgn) games, shuffled by --seed (default: invented ones)")
	flags.BoolVar(&f.useChess960, "chess960", false, "play Chess960")
	flags.StringVar(&f.pgn, "pgn", "", "add the games to this `FILE`")
	flags.StringVar(&f.sprt, "sprt", "", "stop once it is clear which of two Elo differences, `LOW,HIGH`, is nearer the truth")
	flags.BoolVar(&f.playOut, "play-out", false, "play on even when both engines agree on the result")
	return cmd
}

// matchRun is a match and its result so far.
type matchRun struct {
	*matchFlags
	rules match.Rules
	test  *match.SPRT
	book  []*chess.Game
	out   io.Writer // for the games

	names    [2]string
	tally    match.Tally
	forfeits [2]int

	opened sync.Mutex
	tables []*match.Table
}

func (f *matchFlags) plan(env *verb.Env) (m *matchRun, err error) {
	m = &matchRun{matchFlags: f, out: io.Discard}
	m.rules = match.Rules{Margin: f.margin, PlayOut: f.playOut, Limits: engine.Limits{Nodes: int64(f.nodes), Depth: f.depth, Time: env.Time}}
	if env.Given("clock") || f.nodes == 0 && f.depth == 0 && env.Time == 0 {
		if m.rules.Control, err = match.ParseControl(f.clock); err != nil {
			return nil, verb.Usagef("--clock: %v", err)
		}
	}
	env.Time = 0 // it bounds a move, not a pair of games
	switch {
	case f.games%2 != 0:
		return nil, verb.Usagef("--games must be even, since each opening is played with both colours")
	case f.margin < 0:
		return nil, verb.Usagef("--margin cannot be negative")
	}
	if env.Given("sprt") {
		if m.test, err = parseSPRT(f.sprt); !env.Given("games") {
			f.games = sprtGames
		}
	}
	if err == nil && f.openings != "" {
		m.book, err = readBook(env, f.openings, f.useChess960)
	}
	return m, err
}

func parseSPRT(text string) (*match.SPRT, error) {
	const widest = 1000
	lowText, highText, _ := strings.Cut(text, ",")
	low, lowErr := strconv.ParseFloat(strings.TrimSpace(lowText), 64)
	high, highErr := strconv.ParseFloat(strings.TrimSpace(highText), 64)
	if lowErr == nil && highErr == nil && -widest <= low && low < high && high <= widest {
		return &match.SPRT{Low: low, High: high}, nil
	}
	return nil, verb.Usagef("--sprt takes two Elo differences, the lower first, such as 0,5")
}

func (m *matchRun) run(ctx context.Context, env *verb.Env) (err error) {
	defer func() {
		for _, table := range m.tables {
			table.Clear()
		}
	}()
	// A wrong command or option is reported once, before any file is touched.
	trial := m.newTable()
	names, err := trial.Seat(ctx)
	if trial.Clear(); err != nil {
		return err
	}
	m.names = matchNames(names, m.specs)
	if m.pgn != "" {
		file, openErr := os.OpenFile(m.pgn, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
		if openErr != nil {
			return openErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		m.out = file
	}

	newWorker := func() func(context.Context, verb.Item[uint64]) (playedPair, error) { return m.newWorker(env.Seed) }
	_, err = verb.Fold(ctx, env, verb.Count(env, m.games/2), newWorker, func(p playedPair) error { return m.add(env, p) })
	if errors.Is(err, errMatchDecided) {
		err = nil
	}
	if m.tally.Games() > 0 {
		err = errors.Join(err, env.Print(m.answer(env.Seed)))
	}
	return err
}

func (m *matchRun) newTable() *match.Table {
	m.opened.Lock()
	defer m.opened.Unlock()
	m.tables = append(m.tables, &match.Table{Specs: m.specs, Rules: m.rules})
	return m.tables[len(m.tables)-1]
}

// playedPair carries its error, since one that is not a forfeit ends the match.
type playedPair struct {
	games [2]match.Game
	err   error
}

func (m *matchRun) newWorker(seed uint64) func(context.Context, verb.Item[uint64]) (playedPair, error) {
	table, searcher := m.newTable(), engine.NewSearcher(engine.Options{Hash: 1})
	return func(ctx context.Context, item verb.Item[uint64]) (p playedPair, _ error) {
		var opening *chess.Game
		if len(m.book) > 0 {
			opening = m.book[item.Index%len(m.book)]
		} else {
			opening, p.err = match.Opening(ctx, searcher, rng.Derive(seed, uint64(item.Index)), m.useChess960)
		}
		if p.err == nil {
			p.games, p.err = table.Pair(ctx, opening)
		}
		return p, nil
	}
}

func (m *matchRun) add(env *verb.Env, p playedPair) error {
	if p.err != nil {
		return p.err
	}
	for white, g := range p.games {
		round := m.tally.Games() + white + 1
		for _, tag := range [][2]string{
			{"Event", "Engine match"}, {"Date", time.Now().Format("2006.01.02")}, {"Round", strconv.Itoa(round)},
			{"White", m.names[white]}, {"Black", m.names[1-white]},
		} {
			g.Tags.Set(tag[0], tag[1])
		}
		if g.Forfeit != "" {
			end := g.End()
			culprit := white ^ int(end.Turn())
			m.forfeits[culprit]++
			env.Notef("game %d: %s forfeits: %s", round, m.names[culprit], g.Forfeit)
		}
		if err := pgn.Write(m.out, g.Game); err != nil {
			return err
		}
	}
	if m.tally.Add(match.Halves(p.games)); m.test != nil && math.Abs(m.test.Ratio(&m.tally)) >= match.Bound {
		return errMatchDecided
	}
	return nil
}

// matchNames tells apart two engines that call themselves the same.
func matchNames(own [2]string, specs [2]match.Spec) (names [2]string) {
	for i, spec := range specs {
		if names[i] = own[i]; own[i] == "" || own[0] == own[1] && specs[0].Command != specs[1].Command {
			names[i] = spec.Command
		}
		if len(spec.Options) > 0 {
			names[i] += " (" + strings.Join(spec.Options, ", ") + ")"
		}
	}
	if names[0] == names[1] {
		return [2]string{fmt.Sprint(names[0], " 1"), fmt.Sprint(names[1], " 2")}
	}
	return names
}
