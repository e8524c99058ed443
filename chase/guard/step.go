package guard

import (
	"fmt"
	"slices"

	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/sight"
)

// Step plays one tick: it replaces each guard's cell in guards with its next.
// There may be any number of players, or none. The cells need not be where the
// last tick left them, and a guard that is off the map neither sees nor moves,
// which suits a dead one.
//
// Step fails, and changes nothing, if a player is off the map or there is not one
// cell for each guard.
func (t *Team) Step(players, guards []grid.Cell) error {
	if len(guards) != len(t.members) {
		return fmt.Errorf("%d cells for a team of %d", len(guards), len(t.members))
	}
	for _, c := range players {
		if err := t.m.Check(c); err != nil {
			return fmt.Errorf("the player: %w", err)
		}
	}
	t.heedEdits()
	for i := range t.members {
		t.members[i].startTick(guards[i], t.m.Contains(guards[i]))
	}
	t.search.passTime()
	t.listen()
	t.look(players)
	t.search.prepare(t.searchers())
	t.tally(1)
	first := t.firstToMove()
	for n := range t.members {
		i := (first + n) % len(t.members)
		if g := &t.members[i]; g.present {
			t.move(g)
			guards[i] = g.cell
		}
	}
	t.tally(-1)
	t.look(players)
	return nil
}

func (g *member) startTick(c grid.Cell, present bool) {
	g.present, g.saw, g.sees = present, false, false
	g.alert, g.trail = max(g.alert-1, 0), max(g.trail-1, 0)
	if !present {
		return
	}
	if g.cell = c; !g.posted {
		g.post, g.posted = c, true
	}
}

func (t *Team) heedEdits() {
	for _, on := range t.grounds {
		edits, known := on.m.EditsSince(on.version)
		for i := 0; i < len(t.members) && on.version != on.m.Version(); i++ {
			if g := &t.members[i]; g.ground == on {
				g.route.Heed(t.finder, on.m, 0, edits, known)
			}
		}
		on.version = on.m.Version()
	}
}

// listen starts a search at the noises that somebody hears.
func (t *Team) listen() {
	heard := slices.DeleteFunc(t.noises, func(noise grid.Cell) bool { return !t.alarm(noise, 0) })
	if len(heard) > 0 {
		t.search.begin(heard, false)
	}
	t.noises = t.noises[:0]
}

// alarm alerts the guards within earshot of a cell, for their patience and some
// more ticks, and reports whether there are any.
func (t *Team) alarm(c grid.Cell, more int) (heard bool) {
	for i := range t.members {
		if g := &t.members[i]; g.present && within(g.cell, c, t.options.Earshot) {
			g.alert, heard = max(g.alert, g.Patience+more), true
		}
	}
	return heard
}

// look is the only place where the players' cells are read.
func (t *Team) look(players []grid.Cell) {
	seen, shouted := t.noises[:0], false // the noises have been heard, so their room is free
	for i := range t.members {
		g := &t.members[i]
		if g.sees = g.present && g.spot(t.m, players); !g.sees {
			continue
		}
		g.saw, g.trail = true, trailTicks
		if !slices.Contains(seen, g.player) {
			seen = append(seen, g.player)
		}
		if !shouted {
			t.alarm(g.cell, 1)
			shouted = t.options.Earshot == sight.Unlimited
		}
	}
	if t.noises = seen[:0]; len(seen) > 0 {
		t.search.begin(seen, true)
		return
	}
	for i := 0; i < len(t.members) && t.search.active(); i++ {
		if g := &t.members[i]; g.present {
			g.view.scan(t.m, g.eye(), t.search.ruleOut)
		}
	}
}

// spot notes the nearest player in sight, and reports whether there is one.
func (g *member) spot(m *grid.Map, players []grid.Cell) (sees bool) {
	for _, c := range players {
		nearer := !sees || squaredDistance(g.cell, c) < squaredDistance(g.cell, g.player)
		if nearer && g.eye().Sees(m, c) {
			g.player, sees = c, true
		}
	}
	return sees
}

func (t *Team) searchers() (count int) {
	for i := range t.members {
		if g := &t.members[i]; g.present && g.alert > 0 {
			count++
		} else {
			t.search.release(g)
		}
	}
	return count
}

// firstToMove jumps about from tick to tick during a search, so that the same guards
// do not always use up its budget. It goes by their patience, which is saved.
func (t *Team) firstToMove() int {
	const golden = 0x9E3779B9 // 2^32 over the golden ratio, whose multiples spread evenly
	alert := 0
	for i := range t.members {
		alert = max(alert, t.members[i].alert)
	}
	return int(uint64(uint32(alert)*golden) * uint64(len(t.members)) >> 32)
}

// tally puts solid guards down on their cells, or takes them up.
func (t *Team) tally(n int32) {
	for i := 0; i < len(t.members) && t.crowd != nil; i++ {
		if g := &t.members[i]; g.present {
			t.count(g.cell, n)
		}
	}
}

func (t *Team) count(c grid.Cell, n int32) {
	if t.crowd != nil {
		t.crowd[c.Y*t.m.Width()+c.X] += n
	}
}

// move takes a guard's steps of this tick.
func (t *Team) move(g *member) {
	for g.pace.Tick(); g.pace.Due(); {
		d := t.choose(g)
		t.count(g.cell, -1)
		g.cell = g.pace.Take(g.Ground, g.cell, d)
		t.count(g.cell, 1)
		if d != grid.Stay {
			g.facing = d
		}
	}
}

func (t *Team) choose(g *member) grid.Direction {
	switch {
	case g.alert == 0:
		return t.patrol(g)
	case !t.search.inSight():
		return t.searchOn(g)
	}
	t.search.release(g)
	if g.Range > 0 {
		return t.takeAim(g)
	}
	return t.closeIn(g)
}

// closeIn steps toward the nearest cell where a player was seen or heard. A guard
// who sees one itself goes for that one.
func (t *Team) closeIn(g *member) grid.Direction {
	if g.sees && len(t.search.origins) > 1 {
		d, _ := g.route.Toward(t.finder, g.Ground, g.cell, walk.Goal{Cell: g.player}, t.free)
		return d
	}
	return walk.Downhill(g.Ground, t.search.toOrigins(g), g.cell, t.options.Diagonal, t.free)
}

// takeAim goes to the nearest cell with a shot at a player who is in somebody's sight.
func (t *Team) takeAim(g *member) grid.Direction {
	player := g.player
	if !g.sees {
		player = slices.MinFunc(t.search.origins, func(a, b grid.Cell) int { return squaredDistance(g.cell, a) - squaredDistance(g.cell, b) })
	}
	shots := sight.Eye{At: player, Radius: min(g.Range, g.Radius)}
	if shots.Sees(t.m, g.cell) {
		g.face(player, t.options.Diagonal)
		return grid.Stay
	}
	goal, planned := g.route.Goal()
	if !planned || !shots.Sees(t.m, goal) || t.free != nil && !t.free(goal) {
		// A cell in range is at most this many steps from the player's.
		slack := shots.Radius * walk.Straight * 3 / 2
		found := t.search.afford(t.finder, g, walk.Query{
			Ahead: func(c grid.Cell) int { return max(0, t.finder.Least(g.Ground, c, walk.Goal{Cell: player})-slack) },
			End:   func(c grid.Cell) int { return walk.EndIf(shots.Sees(t.m, c) && (t.free == nil || t.free(c))) },
		})
		if !found {
			return t.closeIn(g)
		}
		goal, _ = g.route.Goal()
	}
	d, _ := g.route.Toward(t.finder, g.Ground, g.cell, walk.Goal{Cell: goal}, t.free)
	return d
}

// face turns a guard the way that is nearest to that of a cell.
func (g *member) face(c grid.Cell, diagonal bool) {
	most := 0
	for d := grid.Right; d <= walk.Last(diagonal); d++ {
		dx, dy := d.Delta()
		ahead := 141 * (dx*(c.X-g.cell.X) + dy*(c.Y-g.cell.Y))
		if d > grid.Down {
			ahead = ahead / 141 * 100 // a diagonal is √2 long
		}
		if ahead > most {
			g.facing, most = d, ahead
		}
	}
}
