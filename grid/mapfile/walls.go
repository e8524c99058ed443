package mapfile

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// mostlyWall is the share of wall, in hundredths, that is likely to be a mistake.
const mostlyWall = 90

// Choice says which cells are walls, and what the floor costs. Names may be in any
// case.
//
// A terrain is a character of a Moving AI map; an LDtk IntGrid value by its name,
// number or "layer/number"; the class of a Tiled tile or object, or a property
// that is true of it; or a whole layer.
type Choice struct {
	// Layers names the layers whose tiles, values or objects are walls. One of
	// several with the same name is "group/name" or "name#2".
	Layers []string
	// Walls makes only these terrains walls: on those layers, or else on any.
	Walls []string
	// Costs makes these terrains floor of some weight.
	Costs grid.Costs
}

// judge returns whether some terrains are a wall, and if not their weight, or 0.
func (c Choice) judge(terrains []string, otherwiseWall, mayBeWall bool) (wall bool, weight int) {
	if cost := c.Costs.Of(terrains); cost != 0 {
		return cost == grid.Impassable, max(cost, 0)
	}
	if len(c.Walls) == 0 {
		return otherwiseWall, 0
	}
	return mayBeWall && slices.ContainsFunc(terrains, func(name string) bool { return hasName(c.Walls, name) }), 0
}

func (c Choice) terrains() []string { return slices.Concat(c.Walls, slices.Sorted(maps.Keys(c.Costs))) }

// checkNames refuses a terrain that the file does not know, which would do nothing.
func (c Choice) checkNames(known []string) error {
	for _, name := range c.terrains() {
		switch {
		case len(known) == 0:
			return mustChoose("terrain", nil, "this map has no terrains, so none is called %s", textfile.Quote(name))
		case !hasName(known, name):
			return mustChoose("terrain", distinct(known), "no terrain is called %s", textfile.Quote(name))
		}
	}
	return nil
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

// inUse returns the terrains on a layer, without its own name.
func (l *layer) inUse() []string {
	names := map[string]bool{}
	note := func(terrains []string) {
		for _, name := range terrains {
			names[name] = true
		}
	}
	note(terrainsOf("", l.properties))
	for id := range l.used {
		note(l.terrains(id))
	}
	for _, o := range l.objects {
		if o.isGround() {
			note(o.names)
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// mayHoldWalls is false for a layer that has only starts, doors and the like.
func (l *layer) mayHoldWalls() bool {
	return l.kind != objectLayer || slices.ContainsFunc(l.objects, func(o *object) bool { return o.role == other && o.outline != nil })
}

func (l *layer) hasWalls() bool { return l.chosen && l.mayHoldWalls() }

func (d *document) layersWhere(keep func(*layer) bool) []*layer {
	return slices.DeleteFunc(slices.Clone(d.layers), func(l *layer) bool { return !keep(l) })
}

func (d *document) terrainsInUse() (names []string) {
	for _, l := range d.layers {
		names = append(names, l.inUse()...)
	}
	return distinct(names)
}

// allNames adds to inUse the terrains that go without saying: the layer's own name,
// and IntGrid numbers.
func (l *layer) allNames() []string {
	names := append(l.inUse(), l.name)
	for id := range l.used {
		names = append(names, l.names(id)...)
	}
	return names
}

func (d *document) knownTerrains() []string {
	known := slices.Clone(d.defined)
	for _, l := range d.layers {
		known = append(known, l.allNames()...)
	}
	return known
}

// chooseWalls marks the layers that may hold walls, and adds to the choice the
// terrains that it guessed.
func (d *document) chooseWalls(choice *Choice) (err error) {
	level := d.level
	level.Offers.Layers, level.Offers.Terrains = namesOf(d.layersWhere((*layer).mayHoldWalls)), d.terrainsInUse()
	var chosen []*layer
	for _, name := range choice.Layers {
		// Tiles go first, since a layer of objects may have the same name.
		l, err := choose(d.layersWhere(func(l *layer) bool { return l.kind == tileLayer }), "layer", name)
		if err != nil {
			if l, err = choose(d.layers, "layer", name); err != nil {
				return err
			}
		}
		chosen = append(chosen, l)
	}
	if len(chosen) == 0 && len(choice.Walls) == 0 {
		choice.Walls = d.guessTerrains()
		level.guessed = len(choice.Walls) > 0
	}
	switch {
	case len(chosen) > 0:
	case len(choice.Walls) > 0:
		chosen = d.layersWith(choice.Walls)
	default:
		if chosen, err = d.guessLayer(); err != nil {
			return err
		}
	}
	for _, l := range chosen {
		l.chosen = true
	}
	if level.Walls = slices.Clone(choice.Walls); len(level.Walls) == 0 {
		level.Walls = namesOf(chosen)
	}
	return nil
}

// layersWith returns the layers on which some terrains may lie.
func (d *document) layersWith(terrains []string) []*layer {
	found := d.layersWhere(func(l *layer) bool {
		l.chosen = true // so that its numbers count
		names := l.allNames()
		l.chosen = false
		return l.err != nil || slices.ContainsFunc(terrains, func(name string) bool { return hasName(names, name) })
	})
	if len(found) == 0 {
		return d.layersWhere(func(l *layer) bool { return l.kind == tileLayer })
	}
	return found
}

// guessTerrains returns the terrains and layers that are called walls or the like.
// The name of a tile layer is not enough alone: "Walls" is often only their picture.
func (d *document) guessTerrains() []string {
	if d.byValues {
		return nil
	}
	names := slices.Clone(d.level.Offers.Terrains)
	addLayers := func(kind layerKind) {
		for _, l := range d.layers {
			if l.kind == kind && l.mayHoldWalls() {
				names = append(names, l.name)
			}
		}
		names = slices.DeleteFunc(names, func(name string) bool { return !meansWall(name) })
	}
	if addLayers(objectLayer); len(names) > 0 {
		addLayers(tileLayer)
	}
	return distinct(names)
}

// guessLayer returns the only layer of the likeliest kind.
func (d *document) guessLayer() ([]*layer, error) {
	offers := d.level.Offers
	for kind := tileLayer; kind <= objectLayer; kind++ {
		switch found := d.layersWhere(func(l *layer) bool { return l.kind == kind && l.mayHoldWalls() }); {
		case len(found) == 1:
			d.level.guessed = len(found[0].inUse()) > 1 || !d.byValues && len(offers.Layers)+len(offers.Terrains) > 1
			return found, nil
		case len(found) > 1:
			problem := fmt.Sprintf("any of %d layers may hold the walls", len(offers.Layers))
			return nil, &ParseError{Err: &ChoiceError{Kind: "layer", Names: offers.Layers, Terrains: offers.Terrains, problem: problem}}
		}
	}
	return nil, textfile.Errorf(0, "there is no layer of tiles in this file")
}

// noteWalls says what was taken for walls, if that may be wrong.
func (d *document) noteWalls() {
	level, m := d.level, d.level.Map
	cells := m.Width() * m.Height()
	share := 100 * (cells - m.FloorCount()) / cells
	text := "took " + list(level.Walls) + " for walls"
	switch {
	case share >= mostlyWall:
		text += ", which makes " + strconv.Itoa(share) + "% of the map wall"
	case share == 0 && m.FloorCount() == cells:
		text += ", which makes none"
	case !level.guessed:
		return
	}
	untaken := func(names []string) []string {
		return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return hasName(level.Walls, name) })
	}
	if layers := untaken(level.Offers.Layers); len(layers) > 0 {
		text += "; layers that could be named: " + list(layers)
	}
	if terrains := untaken(level.Offers.Terrains); len(terrains) > 0 {
		text += "; terrains that could be named: " + list(terrains)
	}
	level.Notes = slices.Insert(level.Notes, 0, text)
}

// noteCosts points out an enemy's cost that would do nothing. It is no error, since
// one template may serve levels of different terrains.
func (l *Level) noteCosts(known []string) {
	known = distinct(known)
	seen := map[string]bool{}
	for _, spawn := range l.Spawns {
		for pair := range strings.FieldsSeq(strings.ReplaceAll(spawn.Text("costs"), ",", " ")) {
			name, _, _ := strings.Cut(pair, "=")
			if !seen[name] && len(l.Notes) <= maxNotes && !hasName(known, name) {
				l.notef("%v has a cost for %s, and no terrain is called that", spawn.Object, textfile.Quote(name))
			}
			seen[name] = true
		}
	}
}
