package solver_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/boardtest"
	"github.com/petak/petak/mahjong/solver"
)

func TestProofsHoldAndAreMinimal(t *testing.T) {
	var s solver.Solver
	for seed := range uint64(2000) {
		p := smallPosition(t, seed)
		proof, err := s.Prove(t.Context(), p)
		if boardtest.Winnable(p, nil) {
			if !errors.Is(err, solver.ErrWinnable) {
				t.Fatalf("board %d is winnable, but: %v, %v", seed, proof, err)
			}
			continue
		}
		outside := func(k mahjong.Kind) bool { return !slices.Contains(proof.Kinds, k) }
		if err != nil || boardtest.Winnable(p, outside) {
			t.Fatalf("board %d: %v do not lock each other (%v)", seed, proof.Kinds, err)
		}
		for _, spare := range proof.Kinds {
			if !boardtest.Winnable(p, func(k mahjong.Kind) bool { return k == spare || outside(k) }) {
				t.Fatalf("board %d: %v lock each other without %v", seed, proof.Kinds, spare)
			}
		}
		for slot, tile := range p.Tiles {
			if slices.Contains(proof.Slots, slot) != (tile.Present() && !outside(tile.Kind())) {
				t.Fatalf("board %d: slots %v are not those of %v", seed, proof.Slots, proof.Kinds)
			}
		}
		checkLocks(t, p, proof)
	}
}

// checkLocks takes every tile that can go while a lock's holders stay: its tile must not come free.
func checkLocks(t *testing.T, p mahjong.Position, proof solver.Proof) {
	t.Helper()
	if len(proof.Locks) == 0 {
		t.Fatalf("%v: a proof without a lock", p)
	}
	for _, lock := range proof.Locks {
		rest := p.Clone()
		for range rest.Tiles {
			for slot := range rest.Tiles {
				if rest.Free(slot) && !slices.Contains(lock.By, slot) {
					rest.Tiles[slot] |= mahjong.Removed
				}
			}
		}
		if !rest.Tiles[lock.Slot].Present() {
			t.Fatalf("%v on %v: it is false that %s", p, p.Layout.Slots(), lock.Describe(p))
		}
	}
}
