// Package spawn makes the enemies of a level that was drawn in Tiled or LDtk.
//
// Each enemy's object may have these properties, named in any case:
//
//	kind      greedy, teeth, memory, ghost, shortest, pack, perfect or guard
//	speed     steps in 100 ticks
//	size      the side of a large unit, in cells
//	memory    cells that the memory kind remembers
//	costs     what terrains cost this enemy, such as "brick=4 water=wall"
//	breaks    true if it must break the walls that its costs let it cross
//	radius, cone, facing, patience, range
//	          a guard's, as in package guard
//
// Any others are the game's own, in [mapfile.Level.Spawns].
package spawn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/lib/textfile"
)

// Team returns the level's enemies as a team, to be stepped from level.Enemies.
// Those that name no kind are Shortest.
func Team(ctx context.Context, level *mapfile.Level, options enemy.Options) (*enemy.Team, error) {
	lineup, err := Lineup(level, enemy.Enemy{Kind: enemy.Shortest})
	if err != nil {
		return nil, err
	}
	team, err := enemy.NewTeam(ctx, level.Map, lineup, options)
	for i := 0; err == nil && i < len(lineup); i++ {
		if lineup[i].Kind == enemy.Guard {
			err = team.Guards().Check(i, level.Enemies[i])
		}
	}
	if err != nil {
		return nil, err
	}
	return team, nil
}

// Lineup describes each of the level's enemies: as base, but for what its object
// says. An error names the object and its line.
func Lineup(level *mapfile.Level, base enemy.Enemy) ([]enemy.Enemy, error) {
	if level == nil || level.Map == nil {
		return nil, errors.New("enemies need a level with a map")
	}
	lineup := slices.Repeat([]enemy.Enemy{base}, len(level.Enemies))
	r := reader{world: level.Map, maps: map[string]*grid.Map{}}
	for i, s := range level.Spawns[:min(len(level.Spawns), len(lineup))] {
		if err := readNumbers(s, &lineup[i]); err != nil {
			return nil, err
		}
		if err := r.readRest(s, &lineup[i]); err != nil {
			return nil, textfile.Errorf(s.Line, "%v at %v: %w", s.Object, s.Cell, err)
		}
	}
	return lineup, nil
}

// Exits returns the floor that the level's exits cover, to sneak to.
func Exits(level *mapfile.Level) ([]grid.Cell, error) {
	if level == nil || level.Map == nil {
		return nil, errors.New("exits need a level with a map")
	}
	var cells []grid.Cell
	for _, exit := range level.Exits {
		floor := slices.DeleteFunc(exit.Cells(), func(c grid.Cell) bool { return !level.Map.Open(c) })
		if len(floor) == 0 {
			return nil, textfile.Errorf(exit.Line, "%v: the exit is in the wall at %v", exit, exit.Cell)
		}
		cells = append(cells, floor...)
	}
	return cells, nil
}

func readNumbers(s mapfile.Spawn, e *enemy.Enemy) error {
	for _, p := range []struct {
		name    string
		setting *int
		zero    int // the setting for a property of 0
	}{
		{"speed", &e.Speed, 0}, {"size", &e.Size, 0}, {"memory", &e.Memory, 0},
		{"radius", &e.Guard.Radius, guard.None}, {"patience", &e.Guard.Patience, guard.None},
		{"cone", &e.Guard.Cone, 0}, {"range", &e.Guard.Range, 0},
	} {
		if strings.TrimSpace(s.Text(p.name)) == "" {
			continue
		}
		n, err := s.Int(p.name, 0)
		if err != nil {
			return err
		}
		if n < 0 || n == 0 && p.name == "speed" {
			return textfile.Errorf(s.Line, "%v: its %s cannot be %d", s.Object, p.name, n)
		}
		*p.setting = cmp.Or(n, p.zero)
	}
	return nil
}

// reader gives enemies of the same costs the same map, so that they share their routes.
type reader struct {
	world *grid.Map
	maps  map[string]*grid.Map
}

func (r reader) readRest(s mapfile.Spawn, e *enemy.Enemy) (err error) {
	if s.Kind != "" {
		if e.Kind, err = enemy.ParseKind(s.Kind); err != nil {
			return err
		}
	}
	if facing := s.Text("facing"); facing != "" {
		if e.Guard.Facing, err = grid.ParseDirection(facing); err != nil {
			return fmt.Errorf("its facing: %w", err)
		}
	}
	if costs := s.Text("costs"); costs != "" {
		if e.Map, err = r.mapFor(costs); err != nil {
			return fmt.Errorf("its costs: %w", err)
		}
	}
	e.Breaks = e.Breaks || s.Bool("breaks")
	if s.Patrol != nil {
		e.Guard.Patrol = s.Patrol
	}
	for _, c := range s.Patrol {
		if e.Kind == enemy.Guard && !cmp.Or(e.Map, r.world).Open(c) {
			return fmt.Errorf("its patrol goes through the wall at %v", c)
		}
	}
	return nil
}

func (r reader) mapFor(text string) (m *grid.Map, err error) {
	costs := grid.Costs{}
	for pair := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		name, value, _ := strings.Cut(pair, "=")
		if strings.EqualFold(value, "wall") {
			costs[name] = grid.Impassable
		} else if costs[name], err = strconv.Atoi(value); err != nil {
			return nil, fmt.Errorf("%s is not NAME=N or NAME=wall", textfile.Quote(pair))
		}
	}
	key := fmt.Sprint(costs)
	if r.maps[key] == nil {
		r.maps[key], err = r.world.For(costs)
	}
	return r.maps[key], err
}
