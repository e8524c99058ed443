package mahjong

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	answers "github.com/petak/petak/internal/app/answer/mahjong"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
)

// dealOptions are the flags of deal.
type dealOptions struct {
	layout     layoutFlag
	count      int
	difficulty string
	unchecked  bool
	line       bool
	matrix     bool
	daily      dayFlag
	puzzle     bool
}

func dealVerb() *cobra.Command {
	options := dealOptions{difficulty: deal.Any.String()}
	cmd := verb.New(verb.Spec{
		Use:   "deal",
		Short: "Shuffle a deal that can be won",
		Long: `Shuffle until the deal can be won, so that every winnable deal is equally likely.
Deal k of a batch is the deal of seed N+k, the same on every machine.

Difficulty is how many of 100 games simple players win without peeking:
easy from 25, medium from 3, hard below that.

The output can be saved or piped to the other verbs as it is: they skip the
picture, whose lines begin with #, and each deal's line carries its layout.`,
		Example: "petak mahjong deal --seed 42\npetak mahjong deal --layout dragon --difficulty easy --count 10 --line",
		Args:    cobra.NoArgs,
		Run:     options.run,
	})
	options.layout.addTo(cmd)
	verb.IntFlag(cmd, &options.count, "count", 1, 0, math.MaxInt, "deals to make")
	addDealFlags(cmd, &options.difficulty, &options.unchecked)
	cmd.Flags().BoolVar(&options.line, "line", false, "write only each deal's line of faces")
	cmd.Flags().BoolVar(&options.matrix, "matrix", false, "write the deal as a matrix file")
	addOccasionFlags(cmd, &options.daily, &options.puzzle)
	cmd.MarkFlagsMutuallyExclusive("daily", "count")
	return cmd
}

// addDealFlags adds --difficulty and --any.
func addDealFlags(cmd *cobra.Command, difficulty *string, unchecked *bool) {
	var bands []string
	for _, band := range deal.Bands() {
		bands = append(bands, band.String())
	}
	verb.ChoiceFlag(cmd, difficulty, "difficulty", bands, "how often players who do not peek should win")
	cmd.Flags().BoolVar(unchecked, "any", false, "keep the first shuffle, winnable or not")
}

// dayFlag is the value of --daily.
type dayFlag struct {
	day   time.Time
	given bool
}

func (f *dayFlag) Type() string   { return "DATE" }
func (f *dayFlag) String() string { return "" }

func (f *dayFlag) Set(text string) (err error) {
	if f.given = true; text == "today" {
		f.day = time.Now()
	} else if f.day, err = time.Parse(time.DateOnly, text); err != nil {
		return errors.New("give a date such as 2027-01-31, or none for today")
	}
	return nil
}

// addOccasionFlags adds --daily and --puzzle, each of which settles the layout and the difficulty.
func addOccasionFlags(cmd *cobra.Command, daily *dayFlag, puzzle *bool) {
	cmd.Flags().Var(daily, "daily", "the deal of the day, which is the same everywhere; --daily=2027-01-31 for another day's")
	cmd.Flags().Lookup("daily").NoOptDefVal = "today"
	cmd.Flags().BoolVar(puzzle, "puzzle", false, "a late position with every face shown, in which exactly one choice wins")
	for _, settled := range []string{"layout", "difficulty", "any"} {
		cmd.MarkFlagsMutuallyExclusive("daily", "puzzle", settled)
	}
	cmd.MarkFlagsMutuallyExclusive("daily", "seed")
}

var errAnyDifficulty = verb.Usagef("--difficulty chooses among winnable deals, so it cannot go with --any")

func (o *dealOptions) run(ctx context.Context, env *verb.Env, _ []string) error {
	band, err := deal.ParseBand(o.difficulty)
	switch {
	case err != nil:
		return err
	case o.unchecked && band != deal.Any:
		return errAnyDifficulty
	case o.matrix && (o.line || env.JSON):
		return verb.Usagef("--matrix cannot go with --line or --json")
	case o.matrix && o.count > 1:
		return verb.Usagef("a matrix file holds one deal, so --matrix cannot go with --count")
	}
	layout, err := o.layout.load(env)
	if err != nil {
		return err
	}
	if o.daily.given {
		layout, env.Seed = deal.Daily(o.daily.day)
	}
	// A layout that allows no deal is one fault, not one for each seed.
	if !o.unchecked && o.count > 0 {
		if err := checkClearable(ctx, env, o.layout, layout); err != nil {
			return err
		}
	}
	warn := sync.OnceFunc(func() {
		env.Notef("Winnable shuffles are too rare or too hard to find on this layout, so deals are constructed from a solution.")
	})
	return verb.Each(ctx, env, verb.Count(env, o.count), func() verb.Worker[uint64] {
		dealer := deal.Dealer{Band: band}
		return func(ctx context.Context, seed verb.Item[uint64]) (_ verb.Answer, err error) {
			answer := &dealAnswer{options: o}
			switch {
			case o.unchecked:
				answer.Deal = answers.Shuffled(layout, seed.Value)
			case o.puzzle:
				answer.Deal, err = answers.Puzzle(ctx, seed.Value)
			default:
				answer.Deal, err = answers.Winnable(ctx, &dealer, layout, seed.Value)
			}
			if answer.Constructed {
				warn()
			}
			return answer, err
		}
	})
}

// checkClearable refuses a layout that no deal can clear.
func checkClearable(ctx context.Context, env *verb.Env, flag layoutFlag, layout *mahjong.Layout) error {
	ctx, cancel := env.Think(ctx)
	defer cancel()
	if clearable, err := deal.Clearable(ctx, layout); err == nil && !clearable {
		return verb.At(string(flag), 0, deal.ErrUnclearable)
	}
	return nil // a question that ran out of time is left to the deals themselves
}

type dealAnswer struct {
	answers.Deal
	options *dealOptions
}

func (a *dealAnswer) WriteText(w io.Writer) {
	switch {
	case a.options.matrix:
		_ = a.Position.WriteMatrix(w) // w does not fail, and a deal is valid
	case a.options.line:
		fmt.Fprintln(w, a.Position.Line())
	default:
		var picture strings.Builder
		fmt.Fprintf(&picture, "Deal %d of %s: %s.\n", a.Seed, a.Position.Layout.Name(), a.describe())
		writeBoard(&picture, a.Position)
		fmt.Fprintln(&picture, boardKey)
		for line := range strings.Lines(picture.String()) {
			fmt.Fprintln(w, strings.TrimSpace("# "+line))
		}
		fmt.Fprintf(w, "%s\n\n", a.Position.Line())
	}
}

func (a *dealAnswer) describe() string {
	if a.options.unchecked {
		return "shuffled once, and perhaps not winnable"
	}
	if a.options.puzzle {
		return "a puzzle, in which only one of the free pairs wins"
	}
	words := "winnable"
	if a.Constructed {
		words = "constructed to be winnable"
	}
	if rating, err := deal.Rate(a.Position); err == nil {
		words += fmt.Sprintf(", %v (simple players win %d games of 100)", rating.Band(), rating)
	}
	return words
}
