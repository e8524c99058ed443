package play

import (
	"time"

	"github.com/petak/petak/internal/app/store"
)

// A game has one clock, however many sessions have it open. The session that was
// used last keeps it: it writes a [store.Clock] at each pause and every so often,
// and it alone drives real time. The others follow what it writes, and one of
// them takes over when it closes or falls silent.

const (
	// missedBeats is how many writes a keeper may miss before it is taken for dead.
	missedBeats = 3
	// clockSlack is how far a follower's clock may differ before it is set.
	clockSlack = 100 * time.Millisecond
	// keeperFirst is how long a follower leaves the computer's move to the keeper,
	// which may hold a move that was typed ahead.
	keeperFirst = 3 * time.Second
)

// beat is how often a running clock is written, and so the most that a crash loses.
func (s *Session) beat() time.Duration {
	if s.game.Summary().RealTime {
		return time.Second
	}
	return 10 * time.Second
}

// keepClock makes this session the keeper.
func (s *Session) keepClock() {
	s.follows, s.written = false, time.Now()
	if s.game.Summary().Over {
		s.library.store.ClearClock(s.id)
		return
	}
	if s.paused {
		s.clock.run(false) // before the write, which takes time
	}
	clock := store.Clock{Keeper: s.name, Millis: s.clock.read().Milliseconds(), At: s.written, Paused: s.paused}
	s.unshared = !s.library.store.SetClock(s.id, clock)
}

// followClock takes in what another keeper has written.
func (s *Session) followClock() {
	if s.game.Summary().Over {
		return
	}
	shared := s.library.store.Clock(s.id)
	played, age := time.Duration(shared.Millis)*time.Millisecond, time.Since(shared.At)
	kept := shared.Keeper != "" && !s.unshared && (shared.Paused || age < missedBeats*s.beat())
	switch {
	case kept && shared.Keeper != s.name:
		if !shared.Paused {
			played += max(0, age)
		}
		if !s.follows || s.paused != shared.Paused || (s.clock.read()-max(played, s.record.Clock())).Abs() > clockSlack {
			s.follows = true
			s.setClock(played, shared.Paused)
		}
	case s.follows:
		// Real time goes back to the keeper's last word, since nobody has driven it since.
		realTime := s.game.Summary().RealTime
		if !realTime {
			played = max(played, s.clock.read())
		}
		s.follows = false
		s.setClock(played, shared.Paused || realTime)
		s.keepClock()
	case s.clock.running() && time.Since(s.written) >= s.beat():
		s.keepClock()
	}
}

func (s *Session) setClock(played time.Duration, paused bool) {
	s.clock.set(max(played, s.record.Clock()))
	s.paused = paused
	s.reschedule()
	s.notify()
}

// dropOut stops a session that can no longer follow its file. The clock stays as
// it is for those who can.
func (s *Session) dropOut(why error) {
	s.paused, s.follows, s.trouble = true, true, why
	s.reschedule()
	s.notify()
}

// leaveClock saves the time played, and a pause, for the next session.
func (s *Session) leaveClock() {
	if _, err := s.catchUp(); err != nil {
		return // it was deleted or replaced
	}
	s.followClock()
	if s.follows || s.game.Summary().Over {
		return
	}
	clock := s.clock.read()
	if clock >= s.record.Clock()+time.Second && !s.record.Checkpoint {
		// No move rests on this, and if the log is behind its clock is newer.
		_ = s.log.Append(store.Entry{Millis: clock.Milliseconds()})
	}
	if s.paused && !s.game.Summary().RealTime {
		s.library.store.SetClock(s.id, store.Clock{Millis: clock.Milliseconds(), At: time.Now(), Paused: true})
	} else {
		s.library.store.ClearClock(s.id)
	}
}
