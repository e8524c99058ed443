package chase

import (
	"strconv"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
)

// Route is the answer of route.
type Route struct{ route.Result }

// AppendJSON spares encoding/json, which would take as long as the search.
func (a *Route) AppendJSON(buf []byte) []byte {
	buf = strconv.AppendBool(append(buf, `{"found":`...), a.Found)
	buf = strconv.AppendFloat(append(buf, `,"cost":`...), a.Cost, 'f', -1, 64)
	buf = appendCellsJSON(append(buf, `,"path":`...), a.Path)
	return append(buf, '}')
}

// Sight is the answer of sight.
type Sight struct{ Cells []grid.Cell }

// AppendJSON appends the answer as one object.
func (a Sight) AppendJSON(buf []byte) []byte {
	return append(appendCellsJSON(append(buf, `{"cells":`...), a.Cells), '}')
}

// appendCellsJSON appends cells as [[x,y],…], and none as [].
func appendCellsJSON(buf []byte, cells []grid.Cell) []byte {
	buf = append(buf, '[')
	for i, c := range cells {
		if i > 0 {
			buf = append(buf, ',')
		}
		buf = strconv.AppendInt(append(buf, '['), int64(c.X), 10)
		buf = strconv.AppendInt(append(buf, ','), int64(c.Y), 10)
		buf = append(buf, ']')
	}
	return append(buf, ']')
}
