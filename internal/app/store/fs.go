package store

import (
	"io/fs"
	"path"
	"slices"
	"sync"
	"time"
)

// FS is where a [Store] keeps its files: a folder on disk, a browser's storage,
// or memory. Names have slashes, and a missing file is an [fs.ErrNotExist]. It
// must be safe for use by several goroutines.
type FS interface {
	Stat(name string) (Info, error)
	Read(name string) ([]byte, error)
	// List returns the files of a folder, and none if there is no such folder.
	List(folder string) ([]Info, error)

	// Replace writes a file whole or not at all, and returns once it is safe.
	Replace(name string, data []byte) error
	// WriteAt cuts a file at an offset, appends data, and returns once that is
	// safe. After an error the file has none of the data.
	WriteAt(name string, offset int64, data []byte) error
	Remove(name string) error

	// Lock keeps out every other holder of the lock, in any program.
	Lock() (unlock func(), err error)
	// Path returns what a person would call a file.
	Path(name string) string
}

// Info describes a file.
type Info struct {
	Name    string // without its folder
	Size    int64
	Changed time.Time
}

// Memory returns a store that lasts no longer than the program.
func Memory() *Store { return New(&memory{files: map[string]memoryFile{}}) }

type memory struct {
	lock, mu sync.Mutex
	files    map[string]memoryFile
}

type memoryFile struct {
	Info
	data []byte
}

func (m *memory) get(name string) (memoryFile, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if file, ok := m.files[name]; ok {
		return file, nil
	}
	return memoryFile{}, fs.ErrNotExist
}

func (m *memory) Stat(name string) (Info, error) {
	file, err := m.get(name)
	return file.Info, err
}

func (m *memory) Read(name string) ([]byte, error) {
	file, err := m.get(name)
	return slices.Clone(file.data), err
}

func (m *memory) List(folder string) (infos []Info, _ error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for name, file := range m.files {
		if path.Dir(name) == folder {
			infos = append(infos, file.Info)
		}
	}
	return infos, nil
}

func (m *memory) Replace(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.files[name] = memoryFile{Info{path.Base(name), int64(len(data)), time.Now()}, slices.Clone(data)}
	return nil
}

func (m *memory) WriteAt(name string, offset int64, data []byte) error {
	old, err := m.Read(name)
	if err != nil {
		return err
	}
	return m.Replace(name, append(old[:offset], data...))
}

func (m *memory) Remove(name string) error {
	_, err := m.get(name)
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return err
}

func (m *memory) Lock() (func(), error) {
	m.lock.Lock()
	return m.lock.Unlock, nil
}

func (m *memory) Path(name string) string { return name }
