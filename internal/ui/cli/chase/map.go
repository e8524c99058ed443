package chase

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

func mapVerb() *cobra.Command {
	var input mapFlags
	cmd := verb.New(verb.Spec{
		Use:     "map [MAP...]",
		Short:   "Show how a map file is read",
		Long:    "Show the walls, starts, doors, exits and terrains that Petak finds in a map file.\n\n" + mapHelp,
		Example: "printf 'E..#\\n.#.P\\n' | petak chase map -\npetak chase map dungeon.ldtk --level Cellar --layer Collisions",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			return verb.Each(ctx, env, input.each(env, args), func() verb.Worker[*mapfile.Level] { return describeMap })
		},
	})
	input.add(cmd)
	return cmd
}

type mapAnswer struct {
	*mapfile.Level
	file string
}

func describeMap(_ context.Context, item verb.Item[*mapfile.Level]) (verb.Answer, error) {
	return mapAnswer{item.Value, item.File}, nil
}

func (a mapAnswer) WriteText(w io.Writer) {
	p := newPicture(a.Map)
	for c := range a.Map.Floor() {
		if a.Map.Weight(c) > 1 {
			p.mark('~', c)
		}
	}
	p.mark('o', a.PowerPellets...)
	for _, door := range a.Doors {
		p.mark('D', door.Cells()...)
	}
	for _, exit := range a.Exits {
		p.mark('X', exit.Cells()...)
	}
	p.mark('P', a.Players...)
	p.markStarts(a.Level)
	_, _ = w.Write(p.text)
	fmt.Fprintf(w, "%s%s.\n", heading(a.file), strings.Join(a.facts(), ", "))
	for _, spawn := range a.Spawns {
		text := fmt.Sprintf("The enemy at %v is %v", spawn.Cell, spawn.Object)
		if spawn.Kind != "" {
			text += ", of the kind " + textfile.Plain(spawn.Kind)
		}
		if len(spawn.Patrol) > 0 {
			text += ", and patrols " + cellList(spawn.Patrol)
		}
		fmt.Fprintln(w, text+".")
	}
	if names := a.Offers.Terrains; len(names) > 0 {
		fmt.Fprintf(w, "Terrains: %s\n", textfile.Plain(strings.Join(names, ", ")))
	}
}

func (a mapAnswer) facts() []string {
	m, floor := a.Map, a.Map.FloorCount()
	facts := []string{
		fmt.Sprintf("%d×%d", m.Width(), m.Height()),
		verb.Plural(floor, "floor cell", "floor cells"), verb.Plural(m.Width()*m.Height()-floor, "wall", "walls"),
	}
	if len(a.Players) > 1 {
		facts = append(facts, "players at "+cellList(a.Players))
	} else if a.HasPlayer {
		facts = append(facts, fmt.Sprintf("the player at %v", a.Player))
	}
	count := func(n int, one, many, mark string) {
		if n > 0 {
			facts = append(facts, verb.Plural(n, one, many)+mark)
		}
	}
	count(len(a.Enemies), "enemy", "enemies", "")
	count(len(a.Doors), "door", "doors", " (D)")
	count(len(a.Exits), "exit", "exits", " (X)")
	count(len(a.Objects), "other object", "other objects", "")
	if m.Weighted() {
		facts = append(facts, "dearer floor (~)")
	}
	if m.Wraps() {
		facts = append(facts, "edges joined")
	}
	if a.Origin != (grid.Cell{}) {
		facts = append(facts, fmt.Sprintf("its origin at Tiled's %v", a.Origin))
	}
	return facts
}

// heading begins a sentence about a file.
func heading(file string) string {
	if file == verb.Stdin {
		return ""
	}
	return file + ": "
}
