package mahjong

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/app/mahjongfile"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/layoutfile"
)

// layoutFlag is the value of --layout.
type layoutFlag string

func (f *layoutFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar((*string)(f), "layout", "turtle",
		"`NAME|FILE`: a name that \"petak mahjong layouts\" lists, or a layout file (FILE#NAME if it holds several)")
	// This fails only for a flag that is missing or already has its completion.
	_ = cmd.RegisterFlagCompletionFunc("layout", cobra.FixedCompletions(mahjong.LayoutNames(), cobra.ShellCompDirectiveDefault))
}

func builtinNames() string { return strings.Join(mahjong.LayoutNames(), ", ") }

// builtin returns the built-in layout that the flag names. The files of xmahjongg
// have plain names too, and one that exists goes before all but the first six.
func (f layoutFlag) builtin() (*mahjong.Layout, bool) {
	layout, ok := mahjong.LayoutNamed(string(f))
	if !ok || slices.Contains(mahjong.LayoutNames()[:6], layout.Name()) {
		return layout, ok
	}
	info, err := os.Stat(string(f))
	return layout, err != nil || info.IsDir()
}

// load returns the layout that the flag names.
func (f layoutFlag) load(env *verb.Env) (*mahjong.Layout, error) {
	if layout, ok := f.builtin(); ok {
		return layout, nil
	}
	path, choice := splitChoice(string(f))
	file, err := readLayoutFile(env, path)
	if err != nil {
		return nil, err
	}
	layout, err := file.Choose(choice)
	if err != nil && choice == "" && len(file.Names()) > 1 {
		err = fmt.Errorf("%w; choose one with --layout '%s#%s'", err, path, file.Names()[0])
	}
	return layout, verb.At(path, 0, err)
}

// splitChoice parts FILE#NAME, unless the whole is the name of a file.
func splitChoice(arg string) (path, choice string) {
	for end := len(arg); end > 0; end = strings.LastIndexByte(arg[:end], '#') {
		if _, err := os.Stat(arg[:end]); err == nil || arg[:end] == verb.Stdin {
			return arg[:end], strings.TrimPrefix(arg[end:], "#")
		}
	}
	return arg, ""
}

func readLayoutFile(env *verb.Env, path string) (*layoutfile.File, error) {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if path == verb.Stdin {
		name = "layout"
	}
	file, err := verb.ReadFile(env, path, func(r io.Reader) (*layoutfile.File, error) { return layoutfile.Read(r, name) })
	return file, explainMissing(path, err)
}

// explainMissing allows that a layout file which is not there was meant as a name.
func explainMissing(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return verb.At(path, 0, fmt.Errorf("there is no such file, nor such a built-in layout (%s)", builtinNames()))
	}
	return err
}

// A source is a position as it was read, or one that a verb has made.
type source struct {
	entry  mahjongfile.Entry
	matrix mahjong.Position
}

// position returns the position, valid and the caller's own.
func (s source) position() (mahjong.Position, error) {
	if s.matrix.Layout != nil {
		return s.matrix, nil
	}
	return s.entry.Position()
}

// positions returns an item for each position in the files.
func (f layoutFlag) positions(env *verb.Env, files []string) (iter.Seq[verb.Item[source]], error) {
	layout, err := f.load(env)
	if err != nil {
		return nil, err
	}
	return verb.Read(env, files, func(file string, r io.Reader) iter.Seq[verb.Item[source]] {
		return func(yield func(verb.Item[source]) bool) {
			for e := range mahjongfile.Entries(r, layout, file == verb.Stdin) {
				if !yield(verb.Item[source]{Value: source{entry: e}, Err: e.Err, Line: e.Line, Size: e.Size}) {
					return
				}
			}
		}
	}), nil
}
