// Package workshop answers what the page's workshop asks about a sketch: the exact
// verdicts, chases to watch, and the mazes that the player opens and keeps.
package workshop

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// Tools are the workshop's.
var Tools = []play.Declared{
	play.NewTool("open", open), play.NewTool("file", file), play.NewTool("keep", keep), play.NewTool("kept", kept),
	play.NewTool("verdict", verdict), play.NewTool("sneak", sneak), play.NewTool("watch", watch),
}

// mazes are the sketches that the player keeps, under their names.
var mazes = store.Folder[sketch.Sketch]{Name: "chase-mazes", Version: 1}

// keep keeps a sketch under its name, finished or not, and returns it as kept.
func keep(_ context.Context, l *play.Library, s sketch.Sketch) (sketch.Sketch, error) {
	if s.Name = sketch.TidyName(s.Name); s.Name == "" {
		return s, words.Errorf("a maze needs a name to be kept under")
	}
	if _, err := s.Unchecked(); err != nil {
		return s, err
	}
	return s, mazes.Put(l.Store(), s.Name, s)
}

func kept(_ context.Context, l *play.Library, name string) (sketch.Sketch, error) {
	s, found, err := mazes.Get(l.Store(), name)
	if err == nil && !found {
		err = words.Errorf("no maze is kept under the name %s", textfile.Quote(name))
	}
	if err == nil {
		_, err = s.Unchecked()
	}
	return s, err
}

func file(_ context.Context, _ *play.Library, s sketch.Sketch) (string, error) {
	text, err := s.File()
	return string(text) + "\n", err
}

// MapFile is a file, and what the player has picked in it so far.
type MapFile struct {
	File     []byte   `json:"file"`
	Name     string   `json:"name"`
	Level    string   `json:"level,omitempty"`
	Layers   []string `json:"layers,omitempty"`   // that hold walls
	Terrains []string `json:"terrains,omitempty"` // that are walls
}

// Opened is a map as picked, or what stands in its way, and what there is to pick from.
type Opened struct {
	Sketch   *sketch.Sketch `json:"sketch,omitempty"`
	Problem  words.Phrase   `json:"problem,omitzero"`
	Levels   []string       `json:"levels,omitempty"`
	Level    string         `json:"level,omitempty"` // the one that was read
	Layers   []string       `json:"layers,omitempty"`
	Terrains []string       `json:"terrains,omitempty"`
	Walls    []string       `json:"walls,omitempty"` // the layers or terrains that were taken
	Notes    []words.Phrase `json:"notes,omitempty"`
	// Settled says that there is nothing to pick or to be told.
	Settled bool `json:"settled"`
}

func open(_ context.Context, _ *play.Library, f MapFile) (Opened, error) {
	o := Opened{Level: f.Level}
	read := func() (sketch.Reading, error) {
		return sketch.Read(f.File, f.Name, mapfile.Options{Level: o.Level, Choice: &mapfile.Choice{Layers: f.Layers, Walls: f.Terrains}})
	}
	r, err := read()
	if choice, ok := errors.AsType[*mapfile.ChoiceError](err); ok && choice.Kind == "level" && len(choice.Names) > 0 {
		o.Levels, o.Level = choice.Names, choice.Names[0]
		r, err = read()
	}
	if choice, ok := errors.AsType[*mapfile.ChoiceError](err); ok && choice.Kind == "layer" && len(choice.Names) > 0 {
		o.Layers, o.Terrains, err = choice.Names, choice.Terrains, words.Errorf("pick what the walls are")
	}
	if r.Level != nil {
		o.offer(r.Level)
	}
	if err == nil && !r.Whole {
		r.Sketch, err = r.Sketch.Furnished()
	}
	if err != nil {
		o.Problem = words.Of(err)
		return o, nil
	}
	o.Sketch, o.Notes = &r.Sketch, append(o.Notes, r.LeftOut...)
	o.Settled = r.Whole || len(o.Levels) < 2 && len(o.Layers) < 2 && len(o.Terrains)+len(o.Notes) == 0 && !hasTunnels(r.Level.Map)
	return o, nil
}

func (o *Opened) offer(level *mapfile.Level) {
	o.Levels, o.Layers, o.Walls = level.Offers.Levels, level.Offers.Layers, level.Walls
	o.Terrains = slices.DeleteFunc(level.Offers.Terrains, func(name string) bool { return slices.Contains(o.Layers, name) })
	for _, note := range level.Notes {
		if !strings.Contains(note, "could be named") { // the lists show that
			o.Notes = append(o.Notes, words.Raw(note+".").Capital())
		}
	}
}

// hasTunnels reports whether joining opposite edges would open a way.
func hasTunnels(m *grid.Map) bool {
	for c := range m.Floor() {
		if c.X == 0 && m.Open(grid.Cell{X: m.Width() - 1, Y: c.Y}) || c.Y == 0 && m.Open(grid.Cell{X: c.X, Y: m.Height() - 1}) {
			return true
		}
	}
	return false
}
