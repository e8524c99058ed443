package play_test

import (
	"testing"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/app/store"
)

func wantClock(t *testing.T, millis int64, paused bool, sessions ...*play.Session) {
	t.Helper()
	for i, session := range sessions {
		if state := session.State(); state.Millis != millis || state.Paused != paused {
			t.Errorf("session %d is at %d ms, paused %v; want %d, %v", i, state.Millis, state.Paused, millis, paused)
		}
	}
}

func TestAPauseOutlastsTheSession(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, library *play.Library, session *play.Session) {
		pass(1500 * time.Millisecond)
		session.Pause(true)
		for range 2 {
			session.Close()
			pass(time.Hour)
			session = playtest.Open(t, library, session.ID())
			wantClock(t, 1500, true, session)
		}
	})
}

func TestTwoSessionsShareOneClock(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, library *play.Library, first *play.Session) {
		pass(45 * time.Second)
		second := playtest.Open(t, library, first.ID())
		wantClock(t, 45_000, false, first, second)
		playtest.Do(t, second, "1")
		pass(time.Second)
		wantClock(t, 46_000, false, first, second)
		first.Pause(true)
		pass(time.Minute)
		wantClock(t, 46_000, true, first, second)
		second.Pause(false)
		pass(time.Second)
		second.Close()
		pass(time.Second)
		if state := first.State(); state.Paused || state.Millis < 47_800 || state.Millis > 48_000 {
			t.Errorf("after the keeper closed: %+v", state)
		}
	})
}

func TestRealTimeStopsWhenItsKeeperDies(t *testing.T) {
	race(t, options{Goal: 99, RealTime: true}, func(t *testing.T, library *play.Library, session *play.Session) {
		session.Close()
		library.Store().SetClock(session.ID(), store.Clock{Keeper: "killed", Millis: 700, At: time.Now()})
		session = playtest.Open(t, library, session.ID())
		pass(time.Minute)
		wantClock(t, 700, true, session)
		wantTotal(t, session, 0)
	})
}
