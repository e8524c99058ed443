package cli

import (
	"fmt"
	"io"
	"net"
	"strconv"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/ui/cli/chess"
	"github.com/petak/petak/internal/ui/cli/playverb"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/internal/ui/web"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Play in the browser; petak alone does the same",
		Long: "Serves the three games and opens the browser. On an address other than loopback,\n" +
			"the URL that is printed holds a token without which nobody is let in.",
		Example: "  petak serve --no-browser --addr 127.0.0.1:8000",
		Args:    cobra.NoArgs,
	}
	makeServe(cmd)
	return cmd
}

// makeServe has a command run the server.
func makeServe(cmd *cobra.Command) {
	address := cmd.Flags().String("addr", "", "listen on `HOST:PORT` (default "+web.DefaultAddress+", or a free port)")
	noBrowser := cmd.Flags().Bool("no-browser", false, "print the address without opening it")
	engine := cmd.Flags().String("engine", "", "analyse and review chess with the UCI engine that this `COMMAND` starts")
	options := cmd.Flags().StringArray("option", nil, "a UCI option of that engine, as `NAME=VALUE`; may be repeated")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		hostPort, err := listenAddress(*address)
		if err != nil {
			return err
		}
		library := playverb.Library()
		if *engine != "" {
			end, err := chess.ProvideAnalyst(cmd.Context(), library, *engine, *options)
			if err != nil {
				return verb.Usagef("--engine: %w", err)
			}
			defer end()
		} else if len(*options) > 0 {
			return verb.Usagef("--option sets an option of --engine, so it needs that")
		}
		server, err := web.Listen(library, hostPort)
		if err == nil {
			server.Language = playverb.Language(cmd)
			fmt.Fprintf(cmd.OutOrStdout(), "Petak is at %s\nCtrl-C stops it. Every move is saved as it is made.\n", server.URL())
			if !*noBrowser {
				go openBrowser(cmd.ErrOrStderr(), server.URL())
			}
			err = server.Serve(cmd.Context())
		}
		if err != nil {
			fmt.Fprintln(cmd.ErrOrStderr(), "petak:", err)
			return verb.Exit(verb.StatusBadInput)
		}
		return nil
	}
}

// listenAddress checks --addr. A port alone is on loopback.
func listenAddress(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = "127.0.0.1", address
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", verb.Usagef("--addr takes HOST:PORT with a port up to 65535, such as 127.0.0.1:8000, not %q", address)
	}
	return net.JoinHostPort(host, port), nil
}

func openBrowser(stderr io.Writer, url string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(url) != nil {
		fmt.Fprintln(stderr, "No browser could be started; open that address in one.")
	}
}
