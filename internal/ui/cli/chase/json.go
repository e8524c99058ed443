package chase

import (
	"strconv"

	"github.com/petak/petak/grid"
)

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
