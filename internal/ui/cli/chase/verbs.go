// Package chase holds the verbs of "petak chase".
package chase

import "github.com/spf13/cobra"

// Verbs returns the verbs of maze chase.
func Verbs() []*cobra.Command {
	return []*cobra.Command{
		playVerb(), solveVerb(), reviewVerb(), compareVerb(), drawVerb(), traceVerb(),
		mapVerb(), routeVerb(), runVerb(), stepVerb(), sightVerb(), sneakVerb(),
	}
}
