// Tanks is a small game to copy: fetch the key and reach the exit, past guards who
// patrol and tanks that shoot through bricks. Petak moves the enemies, and
// Ebitengine draws.
//
//	go run .
package main

import (
	"context"
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/examples/tanks/battle"
	"github.com/petak/petak/grid"
)

const cellSize = 32 // pixels

var (
	colours = map[string]color.NRGBA{
		"steel": {125, 133, 144, 255}, "brick": {181, 83, 47, 255}, "water": {47, 111, 181, 255}, "mud": {77, 61, 38, 255},
		"door": {230, 190, 60, 255}, "key": {230, 190, 60, 255}, "exit": {70, 180, 100, 255},
		"player": {120, 220, 240, 255}, "tank": {225, 70, 90, 255}, "guard": {190, 130, 240, 255}, "shell": {255, 255, 255, 255},
	}
	cones = map[guard.State]color.NRGBA{
		guard.Patrolling: {255, 255, 255, 30}, guard.Searching: {255, 220, 0, 50}, guard.Hunting: {255, 0, 0, 70},
	}
	arrows = map[ebiten.Key]grid.Direction{
		ebiten.KeyRight: grid.Right, ebiten.KeyLeft: grid.Left, ebiten.KeyUp: grid.Up, ebiten.KeyDown: grid.Down,
	}
)

type game struct{ *battle.Battle }

func (g *game) restart() (err error) {
	g.Battle, err = battle.New(context.Background(), battle.Level)
	return err
}

func (g *game) Update() error {
	if inpututil.IsKeyJustPressed(ebiten.KeyEnter) {
		return g.restart()
	}
	move, newest := grid.Stay, 0
	for key, d := range arrows {
		if held := inpututil.KeyPressDuration(key); held > 0 && (move == grid.Stay || held < newest) {
			move, newest = d, held
		}
	}
	return g.Tick(move, ebiten.IsKeyPressed(ebiten.KeySpace))
}

func (g *game) Draw(screen *ebiten.Image) {
	g.drawLevel(screen)
	for i, at := range g.Enemies {
		step, done := g.Team.Progress(i)
		facing, kind := step, "tank"
		if g.Spawns[i].Kind == "guard" {
			status := g.Team.Guards().Status(i)
			facing, kind = status.Eye.Facing, "guard"
			status.Eye.Scan(g.Map, func(y, left, right int) {
				for x := left; x <= right; x++ {
					square(screen, float64(x), float64(y), 1, cones[status.State])
				}
			})
		}
		if g.Map.Contains(at) {
			drawUnit(screen, at, step, done, facing, colours[kind])
		}
	}
	step, done := g.Progress()
	drawUnit(screen, g.Player, step, done, g.Facing, colours["player"])
	for _, s := range g.Shells {
		square(screen, s.X, s.Y, 0.2, colours["shell"])
	}
	text := "Fetch the key and reach the green exit. Arrows drive, space fires, and guards hear it."
	if g.Won {
		text = "You win! Enter starts again."
	} else if g.Lost {
		text = "Hit! Enter starts again."
	}
	ebitenutil.DebugPrintAt(screen, text, 8, 8)
}

func (g *game) drawLevel(screen *ebiten.Image) {
	screen.Fill(color.NRGBA{24, 26, 30, 255})
	for y := range g.Map.Height() {
		for x := range g.Map.Width() {
			if names := g.Map.Terrain(grid.Cell{X: x, Y: y}); len(names) > 0 {
				square(screen, float64(x), float64(y), 0.96, colours[names[0]])
			}
		}
	}
	for _, o := range g.Exits {
		square(screen, float64(o.Cell.X), float64(o.Cell.Y), 1, colours["exit"])
	}
	for _, o := range g.Objects {
		square(screen, float64(o.Cell.X), float64(o.Cell.Y), 0.4, colours[o.Class])
	}
}

// drawUnit draws a hull and its gun, short of its cell by what is left of its step.
func drawUnit(screen *ebiten.Image, at grid.Cell, step grid.Direction, done float64, facing grid.Direction, paint color.Color) {
	dx, dy := step.Delta()
	x, y := float64(at.X)-float64(dx)*(1-done), float64(at.Y)-float64(dy)*(1-done)
	square(screen, x, y, 0.66, paint)
	dx, dy = facing.Delta()
	square(screen, x+0.38*float64(dx), y+0.38*float64(dy), 0.22, paint)
}

// square draws around the centre of a cell; all numbers are in cells.
func square(screen *ebiten.Image, x, y, side float64, paint color.Color) {
	left, top, size := (x+0.5-side/2)*cellSize, (y+0.5-side/2)*cellSize, float32(side*cellSize)
	vector.FillRect(screen, float32(left), float32(top), size, size, paint, false)
}

func (g *game) Layout(int, int) (width, height int) {
	return g.Map.Width() * cellSize, g.Map.Height() * cellSize
}

func main() {
	g := &game{}
	if err := g.restart(); err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("Tanks")
	ebiten.SetWindowSize(g.Layout(0, 0))
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}
