package mapfile_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
)

var (
	open = tileLayer("Walls", "0,0,0,0, 0,0,0,1")
	yard = tiled(open, objects("Things",
		`<object id="1" name="Spawn Point" x="4" y="12"><point/></object>`,
		`<object id="2" type="Enemy" gid="1" x="16" y="16" width="8" height="8"><properties>
			<property name="Kind" value="Pack"/><property name="patrol" type="object" value="4"/></properties></object>`,
		`<object id="3" template="guard.tx" x="8"><properties><property name="radius" type="int" value="5"/></properties></object>`,
		`<object id="4" x="4" y="4"><polygon points="0,0 16,0 16,8"/></object>`,
		`<object id="5" name="east patrol" x="12" y="4"><polyline points="0,0 8,0 8,8"/></object>`,
		`<object id="6" class="IronDoor" x="24" width="8" height="8"><properties><property name="locked" type="bool" value="true"/></properties></object>`,
		`<object id="7" name="exit" width="8" height="16"/>`,
		`<object id="8" name="talk to guard" x="4" y="4"><properties><property name="says">Halt!</property></properties></object>`))
	yardJSON = `{"tilewidth": 8, "tileheight": 8, "layers": [{"type": "tilelayer", "name": "Walls", "width": 4, "height": 2, "data": [0,0,0,0, 0,0,0,1]},
	{"type": "objectgroup", "name": "Things", "objects": [
		{"id": 1, "name": "Spawn Point", "x": 4, "y": 12, "point": true},
		{"id": 2, "type": "Enemy", "gid": 1, "x": 16, "y": 16, "width": 8, "height": 8, "properties": [{"name": "Kind", "value": "Pack"}, {"name": "patrol", "value": 4}]},
		{"id": 3, "template": "guard.tx", "x": 8, "properties": [{"name": "radius", "value": 5}]},
		{"id": 4, "x": 4, "y": 4, "polygon": [{"x": 0, "y": 0}, {"x": 16, "y": 0}, {"x": 16, "y": 8}]},
		{"id": 5, "name": "east patrol", "x": 12, "y": 4, "polyline": [{"x": 0, "y": 0}, {"x": 8, "y": 0}, {"x": 8, "y": 8}]},
		{"id": 6, "class": "IronDoor", "x": 24, "width": 8, "height": 8, "properties": {"locked": true}},
		{"id": 7, "name": "exit", "width": 8, "height": 16, "ellipse": false},
		{"id": 8, "name": "talk to guard", "x": 4, "y": 4, "properties": [{"name": "says", "value": "Halt!"}]}]}]}`
)

func describe(level *mapfile.Level) string {
	var text strings.Builder
	fmt.Fprintln(&text, picture(level.Map), level.Players, level.Enemies)
	for _, s := range level.Spawns {
		fmt.Fprintln(&text, s.Kind, s.Patrol, s.Properties)
	}
	for _, door := range level.Doors {
		fmt.Fprintln(&text, "door", door.Cells())
	}
	for _, exit := range level.Exits {
		fmt.Fprintln(&text, "exit", exit.Cells())
	}
	for _, o := range level.Objects {
		fmt.Fprintln(&text, o, o.Cell, o.Properties)
	}
	return text.String()
}

func TestTheLevelArrivesWhole(t *testing.T) {
	const wantYard = `...# ...# [0,1] [1,0 2,1]
guard [1,0 2,0 2,1 2,0] map[cone:90 radius:5]
pack [0,0 2,0 2,1] map[Kind:Pack patrol:4]
door [3,0]
exit [0,0 0,1]
object 4 0,0 map[]
object 8 "talk to guard" 0,0 map[says:Halt!]
`
	for text, want := range map[string]string{yard: wantYard, yardJSON: wantYard, hall: `###. .... [0,1] [3,1]
guard [3,1 1,1] map[patrol:[{"cx":2,"cy":3}] speed:50]
door [1,1 2,1]
object "Chest" 3,0 map[loot:["key","map"]]
`} {
		level, err := readWith(text, mapfile.Choice{})
		if err != nil {
			t.Fatal(err)
		}
		if got := describe(level); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
		_ = level.Map.SetWeight(grid.Cell{Y: 1}, 7)
		written, _ := json.Marshal(level)
		if again, err := mapfile.Parse(string(written)); err != nil || describe(again) != describe(level) {
			t.Errorf("%s\ndoes not read back: %v", written, err)
		}
	}
}

func TestATextMapReadsBackFromJSON(t *testing.T) {
	level, _ := mapfile.Parse("P.o\n #E")
	written, _ := json.Marshal(level)
	again, err := mapfile.Parse(string(written))
	if err != nil || fmt.Sprint(again.Pellets, again.PowerPellets, again.Player, again.Enemies) != "[1,0] [2,0] 0,0 [2,1]" {
		t.Errorf("%s: got %+v, %v", written, again, err)
	}
}

func TestADoorHasItsTerrainWhenItShuts(t *testing.T) {
	level, err := readWith(hall, mapfile.Choice{})
	if err != nil {
		t.Fatal(err)
	}
	keyholder, _ := level.Map.For(grid.Costs{"door": 2})
	_ = level.Map.SetWall(level.Doors[0].Cell, true)
	if got := picture(level.Map) + " " + picture(keyholder); got != "###. .#.. ###. .22." {
		t.Errorf("got %s", got)
	}
}

func TestABadObjectIsNamed(t *testing.T) {
	for object, want := range map[string]string{
		`<object id="9" name="Ana" type="guard" x="40"/>`:                                                `line 2: object 9 "Ana": 5,0 is outside the map`,
		`<object id="9" type="player" y="-1"/>`:                                                          `object 9 "player": 0,-1 is outside`,
		`<object id="9" type="door" x="80" width="8" height="8"/>`:                                       `object 9 "door": 10,0 is outside`,
		`<object id="9" type="patrol"><polyline points="0,0 0,99"/></object>`:                            `object 9 "patrol": 0,12 is outside`,
		`<object id="9" x="left"/>`:                                                                      `object 9 is damaged: "left" stands where a number should`,
		`<object type="mob"><properties><property name="patrol" value="7"/></properties></object>`:       `its patrol, "7", is neither a line`,
		`<object type="mob"><properties><property name="patrol" value="0,0 9,9"/></properties></object>`: `on its patrol, 9,9 is outside`,
	} {
		if _, err := mapfile.Parse(tiled(open, objects("Things", object))); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s\ngot %v\nwant %s", object, err, want)
		}
	}
}

func TestSettings(t *testing.T) {
	o := mapfile.Object{ID: "3", Line: 8, Properties: map[string]string{"Speed": "50.0", "cone": "wide", "armed": "True"}}
	speed, _ := o.Int("speed", 100)
	radius, _ := o.Int("radius", 6)
	_, err := o.Int("cone", 360)
	if got := fmt.Sprint(speed, radius, o.Bool("armed"), err); got != `50 6 true line 8: object 3: its cone should be a whole number, not "wide"` {
		t.Error(got)
	}
}
