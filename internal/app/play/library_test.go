package play_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/app/store"
)

// counted returns a library of races, and how many of them have been replayed.
func counted() (*play.Library, *int) {
	kind, opened := playtest.Race, new(0)
	kind.Open = func(l *play.Library, start json.RawMessage) (play.Game, error) {
		*opened++
		return playtest.Race.Open(l, start)
	}
	return play.NewLibrary(store.Memory(), kind), opened
}

func TestOneGameIsFoundWithoutReplayingTheOthers(t *testing.T) {
	library, opened := counted()
	var id string
	for range 20 {
		var err error
		id, err = library.Create(t.Context(), "race", options{Goal: 9})
		check(t, err)
	}
	check(t, library.Rename(id, "Ours"))
	*opened = 0
	_, byID := library.Find("race", id)
	_, byName := library.Find("", "ours")
	_, latest := library.Latest("race")
	if check(t, errors.Join(byID, byName, latest)); *opened != 3 {
		t.Errorf("%d games were replayed", *opened)
	}
}

func TestAFinishedGameIsReplayedOnlyOnce(t *testing.T) {
	library, opened := counted()
	const header = `{"petak":1,"game":"race","start":{"Goal":1}}` + "\n"
	for range 20 {
		_, _, err := library.Import(strings.NewReader(header + `{"move":"1","ms":0}`))
		check(t, err)
	}
	for _, want := range []int{20, 0} {
		*opened = 0
		if _, err := library.Latest("race"); !errors.Is(err, store.ErrNotFound) || *opened != want {
			t.Errorf("%d games were replayed, want %d: %v", *opened, want, err)
		}
	}
}

func TestAFinishedGameThatChangesIsLookedAtAgain(t *testing.T) {
	race(t, options{Goal: 1}, func(t *testing.T, library *play.Library, session *play.Session) {
		start, err := library.Export(session.ID())
		check(t, err)
		playtest.Do(t, session, "1")
		if list, err := library.Unfinished(9); len(list) != 0 || err != nil {
			t.Errorf("got %v, %v", list, err)
		}
		check(t, os.WriteFile(path(library, session.ID()), start, 0o600))
		if latest, err := library.Latest("race"); latest.ID != session.ID() || err != nil {
			t.Errorf("got %v, %v", latest, err)
		}
	})
}

func TestADamagedLatestGameIsNotPassedOver(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, library *play.Library, _ *play.Session) {
		for text, line := range map[string]string{
			"junk\n": "line 1: ",
			`{"petak":1,"game":"race","start":{"Goal":9}}` + "\n\n" + `{"move":"7","ms":0}`: "line 3: ",
		} {
			file := path(library, "race-latest")
			check(t, errors.Join(os.WriteFile(file, []byte(text), 0o600), os.Chtimes(file, time.Time{}, time.Unix(1<<32, 0))))
			if latest, err := library.Latest("race"); err == nil || !strings.HasPrefix(err.Error(), line) || latest.File != file {
				t.Errorf("%q: %+v, %v", text, latest, err)
			}
		}
	})
}

func TestAdviceHoldsUpNothing(t *testing.T) {
	race(t, options{Goal: 9}, func(t *testing.T, library *play.Library, session *play.Session) {
		for range 4*runtime.GOMAXPROCS(0) + 8 {
			go playtest.Left.Ask(t.Context(), session, "for ever", func(int) {}) //nolint:errcheck // the test's end stops it
		}
		pass(time.Second)
		began := time.Now()
		playtest.Do(t, playtest.Start(t, library, "race", options{Goal: 5}), "1")
		if twice, err := playtest.Double.Use(t.Context(), library, 4); twice != 8 || err != nil || time.Since(began) > 0 {
			t.Errorf("got %d, %v, after %v", twice, err, time.Since(began))
		}
	})
}

func TestTheHeaderRisesWithTheGame(t *testing.T) {
	race(t, options{Goal: 200}, func(t *testing.T, library *play.Library, session *play.Session) {
		for version, command := range []string{playtest.Ones.With(100), "ONES 1"} {
			playtest.Do(t, session, command)
			if text, _ := library.Export(session.ID()); !bytes.HasPrefix(text, fmt.Appendf(nil, `{"petak":%d,`, version+1)) {
				t.Errorf("after %s: %.20s", command, text)
			}
		}
		playtest.Do(t, session, "2")
		wantTotal(t, playtest.Open(t, library, session.ID()), 103)
		if err := session.Do(t.Context(), play.AnyRevision, "ones 1 2"); err == nil || err.Error() != `"1 2" cannot follow ones` {
			t.Errorf("a bad argument: %v", err)
		}
	})
}
