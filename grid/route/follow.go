package route

import "github.com/petak/petak/grid"

// follow brings something that was derived from a version of a map up to date:
// cell by cell if the map remembers its edits, and otherwise whole.
func follow(m *grid.Map, version *uint64, readMap func(), readCell func(grid.Cell)) {
	edits, ok := m.EditsSince(*version)
	if !ok {
		readMap()
	}
	for _, c := range edits {
		readCell(c)
	}
	*version = m.Version()
}
