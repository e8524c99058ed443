package mapfile_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
)

// tiled is a map of 4×2 cells of 8 pixels.
func tiled(parts ...string) string {
	return `<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8">` + strings.Join(parts, "\n") + "</map>"
}

func tileLayer(name, csv string) string {
	return `<layer name="` + name + `" width="4" height="2"><data encoding="csv">` + csv + `</data></layer>`
}

func objects(layer string, all ...string) string {
	return `<objectgroup name="` + layer + `">` + strings.Join(all, "\n") + `</objectgroup>`
}

// kinds are the tiles 2 to 4 of a tileset that starts at 1.
const kinds = `<tile id="1" class="brick"><properties><property name="collides" type="bool" value="true"/></properties></tile>
	<tile id="2" type="mud"><properties><property name="collides" type="bool" value="false"/></properties></tile>
	<tile id="3" type="water"><objectgroup><object width="8" height="8"/></objectgroup></tile>`

const hall = `{"defs": {"tilesets": [{"uid": 9, "enumTags": [{"enumValueId": "Thorn", "tileIds": [0]}]}], "layers": [
	{"identifier": "Map", "intGridValues": [{"value": 1, "identifier": "rock"}, {"value": 2, "identifier": "ladder"}]}]},
"levels": [{"identifier": "Hall", "layerInstances": [
	{"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "entityInstances": [
		{"__identifier": "Player", "__grid": [0, 2], "px": [4, 24], "__pivot": [0.5, 1], "width": 8, "height": 24},
		{"__identifier": "Mob", "__grid": [6, 2], "fieldInstances": [{"__identifier": "speed", "__value": 50},
			{"__identifier": "patrol", "__value": [{"cx": 2, "cy": 3}]}]},
		{"__identifier": "Door", "__grid": [2, 2], "px": [16, 16], "width": 32, "height": 16},
		{"__identifier": "Chest", "__grid": [7, 0], "fieldInstances": [{"__identifier": "loot", "__value": ["key", "map"]}]}]},
	{"__identifier": "Plants", "__type": "Tiles", "__gridSize": 32, "__cWid": 2, "__cHei": 1, "__tilesetDefUid": 9, "gridTiles": [{"px": [32, 0], "t": 0}]},
	{"__identifier": "Map", "__type": "IntGrid", "__gridSize": 16, "__cWid": 4, "__cHei": 2, "intGridCsv": [1,2,1,0, 0,0,0,0]}]}]}`

var (
	tileset = `<tileset firstgid="1">` + kinds + `</tileset>`
	world   = tileLayer("World", "1,2,3,4, 1,1,2147483650,1")
	ground  = tileLayer("Ground", "1,1,1,1, 1,1,1,1")
	linked  = fstest.MapFS{
		"sets/a.tsx": {Data: []byte(`<tileset>` + kinds + `</tileset>`)},
		"sets/a.tsj": {Data: []byte(`{"tiles": [{"id": 1, "properties": [{"name": "solid", "type": "bool", "value": true}]}]}`)},
		"maps/guard.tx": {Data: []byte(`<template><object type="guard" width="8" height="8">
			<properties><property name="radius" value="3"/><property name="cone" value="90"/></properties></object></template>`)},
	}
)

func readWith(text string, choice mapfile.Choice) (*mapfile.Level, error) {
	return mapfile.Read(strings.NewReader(text), mapfile.Options{Choice: &choice, Folder: linked, Path: "maps/a.tmx"})
}

// picture has # for a wall, and a weight above 1 as its digit.
func picture(m *grid.Map) string {
	text := []byte(m.String())
	for c := range m.Floor() {
		if m.Weight(c) > 1 {
			text[c.Y*(m.Width()+1)+c.X] = byte('0' + m.Weight(c))
		}
	}
	return strings.Join(strings.Fields(string(text)), " ")
}

func TestWhatIsWall(t *testing.T) {
	const swamp = "type octile\nheight 1\nwidth 5\nmap\n.ST@W"
	infinite := `<map infinite="1"><layer name="floor"><data encoding="csv"><chunk x="-2" y="4" width="3" height="2">0,1,1,0,1,1</chunk></data></layer>
		<layer name="rock"><data encoding="csv"><chunk x="0" y="5" width="2" height="1">1,0</chunk></data></layer>
		<layer name="none" width="9" height="9"><data encoding="csv"/></layer></map>`
	for _, test := range []struct {
		text, layers, walls string
		costs               grid.Costs
		want, note          string
	}{
		{text: tiled(tileset, world), want: ".#.. ..#.", note: `took "collides" for walls; layers that could be named: "World"; terrains that could be named: "brick"`},
		{text: tiled(`<tileset firstgid="1" source="../sets/a.tsx"/>`, ground, world), want: ".#.. ..#.", note: "collides"},
		{text: tiled(`<tileset firstgid="3" source="..\sets\a.tsj"/>`, world), want: "...# ....", note: "solid"},
		{text: tiled(`<tileset firstgid="1" source="lost.tsx"/>`, world), want: "#### ####", note: `100% of the map wall|the tileset "lost.tsx" was not read`},
		{text: `{"layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [5, 6]}],
			"tilesets": [{"firstgid": 5, "tiles": {"0": {"type": "a"}}, "tileproperties": {"1": {"collides": true}}}]}`, want: ".#", note: "collides"},
		{text: tiled(tileset, world), walls: "WATER,mud", want: "..## ...."},
		{text: tiled(tileset, world), walls: "collision-shape", want: "...# ...."},
		{text: tiled(tileset, world), costs: grid.Costs{"brick": 4, "mud": 2}, walls: "collides,water", want: ".42# ..4."},
		{text: tiled(tileset, world, tileLayer("Roof", "2,0,0,0, 0,0,0,0")), layers: "World", walls: "collides", want: ".#.. ..#."},
		{text: tiled(ground, tileLayer("Rock", "1,0,0,0, 0,0,0,0")), layers: "Rock", costs: grid.Costs{"ground": 2}, want: "#222 2222"},
		{text: tiled(tileLayer("a", "1,0,0,0, 0,0,0,0"), tileLayer("b", "0,0,0,1, 0,0,0,0")), layers: "a,b", want: "#..# ...."},
		{text: tiled(tileLayer("a", "1,0,0,0, 0,0,0,0"), tileLayer("a", "0,0,0,1, 0,0,0,0")), layers: "a#2", want: "...# ...."},
		{text: tiled(tileLayer("a", "1,0,0,0, 0,0,0,0"), tileLayer("b", "1,1"), objects("a")), layers: "a", want: "#... ....", note: `passed over layer "b"`},
		{text: tiled(ground, ground, objects("Collisions", `<object x="7" y="-1" width="18" height="10"/>`)), want: ".##. ....", note: `took "Collisions"`},
		{text: tiled(ground, objects("x", `<object x="9" width="2" height="16"/>`)), layers: "x", want: ".#.. .#.."},
		{text: tiled(ground, objects("x", `<object x="16" width="16" height="8" rotation="90"/>`)), layers: "x", want: ".#.. .#.."},
		{text: tiled(ground, objects("x", `<object><polygon points="0,0 32,0 0,16"/></object>`)), layers: "x", want: "###. #..."},
		{text: tiled(ground, objects("x", `<object y="-8" width="32" height="22"><ellipse/></object>`)), layers: "x", want: "#### .##."},
		{text: tiled(ground, `<group offsetx="8">`+objects("x", `<object gid="1" y="16" width="8" height="8"/>`)+"</group>"), layers: "x", want: ".... .#.."},
		{text: tiled(objects("Walls", `<object width="8" height="8"/>`, `<object><polyline points="0,8 16,8"/></object>`)), want: "#... ....", note: "(1 in all)"},
		{text: tiled(tileLayer("a", "1,0,0,0, 0,0,0,0"), objects("x", `<object class="ice" x="16" width="16" height="8"/>`)), layers: "a", costs: grid.Costs{"ice": 2}, want: "#.22 ...."},
		{text: strings.Replace(tiled(tileLayer("a", "1,0,0,0, 0,0,0,0")), "orthogonal", "staggered", 1), want: "#... ....", note: "the map is staggered"},
		{text: infinite, layers: "rock", want: ".. .#"},
		{text: infinite, layers: "none", want: ".. ..", note: "makes none"},
		{text: hall, want: "###. ....", note: `terrains that could be named: "Door", "Thorn", "ladder", "rock"`},
		{text: hall, walls: "rock", costs: grid.Costs{"thorn": 2}, want: "#.#2 ..22"},
		{text: hall, walls: "2", want: ".#.. ...."},
		{text: hall, costs: grid.Costs{"Map/2": 3}, layers: "Map", want: "#3#. ...."},
		{text: hall, layers: "Plants", want: ".#", note: "starts in a wall"},
		{text: hall, layers: "Plants,Map", want: "#### ..##", note: "starts in a wall"},
		{text: `{"layerInstances": [{"__type": "IntGrid", "__cWid": 2, "__cHei": 2, "intGrid": [{"coordId": 2, "v": 0}]}]}`, want: ".. #."},
		{text: swamp, costs: grid.Costs{"s": 3, "T": 9}, want: ".39##"},
		{text: swamp, walls: "@,S", want: ".#.#."},
	} {
		split := func(names string) []string { return strings.FieldsFunc(names, func(r rune) bool { return r == ',' }) }
		level, err := readWith(test.text, mapfile.Choice{Layers: split(test.layers), Walls: split(test.walls), Costs: test.costs})
		if err != nil {
			t.Errorf("%+v: %v", test, err)
			continue
		}
		notes := strings.Join(level.Notes, "|")
		if got := picture(level.Map); got != test.want || !strings.Contains(notes, test.note) || test.note == "" && notes != "" {
			t.Errorf("%+v\ngot %s, with the notes %s", test, got, notes)
		}
		if test.text == infinite && level.Origin != (grid.Cell{X: -1, Y: 4}) {
			t.Errorf("the origin is %v", level.Origin)
		}
	}
}

func TestEveryNameOnOfferCanBeGiven(t *testing.T) {
	text := tiled(ground, ground, `<group name="g">`+ground+`</group>`, tileLayer("", "0,0,0,0, 0,0,0,1"))
	_, err := mapfile.Parse(text)
	choice, ok := errors.AsType[*mapfile.ChoiceError](err)
	if want := []string{"Ground#1", "Ground#2", "g/Ground", "#1"}; !ok || choice.Kind != "layer" || !slices.Equal(choice.Names, want) {
		t.Fatalf("got %v", err)
	}
	for _, name := range choice.Names {
		if level, err := readWith(text, mapfile.Choice{Layers: []string{name}}); err != nil || level.Walls[0] != name {
			t.Errorf("%s: got %+v, %v", name, level, err)
		}
	}
}

func TestAMisspeltTerrainIsRefused(t *testing.T) {
	for text, want := range map[string]string{hall: `"ladder"`, tiled(tileset, world): `"mud"`, "#.": "has no terrains"} {
		for _, choice := range []mapfile.Choice{{Walls: []string{"muud"}}, {Costs: grid.Costs{"muud": 2}}} {
			if _, err := readWith(text, choice); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%+v: got %v, want %s", choice, err, want)
			}
		}
	}
}

func TestWaterIsAMapOfItsOwn(t *testing.T) {
	level, err := mapfile.Parse("type octile\nheight 1\nwidth 4\nmap\n.WW@")
	if err != nil || picture(level.Map) != ".###" || picture(level.Water) != "#..#" {
		t.Errorf("got %+v, %v", level, err)
	}
}

func TestTerrainsServeEachUnit(t *testing.T) {
	level, err := mapfile.Parse(tiled(tileset, tileLayer("Ground", "3,3,1,1, 1,1,1,1"), world))
	if err != nil {
		t.Fatal(err)
	}
	tank, _ := level.Map.For(grid.Costs{"brick": 5, "mud": 2, "water": grid.Impassable})
	_ = level.Map.SetWall(grid.Cell{X: 1}, false)
	if got := picture(tank); got != "222# ..5." {
		t.Errorf("got %s", got)
	}
}

func TestReadFileFindsATilesetInAnotherFolder(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "maps", "a.tmx")
	if err := errors.Join(os.CopyFS(dir, linked), os.WriteFile(path, []byte(tiled(`<tileset firstgid="1" source="../sets/a.tsx"/>`, world)), 0o666)); err != nil {
		t.Fatal(err)
	}
	if level, err := mapfile.ReadFile(path, mapfile.Options{}); err != nil || picture(level.Map) != ".#.. ..#." {
		t.Errorf("got %+v, %v", level, err)
	}
}

func TestTerrainsFollowALevelThroughJSON(t *testing.T) {
	for text, choices := range map[string][]mapfile.Choice{
		tiled(tileset, ground, world): {
			{}, {Costs: grid.Costs{"brick": 4, "mud": 2}}, {Walls: []string{"water", "mud"}}, {Costs: grid.Costs{"ground": 3, "brick": 2}},
		},
		hall: {{}, {Walls: []string{"rock"}, Costs: grid.Costs{"thorn": 2}}, {Costs: grid.Costs{"Map/2": 3}}},
		"type octile\nheight 1\nwidth 5\nmap\n.ST@W": {{}, {Costs: grid.Costs{"s": 3, "T": 9}}, {Walls: []string{"@", "S"}}},
	} {
		first, _ := readWith(text, mapfile.Choice{})
		written, _ := json.Marshal(first)
		for i, choice := range choices {
			want, _ := readWith(text, choice)
			got, err := readWith(string(written), choice)
			if err != nil || picture(got.Map) != picture(want.Map) || (got.Water == nil) != (want.Water == nil) {
				t.Fatalf("%s with %v: want %s, got %+v, %v", written, choice, picture(want.Map), got, err)
			}
			if i == 0 && !slices.EqualFunc(bothSides(got.Map), bothSides(want.Map), slices.Equal) {
				t.Errorf("%s has the terrains %v, want %v", written, bothSides(got.Map), bothSides(want.Map))
			}
		}
	}
}

// bothSides lists each cell's terrain as a wall and as floor.
func bothSides(m *grid.Map) (all [][]string) {
	for i := range 2 * m.Width() * m.Height() {
		c := grid.Cell{X: i / 2 % m.Width(), Y: i / 2 / m.Width()}
		_ = m.SetWall(c, i%2 == 0)
		all = append(all, m.Terrain(c))
	}
	return all
}

func TestDamagedTerrainInJSONIsNamed(t *testing.T) {
	for rows, want := range map[string]string{`"ab"`: "'b' is not in the legend", `"aaa"`: "longer than", `"a", "a"`: "more rows"} {
		_, err := mapfile.Parse(`{"rows": [".#"], "terrain": {"legend": {"a": ["mud"]}, "rows": [` + rows + `]}}`)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", rows, err)
		}
	}
}

func TestALostTilesetIsBlamedForALostTerrain(t *testing.T) {
	_, err := readWith(tiled(`<tileset firstgid="1" source="lost.tsx"/>`, world), mapfile.Choice{Walls: []string{"collides"}})
	if err == nil || !strings.Contains(err.Error(), `"lost.tsx" could not be read`) {
		t.Errorf("got %v", err)
	}
}

func TestAnEnemysMisspeltCostIsNoted(t *testing.T) {
	tank := objects("x", `<object id="1" type="enemy"><properties><property name="costs" value="Brick=3, mdu=2"/></properties></object>`)
	level, err := readWith(tiled(tileset, world, tank), mapfile.Choice{Walls: []string{"collides"}})
	if err != nil || !slices.Equal(level.Notes, []string{`object 1 "enemy" has a cost for "mdu", and no terrain is called that`}) {
		t.Errorf("got %+v, %v", level, err)
	}
}
