package mahjong

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/internal/app/play/mahjong"
)

// The labels are a to x, then ya to yz, then zaa to zzz. None begins another,
// so a tile is picked at its label's last letter.
const (
	letters   = 26
	singles   = letters - 2
	maxLabels = singles + letters + letters*letters
)

func nthLabel(n int) string {
	letter := func(i int) string { return string(rune('a' + i)) }
	if n < singles {
		return letter(n)
	}
	if n -= singles; n < letters {
		return "y" + letter(n)
	}
	n -= letters
	return "z" + letter(n/letters) + letter(n%letters)
}

// labels has each slot's label, or "". A tile keeps its label for as long as it
// is free, so that the eye need not look for it again after each move.
type labels []string

func (l *labels) update(v mahjong.View) {
	if *l == nil {
		*l = make(labels, len(v.Tiles))
	}
	var unlabelled []int
	taken := map[string]bool{}
	for slot, tile := range v.Tiles {
		switch label := (*l)[slot]; {
		case !tile.Free:
			(*l)[slot] = ""
		case label == "":
			unlabelled = append(unlabelled, slot)
		default:
			taken[label] = true
		}
	}
	slots := v.Position.Layout.Slots()
	slices.SortStableFunc(unlabelled, func(a, b int) int { return cmp.Or(slots[a].Y-slots[b].Y, slots[a].X-slots[b].X) })
	for n := 0; n < maxLabels && len(unlabelled) > 0; n++ {
		if label := nthLabel(n); !taken[label] {
			(*l)[unlabelled[0]], unlabelled = label, unlabelled[1:]
		}
	}
}

// of returns what to type for a slot: its label, or else its number.
func (l labels) of(slot int) string { return cmp.Or(l[slot], strconv.Itoa(slot)) }

// slotOf returns the slot that has a label, or none.
func (l labels) slotOf(label string) int { return slices.Index(l, label) }

func (l labels) anyBegins(prefix string) bool {
	return slices.ContainsFunc(l, func(label string) bool { return strings.HasPrefix(label, prefix) })
}
