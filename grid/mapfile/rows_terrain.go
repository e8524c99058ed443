package mapfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/grid"
)

// terrainJSON is a map's terrains, as rows of characters. A space is none.
type terrainJSON struct {
	Legend map[string][]string `json:"legend"`
	Rows   []string            `json:"rows"`
	// Hidden is the floor under each wall, and what a door is when it shuts.
	Hidden []string `json:"hidden,omitempty"`
}

// symbolFor returns the character of the nth terrain of a legend.
func symbolFor(n int) rune {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	const pastSurrogates = 0x10000
	if n < len(letters) {
		return rune(letters[n])
	}
	return rune(pastSurrogates + n)
}

// terrainsJSON returns nil for a map without any.
func terrainsJSON(m *grid.Map) *terrainJSON {
	t, symbols := &terrainJSON{Legend: map[string][]string{}}, map[*string]rune{}
	if t.Rows = t.draw(m, symbols); t.Rows == nil {
		return nil
	}
	turned := m.Clone() // it shares the lists of names
	for y := range m.Height() {
		for c := (grid.Cell{Y: y}); c.X < m.Width(); c.X++ {
			_ = turned.SetWall(c, m.Open(c))
		}
	}
	t.Hidden = t.draw(turned, symbols)
	return t
}

// draw returns a map's rows as far as the last that has a terrain. Symbols holds the
// characters so far, by the address of the first name.
func (t *terrainJSON) draw(m *grid.Map, symbols map[*string]rune) (rows []string) {
	for y := range m.Height() {
		var row strings.Builder
		for c, n := (grid.Cell{Y: y}), 0; c.X < m.Width(); c.X += n {
			n = alike(m, c, m.Width())
			symbol := t.symbol(m.Terrain(c), symbols)
			for range n {
				row.WriteRune(symbol)
			}
		}
		rows = append(rows, strings.TrimRight(row.String(), " "))
	}
	for len(rows) > 0 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	return slices.Concat(rows) // nil if there are none
}

func (t *terrainJSON) symbol(names []string, symbols map[*string]rune) rune {
	if len(names) == 0 {
		return ' '
	}
	symbol, known := symbols[&names[0]]
	if !known {
		symbol = symbolFor(len(symbols))
		symbols[&names[0]], t.Legend[string(symbol)] = symbol, names
	}
	return symbol
}

// names returns every terrain of the legend.
func (t *terrainJSON) names() (all []string) {
	for _, names := range t.Legend {
		all = append(all, names...)
	}
	return distinct(all)
}

// paint gives a map its terrains, and then the walls and costs of a choice.
func (t *terrainJSON) paint(m *grid.Map, choice Choice) error {
	if max(len(t.Rows), len(t.Hidden)) > m.Height() {
		return fmt.Errorf("its terrain has more rows than the %d of the map", m.Height())
	}
	marks := map[rune]*mark{' ': {}}
	for symbol, names := range t.Legend {
		if runes := []rune(symbol); len(runes) == 1 {
			names = names[:min(len(names), maxNames)]
			wall, weight := choice.judge(names, false, true)
			marks[runes[0]] = &mark{names, wall, weight}
		}
	}
	for y := range m.Height() {
		shown, err := marksOf(t.Rows, y, m.Width(), marks)
		hidden, hiddenErr := marksOf(t.Hidden, y, m.Width(), marks)
		err = cmp.Or(err, hiddenErr)
		for x, end := 0, 0; x < m.Width() && err == nil; x = end {
			c := grid.Cell{X: x, Y: y}
			for end < m.Width() && shown[end] == shown[x] && hidden[end] == hidden[x] && m.Open(grid.Cell{X: end, Y: y}) == m.Open(c) {
				end++
			}
			err = paintRun(m, c, end-x, *shown[x], *hidden[x], len(choice.Walls) > 0)
		}
		if err != nil {
			return fmt.Errorf("row %d of its terrain: %w", y+1, err)
		}
	}
	return nil
}

func marksOf(rows []string, y, width int, marks map[rune]*mark) ([]*mark, error) {
	row := slices.Repeat([]*mark{marks[' ']}, width)
	if y >= len(rows) {
		return row, nil
	}
	x := 0
	for _, symbol := range rows[y] {
		if x == width {
			return nil, fmt.Errorf("it is longer than the map's width, %d", width)
		}
		if row[x] = marks[symbol]; row[x] == nil {
			return nil, fmt.Errorf("%q is not in the legend", symbol)
		}
		x++
	}
	return row, nil
}

// paintRun names both sides of n cells that are alike. A wall opens if it has a cost,
// or if walls are named and it is not; a shut door needs a cost.
func paintRun(m *grid.Map, c grid.Cell, n int, floor, wall mark, wallsNamed bool) error {
	shut := !m.Open(c)
	if shut {
		floor, wall = wall, floor
	}
	if shut && !wall.wall && (wall.weight > 0 || wallsNamed && !hasName(wall.names, "door")) {
		floor.names, floor.weight, shut = slices.Concat(wall.names, floor.names), max(floor.weight, wall.weight), false
	}
	if floor.wall && !shut {
		wall.names, shut = floor.names, true
	}
	for at := c; at.X < c.X+n && floor.weight > 0; at.X++ {
		_ = m.SetWeight(at, floor.weight)
	}
	if shut {
		return cmp.Or(paintSide(m, c, n, false, floor.names), paintSide(m, c, n, true, wall.names))
	}
	if len(wall.names) > 0 {
		if err := paintSide(m, c, n, true, wall.names); err != nil {
			return err
		}
	}
	return paintSide(m, c, n, false, floor.names)
}

// paintSide makes n cells wall or floor, and names them.
func paintSide(m *grid.Map, c grid.Cell, n int, wall bool, names []string) error {
	for at := c; at.X < c.X+n && m.Open(at) == wall; at.X++ {
		_ = m.SetWall(at, wall)
	}
	return m.FillTerrain(c, n, names...)
}
