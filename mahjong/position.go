package mahjong

import (
	"errors"
	"fmt"
	"slices"
)

// ErrIllegal marks a move that the rules forbid.
var ErrIllegal = errors.New("illegal move")

// A Move is the two slots whose tiles are removed together.
type Move [2]int

// A Position is a layout with a tile for each slot. A copy shares its tiles;
// [Position.Clone] makes one that does not. Every position that this package
// returns passes [Position.Validate]. One whose tiles do not fit its layout has
// no tile that is free or seen.
type Position struct {
	Layout *Layout
	Tiles  []Tile
}

// Clone returns a copy with tiles of its own.
func (p Position) Clone() Position { return Position{p.Layout, slices.Clone(p.Tiles)} }

// Remaining counts the tiles on the board. The game is won when it is 0.
func (p Position) Remaining() int {
	n := 0
	for _, t := range p.Tiles {
		if t.Present() {
			n++
		}
	}
	return n
}

// HasUnseen reports whether any tile on the board has an unknown face.
func (p Position) HasUnseen() bool { return slices.Contains(p.Tiles, Unseen) }

func (p Position) holds(slot int) bool {
	return p.Layout != nil && p.Layout.Len() == len(p.Tiles) && 0 <= slot && slot < len(p.Tiles) && p.Tiles[slot].Present()
}

func (p Position) anyPresent(slots []int) bool {
	for _, i := range slots {
		if p.Tiles[i].Present() {
			return true
		}
	}
	return false
}

// Free reports whether the slot holds a tile that can be taken: none lies on
// it, and its left or its right side is open.
func (p Position) Free(slot int) bool {
	if !p.holds(slot) {
		return false
	}
	n := &p.Layout.near[slot]
	return !p.anyPresent(n.above) && (!p.anyPresent(n.left) || !p.anyPresent(n.right))
}

// Seen reports whether the slot holds a tile whose face a player can see: it
// is free, or a quarter of it shows from above.
func (p Position) Seen(slot int) bool {
	if !p.holds(slot) {
		return false
	}
	for _, lids := range &p.Layout.near[slot].lids {
		if !p.anyPresent(lids) {
			return true
		}
	}
	return p.Free(slot)
}

// View returns the position as a player sees it, with every hidden face
// replaced by [Unseen].
func (p Position) View() Position {
	view := p.Clone()
	for i, t := range p.Tiles {
		if t.Present() && !p.Seen(i) {
			view.Tiles[i] = Unseen
		}
	}
	return view
}

// Moves returns the legal moves in order, the lower slot first in each.
func (p Position) Moves() []Move {
	var free []int
	var moves []Move
	for i := range p.Tiles {
		if p.Free(i) {
			free = append(free, i)
		}
	}
	for n, a := range free {
		for _, b := range free[n+1:] {
			if p.Tiles[a].Matches(p.Tiles[b]) {
				moves = append(moves, Move{a, b})
			}
		}
	}
	return moves
}

// Check returns nil if the move is legal, and otherwise an [ErrIllegal] that
// says why not.
func (p Position) Check(m Move) error {
	if err := p.fits(); err != nil {
		return fmt.Errorf("%w: %w", ErrIllegal, err)
	}
	if m[0] == m[1] {
		return fmt.Errorf("%w: a pair needs two different slots", ErrIllegal)
	}
	for _, i := range m {
		switch {
		case i < 0 || i >= len(p.Tiles):
			return fmt.Errorf("%w: there is no slot %d; they run from 0 to %d", ErrIllegal, i, len(p.Tiles)-1)
		case !p.Tiles[i].Present():
			return fmt.Errorf("%w: slot %d is empty", ErrIllegal, i)
		case p.anyPresent(p.Layout.Above(i)):
			return fmt.Errorf("%w: the tile in slot %d is covered", ErrIllegal, i)
		case !p.Free(i):
			return fmt.Errorf("%w: the tile in slot %d is blocked on both sides", ErrIllegal, i)
		}
	}
	if a, b := p.Tiles[m[0]], p.Tiles[m[1]]; !a.Matches(b) {
		return fmt.Errorf("%w: %v and %v do not match", ErrIllegal, a, b)
	}
	return nil
}

// Play removes a pair, in place. An illegal move changes nothing.
func (p Position) Play(m Move) error {
	if err := p.Check(m); err != nil {
		return err
	}
	p.Tiles[m[0]] |= Removed
	p.Tiles[m[1]] |= Removed
	return nil
}

// Validate checks that there is a tile for each slot and that the tiles left
// can pair up. Where faces are unseen, they must be able to come from a
// standard set, or as many sets as the layout needs.
func (p Position) Validate() error {
	if err := p.fits(); err != nil {
		return err
	}
	var c census
	if err := c.count(p.Tiles); err != nil {
		return err
	}
	return c.check()
}

func (p Position) fits() error {
	if p.Layout == nil || p.Layout.Len() == 0 {
		return errors.New("the position has no layout")
	}
	if len(p.Tiles) != p.Layout.Len() {
		return wrongCount(len(p.Tiles), p.Layout)
	}
	return nil
}

func wrongCount(faces int, l *Layout) error {
	name := "the layout"
	if l.name != "" {
		name = "layout " + l.name
	}
	return fmt.Errorf("%d faces, but %s has %d slots", faces, name, l.Len())
}
