package chess

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/collection"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type reportFlags struct {
	reviewFlags
	player   string
	noReview bool
}

func reportVerb() *cobra.Command {
	var f reportFlags
	cmd := verb.New(verb.Spec{
		Use:   "report [FILE...]",
		Short: "Say what a player should work on, across their games",
		Long: "Review a player's games, and give results and accuracy by colour, opening and phase, blunders by\n" +
			"time left, and where the openings first go wrong. The player is whoever is in most of the games.\n\n" + keptReviewsHelp,
		Example: "petak chess report games.pgn\npetak chess report club.pgn --player north --no-review",
		Run:     f.run,
	})
	cmd.Flags().StringVar(&f.player, "player", "", "the player's `NAME`, or a part that no other name has")
	cmd.Flags().BoolVar(&f.noReview, "no-review", false, "answer at once, from the results and the reviews that are kept")
	f.addTo(cmd)
	return cmd
}

// A filedGame is a game of one of several files.
type filedGame struct {
	file   string
	from   *collection.Collection
	number int
}

func (g filedGame) listed() *collection.Game { return &g.from.Games[g.number] }

// readCollections reports each file's faults on standard error.
func readCollections(ctx context.Context, env *verb.Env, files []string) (games []filedGame) {
	defer func(inJSON bool) { env.JSON = inJSON }(env.JSON)
	env.JSON = false
	read := func(_ string, r io.Reader) (*collection.Collection, error) { return collection.Read(ctx, r) }
	for item := range verb.Whole(env, files, read) {
		if item.Err != nil {
			env.Fail(verb.At(item.File, 0, item.Err))
			continue
		}
		for _, remark := range item.Value.Remarks {
			if remark.Mended {
				noteMended(env, item.File, []*pgn.ParseError{{Line: remark.Line, Err: remark.Err}})
			} else {
				env.Fail(verb.At(item.File, remark.Line, remark.Err))
			}
		}
		for number := range item.Value.Games {
			games = append(games, filedGame{item.File, item.Value, number})
		}
	}
	return games
}

// choosePlayer returns the player that a part of a name means, or with "" the games' owner.
func choosePlayer(games []filedGame, part string) (string, error) {
	listed := make([]collection.Game, len(games))
	for i, g := range games {
		listed[i] = *g.listed()
	}
	players := collection.Players(listed)
	if owner, ok := collection.Owner(players, len(games)); ok && part == "" {
		return owner, nil
	}
	if i := slices.IndexFunc(players, func(p collection.Player) bool { return strings.EqualFold(p.Name, part) }); i >= 0 {
		return players[i].Name, nil
	}
	fitting := slices.DeleteFunc(slices.Clone(players), func(p collection.Player) bool { return !containsFold(p.Name, part) })
	switch {
	case len(players) == 0:
		return "", errors.New("no game here names its players")
	case len(fitting) == 0:
		return "", fmt.Errorf("no game has a player called %s; there are %s", textfile.Quote(part), someNames(players))
	case len(fitting) > 1 || part == "":
		return "", fmt.Errorf("say with --player whose games these are: %s", someNames(fitting))
	}
	return fitting[0].Name, nil
}

func someNames(players []collection.Player) string {
	const most = 5
	var names []string
	for _, p := range players[:min(len(players), most)] {
		names = append(names, fmt.Sprintf("%s (%d)", textfile.Quote(p.Name), p.Games))
	}
	if len(players) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

func (f *reportFlags) run(ctx context.Context, env *verb.Env, files []string) error {
	games := readCollections(ctx, env, files)
	if len(games) == 0 {
		return pgn.ErrNoGame
	}
	player, err := choosePlayer(games, f.player)
	if err != nil {
		return err
	}
	reporter := collection.NewReporter(player)
	var reviewable []verb.Item[int]
	for i, g := range games {
		if _, plays := g.listed().Side(player); plays && g.listed().Variant {
			env.Notef("%s:%d: left out: its variant has other rules than chess", textfile.Plain(g.file), g.listed().Line)
		}
		if !reporter.Counts(g.listed()) {
			continue
		}
		reporter.AddResult(g.listed())
		if g.listed().Reviewable() {
			reviewable = append(reviewable, verb.Item[int]{Value: i, File: g.file, Line: g.listed().Line})
		}
	}
	err = f.addReviews(ctx, env, games, reviewable, reporter)
	if err != nil && ctx.Err() == nil {
		return err
	}
	// After Ctrl-C this is the report so far.
	return cmp.Or(env.Print(reportAnswer{reporter.Report()}), err)
}

func (f *reportFlags) addReviews(ctx context.Context, env *verb.Env, games []filedGame, items []verb.Item[int], reporter *collection.Reporter) error {
	run, err := f.start(ctx, env, len(items))
	if err != nil {
		return err
	}
	defer run.end()
	if f.noReview {
		reviewed, err := collection.Reviewed(run.store, run.method)
		if err != nil {
			return err
		}
		items = slices.DeleteFunc(items, func(item verb.Item[int]) bool { return !reviewed(games[item.Value].listed()) })
	}
	type reviewedGame struct {
		number  int
		noted   *pgn.Game
		verdict collection.Verdict
	}
	_, err = verb.Fold(ctx, env, slices.Values(items), func() func(context.Context, verb.Item[int]) (reviewedGame, error) {
		r := run.newReviewer()
		return func(ctx context.Context, item verb.Item[int]) (g reviewedGame, err error) {
			g.number = item.Value
			if g.noted, err = games[g.number].from.Parse(games[g.number].number); err != nil {
				return g, err
			}
			if f.noReview {
				g.verdict, _ = r.Kept(g.noted)
				return g, nil
			}
			g.verdict, err = r.review(ctx, item.Index, g.noted, false)
			return g, err
		}
	}, func(g reviewedGame) error {
		if g.verdict.Report != nil {
			reporter.AddReview(g.number, games[g.number].listed(), g.noted, g.verdict.Report)
		}
		return nil
	})
	return err
}
