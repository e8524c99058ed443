package mahjong

import (
	"context"
	"errors"
	"fmt"

	"github.com/petak/petak/internal/lib/english"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/review"
	"github.com/petak/petak/mahjong/solver"
)

// Locks answers "locks".
type Locks struct {
	Text  string   `json:"text"`
	Tiles []Locked `json:"tiles"`
}

// Locked is one of the tiles that lock each other, with its face even if that is hidden.
type Locked struct {
	Tile
	Slot int `json:"slot"`
	// By are the others that hold it, from above if Under and else from the
	// side, and Text says so by slot numbers. Some tiles merely lack a partner.
	By    []int  `json:"by,omitempty"`
	Under bool   `json:"under,omitempty"`
	Text  string `json:"text,omitempty"`
}

// Review answers "review".
type Review struct {
	Text string `json:"text"`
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

func (g *game) locks(ctx context.Context) (any, error) {
	p := g.board.Position()
	proof, err := solver.Prove(ctx, p)
	if errors.Is(err, solver.ErrWinnable) {
		return nil, errors.New("no tiles lock each other: the game can still be won")
	} else if err != nil {
		return nil, err
	}
	held := map[int]solver.Lock{}
	for _, lock := range proof.Locks {
		held[lock.Slot] = lock
	}
	answer, faces := Locks{Text: proof.String()}, tilesOf(p)
	for _, slot := range proof.Slots {
		locked := Locked{Tile: faces[slot], Slot: slot}
		if lock, ok := held[slot]; ok {
			locked.By, locked.Under, locked.Text = lock.By, lock.Under, lock.Describe(p)
		}
		answer.Tiles = append(answer.Tiles, locked)
	}
	return answer, nil
}

func (g *game) review(ctx context.Context) (any, error) {
	report, err := review.Game(ctx, g.board, review.Options{})
	if err != nil {
		return nil, err
	}
	answer := Review{Outcome: report.Outcome.String()}
	switch report.Outcome {
	case review.Won:
		answer.Text, err = g.praise()
	case review.Winnable:
		answer.Text = "No move so far has lost the game: it can still be won."
	case review.BadDeal:
		answer.Text = badDeal(report.Step)
	default:
		before := g.board.PositionAt(report.Step - 1).View()
		answer.Turn = &Turn{report.Step, before, tilesOf(before), Choice(report.Played), Choice(report.Instead)}
		answer.Text = fmt.Sprintf("%s %s Taking %s would have kept the win.", g.blame(report.Step), judgement(report), otherPair(before, report))
	}
	return answer, err
}

func judgement(report *review.Report) string {
	switch {
	case report.Peeked:
		return "These tiles are no standard set, so nobody could have worked out the hidden ones."
	case report.Outcome == review.Blunder:
		return "It was a blunder: the faces in sight pointed to a better move."
	}
	return "It was bad luck: nothing in sight made another move clearly better."
}

func otherPair(before mahjong.Position, report *review.Report) string {
	if before.Tiles[report.Played.Move[0]].Matches(before.Tiles[report.Instead.Move[0]]) {
		return "another two of those tiles"
	}
	return pairName(before, report.Instead.Move)
}

// praise sets a win beside how simple players fare on the same deal.
func (g *game) praise() (string, error) {
	rating, err := deal.Rate(g.board.Start())
	text := "You took no move back."
	if g.undone > 0 {
		text = "You took back " + english.Count(g.undone, "move") + "."
	}
	return fmt.Sprintf("%s Simple players who never undo win this deal %s in 100, which makes it %s.",
		text, english.Count(int(rating), "time"), rating.Band()), err
}
