package store_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/store/disk"
)

const header = `{"petak":1,"game":"chess","created":"2026-01-02T03:04:05Z","start":{}}` + "\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(text string) store.Record {
	r, _, err := store.ReadRecord(strings.NewReader(text))
	return must(r, err)
}

// withFile returns a store that holds text as the game "g".
func withFile(t *testing.T, text string) (s *store.Store, path string) {
	t.Helper()
	s = disk.Store(t.TempDir())
	path = filepath.Join(s.Dir(), "g"+store.Extension)
	if err := errors.Join(os.MkdirAll(s.Dir(), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return s, path
}

func open(t *testing.T, s *store.Store) (l *store.Log, moves []string) {
	t.Helper()
	l, r, err := s.Open("g")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range r.Entries {
		moves = append(moves, entry.Move)
	}
	return l, moves
}

func TestARecordReadsBack(t *testing.T) {
	s, name := disk.Store(t.TempDir()), "../<b>Ana</b>\n"
	id := must(s.Create(store.Record{
		Header:  store.Header{Game: "chess", Start: json.RawMessage("{\n\"fen\": \"x\"}")},
		Entries: []store.Entry{{Move: "e4", Millis: 1500}, {Name: &name}},
	}))
	files := must(s.Files())
	if len(files) != 1 || files[0].ID != id {
		t.Fatalf("files: %v", files)
	}
	const want = `{"petak":1,"game":"chess","created":"0001-01-01T00:00:00Z","start":{"fen":"x"}}
{"move":"e4","ms":1500}
{"name":"../<b>Ana</b>\n","ms":0}
`
	if got := string(must(os.ReadFile(files[0].Path))); got != want {
		t.Errorf("the file holds\n%s", got)
	}
	onWindows := "\uFEFF\r\n" + strings.ReplaceAll(want, "\n", "\r\n\r\n")
	if r := read(onWindows); r.Name() != name || string(must(r.Bytes())) != want {
		t.Errorf("read back: %+v", r)
	}
	if err := s.Delete(id); err != nil || !errors.Is(s.Delete(id), store.ErrNotFound) {
		t.Errorf("deleting: %v", err)
	}
}

func TestACrashAtAnyByteKeepsTheEarlierMoves(t *testing.T) {
	const saved, last = header + `{"move":"e4","ms":1}` + "\n", `{"move":"a long move","ms":2}` + "\n"
	for cut := range len(last) + 1 {
		s, _ := withFile(t, saved+last[:cut])
		l, _ := open(t, s)
		if err := l.Append(store.Entry{Move: "d4"}); err != nil {
			t.Fatal(err)
		}
		want := []string{"e4", "d4"}
		if cut >= len(last)-1 {
			want = []string{"e4", "a long move", "d4"}
		}
		if _, got := open(t, s); !slices.Equal(got, want) {
			t.Errorf("cut at %d: moves %q", cut, got)
		}
	}
}

func TestAnExportWithATornLine(t *testing.T) {
	const saved = header + `{"move":"e4","ms":1}` + "\n"
	for text, want := range map[string]bool{saved: false, saved + `{"mo`: true, saved + "\x00\x00": true, strings.ReplaceAll(saved, "\n", "\r"): false} {
		if r, torn, err := store.ReadRecord(strings.NewReader(text)); err != nil || torn != want || len(r.Entries) != 1 {
			t.Errorf("%q: %+v, torn %v, %v", text, r, torn, err)
		}
	}
}

func TestReadingNeedsNoLock(t *testing.T) {
	s, _ := withFile(t, header+`{"move":"e4","ms":1}`)
	if _, moves := open(t, s); len(moves) != 1 || len(must(s.Files())) != 1 {
		t.Errorf("moves %q", moves)
	}
	if _, err := os.Stat(filepath.Join(s.Dir(), "../lock")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading took the lock: %v", err)
	}
}

func TestDocuments(t *testing.T) {
	for _, s := range []*store.Store{disk.Store(t.TempDir()), store.Memory()} {
		folder, names := store.Folder[[]int]{Name: "lists", Version: 1}, []string{"../a.b", "100%", "Cat", "cat", "kucing é"}
		for i, name := range slices.Concat(names, names) {
			must(0, folder.Update(s, name, func(list *[]int, _ bool) error {
				*list = append(*list, i)
				return nil
			}))
		}
		documents := must(s.Documents("lists"))
		for i, name := range names {
			if list, found, err := folder.Get(s, name); documents[i].Name != name || !found || err != nil || !slices.Equal(list, []int{i, i + 5}) {
				t.Errorf("%q is listed as %q, and holds %v, %v", name, documents[i].Name, list, err)
			}
		}
		must(0, store.Folder[string]{Name: "lists", Version: 2}.Put(s, "cat", "newer"))
		if err := folder.Update(s, "cat", func(*[]int, bool) error { return nil }); !errors.Is(err, store.ErrNewer) {
			t.Errorf("a newer document: %v", err)
		}
		must(0, s.Remove("lists", "cat"))
		if _, found, err := folder.Get(s, "cat"); found || err != nil || s.Write("..", "a", nil) == nil || s.Write("lists", "", nil) == nil {
			t.Errorf("found %v, %v, or a bad name was taken", found, err)
		}
	}
}

func TestWritersLoseNothing(t *testing.T) {
	s, _ := withFile(t, header)
	var want []string
	var writers sync.WaitGroup
	for _, writer := range "abc" {
		l, _ := open(t, disk.Store(filepath.Dir(s.Dir())))
		var moves []string
		for i := range 10 {
			moves = append(moves, string(writer)+strconv.Itoa(i))
		}
		want = append(want, moves...)
		writers.Go(func() {
			for _, move := range moves {
				err := l.Append(store.Entry{Move: move})
				for errors.Is(err, store.ErrBehind) {
					must(l.News())
					err = l.Append(store.Entry{Move: move})
				}
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	if _, got := open(t, s); !slices.Equal(slices.Sorted(slices.Values(got)), want) {
		t.Errorf("moves %q", got)
	}
}

func TestABadFileIsNamedAndLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "line 1: damaged",
		"1. e4 e5\n":                          "line 1: damaged",
		`{"petak":3,"other":[]}` + "\n":       "newer Petak: it has format 3",
		header + "{\"move\":\n{}\n":           "line 2: damaged",
		header + "\n{\"mov\":\"e4\"}\n":       `line 3: damaged saved game: json: unknown field "mov"`,
		header + "null\n":                     `line 2: damaged saved game: "null" is not an entry`,
		header + "my notes":                   `line 2: damaged saved game: "my notes" is not an entry`,
		header + `{"ms":1}{"ms":2}` + "\n":    "follows the entry",
		header + `{"move":"","ms":-1}` + "\n": "no time on a clock",
	} {
		s, path := withFile(t, text)
		if _, _, err := s.Open("g"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
		if after := string(must(os.ReadFile(path))); after != text {
			t.Errorf("%q became %q", text, after)
		}
	}
}

func TestAFileChangedUnderAnOpenGame(t *testing.T) {
	const e4, d4 = `{"move":"e4","ms":1}` + "\n", `{"move":"d4","ms":1}` + "\n"
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"shorter":          {header, store.ErrEdited},
		"as long":          {header + d4, store.ErrEdited},
		"longer by a line": {header + d4 + e4, store.ErrEdited},
		"longer by a byte": {header + `{"move":"Nf3","ms":10}`, store.ErrEdited},
		"only grown":       {header + e4 + d4, store.ErrBehind},
	} {
		s, path := withFile(t, header+e4)
		l, _ := open(t, s)
		// A file's time is coarse, and a person is slower than a test.
		must(0, errors.Join(os.WriteFile(path, []byte(c.text), 0o600), os.Chtimes(path, time.Time{}, time.Now().Add(time.Minute))))
		if err := l.Append(store.Entry{Move: "e5"}); !errors.Is(err, c.want) || string(must(os.ReadFile(path))) != c.text {
			t.Errorf("%s: %v, and the file holds\n%s", name, err, must(os.ReadFile(path)))
		}
		if _, err := l.News(); errors.Is(err, store.ErrEdited) != errors.Is(c.want, store.ErrEdited) {
			t.Errorf("%s: the news: %v", name, err)
		}
		if err := errors.Join(s.Delete("g"), l.Append(store.Entry{Move: "e5"})); !errors.Is(err, store.ErrNotFound) || len(must(s.Files())) > 0 {
			t.Errorf("after it was deleted: %v", err)
		}
	}
}

func TestAPowerCutLeavesZeros(t *testing.T) {
	s, _ := withFile(t, header+strings.Repeat("\x00", 40))
	l, _ := open(t, s)
	must(0, l.Append(store.Entry{Move: "e4"}))
	if _, moves := open(t, s); !slices.Equal(moves, []string{"e4"}) {
		t.Errorf("moves %q", moves)
	}
}

func TestNoIDBecomesAPath(t *testing.T) {
	s, _ := withFile(t, header)
	for _, id := range []string{"", "../games/g", "./g", `..\games\g`, filepath.Join(s.Dir(), "g"), "g\x00"} {
		if _, _, err := s.Open(id); !errors.Is(err, store.ErrNotFound) || !errors.Is(s.Delete(id), store.ErrNotFound) {
			t.Errorf("%q: %v", id, err)
		}
	}
	if _, err := s.Create(store.Record{Header: store.Header{Game: "../x"}}); err == nil {
		t.Error("a game's name became a path")
	}
}

func TestBestTimes(t *testing.T) {
	s := disk.Store(t.TempDir())
	for i := range 2 * store.BestKept {
		for _, millis := range []int64{int64(100 - i), 1} {
			if err := s.AddBest("turtle", store.Best{ID: strconv.Itoa(i), Millis: millis}); err != nil {
				t.Fatal(err)
			}
		}
	}
	if times := must(s.BestTimes())["turtle"]; len(times) != store.BestKept || times[0].Millis != 81 || times[9].Millis != 90 {
		t.Errorf("times: %v", times)
	}
	for _, text := range []string{"{", `{"petak":2}`} {
		if err := os.WriteFile(filepath.Join(s.Dir(), "../best-times.json"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if s.AddBest("turtle", store.Best{}) == nil || string(must(os.ReadFile(filepath.Join(s.Dir(), "../best-times.json")))) != text {
			t.Errorf("%q was written over", text)
		}
	}
}

func FuzzReadRecord(f *testing.F) {
	f.Add(header + `{"move":"e4","ms":3}` + "\n" + `{"name":"x","ms":4}`)
	f.Fuzz(func(t *testing.T, text string) {
		r, _, err := store.ReadRecord(strings.NewReader(text))
		if err != nil {
			return
		}
		once, err := r.Bytes()
		if err != nil {
			return // a date that JSON reads but will not write
		}
		if twice := must(read(string(once)).Bytes()); !bytes.Equal(once, twice) {
			t.Fatalf("%q became %q", once, twice)
		}
	})
}
