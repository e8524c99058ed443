package chess

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/app/endings"
	playchess "github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/internal/ui/cli/playverb"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/internal/ui/tui"
	tuichess "github.com/petak/petak/internal/ui/tui/chess"
)

// playOptions are the flags of play.
type playOptions struct {
	playchess.Options
	clock    string
	practice playchess.Practice
}

func playVerb() *cobra.Command {
	var o playOptions
	cmd := playverb.New(verb.Spec{
		Use:   "play [FILE]",
		Short: "Play in the terminal",
		Long: `--level or --elo gives one side to the computer. Without them a terminal asks who
the opponent is, and otherwise two people play. FILE is a position in FEN, or a
game in PGN to play on or review; "save FILE.pgn" writes it back with all its notes.`,
		Example: "petak chess play --level 3\npetak chess play --level 5 --colour black --clock 5+3\npetak chess play --continue",
		Args:    cobra.MaximumNArgs(1),
	}, tuichess.Kind, o.start)
	verb.IntFlag(cmd, &o.Level, "level", 0, 0, int(engine.MaxLevel), "play the computer, from 1, which a beginner can beat, to 8; 0 is two people")
	verb.IntFlag(cmd, &o.Elo, "elo", 0, engine.MinElo, engine.MaxElo, "play the computer at this estimated rating")
	verb.IntFlag(cmd, &o.Game, "game", 0, 1, math.MaxInt32, "open this game of the file, counted from 1")
	verb.ChoiceFlag(cmd, &o.Colour, "colour", []string{"white", "black", "random"}, "your side against the computer (default: the side to move)")
	cmd.Flags().StringVar(&o.FEN, "fen", "", "start from this `FEN`")
	cmd.Flags().BoolVar(&o.Chess960, "chess960", false, "play Chess960, from a random array unless a position is given")
	cmd.Flags().StringVar(&o.clock, "clock", "", "each side's `MINUTES[+SECONDS]`; the seconds are added at each move")
	verb.ChoiceFlag(cmd, &o.practice.Exercise, "practice", endings.IDs(), "practise an ending against perfect play")
	verb.IntFlag(cmd, &o.practice.Distance, "distance", 0, 1, math.MaxInt8, "the moves that the exercise takes (default: its usual number)")
	return cmd
}

func (o *playOptions) start(env *verb.Env, table *tui.Table, args []string) (err error) {
	if env.Given("practice") || env.Given("distance") {
		return o.startPractice(env, table, args)
	}
	mayAsk := table.Menu() != nil && !env.Given("level") && !env.Given("elo")
	switch {
	case env.Given("level") && env.Given("elo"):
		return verb.Usagef("give --level or --elo, not both")
	case env.Given("game") && len(args) == 0:
		return verb.Usagef("--game chooses a game of a file, so it needs one")
	case o.Colour != "" && o.Level == 0 && o.Elo == 0 && !mayAsk:
		return verb.Usagef("--colour chooses your side against the computer, so it needs --level")
	case env.Given("fen") && len(args) > 0:
		return verb.Usagef("give --fen or a file, not both")
	case env.Given("fen") && strings.TrimSpace(o.FEN) == "":
		return verb.Usagef("--fen is empty")
	}
	if err := o.readClock(); err != nil {
		return err
	}
	random := rng.New(env.Seed)
	if o.Colour == "random" {
		o.Colour = []string{"white", "black"}[random.IntN(2)]
	}
	switch {
	case len(args) > 0:
		if o.File, err = verb.ReadFile(env, args[0], tuichess.ReadOpening); err != nil {
			return err
		}
	case o.Chess960 && o.FEN == "":
		o.Number = new(random.IntN(chess.Starts960))
	}
	if err = o.begin(table, strings.Join(args, ""), mayAsk); len(args) > 0 {
		return verb.At(args[0], 0, err)
	}
	return err
}

func (o *playOptions) startPractice(env *verb.Env, table *tui.Table, args []string) error {
	if !env.Given("practice") || len(args) > 0 || slices.ContainsFunc([]string{"level", "elo", "game", "colour", "fen", "chess960", "clock"}, env.Given) {
		return verb.Usagef("--practice sets the whole game up, and only --distance goes with it")
	}
	return tuichess.StartPractice(table, o.practice, func(doing string) { env.Notef("%s", doing) })
}

func (o *playOptions) begin(table *tui.Table, file string, mayAsk bool) error {
	preview, err := tuichess.Preview(table, o.Options)
	if err != nil {
		return err
	}
	// A game from a file has its players.
	if mayAsk && (!preview.Record || o.Colour != "") {
		if err := tuichess.AskOpponent(table, &o.Options); err != nil {
			return err
		}
	}
	return tuichess.Start(table, o.Options, preview, file)
}

// readClock reads a control as players say it: "5+3".
func (o *playOptions) readClock() error {
	if o.clock == "" {
		return nil
	}
	const mostMinutes = 24 * 60
	base, increment, adds := strings.Cut(strings.ReplaceAll(o.clock, " ", ""), "+")
	minutes, err := strconv.ParseFloat(base, 64)
	if adds && err == nil {
		o.Increment, err = strconv.Atoi(increment)
	}
	if inRange := minutes*60 >= 1 && minutes <= mostMinutes; err != nil || !inRange || o.Increment < 0 {
		return verb.Usagef("--clock takes minutes, up to a day's, and seconds to add at each move: 10, 5+3 or 0.5+1")
	}
	o.Seconds = int(math.Round(minutes * 60))
	return nil
}
