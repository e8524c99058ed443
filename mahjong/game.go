package mahjong

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// MaxReshuffles bounds the reshuffles of one game, and so the size of its record.
const MaxReshuffles = 100

// A Step is one thing that a player did: a move, or a reshuffle.
type Step struct {
	Move Move
	// Reshuffle holds the tile of every slot after a reshuffle. It is nil for a move.
	Reshuffle []Tile
	// At is the game's clock at the time.
	At time.Duration
}

// A Game is a deal and the steps made on it. It reads no clock of its own: the
// caller moves the time on with [Game.SetClock], so a pause needs nothing, and
// a replay gives the same score. Make one with [NewGame] or [ReadGame].
type Game struct {
	start, now Position
	steps      []Step
	made       int // the steps after these were undone
	clock      time.Duration
}

// NewGame starts a game on a position whose faces are all known.
func NewGame(start Position) (*Game, error) {
	if err := start.Validate(); err != nil {
		return nil, err
	}
	if start.HasUnseen() {
		return nil, errors.New("a game cannot start with unseen faces")
	}
	return &Game{start: start.Clone(), now: start.Clone()}, nil
}

// Clone returns a game that goes its own way from here.
func (g *Game) Clone() *Game {
	c := *g
	c.now, c.steps = g.now.Clone(), slices.Clone(g.steps)
	return &c
}

// Start returns a copy of the position that the game began with.
func (g *Game) Start() Position { return g.start.Clone() }

// Position returns a copy of the present position, hidden faces and all. Its
// [Position.View] is what the player sees.
func (g *Game) Position() Position { return g.now.Clone() }

// PositionAt returns the position after the first n steps, or after all that
// were made if they are fewer.
func (g *Game) PositionAt(n int) Position {
	p := g.start.Clone()
	for _, s := range g.steps[:max(0, min(n, g.made))] {
		s.apply(p)
	}
	return p
}

func (s Step) apply(p Position) {
	if s.Reshuffle != nil {
		copy(p.Tiles, s.Reshuffle)
		return
	}
	p.Tiles[s.Move[0]] |= Removed
	p.Tiles[s.Move[1]] |= Removed
}

// History returns a copy of the steps made, without those that were undone.
func (g *Game) History() []Step {
	steps := slices.Clone(g.steps[:g.made])
	for i := range steps {
		steps[i].Reshuffle = slices.Clone(steps[i].Reshuffle)
	}
	return steps
}

// Moves returns the legal moves.
func (g *Game) Moves() []Move { return g.now.Moves() }

// Won reports whether the board is clear.
func (g *Game) Won() bool { return g.now.Remaining() == 0 }

// Stuck reports whether tiles remain but no pair is free.
func (g *Game) Stuck() bool { return !g.Won() && len(g.Moves()) == 0 }

// Clock returns the time played.
func (g *Game) Clock() time.Duration { return g.clock }

// SetClock sets the time played, to the millisecond. The clock never runs
// backwards, not even for an undo, and stands still while the game is won.
func (g *Game) SetClock(played time.Duration) {
	if !g.Won() {
		g.clock = max(g.clock, played.Truncate(time.Millisecond))
	}
}

// Play removes a pair, and forgets any steps that were undone. An illegal move
// is an [ErrIllegal], and changes nothing.
func (g *Game) Play(m Move) error {
	if err := g.now.Check(m); err != nil {
		return err
	}
	g.add(Step{Move: m})
	return nil
}

// Reshuffle rearranges the tiles on the board as they are in next, which must
// have the same tiles in the same slots, in any order. Choosing the order is
// the caller's part, so that a record holds the result and needs no seed.
func (g *Game) Reshuffle(next Position) error {
	switch {
	case g.Won():
		return fmt.Errorf("%w: no tile is left to reshuffle", ErrIllegal)
	case len(next.Tiles) != len(g.now.Tiles):
		return fmt.Errorf("%w: %w", ErrIllegal, wrongCount(len(next.Tiles), g.now.Layout))
	case g.reshuffles() >= MaxReshuffles:
		return fmt.Errorf("another reshuffle is %w of %d", ErrLimit, MaxReshuffles)
	}
	tiles := slices.Clone(g.now.Tiles)
	var surplus [256]int
	for i, t := range next.Tiles {
		if t.Present() != tiles[i].Present() {
			return fmt.Errorf("%w: a reshuffle cannot fill or empty slot %d", ErrIllegal, i)
		}
		if t.Present() {
			surplus[t]++
			surplus[tiles[i]]--
			tiles[i] = t
		}
	}
	if extra := slices.IndexFunc(surplus[:], func(n int) bool { return n > 0 }); extra >= 0 {
		return fmt.Errorf("%w: a reshuffle cannot add a %v", ErrIllegal, Tile(extra))
	}
	g.add(Step{Reshuffle: tiles})
	return nil
}

func (g *Game) reshuffles() int {
	n := 0
	for _, s := range g.steps[:g.made] {
		if s.Reshuffle != nil {
			n++
		}
	}
	return n
}

func (g *Game) add(s Step) {
	g.steps = append(g.steps[:g.made], s)
	g.Redo()
}

// Undo takes back the last step, and reports whether there was one.
func (g *Game) Undo() bool {
	if g.made == 0 {
		return false
	}
	g.made--
	g.now = g.PositionAt(g.made)
	return true
}

// CanRedo reports whether a step was undone and can be made again.
func (g *Game) CanRedo() bool { return g.made < len(g.steps) }

// Redo makes the last undone step again, at the present time, and reports
// whether there was one.
func (g *Game) Redo() bool {
	if !g.CanRedo() {
		return false
	}
	for i := g.made; i < len(g.steps); i++ {
		g.steps[i].At = g.clock // those still undone too, so that a record's times rise
	}
	g.steps[g.made].apply(g.now)
	g.made++
	return true
}
