package endgame

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/petak/petak/internal/lib/atomicfile"
)

// DefaultLimit is the size in bytes that a folder's tables stay within, until
// [Folder.SetLimit] chooses another.
const DefaultLimit = 4_000_000_000

const (
	tableSuffix = ".table"
	partSuffix  = ".part"
	limitFile   = "limit"
	lockRetry   = 50 * time.Millisecond
)

// Folder is the path of a folder in which tables are kept. Several programs may
// use it at once, and any file in it may be deleted.
type Folder string

// DefaultFolder returns the one that the petak program uses: "endgame" under
// $PETAK_HOME, or else under "petak" in the user's cache. It is empty where
// there is no such place, as in a browser.
func DefaultFolder() Folder {
	if home := os.Getenv("PETAK_HOME"); home != "" {
		return Folder(filepath.Join(home, "endgame"))
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return Folder(filepath.Join(cache, "petak", "endgame"))
}

// File is a table in a [Folder].
type File struct {
	Material Material
	Bytes    int64
	Used     time.Time // when a program last opened it
}

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

func (f Folder) tablePath(m Material) string { return f.path(m.String() + tableSuffix) }

// Files lists the tables, the one that was used longest ago first.
func (f Folder) Files() ([]File, error) {
	entries, err := os.ReadDir(string(f))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var files []File
	for _, entry := range entries {
		m, err := ParseMaterial(strings.TrimSuffix(entry.Name(), tableSuffix))
		if err != nil || entry.Name() != m.String()+tableSuffix {
			continue
		}
		if info, err := entry.Info(); err == nil { // or another program has just removed it
			files = append(files, File{m, info.Size(), info.ModTime()})
		}
	}
	slices.SortStableFunc(files, func(a, b File) int { return a.Used.Compare(b.Used) })
	return files, nil
}

// Limit returns the size in bytes that the tables stay within.
func (f Folder) Limit() (int64, error) {
	text, err := os.ReadFile(f.path(limitFile))
	if errors.Is(err, fs.ErrNotExist) {
		return DefaultLimit, nil
	}
	if err != nil {
		return 0, err
	}
	limit, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
	if err != nil || limit < 0 {
		return 0, fmt.Errorf("%s does not hold a number of bytes", f.path(limitFile))
	}
	return limit, nil
}

// SetLimit sets the limit for every program from now on, and removes the tables
// that were used longest ago until the rest fit.
func (f Folder) SetLimit(bytes int64) error {
	if f == "" || bytes < 0 {
		return errors.New("a limit needs a folder, and cannot be negative")
	}
	if err := os.MkdirAll(string(f), 0o777); err != nil {
		return err
	}
	if err := atomicfile.Write(f.path(limitFile), fmt.Appendln(nil, bytes)); err != nil {
		return err
	}
	return f.shrink(bytes)
}

func (f Folder) shrink(limit int64) error {
	files, err := f.Files()
	if err != nil {
		return err
	}
	var total int64
	for _, file := range files {
		total += file.Bytes
	}
	for ; total > limit; total, files = total-files[0].Bytes, files[1:] {
		if err := os.Remove(f.tablePath(files[0].Material)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// lock waits until no other program is building a table. The system frees the
// lock of one that dies.
func (f Folder) lock(ctx context.Context, m Material) (*flock.Flock, error) {
	if err := os.MkdirAll(f.path("locks"), 0o777); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(f.path("locks"), m.String()))
	_, err := lock.TryLockContext(ctx, lockRetry)
	return lock, err
}

// save writes a table whose lock the caller holds. Under that lock one name
// serves for the unfinished file, so a crash leaves none for good.
func (f Folder) save(t *table) error {
	limit, err := f.Limit()
	if err != nil {
		return err
	}
	size := t.fileSize()
	if size > limit {
		return fmt.Errorf("its %d bytes are more than the limit of %d", size, limit)
	}
	if err := f.shrink(limit - size); err != nil {
		return err
	}
	part := f.path(t.material.String() + partSuffix)
	file, err := os.Create(part)
	if err != nil {
		return err
	}
	defer os.Remove(part)
	if err := cmp.Or(t.writeTo(file), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(part, f.tablePath(t.material)); err != nil {
		return err
	}
	return f.shrink(limit) // another program may have saved a table meanwhile
}

func (f Folder) open(m Material, c *cache) (*table, error) {
	if f == "" {
		return nil, fs.ErrNotExist
	}
	t, err := openTable(f.tablePath(m), m, c)
	if err == nil {
		_ = os.Chtimes(f.tablePath(m), time.Time{}, time.Now()) // a folder that cannot be written is still of use
	}
	return t, err
}
