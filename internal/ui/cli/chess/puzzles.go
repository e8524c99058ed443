package chess

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/collection"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

func puzzlesVerb() *cobra.Command {
	var (
		f      reviewFlags
		player string
	)
	cmd := verb.New(verb.Spec{
		Use:   "puzzles [FILE...]",
		Short: "Turn missed wins and blunders into puzzles",
		Long: "Find the positions of these games where one move alone wins or saves, and a player missed it\n" +
			"or allowed it. Each is written as a game in PGN, which a lesson or a study can take in.\n\n" + keptReviewsHelp,
		Example: "petak chess puzzles games.pgn --player north > puzzles.pgn",
		Run: func(ctx context.Context, env *verb.Env, files []string) error {
			var played, found atomic.Int64
			err := f.answerEach(ctx, env, files, func(ctx context.Context, r *reviewer, item verb.Item[*pgn.Game]) (verb.Answer, error) {
				owns := func(c chess.Colour) bool { return containsFold(item.Value.Tags.Get(c.String()), player) }
				if !owns(chess.White) && !owns(chess.Black) {
					return nil, nil
				}
				played.Add(1)
				verdict, err := r.review(ctx, item.Index, item.Value, true)
				if puzzles := newPuzzles(item, verdict, owns); err == nil && len(puzzles) > 0 {
					found.Add(1)
					return puzzles, nil
				}
				return nil, err
			})
			switch {
			case err != nil:
			case played.Load() == 0 && player != "":
				return fmt.Errorf("no game has a player called %s", textfile.Quote(player))
			case played.Load() > 0 && found.Load() == 0:
				env.Notef("No error in these games has one right answer.")
			}
			return err
		},
	})
	cmd.Flags().StringVar(&player, "player", "", "take only the errors of the player whose name contains `NAME`")
	f.addTo(cmd)
	return cmd
}

func containsFold(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(part))
}

type puzzleAnswer struct {
	FEN      string   `json:"fen"`
	Solution []string `json:"solution"`
	SAN      []string `json:"san"`
	Goal     string   `json:"goal"`   // "win" or "save"
	Played   string   `json:"played"` // the error in the game
	Missed   bool     `json:"missed"` // else that move allowed the solution
	File     string   `json:"file"`
	Line     int      `json:"line"`
	Ply      int      `json:"ply"`

	game *pgn.Game
}

// gamePuzzles are the puzzles of one game, each an answer of its own.
type gamePuzzles []puzzleAnswer

func newPuzzles(item verb.Item[*pgn.Game], verdict collection.Verdict, owns func(chess.Colour) bool) (puzzles gamePuzzles) {
	for _, p := range verdict.Puzzles {
		ply, ok := collection.Blame(&p, owns)
		if !ok {
			continue
		}
		a := puzzleAnswer{
			FEN: collection.PortableFEN(&p.Position), Goal: "save", Played: verdict.Moves[ply].String(), Missed: ply == p.Ply,
			File: item.File, Line: item.Line, Ply: p.Ply,
		}
		if p.Wins {
			a.Goal = "win"
		}
		a.game = a.asGame(item.Value.Tags, &p)
		for pos, m := range a.game.Positions() {
			a.Solution, a.SAN = append(a.Solution, pos.UCI(m.Move)), append(a.SAN, pos.SAN(m.Move))
		}
		puzzles = append(puzzles, a)
	}
	return puzzles
}

func (a *puzzleAnswer) asGame(source pgn.Tags, p *review.Puzzle) *pgn.Game {
	g := &pgn.Game{Start: p.Position}
	for _, name := range []string{"Event", "Site", "Date", "Round", "White", "Black"} {
		if value := source.Get(name); value != "" {
			g.Tags.Set(name, value)
		}
	}
	g.Standardise()
	task, story := "%v to play and win.", "%s allowed this."
	if !p.Wins {
		task = "%v to play and save the game."
	}
	if a.Missed {
		story = "The game went %s"
	}
	g.Main.Comments = []string{fmt.Sprintf(task, p.Position.Turn())}
	for _, m := range p.Solution {
		g.Main.Moves = append(g.Main.Moves, pgn.Move{Move: m})
	}
	g.Main.Moves[len(p.Solution)-1].Comments = []string{fmt.Sprintf(story, a.Played)}
	return g
}

func (puzzles gamePuzzles) WriteText(w io.Writer) {
	for _, p := range puzzles {
		fmt.Fprint(w, p.game)
	}
}

func (puzzles gamePuzzles) AppendJSON(buf []byte) []byte {
	lines := make([][]byte, len(puzzles))
	for i, p := range puzzles {
		lines[i], _ = json.Marshal(p) // it holds nothing that JSON cannot
	}
	return append(buf, bytes.Join(lines, []byte("\n"))...)
}
