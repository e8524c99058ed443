package enemy

import (
	"math"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/internal/walk"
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

// target returns the cell that a member is making for, which may be a wall or
// off the map.
func (v mover) target(enemies []grid.Cell) grid.Cell {
	switch t := v.t; {
	case v.mode == chase.Scattering:
		return t.corner(v.role)
	case v.kind != Ghost || !v.chases():
		return v.quarry
	case v.role == pinky:
		return v.ahead(pinkyLead)
	case v.role == inky && t.m.Contains(enemies[t.leader]):
		pivot, leader := v.ahead(inkyLead), enemies[t.leader]
		return grid.Cell{X: 2*pivot.X - leader.X, Y: 2*pivot.Y - leader.Y}
	case v.role == clyde && squaredDistance(v.at, v.quarry) < clydeRange*clydeRange:
		return t.corner(clyde)
	}
	return v.quarry
}

// ahead keeps the arcade's overflow: ahead of a player who faces up is also as
// far to the left.
func (v mover) ahead(cells int) grid.Cell {
	dx, dy := v.facing.Delta()
	if v.facing == grid.Up {
		dx = -1
	}
	return grid.Cell{X: v.quarry.X + cells*dx, Y: v.quarry.Y + cells*dy}
}

func (t *Team) corner(role uint8) grid.Cell {
	right, bottom := t.m.Width()-1, t.m.Height()-1
	return [roles]grid.Cell{blinky: {X: right}, pinky: {}, inky: {X: right, Y: bottom}, clyde: {Y: bottom}}[role]
}

// steer returns the step that ends nearest to a target or farthest from it. It
// turns back only at a dead end.
func (v mover) steer(target grid.Cell, sign int64) grid.Direction {
	back := v.heading.Reverse()
	best, least := v.firstFree(back), int64(math.MaxInt64)
	order := [...]grid.Direction{grid.Up, grid.Left, grid.Down, grid.Right, grid.UpLeft, grid.DownLeft, grid.DownRight, grid.UpRight}
	for _, d := range order[:walk.Last(v.t.options.Diagonal)] {
		to, _ := v.ground.m.Step(v.at, d)
		if distance := sign * squaredDistance(to, target); d != back && distance < least && v.free(d) {
			best, least = d, distance
		}
	}
	return best
}

func squaredDistance(a, b grid.Cell) int64 {
	dx, dy := int64(a.X-b.X), int64(a.Y-b.Y)
	return dx*dx + dy*dy
}
