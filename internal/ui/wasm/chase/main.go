//go:build js

// Chase is the program behind petak/chase in the npm package.
package main

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"
	"testing/fstest"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/sight"
	answers "github.com/petak/petak/internal/app/answer/chase"
	"github.com/petak/petak/internal/ui/wasm/calls"
)

const (
	cellsForm = "a list of cells, such as [[1, 2], [3, 4]]"
	farthest  = 1 << 30
)

// world is what stays loaded, by the numbers that JavaScript has chosen.
type world struct {
	maps  map[int]*loaded
	teams map[int]*answers.Stepper
}

// loaded is a map, with the memory of the searches on it.
type loaded struct {
	*mapfile.Level
	walls     *answers.Map
	searchers map[searchKind]*searcher
	view      *sight.View
}

func main() {
	w := world{map[int]*loaded{}, map[int]*answers.Stepper{}}
	calls.Serve(map[string]calls.Function{
		"load": w.load, "close": w.close, "step": w.step,
		"route": w.on(findRoute), "sight": w.on(look), "edit": w.on(edit), "team": w.on(w.newTeam),
	})
}

// on makes a function of one that needs the call's map.
func (w world) on(answer func(context.Context, *loaded, *calls.Call) (any, error)) calls.Function {
	return func(ctx context.Context, c *calls.Call) (any, error) {
		m, ok := w.maps[c.ID]
		if !ok {
			return nil, errors.New("this map is no longer loaded")
		}
		return answer(ctx, m, c)
	}
}

func (w world) close(_ context.Context, c *calls.Call) (any, error) {
	delete(w.maps, c.ID)
	delete(w.teams, c.ID)
	return nil, nil
}

func (w world) load(_ context.Context, c *calls.Call) (any, error) {
	options, wrap := readOptions(c), c.Bool("wrap")
	if err := c.Err(); err != nil {
		return nil, err
	}
	level, err := read(c.Input, options)
	if err != nil {
		return nil, err
	}
	if c.Given("wrap") {
		level.Map.SetWrap(wrap)
	}
	w.maps[c.ID] = &loaded{Level: level, walls: answers.NewMap(level), searchers: map[searchKind]*searcher{}}
	return map[string]any{
		"width": level.Map.Width(), "height": level.Map.Height(), "level": level, "notes": append([]string{}, level.Notes...),
	}, nil
}

func readOptions(c *calls.Call) mapfile.Options {
	choice := mapfile.Choice{Layers: calls.List[string](&c.Options, "layer", "names"), Walls: calls.List[string](&c.Options, "wall", "names")}
	costForm := fmt.Sprintf("whole numbers from 1 to %d by terrain, such as { mud: 3 }", grid.MaxWeight)
	c.Get("cost", costForm, &choice.Costs)
	for _, cost := range choice.Costs {
		if cost < 1 || cost > grid.MaxWeight {
			c.Refuse("cost", costForm)
		}
	}
	var files map[string]string
	folder := fstest.MapFS{}
	options := mapfile.Options{Choice: &choice, Folder: folder, Path: "map"}
	c.Get("level", "a name", &options.Level)
	c.Get("path", "the map's place among the files", &options.Path)
	c.Get("files", "texts by their paths", &files)
	for name, text := range files {
		folder[path.Clean(name)] = &fstest.MapFile{Data: []byte(text)}
	}
	return options
}

// read returns the built-in maze of a name, or the map in the text of a file.
func read(text string, options mapfile.Options) (*mapfile.Level, error) {
	if level, ok := answers.BuiltIn(text); ok {
		if len(options.Choice.Walls)+len(options.Choice.Costs) > 0 {
			return nil, errors.New(`a built-in maze has no terrains, so it takes no "wall" or "cost"`)
		}
		return level, nil
	}
	level, err := mapfile.Read(strings.NewReader(text), options)
	if choice, ok := errors.AsType[*mapfile.ChoiceError](err); ok && choice.Kind != "terrain" {
		err = fmt.Errorf("%w (with the option %q)", err, choice.Kind)
	} else if err != nil && !strings.ContainsAny(text, "\n{<") {
		err = fmt.Errorf("no built-in maze has this name, and as the text of a map it fails: %w", err)
	}
	return level, err
}

// diagonal reads the option "moves".
func diagonal(c *calls.Call) bool {
	moves := c.Raw("moves")
	if moves != "" && moves != "4" && moves != "8" {
		c.Refuse("moves", "4 or 8")
	}
	return moves == "8"
}

// cell reads an option into target, if it is given.
func cell(c *calls.Call, name string, target *grid.Cell) {
	text := c.Raw(name)
	if text == "" {
		return
	}
	x, y, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(text, "["), "]"), ",")
	var errX, errY error
	target.X, errX = strconv.Atoi(x)
	target.Y, errY = strconv.Atoi(y)
	if errX != nil || errY != nil {
		c.Refuse(name, "a cell [x, y] in whole numbers")
	}
}

func edit(_ context.Context, m *loaded, c *calls.Call) (any, error) {
	var wall, floor []grid.Cell
	c.Get("wall", cellsForm, &wall)
	c.Get("floor", cellsForm, &floor)
	if err := c.Err(); err != nil {
		return nil, err
	}
	return nil, m.walls.Edit(wall, floor)
}
