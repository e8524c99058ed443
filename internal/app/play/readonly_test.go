package play_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/store/disk"
)

// readOnly refuses to write even for root, whom no file's mode stops.
type readOnly struct{ store.FS }

var errReadOnly = errors.New("read-only")

func (readOnly) Replace(string, []byte) error        { return errReadOnly }
func (readOnly) WriteAt(string, int64, []byte) error { return errReadOnly }
func (readOnly) Remove(string) error                 { return errReadOnly }

func TestAReadOnlyFolderCanBeLookedAt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files := disk.Folder(t.TempDir())
		session := playtest.Start(t, play.NewLibrary(store.New(files), playtest.Race), "race", options{Goal: 9})
		playtest.Do(t, session, "2")
		session.Pause(true)
		check(t, session.Checkpoint("kept"))

		library := play.NewLibrary(store.New(readOnly{files}), playtest.Race)
		for _, name := range []string{session.ID(), "kept"} {
			saved, err := library.Find("race", name)
			check(t, err)
			copied := playtest.Open(t, library, saved.ID)
			copied.Pause(false)
			pass(time.Second)
			wantClock(t, 1000, false, copied)
			if err := copied.Do(t.Context(), play.AnyRevision, "1"); !errors.Is(err, play.ErrUnsaved) || !errors.Is(err, errReadOnly) {
				t.Errorf("a move in %s: %v", name, err)
			}
			wantTotal(t, copied, 2)
		}
	})
}
