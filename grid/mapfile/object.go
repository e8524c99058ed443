package mapfile

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// Object is a Tiled object or an LDtk entity.
type Object struct {
	ID    string `json:"id,omitempty"`
	Name  string `json:"name,omitempty"`
	Class string `json:"class,omitempty"` // in LDtk, the entity's identifier
	Layer string `json:"layer,omitempty"`
	Line  int    `json:"-"` // in its file
	// Cell is where it stands. One of [Level.Objects] may stand off the map.
	Cell grid.Cell `json:"cell"`
	// Path holds the corners of a polyline or a polygon.
	Path []grid.Cell `json:"path,omitempty"`
	// Properties holds each value as text, and a list or a record as JSON.
	Properties map[string]string `json:"properties,omitempty"`

	shape shape
	cells []grid.Cell // those of a door or an exit
}

// Cells returns the cells of the map that the object covers, in reading order. A
// point or a line covers only its Cell.
func (o Object) Cells() []grid.Cell {
	if o.cells != nil {
		return slices.Clone(o.cells)
	}
	if cells := slices.Collect(o.shape.cells); cells != nil {
		return cells
	}
	return []grid.Cell{o.Cell}
}

// String names the object for a message, as in `object 7 "gate"`.
func (o Object) String() string {
	text := "object"
	if _, err := strconv.Atoi(o.ID); err == nil {
		text += " " + o.ID
	}
	if name := cmp.Or(o.Name, o.Class); name != "" {
		text += " " + textfile.Quote(name)
	}
	return text
}

// Text returns a property, named in any case, or "".
func (o Object) Text(name string) string {
	if value, ok := o.Properties[name]; ok {
		return value
	}
	for _, key := range slices.Sorted(maps.Keys(o.Properties)) {
		if strings.EqualFold(key, name) {
			return o.Properties[key]
		}
	}
	return ""
}

// Bool reports whether a property is true.
func (o Object) Bool(name string) bool { return strings.EqualFold(o.Text(name), "true") }

// Int returns a property that is a whole number, or fallback if there is none.
// The error names the object.
func (o Object) Int(name string, fallback int) (int, error) {
	text := strings.TrimSpace(o.Text(name))
	if text == "" {
		return fallback, nil
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
		return 0, o.errorf("its %s should be a whole number, not %s", name, textfile.Quote(text))
	}
	return int(n), nil
}

func (o Object) errorf(format string, args ...any) error {
	return textfile.Errorf(o.Line, "%v: %w", o, fmt.Errorf(format, args...))
}

// terrainsOf returns the names that a class and some properties give to cells.
func terrainsOf(class string, properties map[string]string) (names []string) {
	for name, value := range properties {
		if strings.EqualFold(value, "true") || value == "1" && meansWall(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	if class != "" {
		names = slices.Insert(names, 0, class)
	}
	return names
}
