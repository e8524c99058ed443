package chase

import (
	"testing"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/cli/verb"
)

// Whatever a line holds, it is refused or answered with cells on the map.
func FuzzStepLine(f *testing.F) {
	f.Add(`{"player": [0, 0], "enemies": [[2, 2], [2, 2], [3, 1]], "wall": [[0, 0], [3, 1]], "modes": ["chasing", "asleep"]}`)
	f.Add(`{"player": [1, 1], "enemies": [[1, 1], [0, 2], [3, 0], [2, 0]], "new": true}`)
	f.Fuzz(func(t *testing.T, line string) {
		m, _ := grid.New(4, 3)
		kinds := []enemy.Kind{enemy.Perfect, enemy.Ghost, enemy.Shortest, enemy.Pack}
		s := stepper{m: m, flags: &teamFlags{kinds: kinds}, options: enemy.Options{Solid: true, Threads: 1}}
		answer, err := s.answer(t.Context(), verb.Item[string]{Value: line})
		if err != nil {
			return
		}
		for _, c := range answer.(stepAnswer) {
			if !m.Contains(c) {
				t.Errorf("%s sends an enemy to %v", line, c)
			}
		}
	})
}
