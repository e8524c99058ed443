package play_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/store/disk"
)

type options = playtest.RaceOptions

// race runs a test on a new game, with a clock that moves only when all wait.
func race(t *testing.T, o options, test func(*testing.T, *play.Library, *play.Session)) {
	synctest.Test(t, func(t *testing.T) {
		library := play.NewLibrary(disk.Store(t.TempDir()), playtest.Race)
		test(t, library, playtest.Start(t, library, "race", o))
	})
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func wantTotal(t *testing.T, session *play.Session, want int) {
	t.Helper()
	if got := session.State().View; got != want {
		t.Fatalf("the total is %v, want %d", got, want)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func path(library *play.Library, id string) string {
	return filepath.Join(library.Store().Dir(), id+store.Extension)
}

func TestRaceConforms(t *testing.T) {
	playtest.Conform(t, playtest.Race, options{Goal: 20}, 40, func(play.State) []string { return []string{"1", "2"} })
}

func TestTheClockCountsOnlyPlay(t *testing.T) {
	race(t, options{Goal: 3}, func(t *testing.T, library *play.Library, session *play.Session) {
		pass(2 * time.Second)
		session.Pause(true)
		pass(time.Minute)
		playtest.Do(t, session, "1")
		pass(3 * time.Second)
		session.Close()
		pass(time.Minute)
		session = playtest.Open(t, library, session.ID())
		pass(4 * time.Second)
		playtest.Do(t, session, "2")
		pass(time.Minute)
		if state := session.State(); state.Millis != 9000 || state.Running || !state.Over {
			t.Errorf("state: %+v", state)
		}
		if best, err := library.Store().BestTimes(); err != nil || len(best["race/3"]) != 1 || best["race/3"][0].Millis != 9000 {
			t.Errorf("best times: %v, %v", best, err)
		}
	})
}

func TestTwoSessionsShareAGame(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, library *play.Library, first *play.Session) {
		second := playtest.Open(t, library, first.ID())
		check(t, first.Do(t.Context(), 0, "2"))
		if err := second.Do(t.Context(), 0, "1"); !errors.Is(err, play.ErrStale) {
			t.Fatalf("a move for an earlier position: %v", err)
		}
		check(t, library.Rename(first.ID(), " Ours "))
		check(t, second.Do(t.Context(), 1, "1"))
		<-first.Changed()
		pass(time.Second)
		<-first.Changed()
		if wantTotal(t, first, 3); first.State().Name != "Ours" {
			t.Errorf("state: %+v", first.State())
		}
	})
}

func TestTheComputerMovesOnce(t *testing.T) {
	race(t, options{Goal: 9, Computer: true}, func(t *testing.T, library *play.Library, session *play.Session) {
		check(t, session.Do(t.Context(), 0, "2"))
		other := playtest.Open(t, library, session.ID())
		if !session.State().Thinking || !other.State().Thinking {
			t.Error("nobody thinks")
		}
		check(t, session.Settle(t.Context()))
		wantTotal(t, session, 3)
		pass(time.Minute)
		wantTotal(t, other, 3)
	})
}

func TestRealTime(t *testing.T) {
	race(t, options{Goal: 99, RealTime: true}, func(t *testing.T, library *play.Library, session *play.Session) {
		pass(time.Minute)
		wantTotal(t, session, 0)
		session.Pause(false)
		pass(3500 * time.Millisecond)
		session.Pause(true)
		pass(time.Minute)
		session.Pause(false)
		pass(500 * time.Millisecond)
		wantTotal(t, session, 4)

		playtest.Do(t, playtest.Open(t, library, session.ID()), "2")
		pass(10500 * time.Millisecond)
		wantTotal(t, session, 16) // and not 26, as if both drove it
	})
}

func TestAMoveEndsAdvice(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, _ *play.Library, session *play.Session) {
		ended := make(chan error)
		go func() { ended <- session.Ask(t.Context(), "left for ever", func(any) {}) }()
		pass(time.Second)
		playtest.Do(t, session, "2")
		if err := <-ended; !errors.Is(err, play.ErrStale) {
			t.Errorf("the advice ended with %v", err)
		}
		if left := playtest.Ask(t, session, playtest.Left, ""); left != 7 {
			t.Errorf("%d are left", left)
		}
	})
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	race(t, options{Goal: 9, Computer: true}, func(t *testing.T, library *play.Library, session *play.Session) {
		check(t, session.Do(t.Context(), 0, "2"))
		// A lock that cannot be opened fails every write.
		lock := filepath.Join(filepath.Dir(library.Store().Dir()), "lock")
		check(t, errors.Join(os.Remove(lock), os.Symlink(filepath.Join(lock, "nowhere"), lock)))
		pass(time.Minute)
		if state := session.State(); !state.Paused || !strings.Contains(state.Trouble.String(), "could not be saved") {
			t.Errorf("after the computer's move: %+v", state)
		}
		if err := session.Do(t.Context(), 1, "2"); !errors.Is(err, play.ErrUnsaved) {
			t.Errorf("a person's move: %v", err)
		}
		wantTotal(t, session, 2)

		check(t, os.Remove(lock))
		session.Pause(false)
		check(t, session.Settle(t.Context()))
		wantTotal(t, playtest.Open(t, library, session.ID()), 3)
	})
}

func TestADamagedGameIsLeftAloneAndHidesNoOther(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, library *play.Library, session *play.Session) {
		sound := playtest.Start(t, library, "race", options{Goal: 5})
		text, err := library.Export(session.ID())
		check(t, err)
		text = append(text, `{"move":"7","ms":0}`+"\n"...)
		check(t, os.WriteFile(path(library, session.ID()), text, 0o600))

		_, opening := library.Open(session.ID())
		_, _, importing := library.Import(bytes.NewReader(text))
		for _, err := range []error{opening, importing, session.Do(t.Context(), 0, "1"), library.Rename(session.ID(), "x")} {
			if !errors.Is(err, store.ErrDamaged) || !strings.Contains(err.Error(), `entry 1, "7": add 1 or 2`) {
				t.Errorf("got %v", err)
			}
		}
		pass(time.Minute)
		session.Close()
		if after, _ := os.ReadFile(path(library, session.ID())); !bytes.Equal(after, text) {
			t.Errorf("the file became\n%s", after)
		}
		list, err := library.List()
		check(t, err)
		for _, listing := range list {
			if len(list) != 2 || (listing.Problem == "") != (listing.ID == sound.ID()) {
				t.Errorf("list: %+v", list)
			}
		}
	})
}

func TestACheckpointStaysAsItWas(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, library *play.Library, session *play.Session) {
		playtest.Do(t, session, "2")
		check(t, session.Checkpoint("Kept"))
		playtest.Do(t, session, "2")
		for range 2 {
			kept, err := library.Find("race", "kept")
			check(t, err)
			loaded := playtest.Open(t, library, kept.ID)
			wantTotal(t, loaded, 2)
			playtest.Do(t, loaded, "1")
		}
		if _, err := library.Find("chess", "kept"); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("among another game's saves: %v", err)
		}
		if session.Checkpoint("a\x1b[2J") == nil || session.Checkpoint(strings.Repeat("n", 81)) == nil {
			t.Error("a bad name was taken")
		}
	})
}

func TestTheClockNeverRunsBackwards(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, library *play.Library, first *play.Session) {
		pass(time.Minute)
		second := playtest.Open(t, library, first.ID())
		first.Close()
		playtest.Do(t, second, "1")
		if ms := second.State().Millis; ms != 60_000 {
			t.Errorf("after the first session saved a minute, the second is at %d ms", ms)
		}
	})
	race(t, options{Goal: 9, RealTime: true}, func(t *testing.T, library *play.Library, session *play.Session) {
		session = importWith(t, library, session, `{"move":"1","ms":5000}`, `{"move":"1","ms":10}`)
		session.Pause(false)
		pass(1500 * time.Millisecond)
		if wantTotal(t, session, 3); session.State().Millis != 6500 {
			t.Errorf("state: %+v", session.State())
		}
	})
}

// importWith opens a copy of a game that has more lines.
func importWith(t *testing.T, library *play.Library, session *play.Session, lines ...string) *play.Session {
	t.Helper()
	text, err := library.Export(session.ID())
	check(t, err)
	id, _, err := library.Import(strings.NewReader(string(text) + strings.Join(lines, "\n")))
	check(t, err)
	return playtest.Open(t, library, id)
}

func TestAnImportedNameIsOneShortLine(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, library *play.Library, session *play.Session) {
		session = importWith(t, library, session, `{"name":"a\u001b[2J\n\u202e`+strings.Repeat("é", 9000)+`","ms":0}`)
		listing, err := library.Find("", session.ID())
		check(t, err)
		if want := "a [2J  " + strings.Repeat("é", 73); session.State().Name != want || listing.Name != want {
			t.Errorf("the names are %q and %q", session.State().Name, listing.Name)
		}
	})
}

func TestEndlessAdviceIsStopped(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, _ *play.Library, session *play.Session) {
		if err := session.Ask(t.Context(), "left for ever", func(any) {}); err == nil || err.Error() != "no answer was found in 5 minutes" {
			t.Errorf("got %v", err)
		}
	})
}
