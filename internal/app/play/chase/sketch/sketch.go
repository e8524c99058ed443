// Package sketch holds a maze as the workshop edits it and a game starts from it,
// and reads and writes its files.
package sketch

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/app/words"
)

// The characters of a row.
const (
	Wall        = '#'
	Floor       = ' '
	Pellet      = '.'
	PowerPellet = 'o'
)

// The limits on a sketch and a game. Every turn sends the whole map to a front end.
const (
	maxCells   = 512 * 512
	maxEnemies = 64
	maxName    = 48 // characters
)

// Sketch is a map with everyone's start.
type Sketch struct {
	Name    string    `json:"name"`
	Rows    []string  `json:"rows"`
	Player  grid.Cell `json:"player"`
	Enemies []Placed  `json:"enemies"`
	Wrap    bool      `json:"wrap"`
	Solid   bool      `json:"solid"`
	// Exits make it a level to sneak through, in which every enemy is a guard.
	Exits []grid.Cell `json:"exits,omitempty"`
}

// Placed is an enemy at its start. The rest is for a guard, as in [guard.Guard].
type Placed struct {
	Cell   grid.Cell      `json:"cell"`
	Kind   enemy.Kind     `json:"kind"`
	Patrol []grid.Cell    `json:"patrol,omitempty"`
	Facing grid.Direction `json:"facing,omitempty"`
	Radius int            `json:"radius,omitempty"`
	Cone   int            `json:"cone,omitempty"`
	Speed  int            `json:"speed,omitempty"`
}

// Guard describes the enemy as a guard.
func (p Placed) Guard() guard.Guard {
	return guard.Guard{Patrol: p.Patrol, Facing: p.Facing, Radius: p.Radius, Cone: p.Cone, Speed: p.Speed}
}

// CheckSize refuses a map that is too large to play on.
func CheckSize(width, height, enemies int) error {
	if int64(width)*int64(height) > maxCells {
		return words.Errorf("the map is %d×%d, and one to play on has at most %d cells (512×512)", width, height, maxCells)
	}
	if enemies > maxEnemies {
		return words.Errorf("the map has %d enemies, and one to play on has at most %d", enemies, maxEnemies)
	}
	return nil
}

// TidyName makes any text fit to be the name in a record.
func TidyName(name string) string {
	runes := slices.DeleteFunc([]rune(name), unicode.IsControl)
	return strings.TrimSpace(string(runes[:min(len(runes), maxName)]))
}

// Of returns the sketch of a start.
func Of(setup chase.Setup) (Sketch, error) {
	if err := CheckSize(setup.Map.Width(), setup.Map.Height(), len(setup.Enemies)); err != nil {
		return Sketch{}, err
	}
	lineup, err := Lineup(setup, nil)
	if err != nil {
		return Sketch{}, err
	}
	rows := bytes.Split(bytes.ReplaceAll([]byte(setup.Map.String()), []byte{'.'}, []byte{Floor}), []byte{'\n'})
	for _, c := range setup.Pellets {
		rows[c.Y][c.X] = Pellet
	}
	for _, c := range setup.PowerPellets {
		rows[c.Y][c.X] = PowerPellet
	}
	s := Sketch{Name: setup.Name, Player: setup.Player, Enemies: []Placed{}, Wrap: setup.Map.Wraps(), Solid: setup.Solid}
	for _, row := range rows[:setup.Map.Height()] {
		s.Rows = append(s.Rows, string(row))
	}
	for i, c := range setup.Enemies {
		s.Enemies = append(s.Enemies, Placed{Cell: c, Kind: lineup[i].Kind})
	}
	return s, nil
}

// Lineup describes each enemy of a setup. A guard is as placed says, if that has it.
func Lineup(setup chase.Setup, placed []Placed) (lineup []enemy.Enemy, err error) {
	kinds := make([]enemy.Kind, len(setup.Kinds))
	for i, name := range setup.Kinds {
		if kinds[i], err = enemy.ParseKind(name); err != nil {
			return nil, err
		}
	}
	lineup = enemy.Lineup(len(setup.Enemies), kinds...)
	for i, p := range placed[:min(len(placed), len(lineup))] {
		lineup[i].Guard = p.Guard()
		lineup[i].Guard.Speed = min(p.Speed, 100) // in a chase nobody outruns the player
	}
	return lineup, nil
}

// SetKinds gives a setup other kinds, if there are any; the last serves the rest.
func SetKinds(setup *chase.Setup, kinds []enemy.Kind) {
	if len(kinds) > 0 {
		setup.Kinds = make([]string, len(kinds))
		for i, kind := range kinds {
			setup.Kinds[i] = kind.String()
		}
	}
}

// HasGuards reports whether some enemy is of the kind guard.
func (s Sketch) HasGuards() bool {
	return slices.ContainsFunc(s.Enemies, func(p Placed) bool { return p.Kind == enemy.Guard })
}

// Setup returns a start that the rules accept, for plain pursuit.
func (s Sketch) Setup() (chase.Setup, error) {
	if len(s.Enemies) == 0 {
		return chase.Setup{}, words.Errorf("a chase needs a map and at least one enemy")
	}
	setup, err := s.Unchecked()
	if err != nil {
		return setup, err
	}
	if err := s.checkCells(setup.Map); err != nil {
		return setup, err
	}
	_, err = chase.NewGame(setup)
	return setup, err
}

// Unchecked is [Sketch.Setup] with only the rows checked, and nobody's cell.
func (s Sketch) Unchecked() (setup chase.Setup, err error) {
	if len(s.Rows) == 0 {
		return setup, words.Errorf("a chase needs a map and at least one enemy")
	}
	if err := CheckSize(len(s.Rows[0]), len(s.Rows), len(s.Enemies)); err != nil {
		return setup, err
	}
	setup = chase.Setup{Name: TidyName(s.Name), Player: s.Player, Solid: s.Solid}
	if setup.Map, err = grid.New(len(s.Rows[0]), len(s.Rows)); err != nil {
		return setup, err
	}
	setup.Map.SetWrap(s.Wrap)
	for y, row := range s.Rows {
		if err := addRow(&setup, y, row); err != nil {
			return setup, fmt.Errorf("row %d: %w", y+1, err)
		}
	}
	for _, e := range s.Enemies {
		setup.Enemies, setup.Kinds = append(setup.Enemies, e.Cell), append(setup.Kinds, e.Kind.String())
	}
	return setup, nil
}

func addRow(setup *chase.Setup, y int, row string) error {
	if len(row) != setup.Map.Width() {
		return fmt.Errorf("it has %d cells, and the first has %d", len(row), setup.Map.Width())
	}
	for x, symbol := range row {
		switch c := (grid.Cell{X: x, Y: y}); symbol {
		case Wall:
			_ = setup.Map.SetWall(c, true) // the row has the map's width
		case Pellet:
			setup.Pellets = append(setup.Pellets, c)
		case PowerPellet:
			setup.PowerPellets = append(setup.PowerPellets, c)
		case Floor:
		default:
			return fmt.Errorf("%q is not a wall, a pellet or floor", symbol)
		}
	}
	return nil
}

// checkCells words the faults that drawing can bring about.
func (s Sketch) checkCells(m *grid.Map) error {
	for _, c := range append([]grid.Cell{s.Player}, s.Exits...) {
		if !m.Open(c) {
			return words.Errorf("the rabbit or an exit is not on the floor, at %s", Place(c))
		}
	}
	field := route.NewField(m)
	for i, e := range s.Enemies {
		for _, c := range e.Patrol {
			if !m.Open(c) {
				return words.Errorf("the patrol of guard %d goes through the wall at %s", i+1, Place(c))
			}
			field.Fill(e.Cell)
			if _, ok := field.Cost(c); !ok {
				return words.Errorf("walls keep guard %d from its patrol at %s", i+1, Place(c))
			}
		}
	}
	return nil
}

// Place names a cell for a player, who counts from 1.
func Place(c grid.Cell) words.Phrase { return words.Say("column %d, row %d", c.X+1, c.Y+1) }

// HasTunnels reports whether joining a map's opposite edges opens a way.
func HasTunnels(m *grid.Map) bool {
	for x := range m.Width() {
		if m.Open(grid.Cell{X: x}) && m.Open(grid.Cell{X: x, Y: m.Height() - 1}) {
			return true
		}
	}
	for y := range m.Height() {
		if m.Open(grid.Cell{Y: y}) && m.Open(grid.Cell{X: m.Width() - 1, Y: y}) {
			return true
		}
	}
	return false
}
