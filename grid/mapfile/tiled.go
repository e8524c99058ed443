package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// tiledMap is what Tiled's XML and JSON have in common.
type tiledMap struct {
	document
	options               Options
	orientation, stagger  string
	tileWidth, tileHeight float64
	hexSide               float64
	tilesets              []*tileset
	unread                string // the first tileset that could not be read
	placed                []placedObject
	templates             map[string]*tiledObject
	offsets               map[*label]point // of groups and layers, in pixels
}

// placedObject waits until the tilesets are known, which JSON may give last.
type placedObject struct {
	tiledObject
	layer *layer
	line  int
}

type tiledObject struct {
	ID         int        `xml:"id,attr"`
	Name       string     `xml:"name,attr"`
	Type       string     `xml:"type,attr"`
	Class      string     `xml:"class,attr"`
	Template   string     `xml:"template,attr"`
	GID        int64      `xml:"gid,attr"`
	X          float64    `xml:"x,attr"`
	Y          float64    `xml:"y,attr"`
	Width      float64    `xml:"width,attr"`
	Height     float64    `xml:"height,attr"`
	Rotation   float64    `xml:"rotation,attr"`
	Ellipse    present    `xml:"ellipse"`
	Polygon    points     `xml:"polygon"`
	Polyline   points     `xml:"polyline"`
	Properties properties `xml:"properties"`
}

func newTiledMap(options Options) tiledMap {
	return tiledMap{document: document{level: &Level{}}, options: options, templates: map[string]*tiledObject{}, offsets: map[*label]point{}}
}

func (t *tiledMap) addObject(l *layer, o tiledObject, line int) error {
	if len(t.placed) == maxObjects {
		return tooManyObjects(line)
	}
	t.placed = append(t.placed, placedObject{o, l, line})
	return nil
}

func (t *tiledMap) finish() (*Level, error) {
	t.measureCells()
	t.readTilesets()
	for _, l := range t.layers {
		l.terrains = func(gid uint32) []string {
			tile, _ := t.tile(gid)
			return tile.terrains()
		}
	}
	for _, o := range t.placed {
		whole := t.resolve(o)
		// What it inherits is copied, so it counts each time.
		if err := cmp.Or(t.spend(64*int64(len(whole.Properties)+len(whole.line))), t.add(o.layer, whole)); err != nil {
			return nil, placed(o.line, err)
		}
	}
	level, err := t.build(t.options.choice())
	if choice, ok := errors.AsType[*ChoiceError](err); ok && t.unread != "" {
		choice.problem += fmt.Sprintf(" (the tileset %.200q could not be read)", t.unread)
	}
	return level, err
}

// measureCells finds how far apart, in the pixels that objects are given in, the
// rows and columns are.
func (t *tiledMap) measureCells() {
	t.cell = point{max(t.tileWidth, 1), max(t.tileHeight, 1)}
	switch t.orientation {
	case "", "orthogonal":
		return
	case "isometric":
		t.cell.X = t.cell.Y
	case "hexagonal", "staggered":
		if t.stagger == "x" {
			t.cell.X = (t.cell.X + t.hexSide) / 2
		} else {
			t.cell.Y = (t.cell.Y + t.hexSide) / 2
		}
		t.level.notef("the map is %s, but moves are those of a square grid of its rows and columns, so its neighbours are not the editor's", t.orientation)
	}
	t.level.orientation = t.orientation
}

// resolve gives an object what it inherits from its template and its tile.
func (t *tiledMap) resolve(own placedObject) *object {
	o, base := own.tiledObject, t.template(own.Template)
	tile, set := t.tile(uint32(o.GID) & tileID)
	result := &object{Object: Object{
		Name: cmp.Or(o.Name, base.Name), Class: cmp.Or(o.Class, o.Type, base.Class, base.Type, tile.Class, tile.Type),
		Line: own.line, Properties: merged(tile.Properties, base.Properties, o.Properties),
	}}
	if o.ID != 0 {
		result.ID = strconv.Itoa(o.ID)
	}
	o.GID, o.Rotation, o.Ellipse = cmp.Or(o.GID, base.GID), cmp.Or(o.Rotation, base.Rotation), o.Ellipse || base.Ellipse
	o.Width, o.Height = cmp.Or(o.Width, base.Width), cmp.Or(o.Height, base.Height)
	if o.Polygon == nil && o.Polyline == nil {
		o.Polygon, o.Polyline = base.Polygon, base.Polyline
	}
	for group := &own.layer.label; group != nil; group = group.parent {
		o.X, o.Y = o.X+t.offsets[group].X, o.Y+t.offsets[group].Y
	}
	t.outline(result, o, set.Alignment)
	return result
}

// outline works out where an object lies. It stands at the first corner of a line,
// at the feet of a picture, and otherwise at its centre.
func (t *tiledMap) outline(result *object, o tiledObject, alignment string) {
	const nudge = 1e-6 // a centre between two cells belongs to the first
	at := point{o.Width / 2, o.Height / 2}
	switch {
	case len(o.Polygon) > 0:
		at, result.line, result.outline = o.Polygon[0], o.turned(o.Polygon), o.turned(o.Polygon)
	case len(o.Polyline) > 0:
		at, result.line = o.Polyline[0], o.turned(o.Polyline)
	case o.GID != 0:
		width, height := cmp.Or(o.Width, t.cell.X), cmp.Or(o.Height, t.cell.Y)
		anchor := t.anchor(alignment)
		left, top := -anchor.X*width, -anchor.Y*height
		at, result.outline = point{left + width/2, top + height - min(height, t.cell.Y)/2}, o.turned(box(left, top, width, height))
	case o.Width == 0 && o.Height == 0:
	case bool(o.Ellipse):
		result.outline = o.turned(ellipse(o.Width, o.Height))
	default:
		result.outline = o.turned(box(0, 0, o.Width, o.Height))
	}
	if result.at = o.turned([]point{at})[0]; result.outline != nil && result.line == nil {
		result.at = point{result.at.X - nudge, result.at.Y - nudge}
	}
}

// anchor returns the place in a tile object that its x and y give, from 0 to 1.
func (t *tiledMap) anchor(alignment string) point {
	if alignment == "" || alignment == "unspecified" {
		if alignment = "bottomleft"; t.orientation == "isometric" {
			alignment = "bottom"
		}
	}
	along := func(low, high string) float64 {
		switch {
		case strings.Contains(alignment, low):
			return 0
		case strings.Contains(alignment, high):
			return 1
		}
		return 0.5
	}
	return point{along("left", "right"), along("top", "bottom")}
}

// turned returns points of the object as points of the map.
func (o tiledObject) turned(own []point) (placed []point) {
	sin, cos := math.Sincos(o.Rotation * math.Pi / 180)
	for _, p := range own {
		placed = append(placed, point{o.X + p.X*cos - p.Y*sin, o.Y + p.X*sin + p.Y*cos})
	}
	return placed
}
