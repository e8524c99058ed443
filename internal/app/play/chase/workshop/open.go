package workshop

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/words"
)

// MapFile is a map with the files that it needs, and what the player has picked in it so far.
type MapFile struct {
	Files    []NamedFile `json:"files"` // in any order
	Level    string      `json:"level,omitempty"`
	Layers   []string    `json:"layers,omitempty"`   // that hold walls
	Terrains []string    `json:"terrains,omitempty"` // that are walls
}

// Opened is a map as picked, or what stands in its way, and what there is to pick from.
type Opened struct {
	Name     string         `json:"name"` // of the file that is the map
	Sketch   *sketch.Sketch `json:"sketch,omitempty"`
	Problem  words.Phrase   `json:"problem,omitzero"`
	Missing  []string       `json:"missing,omitempty"` // files that the map names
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
	if len(f.Files) == 0 {
		return Opened{}, words.Errorf("choose a map file")
	}
	folder := &chosenFiles{files: f.Files}
	file, rivals := folder.theMap()
	o := Opened{Name: file.Name, Level: f.Level}
	if rivals {
		o.Notes = append(o.Notes, words.Say("Several of the files may be maps, and only %s is opened.", words.Raw(file.Name)))
	}
	read := func() (sketch.Reading, error) {
		return sketch.Read(file.Data, file.Name, mapfile.Options{
			Level: o.Level, Choice: &mapfile.Choice{Layers: f.Layers, Walls: f.Terrains}, Folder: folder, Path: deepPath,
		})
	}
	r, err := read()
	if choice, ok := errors.AsType[*mapfile.ChoiceError](err); ok && choice.Kind == "level" && len(choice.Names) > 0 {
		o.Levels, o.Level = choice.Names, choice.Names[0]
		r, err = read()
	}
	o.Missing = folder.missing
	if err := o.take(r, err); err != nil {
		o.Problem = words.Of(err)
	}
	return o, nil
}

// take notes what a reading offers, and returns what keeps it from being a sketch.
func (o *Opened) take(r sketch.Reading, err error) error {
	if choice, ok := errors.AsType[*mapfile.ChoiceError](err); ok && choice.Kind == "layer" && len(choice.Names) > 0 {
		o.Layers, o.Terrains = choice.Names, choice.Terrains
		return words.Errorf("pick what the walls are")
	}
	if errors.Is(err, errNotChosen) {
		return words.Errorf("this level is in a file of its own")
	}
	if r.Level != nil {
		o.offer(r.Level)
	}
	if err == nil && !r.Whole {
		r.Sketch, err = r.Sketch.Furnished()
	}
	if err != nil {
		return err
	}
	o.Sketch, o.Notes = &r.Sketch, append(o.Notes, r.LeftOut...)
	silent := len(o.Notes)+len(o.Missing) == 0
	o.Settled = silent && (r.Whole || len(o.Levels) < 2 && len(o.Layers) < 2 && len(o.Terrains) == 0 && !sketch.HasTunnels(r.Level.Map))
	return nil
}

func (o *Opened) offer(level *mapfile.Level) {
	o.Levels, o.Layers, o.Walls = level.Offers.Levels, level.Offers.Layers, level.Walls
	o.Terrains = slices.DeleteFunc(level.Offers.Terrains, func(name string) bool { return slices.Contains(o.Layers, name) })
	for _, note := range level.Notes {
		listed := strings.Contains(note, "could be named") || strings.HasSuffix(note, errNotChosen.Error())
		if !listed {
			o.Notes = append(o.Notes, words.Raw(note+".").Capital())
		}
	}
}
