package chess

import "github.com/spf13/cobra"

func engineVerbs() []*cobra.Command {
	return []*cobra.Command{reviewVerb(), uciVerb(), matchVerb(), benchVerb()}
}
