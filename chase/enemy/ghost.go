package enemy

import (
	"math"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
)

// The four ghosts of the arcade, and the numbers in their rules.
const (
	blinky = iota // aims at the player
	pinky         // aims ahead of the player
	inky          // aims at the far side of the player from Blinky
	clyde         // aims at the player until it is near
	roles

	pinkyLead  = 4
	inkyLead   = 2
	clydeRange = 8
)

// Which way steer goes from its target, as the sign of the distance.
const (
	near = 1
	away = -1
)

// target returns the cell that member i is making for, which may be a wall or
// off the map.
func (t *Team) target(i int, player grid.Cell, enemies []grid.Cell) grid.Cell {
	m := &t.members[i]
	switch {
	case m.mode == chase.Scattering:
		return t.corner(m.role)
	case m.kind != Ghost || m.mode != chase.Chasing:
		return player
	case m.role == pinky:
		return t.ahead(player, pinkyLead)
	case m.role == inky && t.m.Contains(enemies[t.leader]):
		pivot, leader := t.ahead(player, inkyLead), enemies[t.leader]
		return grid.Cell{X: 2*pivot.X - leader.X, Y: 2*pivot.Y - leader.Y}
	case m.role == clyde && squaredDistance(enemies[i], player) < clydeRange*clydeRange:
		return t.corner(clyde)
	}
	return player
}

// ahead keeps the arcade's overflow: ahead of a player who faces up is also as
// far to the left.
func (t *Team) ahead(player grid.Cell, cells int) grid.Cell {
	dx, dy := t.facing.Delta()
	if t.facing == grid.Up {
		dx = -1
	}
	return grid.Cell{X: player.X + cells*dx, Y: player.Y + cells*dy}
}

func (t *Team) corner(role uint8) grid.Cell {
	right, bottom := t.m.Width()-1, t.m.Height()-1
	return [roles]grid.Cell{blinky: {X: right}, pinky: {}, inky: {X: right, Y: bottom}, clyde: {Y: bottom}}[role]
}

// steer returns the step that ends nearest to a target or farthest from it. It
// turns back only at a dead end.
func (t *Team) steer(m *member, c, target grid.Cell, sign int64) grid.Direction {
	back := m.heading.Reverse()
	best, least := t.firstFree(c, back), int64(math.MaxInt64)
	for _, d := range [...]grid.Direction{grid.Up, grid.Left, grid.Down, grid.Right} {
		to, _ := t.m.Step(c, d)
		if distance := sign * squaredDistance(to, target); d != back && distance < least && t.free(c, d) {
			best, least = d, distance
		}
	}
	return best
}

func squaredDistance(a, b grid.Cell) int64 {
	dx, dy := int64(a.X-b.X), int64(a.Y-b.Y)
	return dx*dx + dy*dy
}
