package playverb

import (
	"github.com/spf13/cobra"

	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/internal/app/endings"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/games"
	"github.com/petak/petak/internal/app/store/disk"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// Library returns the user's saved games, with all that this program can provide them.
func Library() *play.Library {
	library := games.Library(disk.Default())
	play.Provide(library, endings.New(endgame.Options{Folder: endgame.DefaultFolder()}))
	return library
}

// AddLanguageFlag gives --lang to a command and all those below it.
func AddLanguageFlag(root *cobra.Command) {
	root.PersistentFlags().Var(verb.Choice(new(string), []string{string(words.English), string(words.Indonesian)}), "lang",
		"the language of play and the page (default: the locale's, or the browser's)")
}

// Language returns what --lang gave, or "".
func Language(cmd *cobra.Command) words.Language {
	return words.Language(cmd.Flag("lang").Value.String())
}
