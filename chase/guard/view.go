package guard

import (
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/sight"
)

// view keeps a guard's latest field of view, since each tick begins with the look
// that ended the one before.
type view struct {
	eye       sight.Eye
	version   uint64 // of the map
	count     int    // 0 if nothing is kept
	stretches [48]struct{ y, left, right int16 }
}

// scan is [sight.Eye.Scan].
func (v *view) scan(m *grid.Map, eye sight.Eye, visit func(y, left, right int)) {
	if v.count > 0 && v.count <= len(v.stretches) && v.eye == eye && v.version == m.Version() {
		for _, s := range v.stretches[:v.count] {
			visit(int(s.y), int(s.left), int(s.right))
		}
		return
	}
	v.eye, v.version, v.count = eye, m.Version(), 0
	eye.Scan(m, func(y, left, right int) {
		if v.count < len(v.stretches) {
			s := &v.stretches[v.count]
			s.y, s.left, s.right = int16(y), int16(left), int16(right)
		}
		v.count++
		visit(y, left, right)
	})
}
