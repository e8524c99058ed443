package mapfile

import (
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
	laid   bool     // some floor may have names already
	names  []string // room to work in
	err    error
}

func (d *document) paint(f frame, choice Choice) error {
	p := &painter{frame: f, choice: choice, m: d.level.Map}
	for _, walls := range []bool{false, true} {
		p.walls = walls
		for _, l := range d.layers {
			p.laid = p.laid || len(l.chunks) != 1 // nothing overlaps within one chunk
			p.tiles(l)
			p.laid = true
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
	var latest uint32
	var m *mark
	_ = l.each(func(r run) { // the survey found no fault
		if r.id != latest {
			latest, m = r.id, marks[r.id]
		}
		if m == nil {
			return
		}
		cells := p.cover(l, r)
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			p.putRow(grid.Cell{X: cells.Min.X, Y: y}, cells.Dx(), m)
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
	if p.m.Contains(c) {
		p.putRow(c, 1, m)
	}
}

// putRow marks n cells of the map, from c to the right.
func (p *painter) putRow(c grid.Cell, n int, m *mark) {
	end := c.X + n
	for at := c; at.X < end && (p.walls || m.weight > 1); at.X++ {
		if p.walls {
			_ = p.m.SetWall(at, true)
		} else {
			_ = p.m.SetWeight(at, max(m.weight, p.m.Weight(at)))
		}
	}
	for ; c.X < end && p.err == nil; c.X += n {
		names := m.names
		if !p.walls && p.laid {
			n = alike(p.m, c, end)
			p.names = append(append(p.names[:0], m.names...), p.m.Terrain(c)...)
			names = p.names[:min(len(p.names), maxNames)]
		}
		p.err = p.m.FillTerrain(c, n, names...)
	}
}

// alike counts the cells from c, short of column end, that have its terrain. A map
// keeps each list of names once, so their addresses tell.
func alike(m *grid.Map, c grid.Cell, end int) int {
	first, at := m.Terrain(c), c
	for at.X++; at.X < end; at.X++ {
		if next := m.Terrain(at); len(next) != len(first) || len(next) > 0 && &next[0] != &first[0] {
			break
		}
	}
	return at.X - c.X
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
