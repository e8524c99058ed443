package play

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
)

// followEvery is how soon a session shows another one's move.
const followEvery = 200 * time.Millisecond

// save appends moves that the game has just made, and takes them back if that
// fails or another session has moved first.
func (s *Session) save(entries ...store.Entry) error {
	for {
		err := s.write(entries)
		if err == nil {
			s.record.Entries = append(s.record.Entries, entries...)
			return nil
		}
		if errors.Is(err, store.ErrBehind) || errors.Is(err, store.ErrEdited) {
			var moved bool
			if moved, err = s.catchUp(); moved {
				return ErrStale
			}
		}
		if err != nil {
			err = cmp.Or(s.rebuild(), err)
			s.moved()
			return unsaved(err)
		}
	}
}

func unsaved(cause error) error { return words.Errorf("%s: %s", ErrUnsaved, cause) }

// write appends entries, under a newer header if the game has come to need one.
func (s *Session) write(entries []store.Entry) error {
	format := formatOf(s.game)
	if format <= s.record.Version {
		return s.log.Append(entries...)
	}
	record := s.record
	record.Version, record.Entries = format, slices.Concat(record.Entries, entries)
	err := s.log.Upgrade(record)
	if err == nil {
		s.record.Version = format
	}
	return err
}

// catchUp takes in what other sessions have saved, and reports whether that
// holds a move.
func (s *Session) catchUp() (moved bool, err error) {
	log, news, err := s.news()
	if err != nil {
		return false, err
	}
	known := len(s.record.Entries)
	s.record.Entries = append(s.record.Entries, news...)
	if moved = countMoves(news) > 0; moved {
		if err := s.rebuild(); err != nil {
			// The log stays behind, so nothing is ever saved after a bad move.
			s.record.Entries = s.record.Entries[:known]
			return false, err
		}
		if saved := s.record.Clock(); saved > s.clock.read() || s.game.Summary().Over {
			s.clock.set(saved)
		}
		s.paused = s.paused && !s.game.Summary().Over
		s.moved()
	} else if len(news) > 0 {
		// Another session, in closing, may have saved more time than this one has counted.
		if saved := s.record.Clock(); saved > s.clock.read() {
			s.clock.set(saved)
			s.reschedule()
		}
		s.notify()
	}
	s.log = log
	return moved, nil
}

// news returns the entries that others have saved, and the log as it stands after
// them. It reads on through a file that has been given a newer header.
func (s *Session) news() (*store.Log, []store.Entry, error) {
	log := *s.log
	news, err := log.News()
	if !errors.Is(err, store.ErrEdited) {
		return &log, news, err
	}
	reopened, record, openErr := s.library.store.Open(s.id)
	if openErr != nil || !record.Upgrades(s.record) {
		return nil, nil, err
	}
	s.record.Version = record.Version
	return reopened, record.Entries[len(s.record.Entries):], nil
}

// rebuild sets the game to what the record says.
func (s *Session) rebuild() error {
	game, err := s.library.replay(s.record)
	if err == nil {
		s.game, s.revision = game, countMoves(s.record.Entries)
	}
	return err
}

func (s *Session) follow() {
	ticker := time.NewTicker(followEvery)
	defer ticker.Stop()
	for {
		select {
		case <-s.life.Done():
			return
		case <-ticker.C:
		}
		s.mu.Lock()
		if _, err := s.catchUp(); err != nil && s.trouble == nil {
			s.dropOut(err)
		} else if err == nil && s.life.Err() == nil {
			s.followClock()
		}
		s.mu.Unlock()
	}
}

func countMoves(entries []store.Entry) int {
	moves := 0
	for _, entry := range entries {
		if entry.Move != "" {
			moves++
		}
	}
	return moves
}
