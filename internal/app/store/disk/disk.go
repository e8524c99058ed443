// Package disk keeps a store in a folder.
package disk

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
	"golang.org/x/sync/semaphore"

	"github.com/petak/petak/internal/app/store"
)

// lockWait is how long to wait for another program. Each holds the lock for
// one write, so only one that is suspended takes this long.
const lockWait = 10 * time.Second

var errIrregular = errors.New("it is not a plain file")

// Folder returns the files in a folder, which is made at the first write.
func Folder(home string) store.FS { return &folder{home, semaphore.NewWeighted(1)} }

// Store returns the store in a [Folder].
func Store(home string) *store.Store { return store.New(Folder(home)) }

// Default returns the user's store: $PETAK_HOME, or else the system's place
// for application data.
func Default() *store.Store {
	return Store(cmp.Or(os.Getenv("PETAK_HOME"), filepath.Join(xdg.DataHome, "petak")))
}

type folder struct {
	home string
	turn *semaphore.Weighted // spares this program's goroutines from polling for the file lock
}

func (f *folder) Path(name string) string { return filepath.Join(f.home, filepath.FromSlash(name)) }

func (f *folder) Stat(name string) (store.Info, error) {
	info, err := os.Stat(f.Path(name))
	if err != nil {
		return store.Info{}, err
	}
	if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return store.Info{}, errIrregular
	}
	return infoOf(info), nil
}

func infoOf(info fs.FileInfo) store.Info {
	return store.Info{Name: info.Name(), Size: info.Size(), Changed: info.ModTime()}
}

func (f *folder) Read(name string) ([]byte, error) {
	if _, err := f.Stat(name); err != nil {
		return nil, err
	}
	return os.ReadFile(f.Path(name))
}

func (f *folder) List(name string) (infos []store.Info, err error) {
	entries, err := os.ReadDir(f.Path(name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		info, err := os.Stat(filepath.Join(f.Path(name), entry.Name()))
		if err != nil {
			info, err = entry.Info() // a link that leads nowhere
		}
		if err == nil { // else it was deleted meanwhile
			infos = append(infos, infoOf(info))
		}
	}
	return infos, nil
}

func (f *folder) Replace(name string, data []byte) error {
	path := f.Path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return err
	}
	// The new name is durable once the folder is. Windows cannot sync one.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
	return nil
}

func (f *folder) WriteAt(name string, offset int64, data []byte) error {
	file, err := os.OpenFile(f.Path(name), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := file.Truncate(offset); err != nil {
		return err
	}
	if _, err = file.WriteAt(data, offset); err == nil {
		err = file.Sync()
	}
	if err != nil {
		_ = file.Truncate(offset) // should this fail too, what remains reads as a torn line
	}
	return err
}

func (f *folder) Remove(name string) error { return os.Remove(f.Path(name)) }

func (f *folder) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(f.home, 0o700); err != nil {
		return nil, err
	}
	// Goroutines that queue here share one wait.
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(f.Path("lock"))
	if err = f.turn.Acquire(ctx, 1); err == nil {
		if _, err = lock.TryLockContext(ctx, time.Millisecond); err == nil {
			return func() { lock.Close(); f.turn.Release(1) }, nil
		}
		f.turn.Release(1)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("another program has held %s for %v", lock.Path(), lockWait)
	}
	return nil, err
}
