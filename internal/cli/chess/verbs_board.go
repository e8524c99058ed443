package chess

import "github.com/spf13/cobra"

func boardVerbs() []*cobra.Command {
	return []*cobra.Command{perftVerb(), compareVerb()}
}
