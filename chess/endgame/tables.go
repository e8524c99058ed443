package endgame

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/halt"
)

// MaxMen is the most men, kings included, of a table that can be built.
const MaxMen = 5

// maxThreads is more than a table has work for.
const maxThreads = 256

// Options says how tables are built and kept. The zero value keeps them in
// memory, and builds on all cores.
type Options struct {
	Folder  Folder // not used under js/wasm
	Threads int
	// MaxMen lowers the package's [MaxMen]. A table of five men takes 0.4 GB to
	// build, and one of four a hundredth of that.
	MaxMen int
	// Progress is called before each table is built, and with Done equal to
	// Total after the last, by the goroutine that asked.
	Progress func(Progress)
	// Warn hears of what was put right or done without: a damaged table that is
	// built again, or one that stays in memory because it cannot be kept.
	Warn func(error)
}

// Progress says how far a call of [Tables.Build] has come.
type Progress struct {
	Wanted      Material // as it was asked for
	Building    Material
	Done, Total int // of the tables that were not at hand
}

// Tables builds endings, keeps them, and looks positions up as a [Prober]. Any
// number of goroutines may use it, and a look-up never waits for a build.
type Tables struct {
	options Options
	cache   *cache
	entries map[Material]*entry // by canonical material; the map never changes
	large   gate                // one table of five men is built at a time, for memory's sake
}

type entry struct {
	material Material
	table    atomic.Pointer[table]
	looked   sync.Once // a look-up searches the folder only once
	building gate
	missing  error
	needs    func() []*entry // itself last, and each after those that it leads to
}

// gate is a mutex that can be waited for with a context.
type gate chan struct{}

func (g gate) enter(ctx context.Context) error {
	select {
	case g <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (g gate) leave() { <-g }

// Open returns the tables of a folder, or of memory. It reads nothing yet.
func Open(options Options) *Tables {
	if options.Threads <= 0 {
		options.Threads = runtime.GOMAXPROCS(0)
	}
	options.Threads = min(options.Threads, maxThreads)
	if options.MaxMen <= 0 || options.MaxMen > MaxMen {
		options.MaxMen = MaxMen
	}
	if inBrowser {
		options.Folder = ""
	}
	if options.Progress == nil {
		options.Progress = func(Progress) {}
	}
	if options.Warn == nil {
		options.Warn = func(error) {}
	}
	t := &Tables{options: options, cache: newCache(options.Threads), entries: map[Material]*entry{}, large: make(gate, 1)}
	t.addEntries(Material{})
	return t
}

// addEntries adds a material, and all that have more men besides.
func (t *Tables) addEntries(m Material) {
	m, _ = m.canonical()
	if m.Men() > MaxMen || t.entries[m] != nil {
		return
	}
	t.entries[m] = &entry{
		material: m, building: make(gate, 1), missing: missingError{m},
		needs: sync.OnceValue(func() []*entry { return t.appendNeeds(nil, m) }),
	}
	for _, c := range colours {
		for kind := chess.Pawn; kind < chess.King; kind++ {
			t.addEntries(m.plus(chess.NewPiece(c, kind), 1))
		}
	}
}

type missingError struct{ material Material }

func (e missingError) Error() string { return fmt.Sprintf("%v for %v", ErrMissing, e.material) }
func (e missingError) Unwrap() error { return ErrMissing }

func (t *Tables) appendNeeds(needs []*entry, m Material) []*entry {
	m, _ = m.canonical()
	if slices.Contains(needs, t.entries[m]) {
		return needs
	}
	for _, man := range m.men() {
		without := m.plus(man, -1)
		needs = t.appendNeeds(needs, without)
		for _, promotion := range promotions(man)[1:] {
			needs = t.appendNeeds(needs, without.plus(chess.NewPiece(man.Colour(), promotion), 1))
		}
	}
	return append(needs, t.entries[m])
}

// Close lets go of the files. No other call may be under way.
func (t *Tables) Close() error {
	for _, e := range t.entries {
		e.table.Swap(nil).close()
	}
	return nil
}

// MaxMen returns the most men of a table that it builds or reads.
func (t *Tables) MaxMen() int { return t.options.MaxMen }

// WDL implements [Prober].
func (t *Tables) WDL(p *chess.Position) (WDL, error) {
	if err := Check(p, t.MaxMen()); err != nil {
		return Draw, err
	}
	return finder(t.find).wdl(p)
}

// Distance implements [Prober].
func (t *Tables) Distance(p *chess.Position) (Result, error) {
	if err := Check(p, t.MaxMen()); err != nil {
		return Result{}, err
	}
	return finder(t.find).distance(p)
}

func (t *Tables) find(m Material) (*table, error) {
	e := t.entries[m]
	e.looked.Do(func() {
		// Build says what is wrong with a file that cannot be opened.
		if kept, err := t.options.Folder.open(m, t.cache); err == nil && !e.table.CompareAndSwap(nil, kept) {
			kept.close()
		}
	})
	if found := e.table.Load(); found != nil && !found.damaged.Load() {
		return found, nil
	}
	return nil, e.missing
}

// Build makes sure of an ending's table, and of all that it leads to by captures
// and promotions. Those that are kept are checked, and the others built. It
// returns at once if it has done so before. When ctx ends, the tables that are
// finished stay.
func (t *Tables) Build(ctx context.Context, m Material) error {
	if m.Men() > t.MaxMen() {
		return tooMany(m.Men(), t.MaxMen())
	}
	canonical, _ := m.canonical()
	var absent []*entry
	for _, e := range t.entries[canonical].needs() {
		if !e.ready() {
			absent = append(absent, e)
		}
	}
	for i, e := range absent {
		if err := t.provide(ctx, e, Progress{m, e.material, i, len(absent)}); err != nil {
			return err
		}
	}
	if len(absent) > 0 {
		t.options.Progress(Progress{m, canonical, len(absent), len(absent)})
	}
	return nil
}

func (e *entry) ready() bool {
	t := e.table.Load()
	return t != nil && t.verified.Load() && !t.damaged.Load()
}

// provide loads one table or builds it, given those that it leads to.
func (t *Tables) provide(ctx context.Context, e *entry, progress Progress) error {
	if err := e.building.enter(ctx); err != nil {
		return err
	}
	defer e.building.leave()
	err := t.load(e)
	if err == nil {
		return nil
	}
	if errors.Is(err, ErrDamaged) {
		t.options.Warn(fmt.Errorf("%w; it is built again", err))
	}
	t.options.Progress(progress)
	if e.material.Men() == MaxMen {
		if err := t.large.enter(ctx); err != nil {
			return err
		}
		defer t.large.leave()
	}
	if t.options.Folder == "" {
		return t.build(ctx, e)
	}
	return t.buildAndKeep(ctx, e)
}

func (t *Tables) buildAndKeep(ctx context.Context, e *entry) error {
	lock, unkept := t.options.Folder.lock(ctx, e.material)
	if unkept == nil {
		defer lock.Close()
		if t.load(e) == nil {
			return nil // another program has just built it
		}
	}
	if err := t.build(ctx, e); err != nil {
		return err
	}
	if unkept == nil {
		unkept = t.options.Folder.save(e.table.Load())
	}
	if unkept != nil {
		t.options.Warn(fmt.Errorf("the table %v is not kept: %w", e.material, unkept))
	} else if kept, err := t.options.Folder.open(e.material, t.cache); err == nil && kept.verify() == nil {
		e.table.Store(kept) // which frees the memory
	}
	return nil
}

// load makes an entry ready from the folder.
func (t *Tables) load(e *entry) error {
	if open := e.table.Load(); open != nil && !open.damaged.Load() && open.verify() == nil {
		return nil
	}
	e.table.Swap(nil).close()
	kept, err := t.options.Folder.open(e.material, t.cache)
	if err != nil {
		return err
	}
	if err := kept.verify(); err != nil {
		kept.close()
		return err
	}
	e.table.Store(kept)
	return nil
}

func (t *Tables) build(ctx context.Context, e *entry) error {
	if err := halt.Err(ctx); err != nil {
		return err
	}
	if e.material.Men() == MaxMen {
		// Or the next table's memory would come on top of this one's.
		defer debug.FreeOSMemory()
	}
	built, err := buildTable(ctx, e.material, t.find, t.cache, t.options.Threads)
	if err == nil {
		e.table.Store(built)
	}
	return err
}
