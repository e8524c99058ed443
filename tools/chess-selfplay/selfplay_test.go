package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/petak/petak/chess/engine"
)

func TestAnInterruptedRunResumesToTheSameFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.bin")
	fill := func() []byte {
		p := player{engine.NewSearcher(engine.Options{Hash: 1}), 1, 50}
		if err := p.fill(path, 5); err != nil {
			t.Fatal(err)
		}
		data, err := os.ReadFile(path)
		if err != nil || len(data) == 0 {
			t.Fatalf("%d bytes: %v", len(data), err)
		}
		return data
	}
	whole := fill()
	for _, length := range []int{7, len(whole)/2 + 1, len(whole)} {
		if err := os.Truncate(path, int64(length)); err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(fill(), whole) {
			t.Errorf("resuming from %d bytes gave another file", length)
		}
	}
}
