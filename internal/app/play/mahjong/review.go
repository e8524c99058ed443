package mahjong

import (
	"context"
	"errors"

	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/review"
	"github.com/petak/petak/mahjong/solver"
)

// Locks answers [AskLocks].
type Locks struct {
	Text  words.Phrase `json:"text"`
	Tiles []Locked     `json:"tiles"`
}

// Locked is one of the tiles that lock each other, with its face even if that is hidden.
type Locked struct {
	Tile
	Slot int `json:"slot"`
	// By are the others that hold it, from above if Under and else from the
	// side, and Text says so by slot numbers. Some tiles merely lack a partner.
	By    []int        `json:"by,omitempty"`
	Under bool         `json:"under,omitempty"`
	Text  words.Phrase `json:"text,omitzero"`
}

// Review answers [AskReview].
type Review struct {
	Text words.Phrase `json:"text"`
	// Outcome is "won", "winnable", "bad-deal", "bad-luck" or "blunder".
	Outcome string `json:"outcome"`
	// Turn is set for bad luck and for a blunder.
	Turn *Turn `json:"turn,omitempty"`
}

// Turn is the moment at which a game was lost.
type Turn struct {
	Step int `json:"step"` // the losing move's number, from 1
	// Position and Tiles are the board before it, as in [View].
	Position mahjong.Position `json:"-"`
	Tiles    []Tile           `json:"tiles"`
	Played   Choice           `json:"played"`
	Instead  Choice           `json:"instead"` // the most promising move that kept the win
}

// Choice is a move, and its chance of winning by the faces seen at the time.
type Choice struct {
	Move mahjong.Move `json:"move"`
	Win  float64      `json:"win"`
}

func (g *game) locks(ctx context.Context) (Locks, error) {
	p := g.board.Position()
	proof, err := solver.Prove(ctx, p)
	if errors.Is(err, solver.ErrWinnable) {
		return Locks{}, words.Errorf("no tiles lock each other: the game can still be won")
	} else if err != nil {
		return Locks{}, err
	}
	held := map[int]solver.Lock{}
	for _, lock := range proof.Locks {
		held[lock.Slot] = lock
	}
	answer, faces := Locks{Text: describeProof(proof)}, tilesOf(p)
	for _, slot := range proof.Slots {
		locked := Locked{Tile: faces[slot], Slot: slot}
		if lock, ok := held[slot]; ok {
			locked.By, locked.Under, locked.Text = lock.By, lock.Under, describeLock(p, lock)
		}
		answer.Tiles = append(answer.Tiles, locked)
	}
	return answer, nil
}

func (g *game) review(ctx context.Context) (Review, error) {
	report, err := review.Game(ctx, g.board, review.Options{})
	if err != nil {
		return Review{}, err
	}
	answer := Review{Text: DescribeReview(g.board, report), Outcome: report.Outcome.String()}
	switch report.Outcome {
	case review.Won:
		answer.Text, err = g.praise()
	case review.BadLuck, review.Blunder:
		before := g.board.PositionAt(report.Step - 1).View()
		answer.Turn = &Turn{report.Step, before, tilesOf(before), Choice(report.Played), Choice(report.Instead)}
	}
	return answer, err
}

// praise sets a win beside how simple players fare on the same deal.
func (g *game) praise() (words.Phrase, error) {
	rating, err := deal.Rate(g.board.Start())
	undone := words.Say("You took no move back.")
	if g.undone > 0 {
		undone = words.Say("You took back %d moves.", g.undone)
	}
	others := words.Say("Simple players who never undo win this deal %d times in 100, which makes it %s.", int(rating), bandName(rating.Band().String()))
	return words.Join(" ", undone, others), err
}
