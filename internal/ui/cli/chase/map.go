package chase

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/lib/english"
	"github.com/petak/petak/internal/ui/cli/verb"
)

func mapVerb() *cobra.Command {
	var input mapFlags
	cmd := verb.New(verb.Spec{
		Use:     "map [MAP...]",
		Short:   "Show how a map file is read",
		Long:    "Show the walls and the starts that Petak finds in a map file.\n\n" + mapHelp,
		Example: "printf 'E..#\\n.#.P\\n' | petak chase map -\npetak chase map dungeon.ldtk --level Cellar --layer Collisions",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			return verb.Each(ctx, env, input.each(env, args), func() verb.Worker[*mapfile.Level] { return describeMap })
		},
	})
	input.add(cmd)
	return cmd
}

type mapAnswer struct {
	Rows    []string    `json:"rows"`
	Player  *grid.Cell  `json:"player,omitempty"`
	Enemies []grid.Cell `json:"enemies,omitempty"`

	file  string
	level *mapfile.Level
}

func describeMap(_ context.Context, item verb.Item[*mapfile.Level]) (verb.Answer, error) {
	level := item.Value
	a := mapAnswer{Rows: strings.Fields(level.Map.String()), Enemies: level.Enemies, file: item.File, level: level}
	if level.HasPlayer {
		a.Player = &level.Player
	}
	return a, nil
}

func (a mapAnswer) WriteText(w io.Writer) {
	m := a.level.Map
	p := newPicture(m)
	p.mark('o', a.level.PowerPellets...)
	p.markStarts(a.level)
	_, _ = w.Write(p.text)
	floor := m.FloorCount()
	facts := []string{
		fmt.Sprintf("%d×%d", m.Width(), m.Height()),
		english.Count(floor, "floor cell"), english.Count(m.Width()*m.Height()-floor, "wall"),
	}
	if a.Player != nil {
		facts = append(facts, fmt.Sprintf("the player at %v", a.Player))
	}
	if len(a.Enemies) > 0 {
		facts = append(facts, english.Count(len(a.Enemies), "enemy"))
	}
	if m.Wraps() {
		facts = append(facts, "edges joined")
	}
	fmt.Fprintf(w, "%s%s.\n", heading(a.file), strings.Join(facts, ", "))
}

// heading begins a sentence about a file.
func heading(file string) string {
	if file == verb.Stdin {
		return ""
	}
	return file + ": "
}
