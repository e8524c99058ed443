package mahjong

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/art/tiles"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
)

type game struct {
	start       start
	layout      *mahjong.Layout
	arrangement *tiles.Arrangement // made for the first view, which a list of games never asks for
	board       *mahjong.Game

	// Undo takes none of these back.
	peeked, reshuffled bool
	undone             int
	// ended is the game as it stood when it was first won or out of moves, if it
	// came to that without a peek or a reshuffle. The statistics count it.
	ended *mahjong.Game
}

func (g *game) Auto(time.Duration) *play.Auto { return nil }

func (g *game) Do(_ context.Context, text string, clock time.Duration) ([]string, error) {
	m, ok := parsePair(strings.Join(strings.Fields(text), " "))
	if !ok {
		return nil, notAMove(text)
	}
	return g.record(fmt.Sprintf("%d %d", m[0], m[1]), clock)
}

// record makes a move of the record, and returns it as a command must.
func (g *game) record(move string, clock time.Duration) ([]string, error) {
	if err := g.Replay(move, clock); err != nil {
		return nil, err
	}
	return []string{move}, nil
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
			return words.Errorf("there is nothing to redo")
		}
		return nil
	}
	m, ok := parsePair(move)
	if !ok {
		return notAMove(move)
	}
	return g.take(m)
}

func (g *game) take(m mahjong.Move) error {
	if err := g.board.Play(m); errors.Is(err, mahjong.ErrIllegal) {
		return illegal(g.board.Position(), m)
	} else if err != nil {
		return err
	}
	if g.ended == nil && g.unranked().IsZero() && len(g.board.Moves()) == 0 {
		g.ended = g.board.Clone()
	}
	return nil
}

// illegal says why a pair cannot be taken.
func illegal(p mahjong.Position, m mahjong.Move) error {
	if m[0] == m[1] {
		return words.Errorf("a pair needs two different tiles")
	}
	for _, slot := range m {
		switch {
		case slot < 0 || slot >= len(p.Tiles):
			return words.Errorf("there is no slot %d; they run from 0 to %d", slot, len(p.Tiles)-1)
		case !p.Tiles[slot].Present():
			return words.Errorf("slot %d is empty", slot)
		case anyPresent(p, p.Layout.Above(slot)):
			return words.Errorf("the tile in slot %d is covered", slot)
		case !p.Free(slot):
			return words.Errorf("the tile in slot %d is blocked on both sides", slot)
		}
	}
	return words.Errorf("the %s and the %s do not match", tileName(p.Tiles[m[0]]), tileName(p.Tiles[m[1]]))
}

func anyPresent(p mahjong.Position, slots []int) bool {
	for _, slot := range slots {
		if p.Tiles[slot].Present() {
			return true
		}
	}
	return false
}

func (g *game) undo(count string) (err error) {
	steps := 1
	if count != "" {
		if steps, err = strconv.Atoi(count); err != nil || steps < 1 {
			return words.Errorf("%s is not a number of moves to undo", textfile.Quote(count))
		}
	}
	switch made := len(g.board.History()); {
	case made == 0:
		return words.Errorf("there is nothing to undo")
	case made < steps:
		return words.Errorf("only %d moves can be undone", made)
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
	numbers := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" ,-+", c) })
	if len(numbers) != len(m) || text[0] == '-' {
		return m, false
	}
	for i, number := range numbers {
		slot, err := strconv.Atoi(number)
		if err != nil {
			return m, false
		}
		m[i] = slot
	}
	return m, true
}

func notAMove(text string) error {
	return words.Errorf("%s is not a move: give two slot numbers, or undo, redo, restart, reshuffle or rewind", textfile.Quote(text))
}
