package cli

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/ui/cli/playverb"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/internal/ui/tui"
)

// offeredSaves is how many saved games "petak play" lists.
const offeredSaves = 9

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play in the terminal: choose a game, or a saved one",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			args, err := chooseGame(cmd)
			if cmd.Context().Err() != nil {
				return verb.Exit(verb.StatusInterrupted)
			} else if err != nil {
				return err
			}
			cmd.Flags().Visit(func(flag *pflag.Flag) { args = append(args, "--"+flag.Name+"="+flag.Value.String()) })
			root := newRoot()
			root.SetArgs(args)
			return root.ExecuteContext(cmd.Context())
		},
	}
	cmd.Flags().Bool("plain", false, "read a line at a time, for screen readers and slow lines")
	cmd.Flags().Bool("ascii", false, "draw with ASCII characters alone")
	return cmd
}

// chooseGame returns the command line that plays what the person chooses.
func chooseGame(cmd *cobra.Command) (args []string, err error) {
	menu := tui.Menu{In: cmd.InOrStdin(), Out: cmd.OutOrStdout(), Language: cmp.Or(playverb.Language(cmd), words.FromLocale(os.Getenv))}
	choices := []words.Phrase{words.Say("Mahjong"), words.Say("Chess"), words.Say("Chase")}
	commands := [][]string{{"mahjong", "play"}, {"chess", "play"}, {"chase", "play"}}
	unfinished, err := playverb.Library().Unfinished(offeredSaves)
	if err != nil {
		return nil, err
	}
	for _, saved := range unfinished {
		choices = append(choices, words.Say("Go on: %s", tui.Describe(saved, menu.Language)))
		commands = append(commands, []string{saved.Game, "play", "--load", saved.ID})
	}
	chosen, err := menu.Choose(cmd.Context(), words.Say("What would you like to play?"), choices)
	return commands[chosen], err
}
