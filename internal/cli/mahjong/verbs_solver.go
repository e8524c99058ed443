package mahjong

import "github.com/spf13/cobra"

func solverVerbs() []*cobra.Command {
	return []*cobra.Command{solveVerb(), dealVerb(), surveyVerb(), compareVerb()}
}
