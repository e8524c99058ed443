// Package battle holds the rules of the game, and draws nothing.
package battle

import (
	"context"
	_ "embed" // for the level
	"math"
	"slices"
	"strings"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/spawn"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/sight"
)

// Level is the game's map. Open level.tmx in Tiled to change it.
//
//go:embed level.tmx
var Level string

// Times are in ticks, of which a second has 60.
const (
	stepTime     = 9
	playerReload = 20
	enemyReload  = 70
	shellSpeed   = 0.2 // cells in a tick
)

// gone is where a dead enemy is kept: a team leaves alone whoever is off the map.
var gone = grid.Cell{X: -1, Y: -1}

// Shell is a shot in flight, placed in cells.
type Shell struct {
	X, Y, dx, dy float64
	friendly     bool
}

// Battle is one game.
type Battle struct {
	*mapfile.Level // its Player and Enemies move, and its Map is shot to pieces
	Team           *enemy.Team
	Facing         grid.Direction
	Shells         []Shell
	Won, Lost      bool

	ground        *grid.Map // the map as the player crosses it
	tick          int
	rest, stride  int   // the ticks left of the player's step, and all of them
	loaded        int   // the tick from which the player can fire
	enemiesLoaded []int // the same for each enemy
}

// New starts a game on a Tiled level.
func New(ctx context.Context, tiled string) (*Battle, error) {
	level, err := mapfile.Read(strings.NewReader(tiled), mapfile.Options{
		Choice: &mapfile.Choice{Walls: []string{"steel", "brick"}, Costs: grid.Costs{"mud": 2}},
	})
	if err != nil {
		return nil, err
	}
	b := &Battle{Level: level, Facing: grid.Up, stride: 1, enemiesLoaded: make([]int, len(level.Enemies))}
	// Water is no wall, since looks and shells cross it.
	if b.ground, err = level.Map.For(grid.Costs{"water": grid.Impassable}); err != nil {
		return nil, err
	}
	b.Team, err = spawn.Team(ctx, level, enemy.Options{Solid: true, Earshot: 9})
	return b, err
}

// Tick plays a sixtieth of a second.
func (b *Battle) Tick(move grid.Direction, fire bool) error {
	if b.Won || b.Lost {
		return nil
	}
	b.tick++
	b.movePlayer(move)
	if fire && b.tick >= b.loaded {
		b.loaded = b.tick + playerReload
		b.shoot(b.Player, b.Player.Add(b.Facing), true)
		if guards := b.Team.Guards(); guards != nil {
			_ = guards.Hear(b.Player) // the player is on the map
		}
	}
	if err := b.Team.Step(b.Player, b.Enemies); err != nil {
		return err
	}
	for i, at := range b.Enemies {
		if target, ok := b.aim(i); ok && b.tick >= b.enemiesLoaded[i] {
			b.enemiesLoaded[i] = b.tick + enemyReload
			b.shoot(at, target, false)
		}
	}
	for i := range b.Shells {
		b.Shells[i].X += b.Shells[i].dx
		b.Shells[i].Y += b.Shells[i].dy
	}
	b.Shells = slices.DeleteFunc(b.Shells, b.strike)
	b.Lost = b.Lost || slices.Contains(b.Enemies, b.Player)
	return nil
}

func (b *Battle) movePlayer(move grid.Direction) {
	if b.rest = max(b.rest-1, 0); b.rest > 0 || move == grid.Stay {
		return
	}
	b.Facing = move
	to, ok := b.ground.Step(b.Player, move)
	if !ok {
		return
	}
	b.Player, b.stride = to, stepTime*b.ground.Weight(to)
	b.rest = b.stride
	isKey := func(o mapfile.Object) bool { return o.Class == "key" && o.Cell == to }
	if slices.ContainsFunc(b.Objects, isKey) {
		b.Objects = slices.DeleteFunc(b.Objects, isKey)
		for _, door := range b.Doors {
			for _, c := range door.Cells() {
				_ = b.Map.SetWall(c, false) // a door is on the map
			}
		}
	}
	b.Won = slices.ContainsFunc(b.Exits, func(exit mapfile.Object) bool { return slices.Contains(exit.Cells(), to) })
}

// Progress is [enemy.Team.Progress] for the player.
func (b *Battle) Progress() (grid.Direction, float64) {
	return b.Facing, 1 - float64(b.rest)/float64(b.stride)
}

// aim returns what an enemy would fire at. A guard has a weapon of its own; a tank
// fires along rows and columns, at the player or at the bricks in its way.
func (b *Battle) aim(i int) (grid.Cell, bool) {
	at := b.Enemies[i]
	switch {
	case at == gone:
		return at, false
	case b.Spawns[i].Kind == "guard":
		return b.Player, b.Team.Guards().Status(i).Shot
	case (at.X == b.Player.X || at.Y == b.Player.Y) && sight.Clear(b.Map, at, b.Player):
		return b.Player, true
	}
	return b.Team.Blocker(i)
}

func (b *Battle) shoot(from, at grid.Cell, friendly bool) {
	sin, cos := math.Sincos(math.Atan2(float64(at.Y-from.Y), float64(at.X-from.X)))
	b.Shells = append(b.Shells, Shell{float64(from.X), float64(from.Y), cos * shellSpeed, sin * shellSpeed, friendly})
}

// strike lets a shell hit whatever is on its cell, and reports whether it did.
func (b *Battle) strike(s Shell) bool {
	c := grid.Cell{X: int(math.Round(s.X)), Y: int(math.Round(s.Y))}
	switch hit := slices.Index(b.Enemies, c); {
	case !b.Map.Open(c):
		if slices.Contains(b.Map.Terrain(c), "brick") {
			_ = b.Map.SetWall(c, false) // every enemy's map and route follows by itself
		}
	case s.friendly && hit >= 0:
		b.Enemies[hit] = gone
	case !s.friendly && c == b.Player:
		b.Lost = true
	default:
		return false
	}
	return true
}
