// Package workshop answers what the page's workshop asks about a sketch: the exact
// verdicts, chases to watch, and the mazes that the player opens and keeps.
package workshop

import (
	"context"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// Tools are the workshop's.
var Tools = []play.Declared{
	play.NewTool("open", open), play.NewTool("file", file), play.NewTool("text", textMap), play.NewTool("keep", keep), play.NewTool("kept", kept),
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

// TextMap is a sketch as a text map, and what that cannot hold.
type TextMap struct {
	Text    string       `json:"text"`
	LeftOut words.Phrase `json:"leftOut,omitzero"`
}

func textMap(_ context.Context, _ *play.Library, s sketch.Sketch) (m TextMap, err error) {
	m.Text, m.LeftOut, err = s.Text()
	return m, err
}
