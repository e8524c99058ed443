package chess

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess/uci"
	"github.com/petak/petak/internal/ui/cli/verb"
)

func uciVerb() *cobra.Command {
	var cmd *cobra.Command
	cmd = verb.New(verb.Spec{
		Use:   "uci",
		Short: "Be a UCI engine for a chess GUI or a match runner",
		Long: "Speak the Universal Chess Interface on standard input and output. Threads, strength\n" +
			"and the rest are UCI options, which the command \"uci\" lists. For a program that cannot\n" +
			"pass arguments, install cmd/petak-uci.",
		Example: `printf 'position startpos moves e2e4\ngo depth 12\n' | petak chess uci`,
		Args:    cobra.NoArgs,
		Run: func(ctx context.Context, env *verb.Env, _ []string) error {
			for _, flag := range uciHasNo {
				if env.Given(flag) {
					return verb.Usagef("--%s means nothing here: a UCI engine is set up by its commands", flag)
				}
			}
			return uci.Serve(ctx, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	})
	for _, flag := range uciHasNo {
		cmd.Flag(flag).Hidden = true
	}
	return cmd
}

// uciHasNo lists the common flags that the protocol replaces.
var uciHasNo = []string{"json", "threads", "seed", "time"}
