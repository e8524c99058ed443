package mahjong

import (
	"errors"
	"io/fs"
	"time"

	"github.com/spf13/cobra"

	playmahjong "github.com/petak/petak/internal/app/play/mahjong"
	"github.com/petak/petak/internal/ui/cli/playverb"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/internal/ui/tui"
	tuimahjong "github.com/petak/petak/internal/ui/tui/mahjong"
)

// playOptions are the flags of play.
type playOptions struct {
	playmahjong.Options
	layout layoutFlag
	daily  dayFlag
}

func playVerb() *cobra.Command {
	var o playOptions
	cmd := playverb.New(verb.Spec{
		Use:   "play [FILE]",
		Short: "Play in the terminal",
		Long: `Play a deal that can be won, or the first position in FILE. --seed is the
deal's number, the same as in "petak mahjong deal" and in the browser. A layout
from a file is kept, and can be chosen by its name from then on.`,
		Example: "petak mahjong play\npetak mahjong play --layout dragon --difficulty easy\npetak mahjong play --daily\npetak mahjong play --continue",
		Args:    cobra.MaximumNArgs(1),
	}, tuimahjong.Kind, o.start)
	o.layout.addTo(cmd)
	addDealFlags(cmd, &o.Difficulty, &o.Unchecked)
	addOccasionFlags(cmd, &o.daily, &o.Puzzle)
	return cmd
}

// patience is how long dealing may take before the player is told.
const patience = 700 * time.Millisecond

func (o *playOptions) start(env *verb.Env, table *tui.Table, args []string) (err error) {
	switch {
	case len(args) > 0 && (env.Given("difficulty") || o.Unchecked || o.daily.given || o.Puzzle):
		return verb.Usagef("--difficulty, --any, --daily and --puzzle describe a deal, so they cannot go with a file")
	case o.Unchecked && env.Given("difficulty"):
		return errAnyDifficulty
	}
	if env.Given("seed") {
		o.Deal = &env.Seed
	}
	if o.daily.given {
		o.Daily = o.daily.day.Format(time.DateOnly)
	}
	if err := o.readLayout(env, table); err != nil {
		return err
	}
	if len(args) > 0 {
		if o.Position, err = playverb.ReadFile(env, args[0]); err != nil {
			return err
		}
	}
	waiting := table.T("Shuffling until a deal can be won, which takes a while on this layout...")
	notice := time.AfterFunc(patience, func() { env.Notef("%s", waiting) })
	err = table.Start(o.Options)
	notice.Stop()
	if _, ok := errors.AsType[*playmahjong.PositionError](err); ok {
		return verb.At(args[0], 0, err)
	}
	return verb.At(o.FileName, 0, err)
}

func (o *playOptions) readLayout(env *verb.Env, table *tui.Table) (err error) {
	if _, ok := o.layout.builtin(); ok {
		o.Layout = string(o.layout)
		return nil
	}
	o.FileName, o.Layout = splitChoice(string(o.layout))
	o.File, err = playverb.ReadFile(env, o.FileName)
	if errors.Is(err, fs.ErrNotExist) && playmahjong.KeptNamed(table.Library(), string(o.layout)) != nil {
		o.FileName, o.Layout = "", string(o.layout)
		return nil
	}
	return explainMissing(o.FileName, err)
}
