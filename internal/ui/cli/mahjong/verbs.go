// Package mahjong holds the verbs of "petak mahjong".
package mahjong

import "github.com/spf13/cobra"

// Verbs returns the verbs of Mahjong solitaire.
func Verbs() []*cobra.Command {
	return []*cobra.Command{
		playVerb(), solveVerb(), reviewVerb(), compareVerb(), drawVerb(), traceVerb(),
		dealVerb(), hintVerb(), layoutsVerb(), surveyVerb(),
	}
}
