package chess

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/atomicfile"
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
	// The computer does not step in for a player whom the file names.
	preview, err := Preview(g.table, options)
	if preview.Named {
		options = chess.Options{File: options.File}
	}
	if err == nil {
		err = Start(g.table, options, preview, name)
	}
	return inFile(name, err)
}

// Preview looks at the game that some options would start.
func Preview(t *tui.Table, options chess.Options) (chess.Preview, error) {
	first := options.Game == 0
	options.Game = max(1, options.Game)
	preview, err := chess.Inspect.Use(t.Context(), t.Library(), options)
	if preview.Several && first {
		preview.Warnings = append(preview.Warnings, words.Say(`it holds several games, and this is the first; "petak chess play FILE --game N" opens another`))
	}
	return preview, err
}

// warnedOptions carry a warning to the game that they start.
type warnedOptions struct {
	chess.Options
	warning words.Phrase
}

// Start turns to a new game, which begins by giving the warnings on its file or FEN.
func Start(t *tui.Table, options chess.Options, preview chess.Preview, file string) error {
	warning := words.Join("; ", preview.Warnings...)
	if !warning.IsZero() {
		warning = words.Say("%s: %s.", cmp.Or(file, "FEN"), warning)
	}
	return t.Start(warnedOptions{options, warning})
}

func (g *game) save(name string) (err error) {
	if !isPGN(name) {
		return g.table.Save(name)
	}
	tui.AskFor(g.table, 0, chess.PGN, "", func(text string) {
		write := func() error {
			err := atomicfile.Write(pathOf(name), []byte(text))
			if err == nil {
				g.table.Sayf("Saved in %s.", name)
			}
			return inFile(name, err)
		}
		switch old, unread := readRegular(pathOf(name)); {
		case unread != nil:
			err = inFile(name, unread)
		case keepsAll(text, old):
			err = write()
		case chess.HoldsSeveral(old):
			g.table.Confirm(g.table.T("%s holds several games. Replace them all?", name), write)
		default:
			g.table.Confirm(g.table.T("%s holds moves or notes that this game lacks. Replace it?", name), write)
		}
	})
	return err
}

// readRegular returns the head of a file, and nothing for a missing one, a device or a pipe.
func readRegular(path string) ([]byte, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadOpening(file)
}

// inFile begins an error with its place.
func inFile(name string, err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok && onPath.Path == pathOf(name) {
		err = onPath.Err
	}
	if inText, ok := errors.AsType[*textfile.Error](err); ok && inText.Line > 0 {
		return words.Errorf("%s:%d: %s", name, inText.Line, inText.Err)
	}
	if err != nil {
		return words.Errorf("%s: %s", name, err)
	}
	return nil
}
