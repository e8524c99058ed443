package sight_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/sight"
)

func Example() {
	level, err := mapfile.Parse("E.#.\n....\n...P")
	if err != nil {
		log.Fatal(err)
	}
	eye := sight.Eye{At: level.Enemies[0], Radius: 3, Cone: 90, Facing: grid.Right}
	view := sight.NewView(level.Map)
	view.Look(eye)
	fmt.Println(slices.Collect(view.Cells()))
	fmt.Println(eye.Sees(level.Map, level.Player), sight.Clear(level.Map, eye.At, level.Player))
	// Output:
	// [0,0 1,0 1,1 2,1 2,2]
	// false true
}
