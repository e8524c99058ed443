package chase

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/petak/petak/grid"
)

// ErrInvalid marks text that is not a move at all.
var ErrInvalid = errors.New("invalid move")

// stepLetters spells the directions from Stay to Down.
const stepLetters = "srlud"

// Game is a start and the moves played from it. A move is one side's part of a
// turn: a step for each enemy, or the player's step.
type Game struct {
	setup  Setup
	state  State
	steps  []grid.Direction // every move end to end, the undone ones too
	played int              // moves played
	known  int              // moves played or undone
	edits  uint64           // see Version
}

// NewGame starts a game, with the enemies to move. It keeps a copy of the setup.
func NewGame(setup Setup) (*Game, error) {
	if err := setup.check(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrSetup, err)
	}
	g := &Game{setup: setup.clone()}
	g.state = newState(&g.setup)
	return g, nil
}

// Setup returns a copy of the game's start.
func (g *Game) Setup() Setup { return g.setup.clone() }

// State returns the present moment. It changes as the game does.
func (g *Game) State() *State { return &g.state }

// Version returns a number that grows by one with every move, Undo and Redo, so
// that whoever follows the game can tell whether anything was missed.
func (g *Game) Version() uint64 { return g.edits }

// StepPlayer plays the player's move.
func (g *Game) StepPlayer(d grid.Direction) error {
	if g.state.status == Ongoing && !g.state.playersGo {
		return fmt.Errorf("%w: the enemies are to move", ErrIllegal)
	}
	return g.play([]grid.Direction{d})
}

// StepEnemies plays the enemies' move: a step for each, in order.
func (g *Game) StepEnemies(steps []grid.Direction) error {
	if g.state.status == Ongoing && g.state.playersGo {
		return fmt.Errorf("%w: the player is to move", ErrIllegal)
	}
	return g.play(steps)
}

// Play plays a move as [Game.History] writes it, in either case. The player's may
// also be a word: right, left, up, down or stay. A move that fails changes nothing.
func (g *Game) Play(move string) error {
	if g.state.status != Ongoing {
		return ErrGameOver
	}
	if d, err := grid.ParseDirection(move); err == nil && g.state.playersGo {
		return g.StepPlayer(d)
	}
	steps, ok := parseSteps(move)
	switch {
	case g.state.playersGo && len(steps) != 1:
		return fmt.Errorf("%w: %.40q is not right, left, up, down or stay", ErrInvalid, move)
	case !ok:
		return fmt.Errorf("%w: %.40q is not one of the letters R, L, U, D and S for each enemy", ErrInvalid, move)
	}
	return g.play(steps)
}

func (g *Game) play(steps []grid.Direction) error {
	if err := g.state.check(steps); err != nil {
		return err
	}
	start := g.offset(g.played)
	if start+len(steps) > MaxSteps {
		return fmt.Errorf("%w: it has reached the limit of %d steps", ErrGameOver, MaxSteps)
	}
	g.steps = append(g.steps[:start], steps...)
	g.state.apply(steps)
	g.played++
	g.known = g.played
	g.edits++
	return nil
}

// offset returns where move n starts in g.steps. Even moves are the enemies'.
func (g *Game) offset(n int) int { return (n+1)/2*len(g.setup.Enemies) + n/2 }

func (g *Game) move(n int) []grid.Direction { return g.steps[g.offset(n):g.offset(n+1)] }

// Undo takes back the player's last step, with the enemies' reply, and reports
// whether there was one.
func (g *Game) Undo() bool {
	if g.played < 2 {
		return false
	}
	target := g.played/2*2 - 1
	g.state, g.played = newState(&g.setup), 0
	g.advance(target)
	return true
}

// CanRedo reports whether a step was undone and can be played again.
func (g *Game) CanRedo() bool { return g.played < g.known }

// Redo plays again what Undo took back, and reports whether there was anything.
// Any new move forgets it.
func (g *Game) Redo() bool {
	if !g.CanRedo() {
		return false
	}
	g.advance(min(g.played+2, g.known))
	return true
}

func (g *Game) advance(target int) {
	for ; g.played < target; g.played++ {
		g.state.apply(g.move(g.played))
	}
	g.edits++
}

// History returns the moves played, the enemies' first. A step is the first letter
// of its name: small for the player ("r"), and a capital for each enemy ("LUS").
// Without enemies their move is "-".
func (g *Game) History() []string {
	moves := make([]string, g.played)
	for n := range moves {
		moves[n] = formatSteps(g.move(n))
		if n%2 == 0 {
			moves[n] = strings.ToUpper(moves[n])
		}
	}
	return moves
}

// Replay yields the state at the start and after each move, with the steps that
// led to it (none at the start). Both hold only until the next is yielded.
func (g *Game) Replay() iter.Seq2[*State, []grid.Direction] {
	return func(yield func(*State, []grid.Direction) bool) {
		state := newState(&g.setup)
		var steps []grid.Direction
		for n := 0; yield(&state, steps) && n < g.played; n++ {
			steps = append(steps[:0], g.move(n)...)
			state.apply(steps)
		}
	}
}

// Clone returns a game that goes its own way from here.
func (g *Game) Clone() *Game {
	c := *g
	c.steps = slices.Clone(g.steps)
	c.state.setup = &c.setup
	c.state.enemies = slices.Clone(g.state.enemies)
	c.state.items = slices.Clone(g.state.items)
	c.state.events = slices.Clone(g.state.events)
	return &c
}

func formatSteps(steps []grid.Direction) string {
	if len(steps) == 0 {
		return "-"
	}
	letters := make([]byte, len(steps))
	for i, d := range steps {
		letters[i] = stepLetters[d]
	}
	return string(letters)
}

func parseSteps(move string) (steps []grid.Direction, ok bool) {
	move = strings.ToLower(strings.TrimSpace(move))
	if move == "-" {
		return nil, true
	}
	for _, letter := range move {
		d := strings.IndexRune(stepLetters, letter)
		if d < 0 {
			return nil, false
		}
		steps = append(steps, grid.Direction(d))
	}
	return steps, move != ""
}
