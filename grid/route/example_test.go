package route_test

import (
	"context"
	"fmt"
	"log"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
)

func ExampleSearcher() {
	level, err := mapfile.Parse(`
E.#.P
..#..
.....`)
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	searcher, err := route.NewSearcher(level.Map, route.Options{Diagonal: true})
	if err != nil {
		log.Fatal(err)
	}
	way, err := searcher.Find(ctx, level.Enemies[0], level.Player)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f %v\n", way.Cost, way.Path)

	_ = level.Map.SetWall(grid.Cell{X: 2, Y: 0}, false) // a door opens
	way, _ = searcher.Find(ctx, level.Enemies[0], level.Player)
	fmt.Printf("%.2f %v\n", way.Cost, way.Path)
	// Output:
	// 6.83 [0,0 1,1 1,2 3,2 4,1 4,0]
	// 4.00 [0,0 4,0]
}

func ExampleField() {
	level, err := mapfile.Parse(`
E.#.P
..#..
E...E`)
	if err != nil {
		log.Fatal(err)
	}
	field := route.NewField(level.Map)
	for range 2 { // once for each tick
		field.Fill(level.Player)     // free if neither the player nor the map has changed
		field.Advance(level.Enemies) // everyone takes a step
		fmt.Println(level.Enemies)
	}
	// Output:
	// [1,0 1,2 4,1]
	// [1,1 2,2 4,0]
}

func ExamplePrepare() {
	level, _ := mapfile.Parse("E..#....\n.#.#.##.\n.#....#P")
	ctx, world := context.Background(), level.Map
	prepared, err := route.Prepare(ctx, world, route.Options{Diagonal: true})
	if err != nil {
		log.Fatal(err)
	}
	searcher := prepared.NewSearcher() // one for each goroutine
	way, _ := searcher.Find(ctx, level.Enemies[0], level.Player)
	fmt.Println(way.Cost)
	// Output: 13
}
