package creatures

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
)

// checkDocument wants sound XML, with nothing that a strict content security
// policy refuses or that needs a font, and no reference that leads nowhere.
func checkDocument(t *testing.T, svg string) {
	t.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
	}
	if banned := regexp.MustCompile(`<(style|script|text|image)| style=`).FindString(svg); banned != "" {
		t.Errorf("it holds %q", banned)
	}
	for _, reference := range regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(svg, -1) {
		if !strings.Contains(svg, `id="`+reference[1]+`"`) {
			t.Errorf("nothing has the id %q", reference[1])
		}
	}
}

func TestSpriteHasEverySymbol(t *testing.T) {
	checkDocument(t, Sprite)
	ids := []string{PlayerID, FrightenedID, AsleepID, PelletID, PowerPelletID}
	for _, kind := range enemy.Kinds() {
		ids = append(ids, ID(kind))
	}
	for _, id := range ids {
		if strings.Count(Sprite, `<symbol id="`+id+`"`) != 1 {
			t.Errorf("there is not one symbol %q", id)
		}
	}
}

func TestWalls(t *testing.T) {
	level, _ := mapfile.Parse("##.#\n##..")
	if got, want := Walls(level.Map), "M5 5h10M35 5h0M5 10h10M5 15h10M5 5v10M15 5v10"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSceneKeepsItsTitleTextAndBreaksRoutesAtEdges(t *testing.T) {
	m, _ := grid.New(4, 1)
	route := []grid.Cell{{X: 1}, {X: 0}, {X: 3}}
	svg := string(Scene{Title: "<script>&\x00", Map: m, Player: &route[2], Enemies: []Figure{{Cell: route[0], Route: route}}, Safe: route[2:]}.SVG())
	checkDocument(t, svg)
	if !strings.Contains(svg, `d="M15 5h0L5 5M35 5h0"`) {
		t.Errorf("the route is not broken at the edge:\n%s", svg)
	}
}

func TestAnimation(t *testing.T) {
	game, err := chase.ParseGame("petak chase 1\nplayer: 0,0\nenemies: 2,0\nwrap: yes\nfright: 9\nmap:\n___.o\nmoves:\nS l S s")
	if err != nil {
		t.Fatal(err)
	}
	svg := string(Animation(game, ""))
	checkDocument(t, svg)
	for what, want := range map[string]string{
		"the jump across the edge": `keyTimes="0.000000;0.076923;0.076923;0.153846;1.000000" values="5 5;5 5;45 5;45 5;45 5"`,
		"the pellet going":         `keyTimes="0.000000;0.076923" values="1;0"/></use>`,
		"the fright":               `values="0;1"/><use href="#` + FrightenedID,
	} {
		if !strings.Contains(svg, want) {
			t.Errorf("%s is missing", what)
		}
	}
}
