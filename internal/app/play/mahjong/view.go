package mahjong

import (
	"github.com/petak/petak/internal/app/art/tiles"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/mahjong"
)

// View is what a front end shows.
type View struct {
	// Position has the layout, and every hidden face unseen. Tiles says the same to a page.
	Position    mahjong.Position   `json:"-"`
	Tiles       []Tile             `json:"tiles"`
	Arrangement *tiles.Arrangement `json:"arrangement" ts:"Arrangement"`

	Moves   []mahjong.Move `json:"moves"`
	Pairs   int            `json:"pairs"` // left on the board
	Steps   int            `json:"steps"` // that can be undone
	CanRedo bool           `json:"canRedo"`
	Won     bool           `json:"won"`
	Stuck   bool           `json:"stuck"` // no pair is free; undo or a reshuffle goes on
	Score   Score          `json:"score"`
	Peeked  bool           `json:"peeked"`
	// Unranked says why a win would not be among the best times, or is empty.
	Unranked words.Phrase `json:"unranked,omitzero"`
	// Another deals a game like this one.
	Another Options `json:"another"`
	Puzzle  *Puzzle `json:"puzzle,omitempty"`
}

// Tile is what a slot holds. An empty slot has the zero value.
type Tile struct {
	Face string       `json:"face,omitempty"` // "3p", or "??" if it is hidden
	Name words.Phrase `json:"name,omitzero"`  // "3 of dots"
	Free bool         `json:"free,omitempty"`
}

// Score is [mahjong.Score] with its total.
type Score struct {
	Total      int `json:"total"`
	Pairs      int `json:"pairs"`
	Streaks    int `json:"streaks"`
	Speed      int `json:"speed"`
	Reshuffles int `json:"reshuffles"`
}

func (g *game) View() any {
	if g.arrangement == nil {
		g.arrangement = new(tiles.Arrange(g.layout))
	}
	p, score := g.board.Position().View(), g.board.Score()
	return View{
		Position: p, Tiles: tilesOf(p), Arrangement: g.arrangement,
		Moves: append([]mahjong.Move{}, g.board.Moves()...), Pairs: p.Remaining() / 2,
		Steps: len(g.board.History()), CanRedo: g.board.CanRedo(), Won: g.board.Won(), Stuck: g.board.Stuck(),
		Score:  Score{score.Total(), score.Pairs, score.Streaks, score.Speed, score.Reshuffles},
		Peeked: g.peeked, Unranked: g.unranked(), Another: g.another(), Puzzle: g.puzzle(p),
	}
}

func tilesOf(p mahjong.Position) []Tile {
	all := make([]Tile, len(p.Tiles))
	for slot, t := range p.Tiles {
		if t.Present() {
			all[slot] = Tile{t.String(), tileName(t), p.Free(slot)}
		}
	}
	return all
}

func (g *game) unranked() words.Phrase {
	switch {
	case g.start.Deal == nil:
		return words.Say("it began from a given position")
	case g.start.Difficulty == puzzleDeal:
		return words.Say("it is a puzzle")
	case g.peeked:
		return words.Say("you peeked at the hidden tiles")
	case g.reshuffled:
		return words.Say("you reshuffled")
	}
	return words.Phrase{}
}

func (g *game) another() Options {
	options := OptionsFor(g.layout)
	switch g.start.Difficulty {
	case puzzleDeal:
		return Options{Puzzle: true}
	case unchecked:
		options.Unchecked = true
	case dailyDeal:
	default:
		options.Difficulty = g.start.Difficulty
	}
	return options
}

func (g *game) title() words.Phrase { return g.start.title(builtIn(g.layout)) }

func (g *game) Summary() play.Summary {
	summary := play.Summary{Title: g.title(), Status: words.Say("%d pairs left", g.board.Position().Remaining()/2)}
	switch {
	case g.board.Won():
		summary.Over, summary.Status = true, words.Say("You win, with %d points", g.board.Score().Total())
		if g.unranked().IsZero() {
			summary.Contest = contest(g.layout)
		}
	case g.board.Stuck():
		summary.Status = words.Say("No moves, with %s", summary.Status)
	}
	return summary
}
