package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// Scenario is one query of a Moving AI scenario file.
type Scenario struct {
	Line          int
	Width, Height int // of the map that it was made for
	From, To      grid.Cell
	Cost          float64 // of a cheapest route with 8 moves, as the file rounds it
}

// Scenarios yields the queries of a Moving AI .scen file as they arrive. A bad
// line yields an error, and the reading goes on. Blank lines, lines that begin
// with # or "version", and a title above the version are passed over.
func Scenarios(r io.Reader) iter.Seq2[Scenario, error] {
	return func(yield func(Scenario, error) bool) {
		lines := textfile.NewReader(r)
		var fields []string
		var title error // a first line of words is a fault unless the version follows
		for first := true; lines.Next(); {
			fields = slices.AppendSeq(fields[:0], strings.FieldsSeq(lines.Text()))
			if len(fields) == 0 || fields[0][0] == '#' {
				continue
			}
			if strings.EqualFold(fields[0], "version") {
				first, title = false, nil
				continue
			}
			s, err := parseScenario(fields)
			if s.Line = lines.Line(); err != nil {
				err = &ParseError{Line: s.Line, Err: err}
			}
			switch {
			case err != nil && first && (fields[0][0] < '0' || fields[0][0] > '9'):
				title = textfile.Errorf(s.Line, `this is not a Moving AI scenario, which begins "version 1"`)
			case title != nil:
				yield(Scenario{}, title)
				return
			case !yield(s, err):
				return
			}
			first = false
		}
		if err := cmp.Or(lines.Err(), title); err != nil {
			yield(Scenario{}, err)
		}
	}
}

// parseScenario counts fields from the end, since a map's name may hold spaces.
func parseScenario(fields []string) (Scenario, error) {
	if len(fields) < 9 {
		return Scenario{}, errors.New("a scenario line has nine fields: bucket, map, width, height, start x and y, goal x and y, cost")
	}
	fields = fields[len(fields)-7:]
	var n [6]int
	for i, name := range [...]string{"width", "height", "start's x", "start's y", "goal's x", "goal's y"} {
		var err error
		if n[i], err = strconv.Atoi(fields[i]); err != nil {
			return Scenario{}, fmt.Errorf("the %s should be a whole number, not %s", name, textfile.Quote(fields[i]))
		}
	}
	cost, err := strconv.ParseFloat(strings.Replace(fields[6], ",", ".", 1), 64)
	if err != nil || math.IsNaN(cost) {
		return Scenario{}, fmt.Errorf("the cost should be a number, not %s", textfile.Quote(fields[6]))
	}
	return Scenario{Width: n[0], Height: n[1], From: grid.Cell{X: n[2], Y: n[3]}, To: grid.Cell{X: n[4], Y: n[5]}, Cost: cost}, nil
}
