package chess

import "github.com/spf13/cobra"

func pgnVerbs() []*cobra.Command {
	return []*cobra.Command{solveVerb(), pgnVerb(), drawVerb()}
}
