package syzygy

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/edsrzf/mmap-go"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
)

const maxMen = 7

// kind tells an ending's two files apart.
type kind uint8

const (
	wdlFile kind = iota
	dtzFile
)

var suffixes = [...]string{wdlFile: ".rtbw", dtzFile: ".rtbz"}

// Tables is a set of Syzygy files, each of which is opened when first needed.
// Any number of goroutines may probe it at once.
type Tables struct {
	files  [2]map[endgame.Material]func() (*file, error) // by kind, under both orders of the colours
	maxMen int

	mutex  sync.Mutex
	mapped []mmap.MMap
}

// Open finds the files in some folders, which are separated as in $PATH and in
// the option SyzygyPath. It is an error if there are none.
func Open(folders string) (*Tables, error) {
	t := newTables()
	for _, folder := range filepath.SplitList(folders) {
		if folder == "" {
			continue
		}
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			t.add(filepath.Join(folder, entry.Name()), t.mapFile)
		}
	}
	if t.maxMen == 0 {
		return nil, fmt.Errorf("there are no Syzygy files (.rtbw) in %q", folders)
	}
	return t, nil
}

// OpenFS is [Open] for the top folder of a file system, such as an [embed.FS].
// It reads each file that it needs into memory.
func OpenFS(fsys fs.FS) (*Tables, error) {
	if fsys == nil {
		return nil, fs.ErrInvalid
	}
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return nil, err
	}
	t := newTables()
	for _, entry := range entries {
		t.add(entry.Name(), func(name string) ([]byte, error) { return fs.ReadFile(fsys, name) })
	}
	if t.maxMen == 0 {
		return nil, errors.New("there are no Syzygy files (.rtbw)")
	}
	return t, nil
}

func newTables() *Tables {
	return &Tables{files: [2]map[endgame.Material]func() (*file, error){{}, {}}}
}

// add notes a file if its name is that of a table, and the first such.
func (t *Tables) add(name string, read func(name string) ([]byte, error)) {
	suffix := path.Ext(name)
	m, err := endgame.ParseMaterial(strings.TrimSuffix(filepath.Base(name), suffix))
	if err != nil || m.Men() < 3 || m.Men() > maxMen {
		return
	}
	for k := range kind(len(suffixes)) {
		if !strings.EqualFold(suffix, suffixes[k]) || t.files[k][m] != nil {
			continue
		}
		load := sync.OnceValues(func() (*file, error) {
			data, err := read(name)
			if err != nil {
				return nil, err
			}
			return openFile(name, data, k, m)
		})
		t.files[k][m], t.files[k][m.Swapped()] = load, load
		if k == wdlFile {
			t.maxMen = max(t.maxMen, m.Men())
		}
	}
}

func (t *Tables) mapFile(name string) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err != nil || info.Size() == 0 {
		return nil, err // an empty file cannot be mapped
	}
	data, err := mmap.Map(f, mmap.RDONLY, 0)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.mapped = append(t.mapped, data)
	return data, nil
}

// Close lets go of the files. No probe may be under way; later ones find no table.
func (t *Tables) Close() (err error) {
	for _, data := range t.mapped {
		err = errors.Join(err, data.Unmap())
	}
	t.mapped, t.files = nil, newTables().files
	return err
}

// MaxMen returns the most men of any .rtbw file.
func (t *Tables) MaxMen() int { return t.maxMen }

// find returns the file for a position, and whether it has the colours swapped.
func (t *Tables) find(p *chess.Position, k kind) (*file, bool, error) {
	m := endgame.MaterialOf(p)
	load := t.files[k][m]
	if load == nil {
		return nil, false, missingError{m, k}
	}
	f, err := load()
	if err != nil {
		return nil, false, err
	}
	// A file whose sides have the same men holds only White's moves.
	return f, f.material != m || p.Turn() == chess.Black && m == m.Swapped(), nil
}

type missingError struct {
	material endgame.Material
	kind     kind
}

func (e missingError) Error() string {
	return fmt.Sprintf("%v for %v: its %s file is not there", endgame.ErrMissing, e.material, suffixes[e.kind])
}

func (e missingError) Unwrap() error { return endgame.ErrMissing }
