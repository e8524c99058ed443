package chase

import (
	"fmt"
	"io"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/art/creatures"
)

var art = map[string]func(io.Writer) error{
	"sprite": func(w io.Writer) error {
		_, err := io.WriteString(w, creatures.Sprite)
		return err
	},
	"cover": cover,
}

// coverScene has the rabbit and its carrot in the middle, which a square crop keeps.
var coverScene = Sketch{
	Rows: []string{
		"###########",
		"#..... ...#",
		"#.###.### #",
		"#..o.     #",
		"#.###.# # #",
		"#.. ..#   #",
		"###########",
	},
	Player: grid.Cell{X: 5, Y: 3},
	Enemies: []Placed{
		{grid.Cell{X: 7, Y: 3}, enemy.Pack},
		{grid.Cell{X: 6, Y: 1}, enemy.Shortest},
		{grid.Cell{X: 3, Y: 5}, enemy.Teeth},
		{grid.Cell{X: 9, Y: 5}, enemy.Ghost},
		{grid.Cell{X: 1, Y: 1}, enemy.Greedy},
	},
}

func cover(w io.Writer) error {
	setup, err := coverScene.setup()
	if err != nil {
		return err
	}
	m, err := newMaze(setup)
	if err != nil {
		return err
	}
	// The scene is 387×259 pixels; its rounded corners fall outside the view.
	_, err = fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="500" viewBox="9.5 14.5 368 230">%s</svg>`, m.scene().SVG())
	return err
}

func (g *game) Draw(w io.Writer) error {
	_, err := w.Write(g.maze.scene().SVG())
	return err
}

func (m *maze) scene() creatures.Scene {
	state := m.State()
	scene := creatures.Scene{Title: m.title(), Map: m.setup.Map, Player: new(state.Player())}
	for y, row := range m.rows() {
		for x, symbol := range row {
			switch c := (grid.Cell{X: x, Y: y}); symbol {
			case Pellet:
				scene.Pellets = append(scene.Pellets, c)
			case PowerPellet:
				scene.PowerPellets = append(scene.PowerPellets, c)
			}
		}
	}
	for i, c := range state.EnemyCells() {
		scene.Enemies = append(scene.Enemies, creatures.Figure{Cell: c, Kind: m.lineup[i].Kind})
	}
	return scene
}
