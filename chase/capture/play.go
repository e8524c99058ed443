package capture

import (
	"slices"

	"github.com/petak/petak/grid"
)

// StepPlayer returns the player's best cell after the enemies have moved: one
// from which to escape for ever, or else the one that puts the catch off longest.
// Ties go to staying, then right, left, up and down. It allocates nothing.
func (t *Table) StepPlayer(player grid.Cell, enemies []grid.Cell) grid.Cell {
	cell, e, ok := t.lookUp(player, enemies)
	if !ok || slices.Contains(enemies, player) {
		return player
	}
	best, _ := t.flee(e, cell, never)
	return t.cells[best]
}

// flee returns the player's best step and the turns that are then left. It
// settles for the first step that leaves enough.
func (t *Table) flee(e entry, player int32, enough int) (best int32, longest int) {
	longest = -1
	for _, to := range t.near[player] {
		if turns := t.turns(e, to); turns > longest {
			if best, longest = to, turns; longest >= enough {
				break
			}
		}
	}
	return best, longest
}

// StepEnemies moves the enemies, in place, so as to catch the player in the fewest
// turns. If no catch can be forced it leaves them alone and returns false. Among
// equal moves it prefers stepping to staying. It allocates nothing.
func (t *Table) StepEnemies(player grid.Cell, enemies []grid.Cell) bool {
	turns, ok := t.Turns(player, enemies)
	if turns == 0 {
		return ok
	}
	h := hunt{Table: t, turns: turns}
	h.player, h.from, _ = t.position(player, enemies)
	h.try(0)
	for i := range enemies {
		enemies[i] = t.cells[h.to[i]]
	}
	return true
}

// hunt looks for a move that keeps the table's promise of a catch in so many turns.
type hunt struct {
	*Table
	turns    int
	player   int32
	from, to placement
}

// try chooses the steps of enemy i and those after it.
func (h *hunt) try(i int) bool {
	if i == h.enemies {
		if slices.Contains(h.to[:i], h.player) {
			return true
		}
		e, _ := h.entry(h.to)
		_, left := h.flee(e, h.player, h.turns)
		return left < h.turns
	}
	near := h.near[h.from[i]]
	for n := range near {
		if h.to[i] = near[(n+1)%len(near)]; !h.collides(i) && h.try(i+1) {
			return true
		}
	}
	return false
}

func (h *hunt) collides(i int) bool {
	for j := 0; j < i && h.solid; j++ {
		if h.to[i] == h.to[j] || h.to[i] == h.from[j] && h.to[j] == h.from[i] {
			return true
		}
	}
	return false
}
