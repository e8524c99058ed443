package chase

import (
	"context"
	"errors"
	"fmt"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
)

// The characters of a row in a [View] or a [Sketch].
const (
	Wall        = '#'
	Floor       = ' '
	Pellet      = '.'
	PowerPellet = 'o'
)

// Sketch is a map with everyone's start, as the workshop edits it.
type Sketch struct {
	Name    string    `json:"name"`
	Rows    []string  `json:"rows"`
	Player  grid.Cell `json:"player"`
	Enemies []Placed  `json:"enemies"`
	Wrap    bool      `json:"wrap"`
	Solid   bool      `json:"solid"`
}

// Placed is an enemy at its start.
type Placed struct {
	Cell grid.Cell  `json:"cell"`
	Kind enemy.Kind `json:"kind"`
}

func sketch(_ context.Context, _ *play.Library, options Options) (any, error) {
	options.Rules = Arcade // which keeps the power pellets
	setup, err := options.setup()
	if err != nil {
		return nil, err
	}
	return sketchOf(setup)
}

func sketchOf(setup chase.Setup) (Sketch, error) {
	m, err := newMaze(setup)
	if err != nil {
		return Sketch{}, err
	}
	s := Sketch{Name: setup.Name, Rows: m.rows(), Player: setup.Player, Wrap: setup.Map.Wraps(), Solid: setup.Solid}
	for i, c := range setup.Enemies {
		s.Enemies = append(s.Enemies, Placed{c, m.lineup[i].Kind})
	}
	return s, nil
}

// setup returns a start that the rules accept, for plain pursuit.
func (s Sketch) setup() (setup chase.Setup, err error) {
	if len(s.Rows) == 0 || len(s.Enemies) == 0 {
		return setup, errors.New("a chase needs a map and at least one enemy")
	}
	if err := checkSize(len(s.Rows[0]), len(s.Rows), len(s.Enemies)); err != nil {
		return setup, err
	}
	setup = chase.Setup{Name: tidyName(s.Name), Player: s.Player, Solid: s.Solid}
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
	_, err = chase.NewGame(setup)
	return setup, err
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
