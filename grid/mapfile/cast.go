package mapfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// maxObjects is the most objects in a level.
const maxObjects = 1 << 17

func tooManyObjects(line int) error {
	return textfile.Errorf(line, "the number of objects is %w of %d", ErrLimit, maxObjects)
}

// object is an Object as an editor has it, in pixels.
type object struct {
	Object
	at      point
	outline []point // of an area
	line    []point // of a polyline, or of a polygon, which has an outline too
	rounds  []point // a patrol that the object holds itself: its place, and LDtk's points
	role    role
	word    string   // that gave it its role
	names   []string // of its terrains
}

// add puts an object on a layer.
func (d *document) add(l *layer, o *object) error {
	if len(d.objects) == maxObjects {
		return tooManyObjects(o.Line)
	}
	o.Layer = l.name
	o.role, o.word = roleOf(o.Object)
	switch {
	case o.line != nil && (o.role == other || o.role == enemy) && isPatrolLine(o.Object, o.role):
		o.role = patrol
	case o.line == nil && o.role == patrol:
		o.role = other
	}
	o.names = terrainsOf(o.Class, o.Properties)
	if o.role == door && !hasName(o.names, "door") {
		o.names = append(o.names, "door")
	}
	l.objects, d.objects = append(l.objects, o), append(d.objects, o)
	return nil
}

// isGround reports whether the object gives the cells under it a terrain.
func (o *object) isGround() bool { return o.outline != nil && o.role == other || o.role == door }

func (o *object) isShut() bool {
	return o.role == door && (o.Bool("closed") || o.Bool("locked") || o.Bool("shut"))
}

// place works out each object's cells.
func (d *document) place(f frame) error {
	for _, o := range d.objects {
		o.Cell, o.Path = f.inCells(o.at).cell(), f.cells(o.line)
		o.shape = shape{width: f.width, height: f.height}
		for _, p := range o.outline {
			o.shape.corners = append(o.shape.corners, f.inCells(p))
		}
		work := o.shape.work()
		if o.role == door || o.role == exit {
			work *= 64 // their cells are kept
		}
		if err := d.spend(work); err != nil {
			return o.errorf("%w", err)
		}
		if o.role == door || o.role == exit {
			// One that lies across the edge of the map stands on the part within.
			if o.cells = o.Cells(); !slices.Contains(o.cells, o.Cell) {
				o.Cell = o.cells[0]
			}
		}
	}
	return nil
}

// cast hands each object to the level by its role.
func (d *document) cast(f frame) error {
	level := d.level
	outright := slices.ContainsFunc(d.objects, func(o *object) bool { return o.role == player })
	lines := d.patrolLines()
	for _, o := range d.objects {
		if o.role == other || o.role == start && outright {
			level.Objects = append(level.Objects, o.Object)
			continue
		}
		cells := []grid.Cell{o.Cell}
		if o.role == patrol {
			cells = o.Path
		}
		for _, c := range cells {
			if err := level.Map.Check(c); err != nil {
				return o.errorf("%w", err)
			}
		}
		switch o.role {
		case player, start:
			level.addPlayer(o.Cell)
		case enemy:
			spawn, err := d.spawn(o, lines, f)
			if err != nil {
				return err
			}
			level.Spawns = append(level.Spawns, spawn)
		case door:
			level.Doors = append(level.Doors, o.Object)
		case exit:
			level.Exits = append(level.Exits, o.Object)
		}
		if o.role <= enemy && !level.Map.Open(o.Cell) {
			level.notef("%v starts in a wall, at %v", o.Object, o.Cell)
		}
	}
	slices.SortStableFunc(level.Spawns, func(a, b Spawn) int { return cmp.Or(a.Cell.Y-b.Cell.Y, a.Cell.X-b.Cell.X) })
	for _, spawn := range level.Spawns {
		level.Enemies = append(level.Enemies, spawn.Cell)
	}
	d.noteStrays(lines)
	return nil
}

func (d *document) noteStrays(lines patrolLines) {
	for _, o := range d.objects {
		if o.role == patrol && !lines.taken[o] {
			d.level.Objects = append(d.level.Objects, o.Object)
			d.level.notef("no enemy walks %v; put one on a corner of it, or name it in an enemy's property \"patrol\"", o.Object)
		}
		if o.role == other && !d.level.Map.Contains(o.Cell) && o.shape.work() == 0 {
			d.level.notef("%v is off the map, at %v", o.Object, o.Cell)
		}
	}
}

// patrolLines finds the line that an enemy walks.
type patrolLines struct {
	named   map[string]*object // any line, by its ID or name
	through map[grid.Cell]*object
	taken   map[*object]bool
}

func (d *document) patrolLines() patrolLines {
	lines := patrolLines{map[string]*object{}, map[grid.Cell]*object{}, map[*object]bool{}}
	for _, o := range slices.Backward(d.objects) {
		if o.line != nil {
			lines.named[o.Name], lines.named[o.ID] = o, o
		}
		for i, c := range o.Path {
			if o.role == patrol && (i == 0 || lines.through[c] == nil) {
				lines.through[c] = o
			}
		}
	}
	return lines
}

func (d *document) spawn(o *object, lines patrolLines, f frame) (Spawn, error) {
	spawn := Spawn{Object: o.Object, Kind: strings.ToLower(strings.TrimSpace(o.Text("kind")))}
	var line *object
	switch name := o.Text("patrol"); {
	case o.rounds != nil:
		if spawn.Patrol = f.cells(o.rounds); spawn.Patrol[0] == spawn.Patrol[1] {
			spawn.Patrol = spawn.Patrol[1:]
		}
	case o.line != nil:
		line = o
	case slices.Contains([]string{"", "0", "[]", "true", "false"}, name): // 0 is Tiled's empty reference
		line = lines.through[o.Cell]
	case lines.named[name] != nil:
		line = lines.named[name]
	default:
		for word := range strings.FieldsSeq(name) {
			c, err := grid.ParseCell(word)
			if err != nil {
				return spawn, o.errorf("its patrol, %s, is neither a line of this level nor cells such as \"1,2 5,2\"", textfile.Quote(name))
			}
			spawn.Patrol = append(spawn.Patrol, c)
		}
	}
	if line != nil {
		spawn.Patrol, lines.taken[line] = line.round(), true
	}
	if err := d.spend(64 * int64(len(spawn.Patrol))); err != nil {
		return spawn, o.errorf("%w", err)
	}
	for _, c := range spawn.Patrol {
		if err := d.level.Map.Check(c); err != nil {
			return spawn, o.errorf("on its patrol, %w", err)
		}
	}
	switch {
	case spawn.Kind != "":
	case o.word == "guard", o.word == "ghost":
		spawn.Kind = o.word
	case spawn.Patrol != nil:
		spawn.Kind = "guard"
	}
	return spawn, nil
}

// round returns the corners of a line in the order of one lap.
func (o *object) round() []grid.Cell {
	cells := slices.Compact(slices.Clone(o.Path))
	last := len(cells) - 1
	if last > 0 && cells[0] == cells[last] {
		return cells[:last]
	}
	for i := last - 1; i > 0 && o.outline == nil; i-- {
		cells = append(cells, cells[i])
	}
	return cells
}
