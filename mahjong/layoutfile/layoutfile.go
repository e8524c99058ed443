// Package layoutfile reads the layout files of other Mahjong solitaire
// programs: KMahjongg, GNOME Mahjongg, Kyodai, xmahjongg and mah. It writes all
// but Kyodai's. It also takes the layout of whatever Petak writes: its JSON, a
// matrix file, a game's record, or a position that names its layout.
//
// A format is recognised by its content, since extensions are shared or
// missing. A [File] never changes, and is safe to use from several goroutines.
package layoutfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
)

// The limits of a file. Those of each layout are in package mahjong.
const (
	MaxBytes   = 4 << 20
	MaxLayouts = 1024

	maxName = 80 // characters; a longer name is cut short
)

// ErrFormat is the error for a text in none of the formats.
var ErrFormat = errors.New("this is not a layout file of KMahjongg, GNOME Mahjongg, Kyodai, xmahjongg or mah")

// A File is the layouts of one file, in order: at least one.
type File struct{ drafts []draft }

// A draft is a layout as a file gives it, not yet checked.
type draft struct {
	name  string
	line  int // where it starts, in a file that may hold several
	slots []mahjong.Slot
	known *mahjong.Layout // the layout itself, which may be built in, where the file is Petak's own
}

// Read reads a layout file. A layout that the file does not name is given name.
// A fault in the text is a [*mahjong.ParseError] with its line.
func Read(r io.Reader, name string) (*File, error) {
	text, err := textfile.ReadAll(r, MaxBytes)
	if err != nil {
		return nil, err
	}
	drafts, err := parse(string(text))
	if err != nil {
		return nil, err
	}
	if len(drafts) == 0 {
		return nil, errors.New("the file holds no layout")
	}
	for i := range drafts {
		drafts[i].name = cmp.Or(tidy(drafts[i].name), tidy(name))
	}
	return &File{drafts}, nil
}

// formats tells each format by the line that it starts with, which is given
// trimmed and in lower case. The first to claim a line reads the file.
var formats = [...]struct {
	starts func(line string) bool
	read   func(text string) ([]draft, error)
}{
	{startsKMahjongg, readKMahjongg},
	{startsKyodai, readKyodai},
	{startsGNOME, readGNOME},
	{startsPetak, readPetak},
	{startsJSON, readJSON},
	{startsNumbers, readNumbers},
}

// maxTitle is the lines of a title that may stand above the data, besides comments.
const maxTitle = 8

// parse reads the text from the first line that starts a format. The lines above
// it are left blank, so that the others keep their numbers.
func parse(text string) ([]draft, error) {
	title, skipped, offset, name := 0, 0, 0, ""
	for whole := range strings.Lines(text) {
		line := strings.ToLower(strings.TrimSpace(whole))
		if named, ok := nameInComment(strings.TrimSpace(whole)); ok && line[0] == '#' {
			name = named
		}
		if line != "" && line[0] != '#' {
			for _, format := range formats {
				if format.starts(line) {
					drafts, err := format.read(strings.Repeat("\n", skipped) + text[offset:])
					if len(drafts) == 1 {
						drafts[0].name = cmp.Or(drafts[0].name, name)
					}
					return drafts, err
				}
			}
			if title++; title > maxTitle {
				break
			}
		}
		skipped, offset = skipped+1, offset+len(whole)
	}
	if title > 0 {
		return nil, ErrFormat
	}
	return nil, nil
}

// tidy makes a name fit for one line of a terminal.
func tidy(name string) string {
	words := strings.FieldsFunc(name, func(c rune) bool { return unicode.IsSpace(c) || !unicode.IsPrint(c) })
	letters := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(letters[:min(len(letters), maxName)]))
}

// add refuses a tile past the limit, so that no range in a file runs for long.
func (d *draft) add(x, y, z int) error {
	if len(d.slots) == mahjong.MaxSlots {
		return fmt.Errorf("the layout is %w of %d tiles", mahjong.ErrLimit, mahjong.MaxSlots)
	}
	d.slots = append(d.slots, mahjong.Slot{X: x, Y: y, Z: z})
	return nil
}

var errTooMany = fmt.Errorf("the file is %w of %d layouts", mahjong.ErrLimit, MaxLayouts)

// Names returns the name of each layout.
func (f *File) Names() []string {
	names := make([]string, len(f.drafts))
	for i, d := range f.drafts {
		names[i] = d.name
	}
	return names
}

// Layout returns the i-th layout, from 0. One that is unsound, with tiles that
// overlap or an odd number of them, is an error that spoils no other.
func (f *File) Layout(i int) (*mahjong.Layout, error) {
	if i < 0 || i >= len(f.drafts) {
		return nil, fmt.Errorf("the file has no layout at index %d", i)
	}
	d := f.drafts[i]
	if d.known != nil && d.known.Name() == d.name {
		return d.known, nil
	}
	layout, err := mahjong.NewLayout(d.name, d.slots)
	if err != nil && len(f.drafts) > 1 {
		err = textfile.Errorf(d.line, "%s: %w", d.name, err)
	}
	return layout, err
}

// Choose returns the layout of that name, in either case, or of that number,
// from 1. An empty choice serves for a file with one layout. The error for any
// other lists the names.
func (f *File) Choose(choice string) (*mahjong.Layout, error) {
	if choice == "" && len(f.drafts) == 1 {
		return f.Layout(0)
	}
	for i, d := range f.drafts {
		if choice != "" && strings.EqualFold(tidy(choice), d.name) {
			return f.Layout(i)
		}
	}
	if n, err := strconv.Atoi(choice); err == nil && 1 <= n && n <= len(f.drafts) {
		return f.Layout(n - 1)
	}
	names := strings.Join(f.Names(), ", ")
	if choice == "" {
		return nil, fmt.Errorf("the file holds %d layouts: %s", len(f.drafts), names)
	}
	return nil, fmt.Errorf("the file has no layout %s, only: %s", textfile.Quote(choice), names)
}
