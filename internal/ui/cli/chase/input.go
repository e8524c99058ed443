package chase

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	answers "github.com/petak/petak/internal/app/answer/chase"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// mapHelp ends the long help of every verb that reads a map.
const mapHelp = `MAP is a file, - for standard input, or the name of a built-in maze. A text map
has # for a wall, P for the player, E for an enemy, and . for floor. Moving AI,
Tiled and LDtk files are recognised too; "petak chase map" shows their terrains.`

// mapFlags are the flags that say how a map is read.
type mapFlags struct {
	choice mapfile.Choice
	level  string
	wrap   bool
}

func (f *mapFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.choice.Layers, "layer", nil, "`NAME` of a Tiled or LDtk layer that holds walls; may be repeated")
	flags.StringArrayVar(&f.choice.Walls, "wall", nil, "make only the terrains of this `NAME` walls; may be repeated")
	flags.Var((*costFlag)(&f.choice.Costs), "cost", "make a terrain floor, where a step costs N times its length; may be repeated")
	flags.StringVar(&f.level, "level", "", "`NAME` of the LDtk level")
	flags.BoolVar(&f.wrap, "wrap", false, "join opposite edges of the map")
}

// costFlag gathers the costs of terrains.
type costFlag grid.Costs

func (c *costFlag) Type() string   { return "NAME=N" }
func (c *costFlag) String() string { return "" }

func (c *costFlag) Set(text string) error {
	split := strings.LastIndex(text, "=")
	cost, err := strconv.ParseFloat(text[split+1:], 64)
	if split < 1 || err != nil || cost < 1 || cost > grid.MaxWeight || cost != math.Trunc(cost) {
		return fmt.Errorf("write a terrain and a whole number from 1 to %d, such as mud=3", grid.MaxWeight)
	}
	if *c == nil {
		*c = costFlag{}
	}
	(*c)[text[:split]] = int(cost)
	return nil
}

// read returns the map of a verb that takes just one.
func (f *mapFlags) read(env *verb.Env, file string) (*mapfile.Level, error) {
	if level, ok := f.builtIn(env, file); ok {
		return level, nil
	}
	return verb.ReadFile(env, file, func(r io.Reader) (*mapfile.Level, error) { return f.parse(env, file, r) })
}

// each returns an item for each map, or for standard input if none is named.
func (f *mapFlags) each(env *verb.Env, files []string) iter.Seq[verb.Item[*mapfile.Level]] {
	if len(files) == 0 {
		files = []string{verb.Stdin}
	}
	return func(yield func(verb.Item[*mapfile.Level]) bool) {
		for _, file := range files {
			items := verb.Whole(env, []string{file}, func(file string, r io.Reader) (*mapfile.Level, error) { return f.parse(env, file, r) })
			if level, ok := f.builtIn(env, file); ok {
				items = verb.One(file, level)
			}
			for item := range items {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// parse reads a map, and passes on what the reader has to say about it.
func (f *mapFlags) parse(env *verb.Env, file string, r io.Reader) (*mapfile.Level, error) {
	level, err := mapfile.Read(r, mapfile.Options{Level: f.level, Choice: &f.choice, Path: file})
	if choice, ok := errors.AsType[*mapfile.ChoiceError](err); ok && choice.Kind != "terrain" {
		flags := "--" + choice.Kind
		if len(choice.Terrains) > 0 {
			flags += " or --wall"
		}
		return nil, fmt.Errorf("%w (with %s)", err, flags)
	}
	if err != nil {
		return nil, err
	}
	for _, note := range level.Notes {
		if strings.Contains(note, "could be named") {
			note += " (with --layer or --wall)"
		}
		env.Notef("%snote: %s", heading(file), note)
	}
	if env.Given("wrap") {
		level.Map.SetWrap(f.wrap)
	}
	return level, nil
}

// settle returns an editor's level in a form that needs neither these flags nor the
// files beside it, and a record or a text map as it is.
func (f *mapFlags) settle(env *verb.Env, file string, data []byte) ([]byte, error) {
	if _, err := chase.ReadGame(bytes.NewReader(data)); err == nil || bytes.Contains(data, []byte("petak chase")) {
		return data, nil
	}
	level, err := f.parse(env, file, bytes.NewReader(data))
	if err != nil || len(level.Offers.Layers)+len(level.Offers.Terrains) == 0 {
		return data, err
	}
	return level.MarshalJSON()
}

// builtIn returns the maze of that name, unless a file has the name. A maze
// keeps its tunnels unless --wrap=false is given.
func (f *mapFlags) builtIn(env *verb.Env, name string) (*mapfile.Level, bool) {
	if _, err := os.Stat(name); !errors.Is(err, fs.ErrNotExist) {
		return nil, false
	}
	level, ok := answers.BuiltIn(name)
	if ok && len(f.choice.Walls)+len(f.choice.Costs) > 0 {
		env.Notef("%s: note: a built-in maze has no terrains, so --wall and --cost change nothing", name)
	}
	if ok && env.Given("wrap") {
		level.Map.SetWrap(f.wrap)
	}
	return level, ok
}
