// Package chess holds the verbs of "petak chess".
package chess

import (
	"slices"

	"github.com/spf13/cobra"
)

// Verbs returns the verbs of chess.
func Verbs() []*cobra.Command {
	return append(slices.Concat(boardVerbs(), pgnVerbs(), engineVerbs()), playVerb())
}
