package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver/internal/lanes"
)

// ErrWinnable reports that there is no loss to prove.
var ErrWinnable = errors.New("the position can be won")

// A Proof shows why a position is lost: the tiles of some kinds lock each other
// however they are paired, even if every other tile could be taken singly. With
// any one of the kinds left out, that would no longer be so.
type Proof struct {
	Kinds []mahjong.Kind
	Slots []int  // the tiles of those kinds
	Locks []Lock // those of them that the others hold from the start
}

// A Lock is a tile that other tiles of a proof hold, directly or through tiles that they trap.
type Lock struct {
	Slot  int
	By    []int
	Under bool // it lies under them; otherwise some of them hold it from the side
}

// Prove is [Solver.Prove] with a new solver.
func Prove(ctx context.Context, p mahjong.Position) (Proof, error) {
	return new(Solver).Prove(ctx, p)
}

// Prove explains a lost position, at the cost of a search or so for each kind.
// It fails with ErrWinnable if the position is not lost, and with the cause if
// the context ends or a search reaches a limit.
func (s *Solver) Prove(ctx context.Context, p mahjong.Position) (Proof, error) {
	if err := s.read(p); err != nil {
		return Proof{}, err
	}
	stuck := func() (bool, error) {
		s.search.Load(p.Layout, s.kinds)
		return s.search.Stuck(), nil
	}
	lost := func() (bool, error) {
		if err := halt.Err(ctx); err != nil {
			return false, err
		}
		won, err := s.run(ctx, p.Layout)
		return !won, err
	}
	// A lock that needs no search to see is the easier to follow, so keep one if there is one.
	if plain, _ := stuck(); plain {
		_ = s.loosen(stuck) // stuck never fails
	} else if isLost, err := lost(); err != nil {
		return Proof{}, err
	} else if !isLost {
		return Proof{}, ErrWinnable
	}
	if err := s.loosen(lost); err != nil {
		return Proof{}, err
	}
	return newProof(p, s.kinds), nil
}

// loosen turns each kind in turn into single tiles, if the position stays lost.
func (s *Solver) loosen(lost func() (bool, error)) error {
	before := slices.Clone(s.kinds)
	for kind := range int8(mahjong.NumKinds) {
		if !slices.Contains(s.kinds, kind) {
			continue
		}
		copy(before, s.kinds)
		for slot := range s.kinds {
			if s.kinds[slot] == kind {
				s.kinds[slot] = lanes.Single
			}
		}
		if still, err := lost(); err != nil {
			return err
		} else if !still {
			copy(s.kinds, before)
		}
	}
	return nil
}

func newProof(p mahjong.Position, kinds []int8) (proof Proof) {
	for slot, kind := range kinds {
		if kind >= 0 {
			proof.Slots = append(proof.Slots, slot)
			proof.Kinds = append(proof.Kinds, mahjong.Kind(kind))
		}
	}
	slices.Sort(proof.Kinds)
	proof.Kinds = slices.Compact(proof.Kinds)
	rest := withoutSingles(p, kinds)
	for _, slot := range proof.Slots {
		if !rest.Free(slot) {
			proof.Locks = append(proof.Locks, lockOn(rest, kinds, slot))
		}
	}
	return proof
}

// withoutSingles takes every single tile that can go while the others stay.
func withoutSingles(p mahjong.Position, kinds []int8) mahjong.Position {
	p = p.Clone()
	for moved := true; moved; {
		moved = false
		for slot, kind := range kinds {
			if kind == lanes.Single && p.Free(slot) {
				p.Tiles[slot] |= mahjong.Removed
				moved = true
			}
		}
	}
	return p
}

// lockOn follows a tile's blockers, through the single tiles, to tiles of the proof.
func lockOn(p mahjong.Position, kinds []int8, slot int) Lock {
	present := func(slot int) bool { return p.Tiles[slot].Present() }
	covered := func(slot int) bool { return slices.ContainsFunc(p.Layout.Above(slot), present) }
	lock := Lock{Slot: slot, Under: covered(slot)}
	visited := map[int]bool{slot: true}
	var follow func(from int, beside bool)
	follow = func(from int, beside bool) {
		blockers := p.Layout.Above(from)
		if !covered(from) {
			blockers, beside = slices.Concat(p.Layout.Left(from), p.Layout.Right(from)), true
		}
		for _, next := range blockers {
			if !present(next) || visited[next] {
				continue
			}
			if visited[next] = true; kinds[next] == lanes.Single {
				follow(next, beside)
				continue
			}
			lock.By = append(lock.By, next)
			lock.Under = lock.Under && !beside
		}
	}
	follow(slot, false)
	slices.Sort(lock.By)
	return lock
}

// String states the proof in a sentence.
func (p Proof) String() string {
	names := make([]string, len(p.Kinds))
	for i, kind := range p.Kinds {
		names[i] = kind.String()
	}
	return fmt.Sprintf("The %s tiles lock each other however they are paired, even if every other tile could be taken singly.", list(names))
}

// Describe states the lock in words, with the faces of the position that was proved lost.
func (l Lock) Describe(p mahjong.Position) string {
	name := func(slot int) string {
		if slot < 0 || slot >= len(p.Tiles) {
			return fmt.Sprint("slot ", slot)
		}
		return fmt.Sprintf("%v (%d)", p.Tiles[slot], slot)
	}
	holders := make([]string, len(l.By))
	for i, slot := range l.By {
		holders[i] = name(slot)
	}
	if l.Under {
		return name(l.Slot) + " lies under " + list(holders)
	}
	return name(l.Slot) + " is shut in by " + list(holders)
}

// list joins words as "a, b and c".
func list(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}
