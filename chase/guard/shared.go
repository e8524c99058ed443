package guard

import (
	"github.com/petak/petak/grid"
)

// sharedSteps is how far a sharedWay spreads.
const sharedSteps = 32

// sharedWay leads any number of guards to the nearest cell that is left to search.
// It floods outward from those cells on rows of bits, only as far as it is asked.
// Neighbours differ in distance by at most one, so distances modulo three tell which
// is the nearer.
type sharedWay struct {
	depth   int // rings so far in this tick
	reached plane
	rings   [3]plane
}

func newSharedWay(m *grid.Map) sharedWay {
	return sharedWay{reached: newPlane(m), rings: [3]plane{newPlane(m), newPlane(m), newPlane(m)}}
}

// step returns a guard's step, or Stay if it is too far off or nothing nearer is free.
func (w *sharedWay) step(s *search, g *member, free func(grid.Cell) bool) grid.Direction {
	if w.depth == 0 {
		w.start(s)
	}
	for w.depth <= sharedSteps && !w.reached.has(g.cell) {
		w.widen(s)
	}
	for i, ring := range w.rings {
		for d := grid.Right; d <= grid.Down && ring.has(g.cell); d++ {
			to, open := g.Ground.Step(g.cell, d)
			if open && w.rings[(i+2)%3].has(to) && (free == nil || free(to)) {
				return d
			}
		}
	}
	return grid.Stay
}

func (w *sharedWay) start(s *search) {
	for i := range w.reached.words {
		w.reached.words[i] = s.left(i)
	}
	copy(w.rings[0].words, w.reached.words)
	clear(w.rings[1].words)
	clear(w.rings[2].words)
	w.depth = 1
}

func (w *sharedWay) widen(s *search) {
	s.spread(&w.reached)
	ring, before := w.rings[w.depth%3].words, s.spare.words
	for i, word := range w.reached.words {
		ring[i] |= word &^ before[i]
	}
	w.depth++
}
