// Package learn holds the tools of the lessons. Each runs the real algorithms on
// a student's input, and returns their first steps with what they came to.
package learn

import (
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/trace"
)

// Kind is the Learn part of the page.
var Kind = play.Kind{
	Name:     "learn",
	Declared: []play.Declared{Tree, Pairings, Chasers, Routes, Surround, Board, Search},
}

// mostSteps is far more than anyone steps through, and still quick to send and to draw.
const mostSteps = 3000

// Input is what every lesson is given.
type Input struct {
	Text string `json:"text"` // a deal, a map or a position
	// Pictures asks for each trace as SVG too.
	Pictures bool `json:"pictures"`
}

// Kept is the first steps of a trace.
type Kept[S any] struct {
	Steps   []S    `json:"steps"`
	More    bool   `json:"more"` // there were others
	Picture string `json:"picture,omitempty"`
}

// watch returns the function that keeps the steps.
func (k *Kept[S]) watch() trace.Watch[S] {
	k.Steps = []S{}
	return func(step S) bool {
		k.More = len(k.Steps) == mostSteps
		if !k.More {
			k.Steps = append(k.Steps, step)
		}
		return !k.More
	}
}

func (k *Kept[S]) draw(in Input, picture func([]S) []byte) {
	if in.Pictures {
		k.Picture = string(picture(k.Steps))
	}
}
