package endgame

import (
	"bytes"
	"context"
	"errors"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/petak/petak/chess"
)

const rookMatesInTwo = "k7/8/2K5/8/8/8/8/7R w - - 0 1"

// program stands for one run with a folder, and notes what it is told.
type program struct {
	*Tables
	built, warnings atomic.Int32
}

func run(t *testing.T, folder Folder, threads int) *program {
	p := &program{}
	p.Tables = Open(Options{
		Folder: folder, Threads: threads,
		Warn: func(error) { p.warnings.Add(1) },
		Progress: func(progress Progress) {
			if progress.Done < progress.Total {
				p.built.Add(1)
			}
		},
	})
	t.Cleanup(func() { p.Close() })
	return p
}

func (p *program) answers(t *testing.T) {
	t.Helper()
	mustBuild(t, p.Tables, material(t, "KRvK"))
	if r, err := Probe(p, position(t, rookMatesInTwo)); r.Mate != 2 || err != nil {
		t.Errorf("got %+v and %v", r, err)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestAKeptTableIsUsedAndALookUpBuildsNone(t *testing.T) {
	folder := Folder(t.TempDir())
	first := run(t, folder, 1)
	if _, err := first.WDL(position(t, rookMatesInTwo)); !errors.Is(err, ErrMissing) {
		t.Errorf("before building: %v", err)
	}
	first.answers(t)
	second := run(t, folder, 1)
	if wdl, err := second.WDL(position(t, rookMatesInTwo)); wdl != Win || err != nil {
		t.Errorf("from the folder: %v and %v", wdl, err)
	}
	second.answers(t)
	if n := second.built.Load(); n != 0 {
		t.Errorf("the second run built %d tables", n)
	}
}

func TestADamagedTableIsBuiltAgain(t *testing.T) {
	folder := Folder(t.TempDir())
	mustBuild(t, run(t, folder, 1).Tables, material(t, "KQvK"))
	run(t, folder, 1).answers(t)
	path := folder.tablePath(material(t, "KRvK"))
	sound := read(t, path)
	flipped := func(at int) []byte {
		data := slices.Clone(sound)
		data[at] ^= 2
		return data
	}
	for name, data := range map[string][]byte{
		"empty": {}, "half": sound[:len(sound)/2], "longer": append(slices.Clone(sound), 0),
		"older": flipped(len(fileMagic) - 2), "header": flipped(30), "index": flipped(60), "last block": flipped(len(sound) - 1),
		"another ending's": read(t, folder.tablePath(material(t, "KQvK"))),
	} {
		write(t, path, data)
		p := run(t, folder, 1)
		p.answers(t)
		if p.warnings.Load() != 1 || !bytes.Equal(read(t, path), sound) {
			t.Errorf("%s: %d warnings, or the file was not put right", name, p.warnings.Load())
		}
		p.Close()
	}
}

func TestDamageToAnOpenTableIsNotBelieved(t *testing.T) {
	folder := Folder(t.TempDir())
	p := run(t, folder, 1)
	mustBuild(t, p.Tables, material(t, "KRvK"))
	path := folder.tablePath(material(t, "KRvK"))
	write(t, path, make([]byte, len(read(t, path))))
	if _, err := p.WDL(position(t, rookMatesInTwo)); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
	p.answers(t)
}

func TestTheLimitRemovesWhatWasUsedLongestAgo(t *testing.T) {
	folder := Folder(t.TempDir())
	first := run(t, folder, 1)
	mustBuild(t, first.Tables, material(t, "KQvK"))
	first.answers(t)
	first.Close()
	queen := folder.tablePath(material(t, "KQvK"))
	if err := os.Chtimes(queen, time.Time{}, time.Unix(1, 0)); err != nil {
		t.Fatal(err)
	}
	write(t, folder.path("notes.table"), []byte("not ours"))
	for _, c := range []struct {
		limit            int
		tables, warnings int
	}{{len(read(t, folder.tablePath(material(t, "KRvK")))) + 5000, 2, 0}, {0, 0, 2}} {
		if err := folder.SetLimit(int64(c.limit)); err != nil {
			t.Fatal(err)
		}
		p := run(t, folder, 1)
		p.answers(t)
		p.Close()
		if files, _ := folder.Files(); len(files) != c.tables || int(p.warnings.Load()) != c.warnings || int(p.built.Load()) != c.warnings {
			t.Errorf("within %d bytes: %v, %d built and %d warnings", c.limit, files, p.built.Load(), p.warnings.Load())
		}
	}
	read(t, folder.path("notes.table"))
}

func TestAFolderThatCannotBeMadeLeavesTablesInMemory(t *testing.T) {
	file := Folder(t.TempDir()).path("file")
	write(t, file, nil)
	p := run(t, Folder(file), 1)
	p.answers(t)
	if p.warnings.Load() == 0 {
		t.Error("no warning")
	}
}

func TestProgramsAndThreadsAtOnceMakeTheSameFiles(t *testing.T) {
	alone, together := Folder(t.TempDir()), Folder(t.TempDir())
	endings := []Material{material(t, "KPvK"), material(t, "KBBvK")}
	var group sync.WaitGroup
	for _, p := range []*program{run(t, alone, 1), run(t, together, 3), run(t, together, 2)} {
		for _, m := range endings {
			group.Go(func() {
				if err := p.Build(t.Context(), m); err != nil || p.warnings.Load() != 0 {
					t.Errorf("%v, and %d warnings", err, p.warnings.Load())
				}
			})
		}
	}
	group.Wait()
	for _, m := range endings {
		if !bytes.Equal(read(t, alone.tablePath(m)), read(t, together.tablePath(m))) {
			t.Errorf("%v differs", m)
		}
	}
}

// countdown ends after it has been asked a number of times.
type countdown struct {
	context.Context
	left atomic.Int32
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestAStoppedBuildKeepsNothingUnfinished(t *testing.T) {
	folder := Folder(t.TempDir())
	p := run(t, folder, 2)
	ctx := &countdown{Context: t.Context()}
	ctx.left.Store(25)
	if err := p.Build(ctx, material(t, "KRvK")); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	if files, _ := folder.Files(); len(files) != 1 || files[0].Material != (Material{}) {
		t.Errorf("kept: %v", files)
	}
	p.answers(t)
}

func TestALookUpAllocatesNothing(t *testing.T) {
	tables := mustBuild(t, shared(), material(t, "KRvK"))
	for _, p := range []*chess.Position{position(t, rookMatesInTwo), position(t, "k7/8/2K5/8/8/8/8/4RRR1 w - - 0 1")} {
		if n := testing.AllocsPerRun(10, func() { _, _ = tables.WDL(p) }); n != 0 {
			t.Errorf("%v: %v allocations", p, n)
		}
	}
}
