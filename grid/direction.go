package grid

import (
	"fmt"
	"strings"
)

// Direction is a step to one of a cell's eight neighbours, or no step at all.
// The zero value is Stay.
type Direction uint8

// The straight directions come first, in the order in which ties are broken,
// so that a loop over them is
//
//	for d := grid.Right; d <= grid.Down; d++
const (
	Stay Direction = iota
	Right
	Left
	Up
	Down
	UpRight
	DownLeft
	UpLeft
	DownRight
)

var (
	deltas         = [...]struct{ x, y int8 }{{0, 0}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, 1}, {-1, -1}, {1, 1}}
	directionNames = [...]string{"stay", "right", "left", "up", "down", "up-right", "down-left", "up-left", "down-right"}
)

// ParseDirection reads a direction's name, in either case.
func ParseDirection(text string) (Direction, error) {
	for d, name := range directionNames {
		if strings.EqualFold(strings.TrimSpace(text), name) {
			return Direction(d), nil
		}
	}
	return Stay, fmt.Errorf("%.40q is not a direction such as right, left, up, down or stay", text)
}

// String returns the direction's name: "stay", "right", "up-left".
func (d Direction) String() string {
	if d > DownRight {
		return fmt.Sprintf("Direction(%d)", uint8(d))
	}
	return directionNames[d]
}

// Delta returns what the step adds to x and to y.
func (d Direction) Delta() (dx, dy int) {
	if d > DownRight {
		return 0, 0
	}
	return int(deltas[d].x), int(deltas[d].y)
}

// Reverse returns the opposite direction. Stay is its own.
func (d Direction) Reverse() Direction {
	if d == Stay {
		return Stay
	}
	return (d - 1) ^ 1 + 1
}

// MarshalText writes the direction's name.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a direction's name.
func (d *Direction) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDirection(string(text))
	return err
}
