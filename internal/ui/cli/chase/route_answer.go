package chase

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	answers "github.com/petak/petak/internal/app/answer/chase"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// routeAnswer is one thread's searcher, and the latest route that it found.
type routeAnswer struct {
	m        *grid.Map
	options  route.Options
	brief    bool            // one line for a person, without the map
	searcher *route.Searcher // nil until the thread gets a query
	from, to grid.Cell
	answers.Route
}

func (a *routeAnswer) find(ctx context.Context, item verb.Item[mapfile.Scenario]) (_ verb.Answer, err error) {
	if a.searcher == nil {
		if a.searcher, err = route.NewSearcher(a.m, a.options); err != nil {
			return nil, err
		}
	}
	a.from, a.to = item.Value.From, item.Value.To
	a.Result, err = a.searcher.Find(ctx, a.from, a.to)
	return a, err
}

func (a *routeAnswer) WriteText(w io.Writer) {
	if a.brief {
		fmt.Fprintln(w, a.sentence())
		return
	}
	p := newPicture(a.m)
	for c := range a.searcher.Cells(a.Path) {
		p.mark('*', c)
	}
	p.mark('B', a.to)
	p.mark('A', a.from)
	p.write(w)
	fmt.Fprintln(w, a.sentence())
	if len(a.Path) > 2 {
		fmt.Fprintf(w, "It goes by %s.\n", cellList(a.Path[1:len(a.Path)-1]))
	}
}

func (a *routeAnswer) sentence() string {
	cost := strings.TrimSuffix(strconv.FormatFloat(a.Cost, 'f', 3, 64), ".000")
	if a.Found {
		return fmt.Sprintf("The route from %v to %v costs %s.", a.from, a.to, cost)
	}
	text := fmt.Sprintf("There is no route from %v to %v%s.", a.from, a.to, a.obstacle())
	if len(a.Path) > 0 {
		text += fmt.Sprintf(" The nearest cell is %v, at a cost of %s.", a.Path[len(a.Path)-1], cost)
	}
	return text
}

// obstacle words what is wrong with an end of the route, if anything.
func (a *routeAnswer) obstacle() string {
	for _, c := range []grid.Cell{a.from, a.to} {
		switch {
		case !a.m.Open(c):
			return fmt.Sprintf(": %v is a wall", c)
		case !a.searcher.Fits(c):
			return fmt.Sprintf(": the unit does not fit at %v", c)
		}
	}
	return ""
}
