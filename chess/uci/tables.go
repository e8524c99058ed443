package uci

import (
	"io"

	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/syzygy"
)

// tableSources says where the engine finds endgame tables.
type tableSources struct {
	syzygyPath string
	own        bool // those that Petak has built and kept
}

// openTables is what the engine probes. It stays at one address while its files
// are opened again, so that the Searcher can be kept.
type openTables struct {
	endgame.ForEngine
	files []io.Closer
}

// open looks for the tables afresh, so it finds those built since the last time.
func (t *openTables) open(sources tableSources) error {
	t.close()
	var (
		probers []endgame.Prober
		err     error
	)
	if sources.syzygyPath != "" {
		var tables *syzygy.Tables
		if tables, err = syzygy.Open(sources.syzygyPath); err == nil {
			probers, t.files = append(probers, tables), append(t.files, tables)
		}
	}
	if sources.own {
		kept := endgame.Open(endgame.Options{Folder: endgame.DefaultFolder()})
		probers, t.files = append(probers, kept), append(t.files, kept)
	}
	t.Prober = endgame.Chain(probers...)
	return err
}

func (t *openTables) close() {
	for _, file := range t.files {
		_ = file.Close() // they were only read
	}
	t.files = nil
}

func setSyzygyPath(s *settings, path string) error {
	var trial openTables
	defer trial.close()
	err := trial.open(tableSources{syzygyPath: path})
	if err == nil {
		s.tables.syzygyPath = path
	}
	return err
}
