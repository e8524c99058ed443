package chase

import (
	"fmt"
	"io"
	"time"

	"github.com/petak/petak/internal/app/art/diagram"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type compareAnswer struct {
	Kind   string `json:"kind"`
	Games  int    `json:"games"`
	Caught int    `json:"caught"`
	// Turns is the mean over the games that ended in a catch.
	Turns       *float64 `json:"turns"`
	StepSeconds float64  `json:"stepSeconds"`
	Enemies     int      `json:"enemies"`

	catchTurns, steps int
	spent             time.Duration
	asked             int
}

func (a compareAnswer) WriteText(w io.Writer) {
	turns := "-"
	if a.Turns != nil {
		turns = fmt.Sprintf("%.1f", *a.Turns)
	}
	fmt.Fprintf(w, "%-9v %6.0f%% %9s %9.2f µs", a.Kind, 100*float64(a.Caught)/float64(a.Games), turns, a.StepSeconds*1e6)
	if a.Games < a.asked {
		fmt.Fprintf(w, "  (--time allowed %s)", verb.Plural(a.Games, "game", "games"))
	}
	fmt.Fprintln(w)
}

func (a compareAnswer) Rows() [][]any {
	var turns any
	if a.Turns != nil {
		turns = *a.Turns
	}
	return [][]any{{a.Kind, a.Enemies, a.Games, a.Caught, turns, a.StepSeconds}}
}

func (a compareAnswer) Points() []diagram.Point {
	return []diagram.Point{{Series: a.Kind, Size: a.Enemies, Cost: a.StepSeconds * 1e6}}
}
