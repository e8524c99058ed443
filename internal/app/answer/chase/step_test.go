package chase

import (
	"fmt"
	"slices"
	"testing"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
)

// On this maze the pack's step is not the table's, so the two can be told apart.
func TestPerfectEnemiesStayPerfectAfterAnEdit(t *testing.T) {
	level, _ := BuiltIn("orchard")
	answers := func(m *grid.Map, kind enemy.Kind, edit string) (all []string) {
		s := NewMap(&mapfile.Level{Map: m}).NewStepper(&Team{Kinds: []enemy.Kind{kind}}, enemy.Options{})
		for _, more := range slices.Concat([]string{"", edit}, make([]string, 6)) {
			line := fmt.Sprintf(`{"player": [9, 11], "enemies": [[%d, 1], [17, 1]]%s}`, 1+len(all)%4, more)
			answer, err := s.Step(t.Context(), line)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, fmt.Sprint(answer.Cells))
		}
		return all[1:]
	}
	edited := level.Map
	got := answers(edited, enemy.Perfect, `, "floor": [[0, 1]]`)
	if want := answers(edited, enemy.Perfect, ""); !slices.Equal(got, want) || slices.Equal(want, answers(edited, enemy.Pack, "")) {
		t.Errorf("got %v, want %v, which should not be the pack's steps", got, want)
	}
}

// Whatever a line holds, it is refused or answered with cells on the map.
func FuzzStepLine(f *testing.F) {
	f.Add(`{"player": [0, 0], "enemies": [[2, 2], [2, 2], [3, 1]], "wall": [[0, 0], [3, 1]], "modes": ["chasing", "asleep"]}`)
	f.Add(`{"player": [1, 1], "enemies": [[1, 1], [0, 2], [3, 0], [2, 0]], "new": true}`)
	f.Add(`{"players": [[0, 0], [3, 2]], "enemies": [[1, 1], [0, 2], [3, 0], [2, 0]], "targets": [null, [1, 0]], "noise": [1, 2], "save": true}`)
	f.Fuzz(func(t *testing.T, line string) {
		m, _ := grid.New(4, 3)
		kinds := []enemy.Kind{enemy.Perfect, enemy.Ghost, enemy.Guard, enemy.Shortest, enemy.Pack}
		s := NewMap(&mapfile.Level{Map: m}).NewStepper(&Team{Kinds: kinds, Solid: true}, enemy.Options{Threads: 1})
		answer, err := s.Step(t.Context(), line)
		if err != nil {
			return
		}
		for _, c := range answer.Cells {
			if !m.Contains(c) {
				t.Errorf("%s sends an enemy to %v", line, c)
			}
		}
	})
}
