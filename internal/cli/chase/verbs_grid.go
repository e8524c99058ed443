package chase

import "github.com/spf13/cobra"

func gridVerbs() []*cobra.Command {
	return []*cobra.Command{mapVerb(), routeVerb(), solveVerb()}
}
