// Package cli is the command line: petak GAME VERB [FILE...].
//
// Each game's verbs are in a folder of their own, built on package verb.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/ui/cli/chase"
	"github.com/petak/petak/internal/ui/cli/chess"
	"github.com/petak/petak/internal/ui/cli/mahjong"
	"github.com/petak/petak/internal/ui/cli/playverb"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// grace is how long a command has to end by itself after Ctrl-C, and to give its
// count so far. One that is blocked on its input never does.
const grace = 1500 * time.Millisecond

// Main runs the program and returns its exit status.
func Main() int {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the games
	ctx, stop := signal.NotifyContext(context.Background(), endings()...)
	defer stop()
	status := make(chan int, 1)
	go func() { status <- execute(ctx, newRoot()) }()
	select {
	case s := <-status:
		return s
	case <-ctx.Done():
	}
	select {
	case s := <-status:
		return s
	case <-time.After(grace):
		return verb.StatusInterrupted
	}
}

// endings are the signals that end a command tidily. SIGHUP comes when the
// terminal is closed, unless nohup has asked for it to be ignored.
func endings() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

func execute(ctx context.Context, root *cobra.Command) int {
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return verb.StatusOK
	}
	if status, ok := errors.AsType[verb.Exit](err); ok {
		return int(status)
	}
	fmt.Fprintf(root.ErrOrStderr(), "petak: %v\nSee '%s --help'.\n", err, cmd.CommandPath())
	return verb.StatusUsage
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "petak",
		Short: "Mahjong solitaire, chess and maze chase: can this still be won?",
		Long:  "Mahjong solitaire, chess and maze chase: can this still be won?\n\nAlone, petak serves the three games and opens the browser.",
		Example: `  petak
  petak mahjong deal --seed 42 | petak mahjong solve -
  petak chess solve --mate 2 --fen 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1'
  echo 'E..P..' | petak chase solve -`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	makeServe(root)
	playverb.AddLanguageFlag(root)
	root.AddCommand(
		serveCommand(),
		playCommand(),
		gamesCommand(),
		game("mahjong", "Mahjong solitaire: deals, verdicts and hints", mahjong.Verbs()),
		game("chess", "Chess: positions, games and mates", chess.Verbs()),
		game("chase", "Maze chase: routes, enemies and escapes", chase.Verbs()),
	)
	return root
}

// game groups verbs. Left alone, cobra answers a mistyped verb with the help
// and status 0.
func game(name, short string, verbs []*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use:                        name + " VERB",
		Short:                      short,
		SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cmd.Help()
			}
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
				return verb.Usagef("%s has no verb %q; did you mean %s?", name, args[0], strings.Join(near, " or "))
			}
			return verb.Usagef("%s has no verb %q", name, args[0])
		},
	}
	// The flags after a mistyped verb are that verb's, and not the fault.
	cmd.Flags().SetInterspersed(false)
	cmd.AddCommand(verbs...)
	return cmd
}

// release is set by tools/release, through the linker.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
