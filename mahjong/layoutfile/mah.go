package layoutfile

import (
	"errors"
	"fmt"
)

// addMahLayers reads a board's map, which has its tiles in nested lists: the map
// is a list of [z, rows], a row is [y, cells], and cells is one x or a list of x
// and [x, count].
func (d *draft) addMahLayers(layers []any) error {
	for _, layer := range layers {
		z, rest, ok := numbered(layer)
		rows, isList := rest.([]any)
		if !ok || !isList {
			return errors.New("a layer is not [z, rows]")
		}
		for _, row := range rows {
			y, cells, ok := numbered(row)
			if !ok {
				return fmt.Errorf("a row of layer %d is not [y, cells]", z)
			}
			if err := d.addMahCells(cells, y, z); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *draft) addMahCells(cells any, y, z int) error {
	list, ok := cells.([]any)
	if !ok {
		list = []any{cells}
	}
	for _, cell := range list {
		if _, isList := cell.([]any); !isList {
			cell = []any{cell, 1.0}
		}
		x, rest, ok := numbered(cell)
		count, counted := whole(rest)
		if !ok || !counted || count < 0 {
			return fmt.Errorf("a cell in row %d of layer %d is neither x nor [x, count]", y, z)
		}
		for n := range count {
			if err := d.add(x+2*n, y, z); err != nil {
				return err
			}
		}
	}
	return nil
}

// numbered takes apart a list of a whole number and one more value.
func numbered(value any) (n int, rest any, ok bool) {
	pair, _ := value.([]any)
	if len(pair) != 2 {
		return 0, nil, false
	}
	n, ok = whole(pair[0])
	return n, pair[1], ok
}

func whole(value any) (int, bool) {
	n, ok := value.(float64)
	return int(n), ok && -1<<30 < n && n < 1<<30 && n == float64(int(n))
}
