package chase

import "github.com/spf13/cobra"

func enemyVerbs() []*cobra.Command {
	return []*cobra.Command{runVerb(), stepVerb(), compareVerb(), reviewVerb(), drawVerb()}
}
