package sketch

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/spawn"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/app/words"
)

// A maze's file is a level in Petak's own JSON, which every verb reads. What a
// level has no field for is in an object of this class.
const settingsClass = "petak-maze"

// File returns the sketch as a file that [Read] gives back whole.
func (s Sketch) File() ([]byte, error) {
	level, err := s.Level()
	if err != nil {
		return nil, err
	}
	return json.Marshal(level)
}

// Level returns the sketch as the verbs take it.
func (s Sketch) Level() (*mapfile.Level, error) {
	setup, err := s.Unchecked()
	if err != nil {
		return nil, err
	}
	level := mapfile.Level{
		Map: setup.Map, Player: s.Player, Players: []grid.Cell{s.Player}, HasPlayer: true, Enemies: setup.Enemies, Pellets: setup.Pellets, PowerPellets: setup.PowerPellets,
		Objects: []mapfile.Object{{Class: settingsClass, Name: s.Name, Properties: map[string]string{"solid": strconv.FormatBool(s.Solid)}}},
	}
	for _, e := range s.Enemies {
		level.Spawns = append(level.Spawns, e.spawn())
	}
	for _, c := range s.Exits {
		level.Exits = append(level.Exits, mapfile.Object{Class: "exit", Cell: c})
	}
	return &level, nil
}

func (p Placed) spawn() mapfile.Spawn {
	properties := map[string]string{}
	for name, n := range map[string]int{"radius": p.Radius, "cone": p.Cone, "speed": p.Speed} {
		if n != 0 {
			properties[name] = strconv.Itoa(max(n, 0))
		}
	}
	if p.Facing != grid.Stay {
		properties["facing"] = p.Facing.String()
	}
	return mapfile.Spawn{Object: mapfile.Object{Class: "enemy", Cell: p.Cell, Properties: properties}, Kind: p.Kind.String(), Patrol: p.Patrol}
}

func settingsOf(level *mapfile.Level) (settings mapfile.Object, ours bool) {
	for _, o := range level.Objects {
		if o.Class == settingsClass {
			return o, true
		}
	}
	return settings, false
}

// Solid reports whether a level is the file of a sketch whose enemies are solid.
func Solid(level *mapfile.Level) bool {
	settings, _ := settingsOf(level)
	return settings.Bool("solid")
}

// Reading is what a file holds.
type Reading struct {
	// Sketch may lack enemies and pellets, and have its player off the map.
	Sketch Sketch
	// Either Record is the start of the chase that the file records, or Level is its map.
	Record *chase.Setup
	Level  *mapfile.Level
	// Whole says that the file was made to be played as it is.
	Whole bool
	// LeftOut says what the level has that a sketch cannot hold.
	LeftOut []words.Phrase
}

// Read reads the record of a chase, or a map in any format.
func Read(file []byte, name string, options mapfile.Options) (r Reading, err error) {
	record, err := chase.ReadGame(bytes.NewReader(file))
	if err == nil {
		r.Record, r.Whole = new(record.Setup()), true
		r.Record.Score = 0
		r.Sketch, err = Of(*r.Record)
		return r, err
	}
	// A map in one long line of JSON fails before its title is looked at.
	if !errors.Is(err, chase.ErrNotRecord) && !json.Valid(file) && bytes.Contains(file, []byte("petak chase")) {
		return r, err
	}
	if r.Level, err = mapfile.Read(bytes.NewReader(file), options); err != nil {
		return r, err
	}
	return r, r.takeLevel(name)
}

func (r *Reading) takeLevel(name string) (err error) {
	level := r.Level
	setup := chase.Setup{
		Name: TidyName(name), Map: level.Map, Player: grid.Cell{X: -1, Y: -1}, Enemies: level.Enemies,
		Pellets: level.Pellets, PowerPellets: level.PowerPellets, Solid: Solid(level),
	}
	if level.HasPlayer {
		setup.Player = level.Player
	}
	if r.Sketch, err = Of(setup); err != nil {
		return err
	}
	settings, ours := settingsOf(level)
	if r.Whole = ours; ours {
		r.Sketch.Name = TidyName(settings.Name)
	} else if level.Map.Weighted() || len(level.Doors)+len(level.Objects) > 0 || len(level.Players) > 1 {
		r.LeftOut = append(r.LeftOut, words.Say("The costs of terrain, further players and other objects are left out, and doors stay as they are."))
	}
	r.Sketch.Enemies = r.Sketch.Enemies[:0]
	for i := range level.Enemies {
		r.takeEnemy(i)
	}
	for _, exit := range level.Exits {
		r.Sketch.Exits = append(r.Sketch.Exits, slices.DeleteFunc(exit.Cells(), func(c grid.Cell) bool { return !level.Map.Open(c) })...)
	}
	return nil
}

// takeEnemy puts up with what another game's level says of its enemies, and says so.
func (r *Reading) takeEnemy(i int) {
	one := *r.Level
	one.Enemies = one.Enemies[i : i+1]
	p, base := Placed{Cell: one.Enemies[0], Kind: enemy.Ghost}, enemy.Enemy{Kind: enemy.Ghost}
	if !one.Map.Open(p.Cell) {
		r.LeftOut = append(r.LeftOut, words.Say("The enemy in the wall at %s is left out.", Place(p.Cell)))
		return
	}
	if i < len(one.Spawns) {
		one.Spawns = []mapfile.Spawn{one.Spawns[i]}
		p.Patrol, one.Spawns[0].Patrol = one.Spawns[0].Patrol, nil // a fault in it can be mended in the workshop
	}
	lineup, err := spawn.Lineup(&one, base)
	if err != nil {
		r.LeftOut = append(r.LeftOut, words.Say("The settings of the enemy at %s are left out: %s.", Place(p.Cell), err))
		lineup = []enemy.Enemy{base}
	}
	e := lineup[0]
	p.Kind, p.Facing, p.Radius, p.Cone, p.Speed = e.Kind, e.Guard.Facing, e.Guard.Radius, e.Guard.Cone, e.Speed
	if e.Size > 1 || e.Map != nil || e.Memory > 1 || e.Guard.Range+e.Guard.Patience != 0 {
		r.LeftOut = append(r.LeftOut, words.Say("The enemy at %s keeps only its kind, speed, patrol and sight.", Place(p.Cell)))
	}
	r.Sketch.Enemies = append(r.Sketch.Enemies, p)
}

// Furnished returns the sketch with whatever it lacks, as [chase.NewMaze] supplies that.
func (s Sketch) Furnished() (Sketch, error) {
	setup, err := s.Unchecked()
	if err == nil {
		setup, err = chase.NewMaze(setup)
	}
	if err != nil {
		return s, err
	}
	whole, err := Of(setup)
	whole.Exits = s.Exits
	if len(s.Enemies) > 0 {
		whole.Enemies = s.Enemies
	}
	return whole, err
}
