package chess

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/tui"
)

// openingBytes is how much of a file is read for its first game.
const openingBytes = 16 << 20

// ReadOpening returns enough of a file of any size to hold its first game.
func ReadOpening(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, openingBytes)) }

func isPGN(name string) bool { return strings.EqualFold(filepath.Ext(name), ".pgn") }

// pathOf does for "~/" what a shell would.
func pathOf(name string) string {
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return name
}

func (g *game) load(name string) error {
	if !isPGN(name) {
		return g.table.LoadCommand().Run(name)
	}
	file, err := os.Open(pathOf(name))
	if err != nil {
		return inFile(name, err)
	}
	defer file.Close()
	options := g.like()
	if options.File, err = ReadOpening(file); err != nil {
		return inFile(name, err)
	}
	return inFile(name, g.table.Start(options))
}

func (g *game) save(name string) error {
	if !isPGN(name) {
		return g.table.Save(name)
	}
	write := func() (err error) {
		tui.AskTextFor(g.table, 0, "pgn", func(text string) {
			if err = inFile(name, replaceFile(pathOf(name), text)); err == nil {
				g.table.Sayf("Saved in %s.", name)
			}
		})
		return err
	}
	if !holdsSeveral(pathOf(name)) {
		return write()
	}
	g.table.Confirm(name+" holds several games. Replace them all?", write)
	return nil
}

// holdsSeveral reports whether a file is a collection, which one game must not
// replace by a slip.
func holdsSeveral(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	games := 0
	for range pgn.Games(file) {
		if games++; games > 1 {
			return true
		}
	}
	return false
}

// replaceFile leaves either the old text or the new, whenever the program ends.
func replaceFile(path, text string) error {
	_, err := os.Lstat(path)
	fresh := errors.Is(err, fs.ErrNotExist)
	// Opening it first respects a read-only file, and gives a new one the user's
	// usual permissions, which its replacement keeps.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	file.Close()
	target, err := filepath.EvalSymlinks(path)
	if err == nil {
		err = atomic.WriteFile(target, strings.NewReader(text))
	}
	if err != nil && fresh {
		os.Remove(path)
	}
	return err
}

// inFile begins an error with its place.
func inFile(name string, err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok && onPath.Path == pathOf(name) {
		err = onPath.Err
	}
	if inText, ok := errors.AsType[*textfile.Error](err); ok && inText.Line > 0 {
		return fmt.Errorf("%s:%d: %w", name, inText.Line, inText.Err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
