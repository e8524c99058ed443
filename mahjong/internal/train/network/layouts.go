package main

import (
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
)

// trainedOn names the built-in layouts that training sees. The others are kept
// for measuring the network on layouts that are new to it.
var trainedOn = []string{"turtle", "dragon", "cat", "fortress", "crab", "spider"}

// randomLayout drops rows of random lengths on a small table, some of them half
// a tile off the grid. It stands for the layouts that players draw.
func randomLayout(random *rng.Source) *mahjong.Layout {
	tiles := [...]int{36, 56, 72, 100, 120, 144, 144, 144, 144, 144, 144, 200}[random.IntN(12)]
	ground := tiles * (35 + random.IntN(70)) / 100
	rows := 4 + random.IntN(6)
	columns := max(ground/rows, 3) + 1
	longest, offGrid := 2+random.IntN(columns), random.IntN(3)*random.IntN(20)
	var heights [64][128]int
	var slots []mahjong.Slot
	for len(slots) < tiles {
		length := 1 + random.IntN(min(longest, columns))
		x, y := 2*random.IntN(columns-length+1), 2*random.IntN(rows)
		if random.IntN(100) < offGrid {
			x, y = x+random.IntN(2), y+random.IntN(2)
		}
		for ; length > 0 && len(slots) < tiles; length, x = length-1, x+2 {
			z := max(heights[y][x], heights[y][x+1], heights[y+1][x], heights[y+1][x+1])
			if z >= 4 && random.IntN(8) != 0 {
				break
			}
			slots = append(slots, mahjong.Slot{X: x, Y: y, Z: z})
			heights[y][x], heights[y][x+1], heights[y+1][x], heights[y+1][x+1] = z+1, z+1, z+1, z+1
		}
	}
	layout, err := mahjong.NewLayout("", slots)
	if err != nil {
		panic(err)
	}
	return layout
}
