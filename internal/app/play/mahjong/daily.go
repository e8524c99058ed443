package mahjong

import (
	"context"
	"fmt"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/solver"
)

// Daily answers [Today].
type Daily struct {
	Layout Preview `json:"layout"`
	// Game is the player's latest on this deal, if there is one.
	Game *play.Listing `json:"game"`
}

func parseDay(date string) (*mahjong.Layout, uint64, error) {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return nil, 0, words.Errorf("%s is not a date such as 2027-01-31", textfile.Quote(date))
	}
	layout, number := deal.Daily(day)
	return layout, number, nil
}

// dateOf turns the number of a day's deal back into its date.
func dateOf(number uint64) string {
	return fmt.Sprintf("%04d-%02d-%02d", number/10_000, number/100%100, number%100)
}

func daily(_ context.Context, l *play.Library, date string) (Daily, error) {
	layout, number, err := parseDay(date)
	if err != nil {
		return Daily{}, err
	}
	answer := Daily{Layout: preview(layout)}
	title := start{Layout: layout.Name(), Deal: &number, Difficulty: dailyDeal}.title(true).String()
	games, err := l.List()
	for _, g := range games {
		if g.Game == name && !g.Checkpoint && g.Title.String() == title {
			answer.Game = &g
			break
		}
	}
	return answer, err
}

// Puzzle is how a puzzle stands.
type Puzzle struct {
	Text words.Phrase `json:"text"`
	// State is "open" before the first move, and then tells whether the game can be won.
	State string `json:"state" ts:"\"open\" | \"right\" | \"wrong\""`
}

// puzzleNodes is far more than any puzzle needs. It bounds the search on a file that only claims to be one.
const puzzleNodes = 2000

// puzzle judges the position from its view, in which a puzzle shows every face.
func (g *game) puzzle(view mahjong.Position) *Puzzle {
	if g.start.Difficulty != puzzleDeal || g.board.Won() {
		return nil
	}
	steps := len(g.board.History())
	if steps == 0 {
		return &Puzzle{words.Say("Only one of the %d free pairs leads to a win. Which?", len(view.Moves())), "open"}
	}
	result, _ := (&solver.Solver{MaxNodes: puzzleNodes}).Solve(context.Background(), view) // an error leaves the verdict unknown
	switch result.Verdict {
	case solver.Winnable:
		return &Puzzle{words.Say("That is right. Now clear the rest."), "right"}
	case solver.Unwinnable:
		return &Puzzle{words.Say("The tiles will lock from here. Undo, and try another pair."), "wrong"}
	}
	return nil
}
