package collection

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/collection"
	"github.com/petak/petak/internal/app/play"
	playchess "github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/app/words"
)

// deckName is the player's, so that their puzzles outlast one export of their
// games. Without a player the puzzles belong to the collection.
func (c opened) deckName() string {
	if c.player == "" {
		return c.document.Name
	}
	return strings.ToLower(c.player)
}

// Practice is how the user's puzzles stand.
type Practice struct {
	Due   int `json:"due"`
	Later int `json:"later"`
	Known int `json:"known"`
	// Puzzle is one that is due. If none is, NextDue says when one will be.
	Puzzle  *Puzzle   `json:"puzzle,omitempty"`
	NextDue time.Time `json:"nextDue,omitzero"`
}

// Puzzle is a position with one right answer.
type Puzzle struct {
	FEN   string       `json:"fen"` // names it to [Grade]
	Task  words.Phrase `json:"task"`
	Story words.Phrase `json:"story"` // what happened in the game, for afterwards
	Game  string       `json:"game"`
	Steps []Step       `json:"steps"`
}

// Step is one move that the user must find.
type Step struct {
	Frame playchess.Frame   `json:"frame"`
	Legal []playchess.Frame `json:"legal"`
	Right int               `json:"right"` // an index in Legal
}

func nextPuzzle(ctx context.Context, l *play.Library, name string) (p Practice, _ error) {
	c, err := open(ctx, l, name)
	if err != nil {
		return p, err
	}
	deck, err := collection.ReadDeck(l.Store(), c.deckName())
	now := time.Now()
	for _, card := range deck.Cards {
		switch {
		case card.Known():
			p.Known++
		case card.Due.After(now):
			p.Later++
		default:
			p.Due++
		}
	}
	if card := deck.Next(now); card != nil && p.Due == 0 {
		p.NextDue = card.Due
	} else if card != nil {
		p.Puzzle, err = newPuzzle(card)
	}
	return p, err
}

func newPuzzle(card *collection.Card) (*Puzzle, error) {
	pos, solution, err := card.Line()
	if err != nil {
		return nil, err
	}
	p := &Puzzle{FEN: card.FEN, Game: card.Game, Task: task(pos.Turn(), card.Wins), Story: words.Say("In the game, %s allowed this.", card.Error)}
	if card.Missed {
		p.Story = words.Say("In the game, %s was played.", card.Error)
	}
	frame, _ := playchess.Frames(pos)
	if len(card.Last) >= len("e2e4") { // only its squares are shown
		frame.Move = &playchess.Move{From: card.Last[:2], To: card.Last[2:4]}
	}
	for i, m := range solution {
		_, legal := playchess.Frames(pos)
		right := slices.IndexFunc(legal, func(f playchess.Frame) bool { return f.Move.SAN == pos.SAN(m) })
		if right < 0 { // the game is over by rule
			break
		}
		if i%2 == 0 {
			p.Steps = append(p.Steps, Step{frame, legal, right})
		}
		frame = legal[right]
		pos.Make(m)
	}
	return p, nil
}

func task(turn chess.Colour, wins bool) words.Phrase {
	switch {
	case turn == chess.White && wins:
		return words.Say("White to play and win")
	case turn == chess.White:
		return words.Say("White to play and save the game")
	case wins:
		return words.Say("Black to play and win")
	}
	return words.Say("Black to play and save the game")
}

// Attempt is how a puzzle went.
type Attempt struct {
	Name   string `json:"name"`
	FEN    string `json:"fen"`
	Solved bool   `json:"solved"`
}

// grade says when the puzzle will come back.
func grade(ctx context.Context, l *play.Library, a Attempt) (words.Phrase, error) {
	c, err := open(ctx, l, a.Name)
	if err != nil {
		return words.Phrase{}, err
	}
	now := time.Now()
	card, err := collection.Grade(l.Store(), c.deckName(), a.FEN, a.Solved, now)
	switch days := int(card.Due.Sub(now).Round(24*time.Hour).Hours() / 24); {
	case card.Known():
		return words.Say("You know this one, and it will not come back."), err
	case days > 0:
		return words.Say("It comes back in %d days.", days), err
	}
	return words.Say("It comes back in a few minutes."), err
}
