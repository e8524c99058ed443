// Package mapfile reads maps.
package mapfile

import (
	"fmt"
	"strings"

	"github.com/petak/petak/grid"
)

// Parse reads a text map.
func Parse(text string) (*Level, error) {
	rows := strings.Split(strings.Trim(text, "\n"), "\n")
	width := 0
	for _, row := range rows {
		width = max(width, len(strings.TrimRight(row, " ")))
	}
	m, err := grid.New(width, len(rows))
	if err != nil {
		return nil, err
	}
	l := &Level{Map: m}
	for y, row := range rows {
		for x, symbol := range (row + strings.Repeat("#", width))[:width] {
			c := grid.Cell{X: x, Y: y}
			switch symbol {
			case '#', '%':
				_ = m.SetWall(c, true)
			case 'P':
				l.Player, l.HasPlayer = c, true
			case 'E', 'G':
				l.Enemies = append(l.Enemies, c)
			case '.':
				l.Pellets = append(l.Pellets, c)
			case 'o':
				l.PowerPellets = append(l.PowerPellets, c)
			case ' ':
			default:
				return nil, fmt.Errorf("unknown character %q", symbol)
			}
		}
	}
	return l, nil
}
