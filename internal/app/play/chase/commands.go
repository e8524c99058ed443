package chase

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// variant is the maze game or the stealth game.
type variant interface {
	play.Game
	// next returns what follows the word in the move that goes on to the next maze.
	next(ctx context.Context) (string, error)
	checkPace(ms int) error
	hint() (play.Advice[Hint], error)
	escape() play.Advice[Outlook]
	record() string
	again() Options
}

// The commands.
var (
	// Undo takes back some turns of the present maze, or with nil one.
	Undo = play.NewCommand("undo", func(g variant, _ context.Context, turns *int, clock time.Duration) ([]string, error) {
		if turns == nil {
			return apply(g, "undo", clock)
		}
		return apply(g, "undo "+strconv.Itoa(*turns), clock)
	})
	// Redo plays a turn again.
	Redo = play.NewCommand("redo", func(g variant, _ context.Context, _ play.None, clock time.Duration) ([]string, error) {
		return apply(g, "redo", clock)
	})
	// Next goes on to [View].Next once a maze is cleared.
	Next = play.NewCommand("next", func(g variant, ctx context.Context, _ play.None, clock time.Duration) ([]string, error) {
		maze, err := g.next(ctx)
		if err != nil {
			return nil, err
		}
		return apply(g, "next "+maze, clock)
	})
	// Pace sets the milliseconds of a turn in real time; 0 is turn by turn.
	Pace = play.NewCommand("pace", func(g variant, _ context.Context, ms int, clock time.Duration) ([]string, error) {
		if err := g.checkPace(ms); err != nil {
			return nil, err
		}
		return apply(g, "pace "+strconv.Itoa(ms), clock)
	})
)

// The questions.
var (
	// Suggest gives a step that keeps the player alive, and leads to pellets or the exit.
	Suggest = play.NewQuestion("hint", func(g variant, _ play.None) (play.Advice[Hint], error) { return g.hint() })
	// Escape says whether the player can still escape, and if not which step lost it.
	// A second answer follows if an exact table has to be worked out.
	Escape = play.NewQuestion("escape", func(g variant, _ play.None) (play.Advice[Outlook], error) { return g.escape(), nil })
	// Record gives the present maze and its moves, as chase.ReadGame reads them, or
	// the file of a stealth level.
	Record = play.NewQuestion("record", func(g variant, _ play.None) (play.Advice[string], error) { return play.Known(g.record()), nil })
	// Again gives the options that start the present maze afresh, anywhere.
	Again = play.NewQuestion("again", func(g variant, _ play.None) (play.Advice[Options], error) { return play.Known(g.again()), nil })
)

func apply(g variant, move string, clock time.Duration) ([]string, error) {
	return []string{move}, g.Replay(move, clock)
}

// history counts the turns of the present maze.
type history struct {
	played int // that undo can take back
	undone int // and that redo can play again
}

func (h *history) stepped() { h.played, h.undone = h.played+1, 0 }

// back takes back so many turns, or one if the count is left out.
func (h *history) back(count string) (int, error) {
	n, err := strconv.Atoi(cmp.Or(count, "1"))
	switch {
	case err != nil || n < 1:
		return 0, words.Errorf("undo takes a number of turns, or nothing for one")
	case h.played == 0:
		return 0, words.Errorf("there is nothing to undo")
	case n > h.played:
		return 0, words.Errorf("undo can take back at most %d", h.played)
	}
	h.played, h.undone = h.played-n, h.undone+n
	return n, nil
}

func (h *history) forward() error {
	if h.undone == 0 {
		return words.Errorf("there is nothing to redo")
	}
	h.played, h.undone = h.played+1, h.undone-1
	return nil
}

// parseStep reads a direction in English or Indonesian, or the first letter of the English.
func parseStep(move string) (grid.Direction, error) {
	word := strings.ToLower(strings.TrimSpace(move))
	for d := grid.Stay; d <= grid.Down; d++ {
		if name := d.String(); word == name || word == name[:1] || word == Way(d).In(words.Indonesian) {
			return d, nil
		}
	}
	return grid.Stay, words.Errorf("%s is not right, left, up, down or stay", textfile.Quote(move))
}

func wallInTheWay(d grid.Direction) error {
	return words.Errorf("a wall is in the way of going %s", Way(d))
}

func checkOngoing(status chase.Status, goesOn bool) error {
	if goesOn {
		return words.Errorf("the maze is cleared; \"next\" goes on")
	} else if status != chase.Ongoing {
		return words.Errorf("the game is over")
	}
	return nil
}

func refuseNext(status chase.Status) error {
	return cmp.Or(checkOngoing(status, false), words.Errorf("clear this maze first"))
}
