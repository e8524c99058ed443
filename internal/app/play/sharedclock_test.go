package play_test

import (
	"encoding/json"
	"testing"
	"testing/synctest"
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

func TestTwoSessionsPlayOnThroughANewHeader(t *testing.T) {
	race(t, options{Goal: 200}, func(t *testing.T, library *play.Library, first *play.Session) {
		second := playtest.Open(t, library, first.ID())
		playtest.Do(t, first, playtest.Ones.With(101))
		pass(time.Second)
		wantClock(t, 1000, false, first, second)
		playtest.Do(t, second, "2")
		pass(time.Second)
		wantTotal(t, first, 103)
	})
}

// lateRace is a race that is played in real time from its first move on, as chess is once its clocks start.
type lateRace struct{ play.Game }

func (r lateRace) Summary() play.Summary {
	summary := r.Game.Summary()
	summary.RealTime = r.View() != 0
	return summary
}

func TestTheStartOfRealTimePausesNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		kind := playtest.Race
		kind.Open = func(l *play.Library, start json.RawMessage) (play.Game, error) {
			game, err := playtest.Race.Open(l, start)
			return lateRace{game}, err
		}
		library := play.NewLibrary(store.Memory(), kind)
		first := playtest.Start(t, library, "race", options{Goal: 9})
		pass(100 * time.Millisecond)
		second := playtest.Open(t, library, first.ID())
		pass(4950 * time.Millisecond) // so that the follower is the next to look
		playtest.Do(t, first, "1")
		pass(950 * time.Millisecond)
		wantClock(t, 6000, false, first, second)
	})
}

func TestTheKeeperMovesForTheComputer(t *testing.T) {
	race(t, options{Goal: 9, Computer: true}, func(t *testing.T, library *play.Library, session *play.Session) {
		check(t, session.Do(t.Context(), play.AnyRevision, "2"))
		session.Close()
		library.Store().SetClock(session.ID(), store.Clock{Keeper: "killed", At: time.Now()})
		session = playtest.Open(t, library, session.ID())
		pass(2 * time.Second)
		wantTotal(t, session, 2)
		pass(3 * time.Second) // and a follower does if it has died
		wantTotal(t, session, 3)
	})
}

func TestAWinEndsAnotherSessionsPause(t *testing.T) {
	race(t, options{Goal: 1}, func(t *testing.T, library *play.Library, first *play.Session) {
		first.Pause(true)
		playtest.Do(t, playtest.Open(t, library, first.ID()), "1")
		pass(time.Second)
		wantClock(t, 0, false, first)
	})
}

func TestADeletedGameLeavesNoClock(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, library *play.Library, session *play.Session) {
		check(t, library.Store().Delete(session.ID()))
		pass(time.Second)
		session.Close()
		if clock := library.Store().Clock(session.ID()); !clock.At.IsZero() {
			t.Errorf("it left %+v", clock)
		}
	})
}
