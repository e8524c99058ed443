// Package chess holds the verbs of "petak chess".
package chess

import "github.com/spf13/cobra"

// Verbs returns the verbs of chess.
func Verbs() []*cobra.Command {
	return []*cobra.Command{
		playVerb(), solveVerb(), endgameVerb(), reviewVerb(), compareVerb(), drawVerb(), traceVerb(),
		perftVerb(), pgnVerb(), exploreVerb(), bookVerb(), reportVerb(), puzzlesVerb(), uciVerb(), matchVerb(), benchVerb(),
	}
}
