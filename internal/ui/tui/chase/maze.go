package chase

import (
	"image"

	rules "github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play/chase"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

// A sprite fills a cell of the maze, which is two columns by one row, or four by two.
type sprite struct {
	small string
	large [2]string
}

var (
	wallSprite   = sprite{"██", [2]string{"████", "████"}}
	floorSprite  = sprite{"  ", [2]string{"    ", "    "}}
	pelletSprite = sprite{"· ", [2]string{" .  ", "    "}}
	powerSprite  = sprite{"● ", [2]string{" /\\ ", " \\/ "}}
	litSprite    = sprite{"::", [2]string{"::::", "::::"}}
	nextSprite   = sprite{"..", [2]string{". . ", " . ."}}
	exitSprite   = sprite{">>", [2]string{">>>>", ">>>>"}}
	hintSprite   = sprite{"++", [2]string{" ++ ", " ++ "}}
	playerSprite = sprite{":)", [2]string{" oo ", "\\__/"}}
	caughtSprite = sprite{"X(", [2]string{" xx ", "/--\\"}}
	enemySprites = map[rules.Mode]sprite{
		rules.Chasing:    {"><", [2]string{" >< ", "vvvv"}},
		rules.Scattering: {"><", [2]string{" >< ", "vvvv"}},
		rules.Frightened: {"~~", [2]string{" oo ", "~~~~"}},
		rules.Asleep:     {"zz", [2]string{" zz ", "____"}},
	}
)

// The colours of the maze. The enemies have about those of their creatures in the browser.
var (
	enemyShades = map[enemy.Kind]canvas.Colour{
		enemy.Greedy: 208, enemy.Teeth: 77, enemy.Memory: 75, enemy.Ghost: 141, enemy.Shortest: 214, enemy.Pack: 203, enemy.Perfect: 37, enemy.Guard: 180,
	}
	playerShade, groundShade, wallShade, frightShade canvas.Colour = 226, 233, 24, 21
)

// frightWarning is for how many of its last turns a fright flashes.
const frightWarning = 12

// maze is a window on the cells.
type maze struct {
	canvas.Canvas
	scale int // rows to a cell
}

func (m maze) cell(at grid.Cell) canvas.Canvas {
	return m.Sub(2*m.scale*at.X, m.scale*at.Y, 2*m.scale, m.scale)
}

func (m maze) put(at grid.Cell, s sprite, style canvas.Style) {
	if c := m.cell(at); m.scale == 1 {
		c.Text(0, 0, s.small, style)
	} else {
		c.Text(0, 0, s.large[0], style)
		c.Text(0, 1, s.large[1], style)
	}
}

func (m maze) putAll(cells []grid.Cell, s sprite, style canvas.Style) {
	for _, at := range cells {
		m.put(at, s, style)
	}
}

// drawMaze paints the cells that show, which on a large map are few of them.
func (g *game) drawMaze(m maze) {
	visible := m.Visible()
	cells := image.Rect(visible.Min.X/(2*m.scale), visible.Min.Y/m.scale, (visible.Max.X-1)/(2*m.scale)+1, (visible.Max.Y-1)/m.scale+1)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			at := grid.Cell{X: x, Y: y}
			s, style := ground(m.Look, g.view.Rows[y][x])
			m.put(at, s, style)
			m.cell(at).OnClick(func() { g.stepToward(at) })
		}
	}
	if lights := g.view.Stealth; lights != nil {
		_, floor := ground(m.Look, sketch.Floor)
		m.putAll(lights.Next, nextSprite, canvas.Style{Fg: canvas.Yellow, Bg: floor.Bg})
		m.putAll(lights.Lit, litSprite, canvas.Style{Fg: canvas.Yellow, Bg: floor.Bg, Bold: true})
		m.putAll(lights.Exits, exitSprite, canvas.Style{Fg: canvas.Green, Bg: floor.Bg, Bold: true})
	}
	if g.suggested != nil {
		m.put(g.suggested.Cell, hintSprite, canvas.Style{Fg: canvas.Green, Bold: true, Reverse: true})
	}
	// The enemies that can catch come last, so that no other hides one.
	for _, dangerous := range []bool{false, true} {
		for _, e := range g.view.Enemies {
			if (letters[e.Mode] == 'E') == dangerous {
				m.put(e.Cell, enemySprites[e.Mode], g.enemyStyle(m.Look, e))
			}
		}
	}
	player := playerSprite
	if g.view.Status == rules.Caught {
		player = caughtSprite
	}
	m.put(g.view.Player, player, playerStyle(m.Look))
}

func ground(look canvas.Look, cell byte) (sprite, canvas.Style) {
	style := canvas.Plain
	if look.Shades {
		style = canvas.Style{Fg: 223, Bg: groundShade}
	}
	switch {
	case cell == sketch.Wall && look.Shades:
		return floorSprite, canvas.Style{Bg: wallShade}
	case cell == sketch.Wall:
		return wallSprite, canvas.Style{Fg: canvas.Blue, Faint: true}
	case cell == sketch.Pellet:
		return pelletSprite, style
	case cell == sketch.PowerPellet:
		style.Bold = true
		return powerSprite, style
	}
	return floorSprite, style
}

func playerStyle(look canvas.Look) canvas.Style {
	if look.Shades {
		return canvas.Style{Fg: 16, Bg: playerShade, Bold: true}
	}
	return canvas.Style{Fg: canvas.Yellow, Bold: true, Reverse: true}
}

func (g *game) enemyStyle(look canvas.Look, e chase.Enemy) canvas.Style {
	flashes := g.view.Fright <= frightWarning && g.view.Fright/2%2 == 1
	switch {
	case e.Mode == rules.Frightened && look.Shades:
		return canvas.Style{Fg: 231, Bg: frightShade, Bold: true, Reverse: flashes}
	case e.Mode == rules.Frightened:
		return canvas.Style{Fg: canvas.Cyan, Bold: true, Reverse: flashes}
	case e.Mode == rules.Asleep && look.Shades:
		return canvas.Style{Fg: enemyShades[e.Kind], Bg: groundShade}
	case e.Mode == rules.Asleep:
		return canvas.Style{Fg: canvas.Red}
	case look.Shades:
		return canvas.Style{Fg: 16, Bg: enemyShades[e.Kind], Bold: true}
	}
	return canvas.Style{Fg: canvas.Red, Bold: true, Reverse: true}
}
