package creatures

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
)

const (
	frameSeconds = 0.16
	restFrames   = 10 // at the end, before the game starts over
)

// film is a game with a frame for the start and one for each turn.
type film struct {
	frames  int
	player  []grid.Cell
	enemies [][]grid.Cell
	modes   [][]chase.Mode
	eaten   map[grid.Cell]int // the frame in which a pellet goes
}

// Animation returns a document that plays a game over and over. A viewer that
// does not animate shows the start, and the trails of everyone's steps.
func Animation(game *chase.Game, title string) []byte {
	setup, f := game.Setup(), shoot(game)
	c := newCanvas(setup.Map, title)
	for _, cell := range setup.Pellets {
		c.item(PelletID, cell, f.pellet(cell))
	}
	for _, cell := range setup.PowerPellets {
		c.item(PowerPelletID, cell, f.pellet(cell))
	}
	const faint = ` stroke-opacity=".3"`
	c.printf(`<g><set attributeName="opacity" to="0"/>` + "\n") // in motion, the trails would hide the pellets
	c.route(f.player, playerColour, faint)
	for i, cells := range f.enemies {
		c.route(cells, Colour(kindOf(setup, i)), faint)
	}
	c.printf("</g>\n")
	for i, cells := range f.enemies {
		in := func(mode chase.Mode) func(int) bool {
			return func(frame int) bool { return f.modes[i][frame] == mode }
		}
		calm := func(frame int) bool { return !in(chase.Frightened)(frame) }
		c.printf("%s\n", f.moving(cells, f.showing(calm, c.figure(ID(kindOf(setup, i))))+
			f.showing(in(chase.Frightened), c.figure(FrightenedID))+f.showing(in(chase.Asleep), c.figure(AsleepID))))
	}
	c.printf("%s\n", f.moving(f.player, c.figure(PlayerID)))
	return c.finish()
}

// kindOf draws an enemy of a kind that is not ours as Shortest.
func kindOf(setup chase.Setup, i int) enemy.Kind {
	if len(setup.Kinds) > 0 {
		if kind, err := enemy.ParseKind(setup.Kinds[min(i, len(setup.Kinds)-1)]); err == nil {
			return kind
		}
	}
	return enemy.Shortest
}

func shoot(game *chase.Game) *film {
	count := len(game.State().Enemies())
	f := &film{enemies: make([][]grid.Cell, count), modes: make([][]chase.Mode, count), eaten: map[grid.Cell]int{}}
	for state := range game.Replay() {
		// The state after the player's step replaces the one before it.
		frame := state.Turns()
		f.frames = frame + 1
		f.player = append(f.player[:frame], state.Player())
		for i, e := range state.Enemies() {
			f.enemies[i], f.modes[i] = append(f.enemies[i][:frame], e.Cell), append(f.modes[i][:frame], e.Mode)
		}
		for _, event := range state.Events() {
			if ate := event.Kind == chase.AtePellet || event.Kind == chase.AtePowerPellet; ate && !state.PlayerToMove() {
				f.eaten[event.Cell] = frame
			}
		}
	}
	return f
}

// track is the key frames of one attribute.
type track struct {
	film          *film
	times, values []string
}

func (t *track) add(frame int, value string) {
	t.times = append(t.times, strconv.FormatFloat(float64(frame)/float64(t.film.frames+restFrames), 'f', 6, 64))
	t.values = append(t.values, value)
}

func (t *track) attributes() string {
	return fmt.Sprintf(`dur="%.2fs" repeatCount="indefinite" keyTimes="%s" values="%s"`,
		frameSeconds*float64(t.film.frames+restFrames), strings.Join(t.times, ";"), strings.Join(t.values, ";"))
}

// moving carries content along cells. Two key frames at one time make a jump.
func (f *film) moving(cells []grid.Cell, content string) string {
	t := track{film: f}
	for frame, cell := range cells {
		if frame > 0 && jumps(cells[frame-1], cell) {
			t.add(frame, centre(cells[frame-1]))
		}
		t.add(frame, centre(cell))
	}
	t.add(f.frames+restFrames, centre(cells[len(cells)-1]))
	return fmt.Sprintf(`<g transform="translate(%s)"><animateTransform attributeName="transform" type="translate" %s/>%s</g>`,
		centre(cells[0]), t.attributes(), content)
}

// showing shows content in the frames that pass a test.
func (f *film) showing(test func(frame int) bool, content string) string {
	t := track{film: f}
	for frame := range f.frames {
		if frame == 0 || test(frame) != test(frame-1) {
			t.add(frame, map[bool]string{false: "0", true: "1"}[test(frame)])
		}
	}
	switch {
	case !slices.Contains(t.values, "1"):
		return ""
	case len(t.values) == 1:
		return content
	}
	return fmt.Sprintf(`<g opacity="%s">%s%s</g>`, t.values[0], t.opacity(), content)
}

func (f *film) pellet(cell grid.Cell) string {
	frame, eaten := f.eaten[cell]
	if !eaten {
		return ""
	}
	t := track{film: f}
	t.add(0, "1")
	t.add(frame, "0")
	return t.opacity()
}

func (t *track) opacity() string {
	return `<animate attributeName="opacity" calcMode="discrete" ` + t.attributes() + "/>"
}
