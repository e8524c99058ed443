package store

import (
	"encoding/json"
	"time"
)

// Clock is how a game's clock stands between moves, for all who have the game
// open, and for whoever opens it next. No move rests on it, so one that cannot
// be read or written is done without.
type Clock struct {
	Keeper string    `json:"keeper"` // the session that runs it, or "" once that has closed
	Millis int64     `json:"ms"`
	At     time.Time `json:"at"` // when it showed that
	Paused bool      `json:"paused"`
}

func clockFile(id string) string { return "clocks/" + id + ".json" }

// Clock returns the clock of a saved game, or the zero value.
func (s *Store) Clock(id string) (c Clock) {
	if text, err := s.fs.Read(clockFile(id)); err != nil || json.Unmarshal(text, &c) != nil {
		return Clock{}
	}
	return c
}

// SetClock reports whether it has kept the clock of a saved game.
func (s *Store) SetClock(id string, c Clock) bool {
	text, err := json.Marshal(c)
	return err == nil && s.fs.Replace(clockFile(id), text) == nil
}

// ClearClock forgets the clock of a saved game.
func (s *Store) ClearClock(id string) { _ = s.fs.Remove(clockFile(id)) }
