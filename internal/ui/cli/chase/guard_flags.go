package chase

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/ui/cli/verb"
)

const guardsHelp = `A guard sees the cells within --radius and --cone that have a clear line. It starts
facing down, and then faces the way of its last step. In a turn it looks, steps and
looks again. A Tiled or LDtk level gives each enemy its own settings and patrol,
unless a flag says otherwise.`

// addEyes adds the flags that matter while guards are undisturbed.
func (f *teamFlags) addEyes(cmd *cobra.Command) {
	f.Given = cmd.Flags().Changed
	verb.IntFlag(cmd, &f.Guard.Radius, "radius", guard.DefaultRadius, 0, 1<<30, "how far a guard sees")
	verb.IntFlag(cmd, &f.Guard.Cone, "cone", 360, 1, 360, "the angle that a guard sees, in degrees")
	cmd.Flags().Var((*patrolFlag)(&f.Patrols), "patrol", "the cells that a guard visits round and round; once for each guard, and empty for one that stands")
}

func (f *teamFlags) addGuards(cmd *cobra.Command) {
	f.addEyes(cmd)
	verb.IntFlag(cmd, &f.Guard.Patience, "patience", guard.DefaultPatience, 0, guard.MaxPatience, "turns that a guard searches after a sighting or a noise")
	verb.IntFlag(cmd, &f.Guard.Range, "range", 0, 0, 1<<30, "how far a guard's weapon reaches (default: it has none)")
}

// hasGuards reports whether the flags or the level ask for any.
func (f *teamFlags) hasGuards(level *mapfile.Level) bool {
	if len(f.Kinds) > 0 {
		return slices.Contains(f.Kinds, enemy.Guard)
	}
	return len(f.Patrols) > 0 || slices.ContainsFunc(level.Spawns, func(s mapfile.Spawn) bool { return s.Kind == enemy.Guard.String() })
}

// noteTunnels warns of a way that can be walked and not seen along.
func noteTunnels(env *verb.Env, file string, m *grid.Map) {
	if m.Wraps() && sketch.HasTunnels(m) {
		env.Notef("%snote: sight does not cross the joined edges, though steps do", heading(file))
	}
}

// patrolFlag holds a list of cells for each time that it is given.
type patrolFlag [][]grid.Cell

func (p *patrolFlag) Type() string { return `"X,Y X,Y ..."` }

func (p *patrolFlag) String() string { return strings.Trim(fmt.Sprint(*p), "[]") }

func (p *patrolFlag) Set(text string) error {
	var patrol []grid.Cell
	for word := range strings.FieldsSeq(regexp.MustCompile(`\s*,\s*`).ReplaceAllString(text, ",")) {
		c, err := grid.ParseCell(strings.TrimSuffix(word, ";"))
		if err != nil {
			return err
		}
		patrol = append(patrol, c)
	}
	*p = append(*p, patrol)
	return nil
}
