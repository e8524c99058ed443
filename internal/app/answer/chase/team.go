package chase

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/chase/spawn"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
)

// Team is the settings that describe the enemies. A zero leaves what a level says.
type Team struct {
	Kinds    []enemy.Kind
	Priority []grid.Direction
	Speeds   []int
	Memory   int
	Solid    bool
	Size     int
	Patrols  [][]grid.Cell // one for each guard
	// Guard has the settings radius, cone, patience and range. Each counts if Given says so.
	Guard guard.Guard
	Given func(name string) bool
}

// Lineup describes n enemies of some kinds, or a pack.
func (t *Team) Lineup(n int, kinds []enemy.Kind) []enemy.Enemy {
	if len(kinds) == 0 {
		kinds = []enemy.Kind{t.defaultKind()}
	}
	lineup := enemy.Lineup(n, kinds...)
	t.apply(lineup)
	return lineup
}

func (t *Team) defaultKind() enemy.Kind {
	if len(t.Patrols) > 0 {
		return enemy.Guard
	}
	return enemy.Pack
}

// ForLevel describes n enemies as a level does, with the settings on top.
// Without kinds they are the level's, or a pack.
func (t *Team) ForLevel(level *mapfile.Level, n int, kinds []enemy.Kind) ([]enemy.Enemy, error) {
	lineup := t.Lineup(n, kinds)
	described := *level
	described.Spawns = slices.Clone(level.Spawns[:min(len(level.Spawns), len(lineup))])
	described.Enemies = level.Enemies[:len(described.Spawns)]
	for i := range described.Spawns {
		t.overrule(&described.Spawns[i])
		if len(kinds) > 0 {
			described.Spawns[i].Kind = lineup[i].Kind.String()
		}
	}
	own, err := spawn.Lineup(&described, enemy.Enemy{Kind: t.defaultKind()})
	if err != nil {
		return nil, err
	}
	copy(lineup, own)
	t.apply(lineup)
	return lineup, nil
}

// overrule leaves out the properties that a setting replaces, which a game may keep
// in units of its own.
func (t *Team) overrule(s *mapfile.Spawn) {
	s.Properties = maps.Clone(s.Properties)
	maps.DeleteFunc(s.Properties, func(name, _ string) bool {
		return t.Given != nil && t.Given(strings.ToLower(name))
	})
}

func (t *Team) apply(lineup []enemy.Enemy) {
	for i := range lineup {
		e := &lineup[i]
		e.Memory, e.Size = cmp.Or(t.Memory, e.Memory), cmp.Or(t.Size, e.Size)
		if len(t.Priority) > 0 {
			e.Priority = t.Priority
		}
		if len(t.Speeds) > 0 {
			e.Speed = t.Speeds[min(i, len(t.Speeds)-1)]
		}
	}
	t.applyGuards(lineup)
}

// applyGuards puts the settings on the guards of a lineup.
func (t *Team) applyGuards(lineup []enemy.Enemy) {
	patrols := t.Patrols
	for i := range lineup {
		if lineup[i].Kind != enemy.Guard {
			continue
		}
		g := &lineup[i].Guard
		t.override("radius", &g.Radius, orNone(t.Guard.Radius))
		t.override("cone", &g.Cone, t.Guard.Cone)
		t.override("patience", &g.Patience, orNone(t.Guard.Patience))
		t.override("range", &g.Range, t.Guard.Range)
		if len(patrols) > 0 {
			g.Patrol, patrols = patrols[0], patrols[1:]
		}
	}
}

func (t *Team) override(name string, setting *int, value int) {
	if t.Given != nil && t.Given(name) {
		*setting = value
	}
}

func orNone(n int) int {
	if n == 0 {
		return guard.None
	}
	return n
}

// CheckPatrols refuses a patrol that no guard would walk.
func (t *Team) CheckPatrols(lineup []enemy.Enemy) error {
	guards := 0
	for _, e := range lineup {
		if e.Kind == enemy.Guard {
			guards++
		}
	}
	if len(t.Patrols) > guards {
		return fmt.Errorf("--patrol is given %s, for %s", count(len(t.Patrols), "time"), count(guards, "guard"))
	}
	return nil
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
