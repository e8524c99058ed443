package mahjong

import "github.com/spf13/cobra"

func gameVerbs() []*cobra.Command {
	return []*cobra.Command{hintVerb(), reviewVerb(), drawVerb(), layoutsVerb()}
}
