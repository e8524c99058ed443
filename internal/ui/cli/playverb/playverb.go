// Package playverb is what the three "play" verbs have in common: the flags
// that choose a saved game, and the choice of the full screen or the prompt.
package playverb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/internal/ui/tui"
)

const help = `

In a terminal the game takes the full screen, where ? shows the keys. With
--plain, or without a terminal, it reads a line at a time, and "help" lists the
commands. Every move is saved as it is made, for the browser too.`

// Start gives a table the new game that the command line describes.
type Start func(env *verb.Env, table *tui.Table, args []string) error

type flags struct {
	plain, ascii, resume bool
	load                 string
}

// New returns a game's "play" verb. The spec has no Run, and every flag that
// the caller adds describes a new game.
func New(spec verb.Spec, kind tui.Kind, start Start) *cobra.Command {
	var (
		f   flags
		cmd *cobra.Command
	)
	spec.Long += help
	spec.Run = func(ctx context.Context, env *verb.Env, args []string) (err error) {
		if err := f.check(cmd, args); err != nil {
			return err
		}
		env.HideProgress()
		in, out := cmd.InOrStdin(), cmd.OutOrStdout()
		if slices.Contains(args, verb.Stdin) && verb.IsTerminal(out) {
			// The start comes down a pipe, and the person is still at the keyboard.
			if keyboard, screen, err := tea.OpenTTY(); err == nil {
				defer keyboard.Close()
				defer screen.Close()
				in = keyboard
			}
		}
		plain := f.plain || env.JSON || !verb.IsTerminal(in) || !verb.IsTerminal(out) || os.Getenv("TERM") == "dumb"
		setup := tui.Setup{Plain: plain, Language: cmp.Or(Language(cmd), words.FromLocale(os.Getenv))}
		if env.JSON {
			setup.Language = words.English
		} else if verb.IsTerminal(in) && verb.IsTerminal(out) {
			setup.Menu = &tui.Menu{In: in, Out: out, Language: setup.Language}
		}
		table := tui.NewTable(ctx, Library(), kind, setup)
		defer table.Close()
		switch {
		case f.resume:
			err = table.Continue()
		case env.Given("load"):
			err = table.Load(f.load)
		default:
			err = start(env, table, args)
		}
		if err != nil {
			return worded(err, setup.Language)
		}
		return f.play(env, table, in, out)
	}
	cmd = verb.New(spec)
	cmd.Flags().BoolVar(&f.plain, "plain", false, "read a line at a time, for screen readers and slow lines")
	cmd.Flags().BoolVar(&f.ascii, "ascii", false, "draw with ASCII characters alone")
	cmd.Flags().BoolVarP(&f.resume, "continue", "c", false, "go on with the last unfinished game")
	cmd.Flags().StringVar(&f.load, "load", "", "go on with the saved game that has this `NAME` or ID")
	cmd.Flags().Lookup("threads").Hidden = true
	cmd.Flags().Lookup("time").Hidden = true
	return cmd
}

// worded puts an error of package play into a language, and leaves any other as it is.
func worded(err error, lang words.Language) error {
	if text := words.Of(err).In(lang); text != err.Error() {
		return errors.New(text)
	}
	return err
}

// check refuses what describes a new game when a saved one is asked for.
func (f *flags) check(cmd *cobra.Command, args []string) (err error) {
	loads := cmd.Flags().Changed("load")
	switch {
	case !f.resume && !loads:
		return nil
	case f.resume && loads:
		return verb.Usagef("give --continue or --load, not both")
	case len(args) > 0:
		return verb.Usagef("a saved game needs no %s; name one with --load NAME", textfile.Quote(args[0]))
	}
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if !slices.Contains([]string{"plain", "ascii", "continue", "load", "json", "threads", "time", "lang", "encoding"}, flag.Name) {
			err = verb.Usagef("--%s describes a new game, so it cannot go with --continue or --load", flag.Name)
		}
	})
	return err
}

func (f *flags) play(env *verb.Env, table *tui.Table, in io.Reader, out io.Writer) error {
	if table.Plain() {
		err := table.Prompt(in, out, tui.PromptOptions{Terminal: verb.IsTerminal(in), JSON: env.JSON})
		if errors.As(err, new(*textfile.Error)) {
			return verb.At(verb.Stdin, 0, err)
		}
		return err
	}
	if err := table.FullScreen(in, out, os.Environ(), f.ascii); err != nil {
		return err
	}
	_, err := fmt.Fprintln(out, table.Farewell())
	return err
}

// maxFileBytes is as much as the browser may send for a new game.
const maxFileBytes = 16 << 20

// ReadFile returns a file that describes a new game.
func ReadFile(env *verb.Env, name string) ([]byte, error) {
	return verb.ReadFile(env, name, func(r io.Reader) ([]byte, error) {
		text, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
		if len(text) > maxFileBytes {
			return nil, fmt.Errorf("the file is %w of %d MiB", textfile.ErrLimit, maxFileBytes>>20)
		}
		if len(text) == 0 && err == nil {
			// In a game's options no bytes would mean no file, and so the usual start.
			return nil, errors.New("the file is empty")
		}
		return text, err
	})
}
