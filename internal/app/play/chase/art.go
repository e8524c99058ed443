package chase

import (
	"fmt"
	"io"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/art/creatures"
	"github.com/petak/petak/internal/app/play/chase/sketch"
)

var art = map[string]func(io.Writer) error{
	"sprite": func(w io.Writer) error {
		_, err := io.WriteString(w, creatures.Sprite)
		return err
	},
	"cover": cover,
}

// coverScene has the rabbit and its carrot in the middle, which a square crop keeps.
var coverScene = sketch.Sketch{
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
	Enemies: []sketch.Placed{
		{Cell: grid.Cell{X: 7, Y: 3}, Kind: enemy.Pack},
		{Cell: grid.Cell{X: 6, Y: 1}, Kind: enemy.Shortest},
		{Cell: grid.Cell{X: 3, Y: 5}, Kind: enemy.Teeth},
		{Cell: grid.Cell{X: 9, Y: 5}, Kind: enemy.Ghost},
		{Cell: grid.Cell{X: 1, Y: 1}, Kind: enemy.Greedy},
	},
}

func cover(w io.Writer) error {
	setup, err := coverScene.Setup()
	if err != nil {
		return err
	}
	m, err := newMaze(nil, setup, nil)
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
	scene := creatures.Scene{Title: m.title().String(), Map: m.setup.Map, Player: new(state.Player())}
	for y, row := range m.rows() {
		for x, symbol := range row {
			switch c := (grid.Cell{X: x, Y: y}); symbol {
			case sketch.Pellet:
				scene.Pellets = append(scene.Pellets, c)
			case sketch.PowerPellet:
				scene.PowerPellets = append(scene.PowerPellets, c)
			}
		}
	}
	for i, c := range state.EnemyCells() {
		scene.Enemies = append(scene.Enemies, creatures.Figure{Cell: c, Kind: m.lineup[i].Kind})
	}
	return scene
}
