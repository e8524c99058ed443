package mapfile_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/klauspost/compress/zstd"

	"github.com/petak/petak/grid/mapfile"
)

// walls is the map that every good file below holds.
const walls = "#..\n.##\n"

// tiles are those walls in Tiled: one is flipped, and one is empty but for its flips.
var tiles = []uint32{7, 0, 1 << 31, 0, 1<<31 | 2, 300}

func pack(compression string, ids []uint32) string {
	var packed bytes.Buffer
	encoder := base64.NewEncoder(base64.StdEncoding, &packed)
	w := encoder
	switch compression {
	case "zlib":
		w = zlib.NewWriter(encoder)
	case "gzip":
		w = gzip.NewWriter(encoder)
	case "zstd":
		w, _ = zstd.NewWriter(encoder)
	}
	_ = binary.Write(w, binary.LittleEndian, ids)
	w.Close()
	encoder.Close()
	return packed.String()
}

func tmx(data string) string {
	return `<?xml version="1.0" encoding="ISO-8859-1"?>` + "\n<map><tileset><tile id='1'/></tileset>\n<layer name='rocks' width='3' height='2'>" + data + "</layer></map>"
}

func packedTMX(compression string, ids []uint32) string {
	return tmx(fmt.Sprintf("<data encoding='base64' compression='%s'>\n  %s\n </data>", compression, pack(compression, ids)))
}

func ldtkLayer(name, values string) string {
	return `{"__identifier": "` + name + `", "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "intGridCsv": [` + values + `]}`
}

func ldtkLevel(name string, layers ...string) string {
	return `{"identifier": "` + name + `", "externalRelPath": null, "layerInstances": [{"__type": "Entities"}, ` + strings.Join(layers, ",") + `]}`
}

var (
	rocks  = ldtkLayer("Rocks", "1,0,0,\n0,2,3")
	cellar = ldtkLevel("Cellar", rocks)
	worlds = `{"levels": [], "worlds": [{"levels": [` + ldtkLevel("Cellar", ldtkLayer("Rocks", "0,0,0,0,0,0")) + `], "identifier": "Old"},
		{"identifier": "New", "levels": [` + ldtkLevel("Cellar", ldtkLayer("Water", "0,0,0,0,0,0"), rocks) + `]}]}`
	groups = `<map><layer name="rocks" width="1" height="1"><data encoding="csv">0</data></layer>
		<group name="a"><group name="b"><layer name="rocks" width="3" height="2"><data encoding="csv">1,0,0,0,1,1</data></layer></group></group></map>`
	folder = fstest.MapFS{"game/Cellar.ldtkl": {Data: []byte(cellar)}, "game/Bad.ldtkl": {Data: []byte("{\n\"layerInstances\": 3}")}}
)

func external(file string) string {
	return `{"levels": [{"identifier": "Cellar", "layerInstances": null, "externalRelPath": "` + file + `"}]}`
}

var goodFiles = []struct{ text, layer, level string }{
	{text: "#Po\nE%#"},
	{text: "\ufeff\r\n#..  \r\n\r\n.##\t\r\n \r\n"},
	{text: "# The first maze\n; drawn in 2026\n\n#p.\re"},
	{text: "# .\n."},
	{text: "type octile\nheight 2\nwidth 3\nmap\n@.G\nSTW\n"},
	{text: "A title\r\nType  Octile\r\nwidth 3\r\nheight 2\r\n\r\nmap\r\nO.. \r\n\r\n.@@"},
	{text: tmx("<data encoding='csv'>\n7,0,2147483648,\n0,-2147483646,300\n</data>")},
	{text: tmx("<data><tile gid='7'/><tile/><tile gid='0'/> <tile/><tile gid='1'/><tile gid='1'/></data>"), layer: "ROCKS"},
	{text: packedTMX("", tiles)}, {text: packedTMX("zlib", tiles)}, {text: packedTMX("gzip", tiles)}, {text: packedTMX("zstd", tiles)},
	{text: tmx("<data encoding='csv'><chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk>\n<chunk x='0' y='0' width='2' height='2'>1,1,0,0</chunk></data>")},
	{text: groups, layer: "a/b/rocks"},
	{text: `{"layers": [{"type": "objectgroup"}, {"layers": [{"data": [7,0,0, 0,1,1], "width": 3, "height": 2, "name": "x", "type": "tilelayer"}], "type": "group"}]}`},
	{text: `{"layers": [{"type": "tilelayer", "encoding": "base64", "compression": "zstd", "chunks": [{"x": 16, "y": -16, "width": 3, "height": 2, "data": "` +
		strings.ReplaceAll(pack("zstd", tiles), "/", `\/`) + `"}]}]}`},
	{text: `{"levels": [` + cellar + `]}`},
	{text: cellar},
	{text: "// Exported on Friday\n\n" + cellar},
	{text: "The first dungeon\r\n=====\r\n" + packedTMX("zlib", tiles)},
	{text: "My own maze\n<the second draft>\n#..\n.##"},
	{text: worlds, level: "New/Cellar", layer: "rocks"},
	{text: external("game/Cellar.ldtkl")},
}

func TestGoodFiles(t *testing.T) {
	for _, test := range goodFiles {
		level, err := mapfile.Read(strings.NewReader(test.text), mapfile.Options{Layer: test.layer, Level: test.level, Folder: folder})
		if err != nil {
			t.Errorf("%s\n%v", test.text, err)
		} else if level.Map.String() != walls {
			t.Errorf("%s\nwas read as\n%v", test.text, level.Map)
		}
	}
}

func TestSpacesWithinTheWidthAreFloor(t *testing.T) {
	for text, want := range map[string]string{
		"####\n  #   \n    \n  \n##\n":     "####\n..#.\n....\n####\n",
		"     \nE###P\n#####\n":            ".....\n.###.\n#####\n",
		"A small yard\n   \n # \n   \n\n ": "...\n.#.\n...\n",
		" \n###\n\n   \n":                  "###\n",
		"     \n#.#  \n":                   "...\n#.#\n",
		"123%\n%4P%":                       "...#\n#..#\n",
	} {
		if level, err := mapfile.Parse(text); err != nil || level.Map.String() != want {
			t.Errorf("%q: got %+v, %v; want\n%s", text, level, err, want)
		}
	}
}

var badFiles = []struct{ text, layer, level, want string }{
	{text: " \n\n", want: "the file is empty"},
	{text: "E..\n.?P", want: "line 2: unknown character '?' in column 2"},
	{text: "#?##\n#..#", want: "line 1: unknown character '?'"},
	{text: "XXXX\n.█..", want: "line 1: unknown character 'X'"},
	{text: "P.\n\n.P", want: "line 3: a second player at 1,1"},
	{text: "rnbqkbnr/8/8/8/8/8/8/RNBQKBNR w KQkq - 0 1", want: "line 1: this is not a text, Moving AI, Tiled or LDtk map"},
	{text: "version 1\n0 a.map 1 1 0 0 0 0 0", want: "this is a Moving AI scenario"},
	{text: "type octile\nheight 2\n", want: "begins with the lines"},
	{text: "type octile\nheight two\n", want: "line 2: the height should be a whole number"},
	{text: "type octile\nheight 0\nwidth 2\nmap", want: "line 4: map size out of range"},
	{text: "type octile\nheight 2\nwidth 2\nmap\n..", want: "line 5: the map ends after 1 of the 2 rows"},
	{text: "type octile\nheight 1\nwidth 2\nmap\n..\n..", want: "line 6: the map goes on"},
	{text: "type octile\nheight 1\nwidth 2\nmap\n..@", want: "line 5: the row has 3 cells"},
	{text: "type octile\nheight 1\nwidth 2\nmap\n.#", want: "line 5: unknown character '#'"},
	{text: "type octile-corner\nheight 1\nwidth 2\nmap\n42", want: `type "octile-corner" is not read`},
	{text: "#1P#", want: "unknown character '1'"},
	{text: `{"rows": ["..", ".?"]}`, want: "row 2: unknown character"},
	{text: `{"rows": [".."], "player": [2, 0]}`, want: "2,0 is outside the map"},
	{text: "<mahjongg/>", want: "not a Tiled map"},
	{text: "<map/>", want: "there is no layer of tiles"},
	{text: "<map>\n<layer>", want: "line 2: the XML is damaged"},
	{text: "<map><layer width='x'/></map>", want: "the width should be a whole number"},
	{text: groups, want: `any of 2 layers may hold the walls; name one: "rocks", "a/b/rocks"`},
	{text: groups, layer: "ROCKS", want: `2 layers are called "ROCKS"`},
	{text: packedTMX("", tiles), layer: "trees", want: `no layer is called "trees"; name one: "rocks"`},
	{text: packedTMX("zlib", tiles[:5]), want: `line 3: layer "rocks": it has 5 tiles`},
	{text: packedTMX("gzip", make([]uint32, 1<<16)), want: "more tiles than the 6"},
	{text: packedTMX("lzma", tiles), want: `the compression is "lzma"`},
	{text: tmx("<data encoding='base64' compression='zlib'>AAAA</data>"), want: "cannot be unpacked"},
	{text: tmx("<data encoding='base64'>*</data>"), want: "damaged"},
	{text: tmx("<data encoding='csv'>1,x</data>"), want: `"x" is not the number of a tile`},
	{text: tmx("<data encoding='csv'><chunk width='1' height='1'>0</chunk></data>"), want: "it has no tiles"},
	{text: "{\n\"layers\": [,]}", want: "line 2: the JSON is damaged"},
	{text: `{"name": 1}`, want: "neither a Tiled map"},
	{text: "{\"layers\": [\n{\"width\": \"3\"}]}", want: `line 2: the field "width" holds the wrong kind of value`},
	{text: worlds, want: `name one: "Old/Cellar", "New/Cellar"`},
	{text: worlds, level: "New/Cellar", want: `name one: "Rocks", "Water", or as walls some of the terrains "Rocks/1"`},
	{text: cellar, level: "Attic", want: `no level is called "Attic"`},
	{text: external("game/Attic.ldtkl"), want: `"game/Attic.ldtkl": file does not exist`},
	{text: external("game/Bad.ldtkl"), want: `"game/Bad.ldtkl": line 2: there should be a list`},
	{text: external("../Cellar.ldtkl"), want: "outside the project's folder"},
}

func TestBadFiles(t *testing.T) {
	for _, test := range badFiles {
		_, err := mapfile.Read(strings.NewReader(test.text), mapfile.Options{Layer: test.layer, Level: test.level, Folder: folder})
		if _, placed := errors.AsType[*mapfile.ParseError](err); !placed || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.300s\ngot %v\nwant %s", test.text, err, test.want)
		}
	}
}

func TestLimits(t *testing.T) {
	for _, text := range []string{
		strings.Repeat(".", 1<<15),
		strings.Repeat(".\n", 1<<15),
		"type octile\nheight 1000000\nwidth 1000000\nmap\n..",
		"<map><layer width='16000' height='16000'/></map>",
		"<map>" + strings.Repeat("<group>", 100),
		"<map>" + strings.Repeat("<layer/>", 1<<15),
		tmx("<data><chunk x='2000000000' width='1' height='1'>1</chunk></data>"),
		tmx("<data><chunk width='16000' height='16000'>1</chunk></data>"),
		tmx("<data><chunk width='1' height='1'>1</chunk><chunk x='99999' width='1' height='1'>1</chunk></data>"),
		strings.Repeat(`{"layers": [`, 100) + strings.Repeat("]}", 100),
		`{"levels": [` + strings.Repeat("{},", 1<<15) + "{}]}",
	} {
		if _, err := mapfile.Parse(text); !errors.Is(err, mapfile.ErrLimit) {
			t.Errorf("%.80q: got %v", text, err)
		}
	}
}

func TestReadFileFindsLevelFiles(t *testing.T) {
	dir := t.TempDir()
	project := filepath.Join(dir, "game.ldtk")
	if err := errors.Join(os.CopyFS(dir, folder), os.WriteFile(project, []byte(external(`game\\Cellar.ldtkl`)), 0o666)); err != nil {
		t.Fatal(err)
	}
	if level, err := mapfile.ReadFile(project, mapfile.Options{}); err != nil || level.Map.String() != walls {
		t.Errorf("got %+v, %v", level, err)
	}
}

func TestScenariosGoOnAfterABadLine(t *testing.T) {
	var got strings.Builder
	for s, err := range mapfile.Scenarios(strings.NewReader(
		"My routes\r\nversion 1.0\r\n0\tmy map.map\t8\t9\t1\t2\t3\t4\t2,83\r\n0 a 8 9 x 2 3 4 1\n1 2 3\n7 a 8 9 4 3 2 1 2.83",
	)) {
		fmt.Fprintf(&got, "%v %.28v\n", s, fmt.Sprint(err))
	}
	want := `{3 8 9 1,2 3,4 2.83} <nil>
{4 0 0 0,0 0,0 0} line 4: the start's x should
{5 0 0 0,0 0,0 0} line 5: a scenario line has 
{6 8 9 4,3 2,1 2.83} <nil>
`
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", &got, want)
	}
}

// FuzzRead holds that a file is refused with its place, or gives a sound level.
func FuzzRead(f *testing.F) {
	for _, test := range goodFiles {
		f.Add(test.text, test.layer, test.level)
	}
	for _, test := range badFiles {
		f.Add(test.text, test.layer, test.level)
	}
	f.Add(yard, "", "")
	f.Add(yardJSON, "", "")
	f.Add(hall, "", "")
	f.Fuzz(func(t *testing.T, text, layer, name string) {
		level, err := mapfile.Read(strings.NewReader(text), mapfile.Options{Layer: layer, Level: name, Folder: folder})
		if err != nil {
			if _, placed := errors.AsType[*mapfile.ParseError](err); !placed {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		for _, c := range append(level.Enemies, level.Pellets...) {
			if !level.Map.Contains(c) {
				t.Fatalf("%v is not on the map", c)
			}
		}
		if again, err := mapfile.Parse(level.Map.String()); err != nil || again.Map.String() != level.Map.String() {
			t.Fatalf("its text does not read back: %v", err)
		}
	})
}

func FuzzScenarios(f *testing.F) {
	f.Add("version 1\n0\ta.map\t3\t2\t0\t0\t2\t0\t4\ntype octile")
	f.Fuzz(func(t *testing.T, text string) {
		line := 0
		for s, err := range mapfile.Scenarios(strings.NewReader(text)) {
			if err == nil && s.Line <= line {
				t.Fatalf("line %d follows line %d", s.Line, line)
			}
			line = s.Line
		}
	})
}
