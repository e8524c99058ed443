package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/cli/playverb"
	"github.com/petak/petak/internal/ui/cli/verb"
)

func gamesCommand() *cobra.Command {
	cmd := savesVerb(verb.Spec{
		Use:     "games",
		Short:   "List the saved games",
		Long:    "Lists the saved games, the last one played first. PETAK_HOME moves their folder.",
		Example: "petak games\npetak games export 'Sunday match' > sunday.petak",
		Args:    cobra.NoArgs,
	}, listGames)
	cmd.AddCommand(
		savesVerb(verb.Spec{
			Use: "export GAME", Short: "Write a saved game, named by its ID or its name",
			Example: "petak games export 'Sunday match' > sunday.petak", Args: cobra.ExactArgs(1),
		}, onGame(exportGame)),
		savesVerb(verb.Spec{
			Use: "import FILE...", Short: "Add exported games to the saved ones",
			Example: "petak games import sunday.petak",
		}, importGames),
		savesVerb(verb.Spec{
			Use: "rename GAME NAME", Short: "Name a saved game",
			Example: "petak games rename chess-k3x7qa 'Sunday match'", Args: cobra.ExactArgs(2),
		}, onGame(renameGame)),
		savesVerb(verb.Spec{
			Use: "delete GAME", Short: "Delete a saved game",
			Example: "petak games delete chess-k3x7qa", Args: cobra.ExactArgs(1),
		}, onGame(deleteGame)),
	)
	return cmd
}

type savesFunc func(env *verb.Env, library *play.Library, args []string) error

func savesVerb(spec verb.Spec, run savesFunc) *cobra.Command {
	spec.Run = func(_ context.Context, env *verb.Env, args []string) error {
		return run(env, playverb.Library(), args)
	}
	cmd := verb.New(spec)
	for _, unused := range []string{"threads", "seed", "time"} {
		cmd.Flags().Lookup(unused).Hidden = true
	}
	return cmd
}

// onGame finds the game that the first argument names. It does not choose among
// games that share a name, since the wrong one might be deleted.
func onGame(run func(env *verb.Env, library *play.Library, id string, args []string) error) savesFunc {
	return func(env *verb.Env, library *play.Library, args []string) error {
		found, err := library.FindAll("", args[0])
		if err != nil {
			return fmt.Errorf("%w; 'petak games' lists them", err)
		}
		if len(found) > 1 {
			var ids []string
			for _, game := range found {
				ids = append(ids, game.ID)
			}
			return fmt.Errorf("%d games have that name, so give an ID: %s", len(found), strings.Join(ids, ", "))
		}
		return verb.At(found[0].File, 0, run(env, library, found[0].ID, args))
	}
}

type savedGame struct{ play.Listing }

func (g savedGame) WriteText(w io.Writer) {
	name := cmp.Or(g.Name, g.Title.String())
	if g.Checkpoint {
		name += " (checkpoint)"
	}
	fmt.Fprintf(w, "%s\t%s\t%s\t%s\n", textfile.Plain(g.ID), g.Changed.Format("2006-01-02 15:04"), name, g.Status)
}

func listGames(env *verb.Env, library *play.Library, _ []string) error {
	list, err := library.List()
	if err != nil {
		return err
	}
	if len(list) == 0 && !env.JSON {
		_, err := fmt.Fprintf(env, "There are no saved games in %s.\n", library.Store().Dir())
		return err
	}
	columns := tabwriter.NewWriter(env, 0, 0, 2, ' ', 0)
	for _, game := range list {
		switch {
		case game.Problem != "":
			env.Fail(verb.At(game.File, 0, game.Err()))
		case env.JSON:
			err = env.Print(savedGame{game})
		default:
			savedGame{game}.WriteText(columns)
		}
	}
	return cmp.Or(err, columns.Flush())
}

// changedGame says what was done to a game.
type changedGame struct {
	ID   string `json:"id"`
	deed string
}

func (g changedGame) WriteText(w io.Writer) { fmt.Fprintln(w, g.deed, textfile.Plain(g.ID)) }

func exportGame(env *verb.Env, library *play.Library, id string, _ []string) error {
	text, err := library.Export(id)
	if err == nil {
		_, err = env.Write(text)
	}
	return err
}

func renameGame(env *verb.Env, library *play.Library, id string, args []string) error {
	if err := library.Rename(id, args[1]); err != nil {
		return err
	}
	return env.Print(changedGame{id, "Renamed"})
}

func deleteGame(env *verb.Env, library *play.Library, id string, _ []string) error {
	if err := library.Store().Delete(id); err != nil {
		return err
	}
	return env.Print(changedGame{id, "Deleted"})
}

func importGames(env *verb.Env, library *play.Library, files []string) error {
	importOne := func(file string, r io.Reader) (string, error) {
		id, note, err := library.Import(r)
		if err == nil && !note.IsZero() {
			env.Notef("%s: %s", textfile.Plain(file), note)
		}
		return id, err
	}
	for item := range verb.Whole(env, files, importOne) {
		if item.Err != nil {
			env.Fail(verb.At(item.File, 0, item.Err))
		} else if err := env.Print(changedGame{item.Value, "Imported as"}); err != nil {
			return err
		}
	}
	return nil
}
