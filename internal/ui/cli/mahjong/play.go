package mahjong

import (
	"errors"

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
}

func playVerb() *cobra.Command {
	var o playOptions
	cmd := playverb.New(verb.Spec{
		Use:   "play [FILE]",
		Short: "Play in the terminal",
		Long: `Play a deal that can be won, or the first position in FILE. --seed is the
deal's number, the same as in "petak mahjong deal" and in the browser.`,
		Example: "petak mahjong play\npetak mahjong play --layout dragon --difficulty easy\npetak mahjong play --continue",
		Args:    cobra.MaximumNArgs(1),
	}, tuimahjong.Kind, o.start)
	o.layout.addTo(cmd)
	addDealFlags(cmd, &o.Difficulty, &o.Unchecked)
	return cmd
}

func (o *playOptions) start(env *verb.Env, table *tui.Table, args []string) (err error) {
	switch {
	case len(args) > 0 && (env.Given("difficulty") || o.Unchecked):
		return verb.Usagef("--difficulty and --any describe a deal, so they cannot go with a file")
	case o.Unchecked && env.Given("difficulty"):
		return errAnyDifficulty
	}
	if env.Given("seed") {
		o.Deal = &env.Seed
	}
	if err := o.readLayout(env); err != nil {
		return err
	}
	if len(args) > 0 {
		if o.Position, err = playverb.ReadFile(env, args[0]); err != nil {
			return err
		}
	}
	err = table.Start(o.Options)
	if _, ok := errors.AsType[*playmahjong.PositionError](err); ok {
		return verb.At(args[0], 0, err)
	}
	return verb.At(o.FileName, 0, err)
}

func (o *playOptions) readLayout(env *verb.Env) (err error) {
	if _, ok := o.layout.builtin(); ok {
		o.Layout = string(o.layout)
		return nil
	}
	o.FileName, o.Layout = splitChoice(string(o.layout))
	o.File, err = playverb.ReadFile(env, o.FileName)
	return explainMissing(o.FileName, err)
}
