package mahjong

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/review"
)

// commandTime bounds a command's search, during which the game waits. The
// built-in layouts need milliseconds.
const commandTime = 5 * time.Second

// recorded returns the command that makes one move of the record.
func recorded(move string) func(*game, context.Context, play.None, time.Duration) ([]string, error) {
	return func(g *game, _ context.Context, _ play.None, clock time.Duration) ([]string, error) {
		return g.record(move, clock)
	}
}

func (g *game) undoCommand(_ context.Context, steps *int, clock time.Duration) ([]string, error) {
	if steps == nil {
		return g.takeBack(1, clock)
	}
	return g.takeBack(*steps, clock)
}

func (g *game) takeBack(steps int, clock time.Duration) ([]string, error) {
	if steps == 1 {
		return g.record("undo", clock)
	}
	return g.record("undo "+strconv.Itoa(steps), clock)
}

func (g *game) restart(_ context.Context, _ play.None, clock time.Duration) ([]string, error) {
	return g.takeBack(max(1, len(g.board.History())), clock)
}

func (g *game) peek(_ context.Context, _ play.None, clock time.Duration) ([]string, error) {
	if g.peeked {
		return nil, nil
	}
	return g.record("peek", clock)
}

func (g *game) rewind(ctx context.Context, _ play.None, clock time.Duration) ([]string, error) {
	if !g.peeked {
		return nil, ErrPeek
	}
	ctx, cancel := context.WithTimeout(ctx, commandTime)
	defer cancel()
	switch step, lost, err := review.LosingStep(ctx, g.board); {
	case err != nil:
		return nil, inTime(err)
	case !lost:
		return nil, words.Errorf("no move has lost this game, so there is nothing to rewind")
	case step == 0:
		return nil, words.Errorf("this deal could never be won; a reshuffle may save it")
	default:
		return g.takeBack(len(g.board.History())-step+1, clock)
	}
}

func (g *game) reshuffle(ctx context.Context, _ play.None, clock time.Duration) ([]string, error) {
	if g.board.Won() {
		return nil, words.Errorf("no tile is left to reshuffle")
	}
	ctx, cancel := context.WithTimeout(ctx, commandTime)
	defer cancel()
	dealt, err := deal.Reshuffle(ctx, g.board.Position(), rand.Uint64())
	if errors.Is(err, deal.ErrUnclearable) {
		return nil, words.Errorf("no reshuffle can help: these tiles cannot be cleared in pairs whatever their faces, so undo first")
	} else if err != nil {
		return nil, inTime(err)
	}
	move := []string{"reshuffle"}
	for _, t := range dealt.Position.Tiles {
		if t.Present() {
			move = append(move, t.String())
		}
	}
	return g.record(strings.Join(move, " "), clock)
}

// inTime words a search's deadline for the player.
func inTime(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return words.Errorf("the solver could not settle this board in time")
	}
	return err
}
