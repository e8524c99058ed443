package chess

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

// maxNameRunes keeps a player's name from a PGN tag to what a title has room for.
const maxNameRunes = 40

// View is what a front end shows. Pairs hold White's and then Black's.
type View struct {
	// Frames has the start and then the position after each move.
	Frames []Frame `json:"frames"`
	// Tree has every move with its notes, the start first. Its main line runs
	// through Frames, and on through any moves that redo would play and PGN keep.
	Tree []Node `json:"tree"`
	// Added is the ID of the node to which the last "add" led.
	Added int   `json:"added"`
	Tags  []Tag `json:"tags"`
	// Legal has what each move that a person may make now leads to.
	Legal    []Frame         `json:"legal" ts:"(Frame & { move: Move })[]"`
	Players  [2]words.Phrase `json:"players"`
	Computer string          `json:"computer,omitempty" ts:"\"white\" | \"black\""` // its colour
	Level    int             `json:"level,omitempty"`
	Elo      int             `json:"elo,omitempty"`                     // its estimated rating
	Bottom   string          `json:"bottom" ts:"\"white\" | \"black\""` // the side to show nearest
	Show     *int            `json:"show,omitempty"`                    // the ply to show first, if not the last
	Chess960 bool            `json:"chess960"`
	Clocks   *Clocks         `json:"clocks,omitempty"`
	CanUndo  bool            `json:"canUndo"`
	CanRedo  bool            `json:"canRedo"`
	// Claim is the ground on which "draw" would claim one: "threefold repetition".
	Claim words.Phrase `json:"claim,omitzero"`
	// ClaimWith has the moves that would give such a ground, when there is none yet.
	ClaimWith []string `json:"claimWith,omitempty"`
	// Waiting is a move that will be played after the computer's. Dropped says that it could not be.
	Waiting string       `json:"waiting,omitempty"`
	Dropped words.Phrase `json:"dropped,omitzero"`
	// Practice is set in an exercise.
	Practice *PracticeView `json:"practice,omitempty"`
	// Result is "1-0", "0-1" or "1/2-1/2" once the game is over, and Outcome says
	// how: "White wins by checkmate".
	Result  string       `json:"result,omitempty"`
	Outcome words.Phrase `json:"outcome,omitzero"`
	// Ending is both together: "Checkmate. White wins, 1-0."
	Ending words.Phrase `json:"ending,omitzero"`
}

// Now returns the present position.
func (v View) Now() Frame { return v.Frames[len(v.Frames)-1] }

// Clocks is both sides' time, in milliseconds.
type Clocks struct {
	Seconds   int      `json:"seconds"`
	Increment int      `json:"increment"`
	Left      [2]int64 `json:"left"`                                         // as of Since
	Running   string   `json:"running,omitempty" ts:"\"white\" | \"black\""` // the colour whose time runs
	Since     int64    `json:"since"`                                        // on the session's clock
}

// At returns a side's time left when the session's clock reads ms.
func (c *Clocks) At(side chess.Colour, ms int64) int64 {
	if c.Running != colourName(side) {
		return c.Left[side]
	}
	return max(0, c.Left[side]-(ms-c.Since))
}

func (g *game) View() any {
	v := View{
		Frames: place{node: g.at}.frames(), Tree: g.treeView(), Tags: []Tag{}, Legal: []Frame{},
		Players: [2]words.Phrase{g.player(chess.White), g.player(chess.Black)},
		Level:   g.start.Level, Bottom: colourName(g.bottom()), Chess960: g.board.Start().Chess960(), Clocks: g.clocksView(),
		CanUndo: g.undoSteps() > 0, CanRedo: g.canRedo(), Waiting: g.waiting, Show: g.start.Show,
	}
	v.Practice = g.practiceView()
	for _, tag := range g.tree.Tags {
		v.Tags = append(v.Tags, Tag(tag))
	}
	if added := g.facts[g.added]; added != nil {
		v.Added = added.id
	}
	if g.dropped != "" {
		v.Dropped = words.Say("After that reply, %s could not be played.", g.dropped)
	}
	if g.computer != nil {
		v.Computer, v.Elo = colourName(g.computer.colour), g.computer.rating()
	}
	if outcome := g.outcome(); outcome.Over() {
		v.Result, v.Outcome, v.Ending = outcome.Result.String(), outcomePhrase(outcome), announcement(outcome)
		return v
	}
	if ground, ok := g.board.Claimable(); ok {
		v.Claim = endingName(ground)
	}
	if !g.computerToMove() {
		v.Legal = legalFrames(g.board, v.Now())
	}
	if !g.computerToMove() && v.Claim.IsZero() {
		for _, m := range g.board.ClaimingMoves() {
			v.ClaimWith = append(v.ClaimWith, g.board.Position().SAN(m))
		}
	}
	return v
}

func (g *game) bottom() chess.Colour {
	if g.computer != nil {
		return g.computer.colour.Other()
	}
	return colourNamed(g.start.Bottom)
}

func (g *game) clocksView() *Clocks {
	c := &g.clocks
	if c.control == nil {
		return nil
	}
	left := g.timesAt(c.ended)
	view := &Clocks{Seconds: c.Seconds, Increment: c.Increment, Since: c.since.Milliseconds()}
	view.Left = [2]int64{left[0].Milliseconds(), left[1].Milliseconds()}
	if g.timed() {
		view.Running = colourName(g.board.Turn())
	}
	return view
}

// player returns a side's name. One from a file stays, whoever plays on.
func (g *game) player(side chess.Colour) words.Phrase {
	name := strings.Join(strings.FieldsFunc(g.tree.Tags.Get(side.String()), func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) }), " ")
	switch {
	case isKnown(name):
		return words.Raw(fmt.Sprintf("%.*s", maxNameRunes, name))
	case g.computer == nil:
		return SideName(side)
	case g.computer.colour == side && g.practice != nil:
		return words.Say("Perfect play")
	case g.computer.colour == side:
		return g.computer.name()
	}
	return words.Say("You")
}

func (g *game) Summary() play.Summary {
	title := words.Say("%s v %s", g.player(chess.White), g.player(chess.Black))
	if g.practice != nil {
		title = exerciseNames[g.practice.ID]
	}
	if g.board.Start().Chess960() {
		title = words.Join(", ", title, words.Raw("Chess960"))
	}
	if g.clocks.control != nil {
		title = words.Join(", ", title, words.Raw(g.clocks.String()))
	}
	return play.Summary{Title: title, Status: g.status(), Over: g.outcome().Over(), RealTime: g.timed()}
}

func (g *game) status() words.Phrase {
	if outcome := g.outcome(); outcome.Over() {
		return outcomePhrase(outcome)
	}
	p := g.board.Position()
	if p.InCheck() {
		return words.Say("Move %d: %s is in check", p.MoveNumber(), SideName(p.Turn()))
	}
	return words.Say("Move %d: %s to play", p.MoveNumber(), SideName(p.Turn()))
}
