package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"
)

// bestKept is how many times each contest remembers.
const bestKept = 10

// Best is one win in a table of best times.
type Best struct {
	ID     string    `json:"id"` // the game, which may have been deleted since
	Millis int64     `json:"ms"`
	Date   time.Time `json:"date"`
}

type bestFile struct {
	Version  int               `json:"petak"`
	Contests map[string][]Best `json:"contests"`
}

const (
	bestName    = "best-times.json"
	bestVersion = 1
)

// BestTimes returns the fastest wins of each contest, the fastest first.
func (s *Store) BestTimes() (map[string][]Best, error) {
	var file bestFile
	text, err := s.fs.Read(bestName)
	if err == nil {
		err = json.Unmarshal(text, &file)
	}
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: %w", s.fs.Path(bestName), err)
	case file.Version > bestVersion:
		return nil, fmt.Errorf("%s: %w", s.fs.Path(bestName), ErrNewer)
	case file.Contests == nil:
		return map[string][]Best{}, nil
	}
	return file.Contests, nil
}

// AddBest enters a win in a contest. A game counts once, for its first win.
func (s *Store) AddBest(contest string, win Best) error {
	return s.locked(func() error {
		contests, err := s.BestTimes()
		if err != nil || slices.ContainsFunc(contests[contest], func(b Best) bool { return b.ID == win.ID }) {
			return err
		}
		times := append(contests[contest], win)
		slices.SortStableFunc(times, func(a, b Best) int { return cmp.Compare(a.Millis, b.Millis) })
		contests[contest] = times[:min(len(times), bestKept)]
		text, err := json.MarshalIndent(bestFile{bestVersion, contests}, "", "  ")
		if err != nil {
			return err
		}
		return s.fs.Replace(bestName, append(text, '\n'))
	})
}
