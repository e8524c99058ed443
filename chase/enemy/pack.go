package enemy

import (
	"github.com/petak/petak/chase/internal/walk"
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
			t.field.Fill(t.players...)
			m.plan = t.mover(i, c).approach()
			if cost, ok := t.field.Cost(c); ok {
				p.enlist(hunter{i, cost})
				anyDue = anyDue || m.due
			}
		}
	}
	if !anyDue {
		return
	}
	var at squad
	enclosed := false
	if len(t.players) == 1 {
		at, enclosed = p.search.muster(t, enemies, p.hunters)
	}
	if len(p.hunters) > 1 && (!enclosed || p.search.size < len(p.hunters)) {
		p.cordon.plan(t, enemies, p.hunters)
	}
	if enclosed {
		p.search.plan(t, enemies, p.hunters, at)
	} else if t.options.Diagonal {
		p.cutCorners(enemies)
	}
}

// cutCorners lets the hunters who merely close in do so diagonally. Plans are made
// in straight steps.
func (p *pack) cutCorners(enemies []grid.Cell) {
	for i, c := range enemies {
		if v := p.t.mover(i, c); v.hunts() && v.due && v.plan == v.approach() {
			v.plan = v.shortest()
		}
	}
}

// approach is the straight step of a hunter for which the pack finds nothing better.
func (v mover) approach() grid.Direction {
	if d := v.detour(); d != grid.Stay && d <= grid.Down {
		return d
	}
	return walk.Between(v.t.m, v.at, v.t.field.Next(v.at))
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
