package grid

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Cell is a place on a map: X cells to the right of the top left corner, and Y
// below it. In JSON it is [x, y].
type Cell struct{ X, Y int }

// ParseCell reads "X,Y". Spaces, and brackets around the pair, are allowed.
func ParseCell(text string) (Cell, error) {
	left, right, _ := strings.Cut(strings.Trim(text, " \t[]()"), ",")
	x, errX := strconv.Atoi(strings.TrimSpace(left))
	y, errY := strconv.Atoi(strings.TrimSpace(right))
	if errX != nil || errY != nil {
		return Cell{}, fmt.Errorf("%.40q is not a cell: write X,Y, such as 3,5", text)
	}
	return Cell{x, y}, nil
}

// String returns "X,Y".
func (c Cell) String() string { return strconv.Itoa(c.X) + "," + strconv.Itoa(c.Y) }

// Add returns the cell one step away, whatever is there. [Map.Step] also
// respects walls and edges.
func (c Cell) Add(d Direction) Cell {
	dx, dy := d.Delta()
	return Cell{c.X + dx, c.Y + dy}
}

// MarshalJSON writes [x,y].
func (c Cell) MarshalJSON() ([]byte, error) { return []byte("[" + c.String() + "]"), nil }

// UnmarshalJSON reads [x, y]. The numbers must be whole, but may be written as
// 2.0, as some game engines write every number.
func (c *Cell) UnmarshalJSON(data []byte) error {
	var pair []*float64
	if json.Unmarshal(data, &pair) != nil || len(pair) != 2 || !whole(pair[0]) || !whole(pair[1]) {
		return fmt.Errorf("%.40s is not a cell: write [x, y] in whole numbers", data)
	}
	*c = Cell{int(*pair[0]), int(*pair[1])}
	return nil
}

func whole(n *float64) bool { return n != nil && *n == math.Trunc(*n) && math.Abs(*n) <= math.MaxInt32 }
