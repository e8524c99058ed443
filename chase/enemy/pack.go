package enemy

import (
	"github.com/petak/petak/grid"
)

// pack plans the steps of the members that hunt together. Both of its stages
// shrink the player's territory, the cells that the player can reach before any
// enemy: the Cover heuristic of Isaza, Lu, Bulitko and Greiner (2008).
//
// The cordon works at any range, and looks one step ahead. Once the territory
// lies within an arena of a few hundred cells, a search of the turns to come
// takes over the nearest three hunters.
type pack struct {
	t       *Team
	hunters []hunter // the nearest to the player, nearest first
	cordon  *cordon
	search  *search
}

// hunter is a member of the pack, and the cost of its route to the player.
type hunter struct{ member, cost int }

func newPack(t *Team) *pack {
	return &pack{t: t, hunters: make([]hunter, 0, cordonHunters), cordon: newCordon(t.m), search: newSearch(t.m)}
}

func (p *pack) forget() { p.search.forget() }

// plan gives every hunting member that is due a step.
func (p *pack) plan(enemies []grid.Cell) {
	t := p.t
	anyDue := false
	p.hunters = p.hunters[:0]
	for i, c := range enemies {
		if m := &t.members[i]; m.hunts() && t.present(i, c) {
			t.field.Fill(t.player)
			m.plan = t.approach(c)
			if cost, ok := t.field.Cost(c); ok {
				p.enlist(hunter{i, cost})
				anyDue = anyDue || m.due
			}
		}
	}
	if !anyDue {
		return
	}
	at, enclosed := p.search.muster(t, enemies, p.hunters)
	if len(p.hunters) > 1 && (!enclosed || p.search.size < len(p.hunters)) {
		p.cordon.plan(t, enemies, p.hunters)
	}
	if enclosed {
		p.search.plan(t, enemies, p.hunters, at)
	}
}

// approach is the step of a hunter for which the pack finds nothing better.
func (t *Team) approach(c grid.Cell) grid.Direction {
	if d := t.detour(c); d != grid.Stay {
		return d
	}
	return stepBetween(t.m, c, t.field.Next(c))
}

// enlist keeps the hunter if it is among the nearest.
func (p *pack) enlist(h hunter) {
	if len(p.hunters) < cap(p.hunters) {
		p.hunters = append(p.hunters, h)
	} else if h.cost >= p.hunters[len(p.hunters)-1].cost {
		return
	}
	i := len(p.hunters) - 1
	for ; i > 0 && p.hunters[i-1].cost > h.cost; i-- {
		p.hunters[i] = p.hunters[i-1]
	}
	p.hunters[i] = h
}
