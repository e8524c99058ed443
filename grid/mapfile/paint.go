package mapfile

import (
	"cmp"
	"slices"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// maxNames is the most terrains that a cell keeps, the uppermost.
const maxNames = 32

// mark is what one tile or object does to a cell.
type mark struct {
	names  []string
	wall   bool
	weight int
}

// painter puts marks on a map. Floor takes the names and the highest weight of
// all that lies on it, and a wall the names of the uppermost. So all floor comes
// first, and the walls are raised on it.
type painter struct {
	frame
	choice Choice
	m      *grid.Map
	walls  bool     // the floor is done
	names  []string // room to work in
	err    error
}

func (d *document) paint(f frame, choice Choice) error {
	p := &painter{frame: f, choice: choice, m: d.level.Map}
	for _, walls := range []bool{false, true} {
		p.walls = walls
		for _, l := range d.layers {
			p.tiles(l)
			p.objects(l)
			if p.err != nil {
				return l.fault(p.err)
			}
		}
	}
	for _, l := range d.layers {
		if lines := p.wallLines(l); lines > 0 {
			d.level.notef("passed over the lines on layer %s (%d in all): a wall fills cells, so draw it as a rectangle or a polygon",
				textfile.Quote(l.unique), lines)
		}
	}
	return nil
}

func (p *painter) mark(l *layer, terrains []string, otherwiseWall bool) mark {
	names := slices.Concat(terrains, terrainsOf(l.name, l.properties))
	wall, weight := p.choice.judge(names, otherwiseWall, l.chosen)
	return mark{names[:min(len(names), maxNames)], wall, weight}
}

func (p *painter) tiles(l *layer) {
	marks := map[uint32]*mark{}
	for id := range l.used {
		if m := p.mark(l, l.names(id), l.chosen); m.wall == p.walls {
			marks[id] = &m
		}
	}
	if len(marks) == 0 {
		return
	}
	_ = l.each(func(x, y int, id uint32) { // the survey found no fault
		m := marks[id]
		if m == nil {
			return
		}
		cells := p.cover(l, x, y)
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				p.put(grid.Cell{X: x, Y: y}, m)
			}
		}
	})
}

func (p *painter) objects(l *layer) {
	for _, o := range l.objects {
		if !o.isGround() {
			continue
		}
		m := p.mark(l, o.names, l.chosen && o.role != door)
		m.wall = m.wall || m.weight == 0 && o.isShut()
		if m.wall == p.walls {
			for c := range o.ground {
				p.put(c, &m)
			}
		}
		if o.role == door && !m.wall && p.walls {
			p.nameShutDoor(o, &m)
		}
	}
}

// ground yields the cells under an object.
func (o *object) ground(yield func(grid.Cell) bool) {
	if o.cells == nil {
		o.shape.cells(yield)
		return
	}
	slices.Values(o.cells)(yield)
}

// nameShutDoor gives an open door the terrain that it will have when it shuts.
func (p *painter) nameShutDoor(o *object, m *mark) {
	for c := range o.ground {
		if p.m.Open(c) {
			p.put(c, m)
			_ = p.m.SetWall(c, false)
		}
	}
}

func (p *painter) put(c grid.Cell, m *mark) {
	if !p.m.Contains(c) {
		return
	}
	names := m.names
	if p.walls {
		_ = p.m.SetWall(c, true)
	} else {
		p.names = append(append(p.names[:0], m.names...), p.m.Terrain(c)...)
		names = p.names[:min(len(p.names), maxNames)]
		_ = p.m.SetWeight(c, max(m.weight, p.m.Weight(c)))
	}
	p.err = cmp.Or(p.err, p.m.SetTerrain(c, names...))
}

// wallLines counts the polylines that would be walls if they had an inside.
func (p *painter) wallLines(l *layer) (count int) {
	for _, o := range l.objects {
		if o.role == other && o.line != nil && o.outline == nil && p.mark(l, o.names, l.chosen).wall {
			count++
		}
	}
	return count
}
