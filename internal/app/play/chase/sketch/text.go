package sketch

import (
	"bytes"
	"slices"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/app/words"
)

// Text returns the sketch as a text map, and says what that leaves out. It refuses a
// sketch whose starts, exits or patrols would be lost.
func (s Sketch) Text() (text string, leftOut words.Phrase, err error) {
	setup, err := s.Unchecked()
	if err != nil {
		return "", leftOut, err
	}
	if len(s.Exits) > 0 || s.HasGuards() {
		return "", leftOut, words.Errorf("a text map cannot hold guards or exits")
	}
	rows := make([][]byte, len(s.Rows))
	for y, row := range s.Rows {
		rows[y] = []byte(row)
	}
	for i, c := range append([]grid.Cell{s.Player}, setup.Enemies...) {
		if !setup.Map.Open(c) || rows[c.Y][c.X] == 'P' || rows[c.Y][c.X] == 'E' {
			return "", leftOut, words.Errorf("in a text map everyone needs a floor cell of their own")
		}
		rows[c.Y][c.X] = "PE"[min(i, 1)]
	}
	var lost []words.Phrase
	if s.Wrap || s.Solid || slices.ContainsFunc(s.Enemies, func(p Placed) bool { return p.Kind != enemy.Ghost || p.Speed != 0 }) {
		lost = append(lost, words.Say("A text map does not keep the enemies' kinds, tunnels or blocking."))
	}
	file := append(bytes.Join(rows, []byte("\n")), '\n')
	if level, err := mapfile.Parse(string(file)); err != nil || level.Map.String() != setup.Map.String() {
		// Spaces at the ends of all the rows are not read.
		file = bytes.ReplaceAll(file, []byte{Floor}, []byte{Pellet})
		lost = append(lost, words.Say("Its bare floor is written as pellets."))
	}
	if lost != nil {
		leftOut = words.Join(" ", lost...)
	}
	return string(file), leftOut, nil
}
