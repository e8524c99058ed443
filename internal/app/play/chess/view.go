package chess

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play"
)

// maxNameRunes keeps a player's name from a PGN tag to what a title has room for.
const maxNameRunes = 40

// View is what a front end shows. Pairs hold White's and then Black's.
type View struct {
	// Frames has the start and then the position after each move.
	Frames []Frame `json:"frames"`
	// Legal has what each move that a person may make now leads to.
	Legal    []Frame   `json:"legal"`
	Players  [2]string `json:"players"`
	Computer string    `json:"computer,omitempty"` // its colour
	Level    int       `json:"level,omitempty"`
	Chess960 bool      `json:"chess960"`
	Clocks   *Clocks   `json:"clocks,omitempty"`
	CanUndo  bool      `json:"canUndo"`
	CanRedo  bool      `json:"canRedo"`
	// Claim is the ground on which "draw" would claim one: "threefold repetition".
	Claim string `json:"claim,omitempty"`
	// Result is "1-0", "0-1" or "1/2-1/2" once the game is over, and Outcome says
	// how: "White wins by checkmate".
	Result  string `json:"result,omitempty"`
	Outcome string `json:"outcome,omitempty"`
}

// Now returns the present position.
func (v View) Now() Frame { return v.Frames[len(v.Frames)-1] }

// Clocks is both sides' time, in milliseconds.
type Clocks struct {
	Seconds   int      `json:"seconds"`
	Increment int      `json:"increment"`
	Left      [2]int64 `json:"left"`              // as of Since
	Running   string   `json:"running,omitempty"` // the colour whose time runs
	Since     int64    `json:"since"`             // on the session's clock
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
		Frames: frames(g.board), Legal: []Frame{}, Players: [2]string{g.player(chess.White), g.player(chess.Black)},
		Level: g.start.Level, Chess960: g.board.Start().Chess960(), Clocks: g.clocksView(),
		CanUndo: g.undoSteps() > 0, CanRedo: g.board.CanRedo(),
	}
	if g.computer != nil {
		v.Computer = colourName(g.computer.colour)
	}
	if !g.computerToMove() {
		v.Legal = legalFrames(g.board, v.Now())
	}
	if ground, ok := g.board.Claimable(); ok {
		v.Claim = ground.String()
	}
	if outcome := g.board.Outcome(); outcome.Over() {
		v.Result, v.Outcome = outcome.Result.String(), outcome.String()
	}
	return v
}

func (g *game) clocksView() *Clocks {
	c := &g.clocks
	if c.control == nil {
		return nil
	}
	left := c.read(g.board.Ply(), g.board.Turn(), c.ended)
	view := &Clocks{Seconds: c.Seconds, Increment: c.Increment, Since: c.since.Milliseconds()}
	view.Left = [2]int64{left[0].Milliseconds(), left[1].Milliseconds()}
	if g.timed() {
		view.Running = colourName(g.board.Turn())
	}
	return view
}

// player returns a side's name.
func (g *game) player(side chess.Colour) string {
	switch {
	case g.computer == nil:
		name := strings.Join(strings.FieldsFunc(g.start.Tags[side.String()], func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) }), " ")
		return cmp.Or(fmt.Sprintf("%.*s", maxNameRunes, name), side.String())
	case g.computer.colour == side:
		return fmt.Sprintf("Petak level %d", g.computer.level)
	}
	return "You"
}

func (g *game) Summary() play.Summary {
	title := g.player(chess.White) + " v " + g.player(chess.Black)
	if g.board.Start().Chess960() {
		title += ", Chess960"
	}
	if g.clocks.control != nil {
		title += ", " + g.clocks.String()
	}
	return play.Summary{Title: title, Status: g.status(), Over: g.board.Outcome().Over(), RealTime: g.timed()}
}

func (g *game) status() string {
	if outcome := g.board.Outcome(); outcome.Over() {
		return outcome.String()
	}
	p := g.board.Position()
	if p.InCheck() {
		return fmt.Sprintf("Move %d: %v is in check", p.MoveNumber(), p.Turn())
	}
	return fmt.Sprintf("Move %d: %v to play", p.MoveNumber(), p.Turn())
}
