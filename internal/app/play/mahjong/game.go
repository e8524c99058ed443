package mahjong

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/art/tiles"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/english"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/review"
)

// commandTime bounds a command's search, during which the game waits. The
// built-in layouts need milliseconds.
const commandTime = 5 * time.Second

type game struct {
	start       start
	layout      *mahjong.Layout
	arrangement *tiles.Arrangement // made for the first view, which a list of games never asks for
	board       *mahjong.Game

	// Undo takes none of these back.
	peeked, reshuffled bool
	undone             int
}

func (g *game) Auto(time.Duration) *play.Auto { return nil }

func (g *game) Do(ctx context.Context, command string, clock time.Duration) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, commandTime)
	defer cancel()
	move, err := g.moveFor(ctx, strings.Join(strings.Fields(strings.ToLower(command)), " "))
	if err != nil || move == "peek" && g.peeked {
		return nil, inTime(err)
	}
	if err := g.Replay(move, clock); err != nil {
		return nil, err
	}
	return []string{move}, nil
}

// moveFor turns a command into a move of a record, and changes nothing.
func (g *game) moveFor(ctx context.Context, command string) (string, error) {
	switch command {
	case "peek", "redo":
		return command, nil
	case "rewind":
		return g.rewind(ctx)
	case "reshuffle", "shuffle":
		return g.reshuffle(ctx)
	case "restart":
		return undoing(max(1, len(g.board.History()))), nil
	}
	if m, ok := parsePair(command); ok {
		return fmt.Sprintf("%d %d", m[0], m[1]), nil
	}
	if word, _, _ := strings.Cut(command, " "); word == "undo" {
		return command, nil
	}
	return "", notAMove(command)
}

func (g *game) rewind(ctx context.Context) (string, error) {
	if !g.peeked {
		return "", ErrPeek
	}
	step, lost, err := review.LosingStep(ctx, g.board)
	switch {
	case err != nil:
		return "", err
	case !lost:
		return "", errors.New("no move has lost this game, so there is nothing to rewind")
	case step == 0:
		return "", errors.New("this deal could never be won; a reshuffle may save it")
	}
	return undoing(len(g.board.History()) - step + 1), nil
}

func (g *game) reshuffle(ctx context.Context) (string, error) {
	if g.board.Won() {
		return "", errors.New("no tile is left to reshuffle")
	}
	dealt, err := deal.Reshuffle(ctx, g.board.Position(), rand.Uint64())
	if errors.Is(err, deal.ErrUnclearable) {
		return "", errors.New("no reshuffle can help: these tiles cannot be cleared in pairs whatever their faces, so undo first")
	} else if err != nil {
		return "", err
	}
	words := []string{"reshuffle"}
	for _, t := range dealt.Position.Tiles {
		if t.Present() {
			words = append(words, t.String())
		}
	}
	return strings.Join(words, " "), nil
}

func undoing(steps int) string {
	if steps == 1 {
		return "undo"
	}
	return "undo " + strconv.Itoa(steps)
}

func (g *game) Replay(move string, clock time.Duration) error {
	g.board.SetClock(clock)
	switch word, rest, _ := strings.Cut(move, " "); {
	case word == "undo":
		return g.undo(rest)
	case word == "reshuffle":
		return g.rearrange(strings.Fields(rest))
	case move == "peek":
		g.peeked = true
		return nil
	case move == "redo":
		if !g.board.Redo() {
			return errors.New("there is nothing to redo")
		}
		return nil
	}
	m, ok := parsePair(move)
	if !ok {
		return notAMove(move)
	}
	return g.board.Play(m)
}

func (g *game) undo(count string) (err error) {
	steps := 1
	if count != "" {
		if steps, err = strconv.Atoi(count); err != nil || steps < 1 {
			return fmt.Errorf("%s is not a number of moves to undo", textfile.Quote(count))
		}
	}
	switch made := len(g.board.History()); {
	case made == 0:
		return errors.New("there is nothing to undo")
	case made < steps:
		return fmt.Errorf("only %s can be undone", english.Count(made, "move"))
	}
	for range steps {
		g.board.Undo()
	}
	g.undone += steps
	return nil
}

// rearrange gives the tiles left these faces, in the order of their slots.
func (g *game) rearrange(faces []string) (err error) {
	next := g.board.Position()
	if len(faces) != next.Remaining() {
		return fmt.Errorf("a reshuffle needs a face for each of the %d tiles left", next.Remaining())
	}
	for slot, t := range next.Tiles {
		if t.Present() {
			if next.Tiles[slot], err = mahjong.ParseTile(faces[0]); err != nil {
				return err
			}
			faces = faces[1:]
		}
	}
	if err := g.board.Reshuffle(next); err != nil {
		return err
	}
	g.reshuffled = true
	return nil
}

func parsePair(text string) (m mahjong.Move, ok bool) {
	words := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" ,-+", c) })
	if len(words) != len(m) || text[0] == '-' {
		return m, false
	}
	for i, word := range words {
		slot, err := strconv.Atoi(word)
		if err != nil {
			return m, false
		}
		m[i] = slot
	}
	return m, true
}

func notAMove(text string) error {
	return fmt.Errorf("%s is not a move: give two slot numbers, or undo, redo, restart, reshuffle or rewind", textfile.Quote(text))
}

// inTime words a search's deadline for the player.
func inTime(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("the solver could not settle this board in time")
	}
	return err
}
