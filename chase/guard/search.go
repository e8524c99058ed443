package guard

import (
	"math/bits"
	"slices"

	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

const (
	// trailTicks is how long a guard who saw the player takes it to be running, and
	// follows on beyond the zone.
	trailTicks = 12
	// The zone widens while it has fewer cells left to search than this, and so
	// many more for each searcher.
	fewCells, cellsEach = 4, 3
	// A cell within claimRadius of where another guard is going seems claimPrice
	// farther off, so that guards take different corridors.
	claimRadius, claimPrice = 2, 8 * walk.Straight
	// It looks at so many more cells for a better one, since in a crowd all are claimed.
	claimCells = 48
	// tickCells is how many cells the guards look at in a tick, in choosing where to
	// go. Whoever comes after that keeps to its way, or with none takes the sharedWay.
	tickCells = 768
	// fewOrigins is how many noises or players in one tick need no more memory.
	fewOrigins = 16
)

// search is what the guards know of a player whom they have lost.
//
// The cells where the player could be spread a step each tick, and lose whatever
// anyone sees: the occupancy map of Isla (2006). A player is as likely to hide
// nearby as to run, so guards go first to those that nobody has looked at yet,
// within a zone that widens from the origin as they run out.
type search struct {
	m        *grid.Map
	diagonal bool
	origins  []grid.Cell // where players were last seen or heard; none without a search
	sighted  bool        // they were seen, and not just heard
	age      int         // ticks since then, up to stale
	could    plane
	looked   plane // cells that were seen while the player could be there
	zone     plane
	stuck    bool // a guard found nothing to search in the zone

	spare  plane
	shared sharedWay
	claims []int32 // by cell: the guards who are going near it
	budget int     // what is left of tickCells

	measured *ground // the one on which nearest has been found in this tick, if any
	nearest  int
}

// stale is the age from which a sighting no longer says where the player is.
const stale = 2

func newSearch(m *grid.Map, diagonal bool) *search {
	return &search{
		m: m, diagonal: diagonal, origins: make([]grid.Cell, 0, fewOrigins),
		could: newPlane(m), looked: newPlane(m), zone: newPlane(m), spare: newPlane(m), shared: newSharedWay(m),
		claims: make([]int32, m.Width()*m.Height()),
	}
}

func (s *search) active() bool { return len(s.origins) > 0 }

// inSight reports whether a player was seen in this tick or the one before.
func (s *search) inSight() bool { return s.sighted && s.age < stale }

// begin starts afresh from some cells, or with none ends the search.
func (s *search) begin(origins []grid.Cell, sighted bool) {
	s.origins, s.sighted, s.age = append(s.origins[:0], origins...), sighted, 0
	clear(s.could.words)
	for _, c := range origins {
		s.could.add(c)
	}
	s.restart()
}

// restart makes every cell worth a look again, the nearest first.
func (s *search) restart() {
	clear(s.looked.words)
	clear(s.zone.words)
	for _, c := range s.origins {
		s.zone.add(c)
	}
	s.stuck = false
}

func (s *search) toOrigins(g *member) *route.Field {
	g.ground.field.Fill(s.origins...)
	return g.ground.field
}

// passTime lets the player take a step.
func (s *search) passTime() {
	if !s.active() {
		return
	}
	s.age = min(s.age+1, stale)
	s.spread(&s.could)
	if s.diagonal {
		s.spread(&s.could) // the player may step as guards do
	}
}

// spread widens a set by a step, and leaves what it was in s.spare.
func (s *search) spread(p *plane) {
	s.spare.spread(*p, s.m)
	*p, s.spare = s.spare, *p
}

// ruleOut notes a stretch of a row on which a guard sees nobody.
func (s *search) ruleOut(y, left, right int) {
	could, looked := s.could.row(y), s.looked.row(y)
	for i := left >> 6; i <= right>>6; i++ {
		seen := could[i] & stretchMask(i, left, right)
		could[i] &^= seen
		looked[i] |= seen
	}
}

// prepare readies a tick's search for so many guards.
func (s *search) prepare(searchers int) {
	s.budget, s.measured, s.shared.depth = tickCells, nil, 0
	if searchers == 0 && s.active() {
		s.begin(nil, false)
	}
	if !s.active() {
		return
	}
	if s.could.empty() {
		// Every cell is ruled out, so the noise was a trick, or the player has left.
		s.could.setFloor(s.m)
	}
	left := 0
	for i := range s.zone.words {
		left += bits.OnesCount64(s.left(i))
	}
	if left >= fewCells+cellsEach*searchers && !s.stuck {
		return
	}
	s.spread(&s.zone)
	if (left == 0 || s.stuck) && slices.Equal(s.zone.words, s.spare.words) {
		s.restart()
	}
	s.stuck = false
}

// left returns word i of the cells in the zone that are left to search.
func (s *search) left(i int) uint64 { return s.zone.words[i] & s.could.words[i] &^ s.looked.words[i] }

// worthALook reports whether a guard should go and look at a cell.
func (s *search) worthALook(g *member, c grid.Cell) bool {
	return s.could.has(c) && !s.looked.has(c) && (g.trail > 0 || s.zone.has(c))
}

// searchOn returns the step of a guard who searches.
func (t *Team) searchOn(g *member) grid.Direction {
	s := t.search
	if !g.claims || g.cell == g.claim || !s.worthALook(g, g.claim) || g.route.Stuck(g.cell) {
		if g.trail == 0 && !s.zone.has(g.cell) {
			s.release(g)
			return t.closeIn(g)
		}
		if s.budget > 0 {
			s.chooseCell(t.finder, g)
		} else if !g.claims || g.cell == g.claim {
			s.release(g)
			if d := s.shared.step(s, g, t.free); d != grid.Stay {
				return d
			}
		}
	}
	if !g.claims {
		return t.closeIn(g)
	}
	d, blocked := g.route.Toward(t.finder, g.Ground, g.cell, walk.Goal{Cell: g.claim}, t.free)
	if blocked {
		s.release(g)
	}
	return d
}

// chooseCell sends a guard to the cell for which its own way there and the
// player's from the origin are together the shortest.
func (s *search) chooseCell(finder *walk.Finder, g *member) {
	s.release(g)
	field, nearest := s.toOrigins(g), s.nearestLeft(g)
	found := s.afford(finder, g, walk.Query{
		Ahead: func(c grid.Cell) int {
			cost, _ := field.Cost(c)
			cost = min(cost, 1<<20)
			// From ground that is all searched, it is still some way out to the rest.
			return max(cost, 2*nearest-cost) * walk.Straight
		},
		End: func(c grid.Cell) int {
			if c == g.cell || !s.worthALook(g, c) {
				return walk.No
			}
			return claimPrice * int(min(s.claims[c.Y*s.m.Width()+c.X], 2))
		},
		Enough: claimCells,
	})
	if s.stuck = s.stuck || !found; found {
		g.claim, g.claims = g.route.Goal()
		s.count(g.claim, 1)
	}
}

// nearestLeft returns the least cost from the origins to a cell that a guard would search.
func (s *search) nearestLeft(g *member) int {
	if g.trail > 0 {
		return 0
	}
	if s.measured != g.ground {
		s.measured, s.nearest = g.ground, 1<<20
		for i := range s.zone.words {
			for left := s.left(i); left != 0; left &= left - 1 {
				cost, _ := g.ground.field.Cost(s.zone.cell(i, left))
				s.nearest = min(s.nearest, cost)
			}
		}
	}
	return s.nearest
}

// afford chooses a route, if this tick's budget has not been spent.
func (s *search) afford(finder *walk.Finder, g *member, q walk.Query) bool {
	if s.budget <= 0 {
		return false
	}
	found := g.route.Choose(finder, g.Ground, g.cell, q)
	s.budget -= finder.Reached()
	return found
}

// release ends a guard's claim, if it has one.
func (s *search) release(g *member) {
	if g.claims {
		s.count(g.claim, -1)
		g.claims = false
	}
}

func (s *search) count(claim grid.Cell, n int32) {
	width := s.m.Width()
	for y := max(claim.Y-claimRadius, 0); y <= min(claim.Y+claimRadius, s.m.Height()-1); y++ {
		for x := max(claim.X-claimRadius, 0); x <= min(claim.X+claimRadius, width-1); x++ {
			s.claims[y*width+x] += n
		}
	}
}
