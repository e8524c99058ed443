package chase

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// mapHelp ends the long help of every verb that reads a map.
const mapHelp = `MAP is a file, - for standard input, or the name of a built-in maze. A text map
has # for a wall, P for the player, E for an enemy, and . for floor. Moving AI,
Tiled and LDtk files are recognised too.`

// mapFlags are the flags that say how a map is read.
type mapFlags struct {
	layer, level string
	wrap         bool
}

func (f *mapFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.layer, "layer", "", "`NAME` of the Tiled or LDtk layer whose tiles are walls")
	cmd.Flags().StringVar(&f.level, "level", "", "`NAME` of the LDtk level")
	cmd.Flags().BoolVar(&f.wrap, "wrap", false, "join opposite edges of the map")
}

// read returns the map of a verb that takes just one.
func (f *mapFlags) read(env *verb.Env, file string) (*mapfile.Level, error) {
	if level, ok := f.builtIn(env, file); ok {
		return level, nil
	}
	return verb.ReadFile(env, file, func(r io.Reader) (*mapfile.Level, error) { return f.parse(file, r) })
}

// each returns an item for each map, or for standard input if none is named.
func (f *mapFlags) each(env *verb.Env, files []string) iter.Seq[verb.Item[*mapfile.Level]] {
	if len(files) == 0 {
		files = []string{verb.Stdin}
	}
	return func(yield func(verb.Item[*mapfile.Level]) bool) {
		for _, file := range files {
			items := verb.Whole(env, []string{file}, f.parse)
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

func (f *mapFlags) parse(file string, r io.Reader) (*mapfile.Level, error) {
	level, err := mapfile.Read(r, mapfile.Options{Layer: f.layer, Level: f.level, Folder: os.DirFS(filepath.Dir(file))})
	if err != nil {
		return nil, err
	}
	level.Map.SetWrap(f.wrap)
	return level, nil
}

// builtIn returns the maze of that name, unless a file has the name. A maze
// keeps its tunnels unless --wrap=false is given.
func (f *mapFlags) builtIn(env *verb.Env, name string) (*mapfile.Level, bool) {
	if _, err := os.Stat(name); !errors.Is(err, fs.ErrNotExist) {
		return nil, false
	}
	level, ok := builtInLevel(name)
	if ok && env.Given("wrap") {
		level.Map.SetWrap(f.wrap)
	}
	return level, ok
}
