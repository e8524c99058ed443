package route

import (
	"reflect"
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/rng"
)

// A halt too many would cost only time, so no test of routes would notice it.
func TestEditedLanesEqualFreshOnes(t *testing.T) {
	for seed := range uint64(40) {
		r := rng.New(seed)
		m, err := grid.New(1+r.IntN(200), 1+r.IntN(200>>(seed%5)))
		if err != nil {
			t.Fatal(err)
		}
		l := newLanes(m)
		var walls []grid.Cell
		for range 30 {
			c := grid.Cell{X: r.IntN(m.Width()), Y: r.IntN(m.Height())}
			l.markGoal(c)
			l.refresh(c)
			if walls = append(walls, c); r.IntN(3) == 0 {
				c = walls[r.IntN(len(walls))]
			}
			if err := m.SetWall(c, m.Open(c)); err != nil {
				t.Fatal(err)
			}
			if l.catchUp(); !reflect.DeepEqual(l.views, newLanes(m).views) {
				t.Fatalf("seed %d: the lanes differ after an edit at %v", seed, c)
			}
		}
	}
}
