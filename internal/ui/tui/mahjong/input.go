package mahjong

import (
	"math"
	"slices"
	"strings"

	"github.com/petak/petak/internal/app/words"
	rules "github.com/petak/petak/mahjong"
)

func (g *game) Key(key string) bool {
	prefix := g.prefix
	g.prefix = ""
	if letter := strings.ToLower(key); len(letter) == 1 && letter >= "a" && letter <= "z" {
		g.spell(prefix + letter)
		return true
	}
	switch key {
	case "left":
		g.moveCursor(-1, 0)
	case "right":
		g.moveCursor(1, 0)
	case "up", "wheelup":
		g.moveCursor(0, -1)
	case "down", "wheeldown":
		g.moveCursor(0, 1)
	case "enter", "space":
		if g.cursor != none {
			g.touch(g.cursor)
		}
	case "esc", "backspace":
		g.selected, g.cursor, g.lit = none, none, nil
	default:
		return false
	}
	return true
}

// spell takes the letters of a label so far.
func (g *game) spell(label string) {
	switch slot := g.labels.slotOf(label); {
	case slot != none:
		g.touch(slot)
	case g.labels.anyBegins(label):
		g.prefix = label
	default:
		g.table.Report(noSuchLabel(label))
	}
}

// touch picks a tile, and takes it if its partner was picked before.
func (g *game) touch(slot int) {
	switch tile := g.view.Tiles[slot]; {
	case g.table.State().Paused:
		g.table.Pause(false)
	case !tile.Free:
		g.table.Report(words.Errorf("that tile (%s) is not free", tile.Name))
	case slot == g.selected:
		g.selected = none
	case slices.Contains(g.partners(g.selected), slot):
		g.table.Report(g.take(rules.Move{g.selected, slot}))
	default:
		g.selected, g.focus = slot, slot
	}
}

func (g *game) moveCursor(dx, dy int) {
	if g.cursor == none {
		g.cursor = g.nearestFree(g.focus, 0, 0)
	} else if next := g.nearestFree(g.cursor, dx, dy); next != none {
		g.cursor = next
	}
	if g.cursor != none {
		g.focus = g.cursor
	}
}

// nearestFree returns the free tile that is closest to a slot in a direction,
// or with 0, 0 in any. Straying from the direction counts threefold.
func (g *game) nearestFree(from, dx, dy int) int {
	slots := g.view.Position.Layout.Slots()
	best, least := none, math.MaxInt
	for slot, tile := range g.view.Tiles {
		x, y := slots[slot].X-slots[from].X, slots[slot].Y-slots[from].Y
		along, across := x*dx+y*dy, x*dy+y*dx
		distance := along + 3*max(across, -across)
		if dx == 0 && dy == 0 {
			along, distance = 1, x*x+y*y
		}
		if tile.Free && along > 0 && distance < least {
			best, least = slot, distance
		}
	}
	return best
}
