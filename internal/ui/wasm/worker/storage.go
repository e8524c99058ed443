//go:build js

package main

import (
	"errors"
	"io/fs"
	"path"
	"sync"
	"syscall/js"
	"time"

	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/ui/wasm"
)

// storage is a [store.FS] over page/site/storage.js.
type storage struct {
	js   js.Value
	mu   sync.Mutex
	busy int // calls under way
}

func (s *storage) call(method string, args ...any) (js.Value, error) {
	s.busy++
	value, err := wasm.Await(s.js.Call(method, args...))
	s.busy--
	rejection, rejected := errors.AsType[js.Error](err)
	if !rejected {
		return value, nil
	}
	switch name := rejection.Get("name").String(); name {
	case "Missing":
		return value, fs.ErrNotExist
	case "Behind":
		return value, store.ErrBehind
	case "QuotaExceededError":
		return value, words.Errorf("this browser's storage is full; export some games and delete them")
	default:
		return value, words.Errorf("this browser refuses to store games for this site (%s)", name)
	}
}

func infoOf(v js.Value) store.Info {
	return store.Info{Name: path.Base(v.Get("name").String()), Size: int64(v.Get("size").Float()), Changed: time.UnixMilli(int64(v.Get("changed").Float()))}
}

func (s *storage) Stat(name string) (store.Info, error) {
	v, err := s.call("stat", name)
	if err != nil {
		return store.Info{}, err
	}
	return infoOf(v), nil
}

func (s *storage) Read(name string) ([]byte, error) {
	v, err := s.call("read", name)
	return wasm.FromBytes(v), err
}

func (s *storage) List(folder string) (infos []store.Info, err error) {
	v, err := s.call("list", folder)
	for i := 0; err == nil && i < v.Length(); i++ {
		infos = append(infos, infoOf(v.Index(i)))
	}
	return infos, err
}

func (s *storage) Replace(name string, data []byte) error {
	_, err := s.call("replace", name, wasm.Bytes(data))
	return err
}

func (s *storage) WriteAt(name string, offset int64, data []byte) error {
	_, err := s.call("append", name, offset, wasm.Bytes(data))
	return err
}

func (s *storage) Remove(name string) error {
	_, err := s.call("remove", name)
	return err
}

func (s *storage) Lock() (unlock func(), err error) {
	s.mu.Lock()
	release, err := s.call("lock")
	if err != nil {
		s.mu.Unlock()
		return nil, err
	}
	return func() {
		release.Invoke()
		s.mu.Unlock()
	}, nil
}

func (s *storage) Path(name string) string { return name }
