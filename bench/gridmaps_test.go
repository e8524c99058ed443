package bench

import (
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/rng"
)

// drawMap returns the map that has walls where wall says so.
func drawMap(b *testing.B, width, height int, wall func(x, y int) bool) *grid.Map {
	m, err := grid.New(width, height)
	if err != nil {
		b.Fatal(err)
	}
	for y := range height {
		for x := range width {
			if err := m.SetWall(grid.Cell{X: x, Y: y}, wall(x, y)); err != nil {
				b.Fatal(err)
			}
		}
	}
	return m
}

// corridorMap is a maze of across×down junctions, with corridors of some width
// between walls of one cell, and with so many more gaps knocked in to make loops.
func corridorMap(b *testing.B, across, down, width, loops int) *grid.Map {
	// The plan has junctions at odd coordinates, and walls or gaps between them.
	r, open := rng.New(1), map[grid.Cell]bool{}
	var dig func(at grid.Cell)
	dig = func(at grid.Cell) {
		open[at] = true
		ways := []grid.Direction{grid.Right, grid.Left, grid.Up, grid.Down}
		rng.Shuffle(&r, ways)
		for _, d := range ways {
			if to := at.Add(d).Add(d); !open[to] && min(to.X, to.Y) > 0 && to.X < 2*across && to.Y < 2*down {
				open[at.Add(d)] = true
				dig(to)
			}
		}
	}
	dig(grid.Cell{X: 1, Y: 1})
	for loops > 0 {
		if gap := (grid.Cell{X: 1 + r.IntN(2*across-1), Y: 1 + r.IntN(2*down-1)}); (gap.X+gap.Y)%2 == 1 && !open[gap] {
			open[gap] = true
			loops--
		}
	}
	plan := func(n int) int { return n/(width+1)*2 + min(n%(width+1), 1) }
	return drawMap(b, across*(width+1)+1, down*(width+1)+1, func(x, y int) bool { return !open[grid.Cell{X: plan(x), Y: plan(y)}] })
}

// islandMap is open ground with round obstacles, like the map of a strategy game.
func islandMap(b *testing.B) *grid.Map {
	r := rng.New(1)
	var discs [120]struct{ x, y, radius int }
	for i := range discs {
		discs[i].x, discs[i].y, discs[i].radius = r.IntN(512), r.IntN(512), 4+r.IntN(24)
	}
	return drawMap(b, 512, 512, func(x, y int) bool {
		for _, d := range discs {
			if (x-d.x)*(x-d.x)+(y-d.y)*(y-d.y) < d.radius*d.radius {
				return true
			}
		}
		return false
	})
}

// roomMap is rooms of 15×15, with a door somewhere in most of their walls.
func roomMap(b *testing.B) *grid.Map {
	return drawMap(b, 512, 512, func(x, y int) bool {
		door := int(rng.Derive(uint64(x/16*2+min(x%16, 1)), uint64(y/16))%18) + 1
		return x%16*(y%16) == 0 && x%16+y%16 != door
	})
}
