package chase

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/ui/cli/verb"
)

const guardsHelp = `A guard sees the cells within --radius and --cone that have a clear line. It starts
facing down, and then faces the way of its last step. In a turn it looks, steps and
looks again. A Tiled or LDtk level gives each enemy its own settings and patrol,
unless a flag says otherwise.`

// guardFlags are the flags that describe guards.
type guardFlags struct {
	given   func(flag string) bool
	guard   guard.Guard
	patrols patrolFlag
}

// addEyes adds the flags that matter while guards are undisturbed.
func (f *guardFlags) addEyes(cmd *cobra.Command) {
	f.given = cmd.Flags().Changed
	verb.IntFlag(cmd, &f.guard.Radius, "radius", guard.DefaultRadius, 0, 1<<30, "how far a guard sees")
	verb.IntFlag(cmd, &f.guard.Cone, "cone", 360, 1, 360, "the angle that a guard sees, in degrees")
	cmd.Flags().Var(&f.patrols, "patrol", "the cells that a guard visits round and round; once for each guard, and empty for one that stands")
}

func (f *guardFlags) add(cmd *cobra.Command) {
	f.addEyes(cmd)
	verb.IntFlag(cmd, &f.guard.Patience, "patience", guard.DefaultPatience, 0, guard.MaxPatience, "turns that a guard searches after a sighting or a noise")
	verb.IntFlag(cmd, &f.guard.Range, "range", 0, 0, 1<<30, "how far a guard's weapon reaches (default: it has none)")
}

// apply puts what the flags give on the guards of a lineup.
func (f *guardFlags) apply(lineup []enemy.Enemy) {
	patrols := f.patrols
	for i := range lineup {
		if lineup[i].Kind != enemy.Guard {
			continue
		}
		g := &lineup[i].Guard
		f.override("radius", &g.Radius, orNone(f.guard.Radius))
		f.override("cone", &g.Cone, f.guard.Cone)
		f.override("patience", &g.Patience, orNone(f.guard.Patience))
		f.override("range", &g.Range, f.guard.Range)
		if len(patrols) > 0 {
			g.Patrol, patrols = patrols[0], patrols[1:]
		}
	}
}

func (f *guardFlags) override(flag string, setting *int, value int) {
	if f.given != nil && f.given(flag) {
		*setting = value
	}
}

func orNone(n int) int {
	if n == 0 {
		return guard.None
	}
	return n
}

// checkPatrols refuses a patrol that no guard would walk.
func (f *guardFlags) checkPatrols(lineup []enemy.Enemy) error {
	guards := 0
	for _, e := range lineup {
		if e.Kind == enemy.Guard {
			guards++
		}
	}
	if len(f.patrols) > guards {
		return fmt.Errorf("--patrol is given %s, for %s", verb.Plural(len(f.patrols), "time", "times"), verb.Plural(guards, "guard", "guards"))
	}
	return nil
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
