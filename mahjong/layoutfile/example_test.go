package layoutfile_test

import (
	"fmt"
	"strings"

	"github.com/petak/petak/mahjong/layoutfile"
)

func ExampleRead() {
	const gnome = `<mahjongg><map name="Pair"><row y="0" left="0" right="1"/></map></mahjongg>`
	file, err := layoutfile.Read(strings.NewReader(gnome), "unnamed")
	if err != nil {
		panic(err)
	}
	layout, err := file.Choose("pair")
	if err != nil {
		panic(err)
	}
	fmt.Println(file.Names(), layout.Slots())
	// Output: [Pair] [[0, 0, 0] [2, 0, 0]]
}
