package chase

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
)

const (
	tableMemory = 200_000_000
	tableTime   = time.Minute // most tables that fit take a second
	// tenure is how long after its last use a table is safe from being replaced
	// in the background, so that two games do not take turns at rebuilding.
	tenure = 15 * time.Second
)

// tables is shared by every game and tool, since memory is the whole program's.
var tables = newShelf()

// problem is what a table answers.
type problem struct {
	m   *grid.Map
	key problemKey
}

type problemKey struct {
	walls       string
	wrap, solid bool
	enemies     int
}

// problemOf is for as many of the enemies as fit in memory, which may be none.
// Whatever some of them can force, all of them can.
func problemOf(setup chase.Setup, enemies int) problem {
	enemies = min(enemies, capture.MaxEnemies)
	for enemies > 0 && capture.Size(setup.Map.FloorCount(), enemies) > tableMemory {
		enemies--
	}
	if enemies == 0 {
		return problem{}
	}
	return problem{setup.Map, problemKey{setup.Map.String(), setup.Map.Wraps(), setup.Solid, enemies}}
}

func countOf(lineup []enemy.Enemy, kind enemy.Kind) (n int) {
	for _, e := range lineup {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

// playable returns a lineup in which, without a table, the perfect enemies are a pack.
func playable(lineup []enemy.Enemy, table *capture.Table) []enemy.Enemy {
	lineup = slices.Clone(lineup)
	for i := range lineup {
		if table == nil && lineup[i].Kind == enemy.Perfect {
			lineup[i].Kind = enemy.Pack
		}
	}
	return lineup
}

// shelf works out one exact table at a time, and keeps the last.
type shelf struct {
	bench chan struct{} // held by whoever is solving

	mu    sync.Mutex
	key   problemKey
	table *capture.Table // nil with a key, if time ran out
	used  time.Time
}

func newShelf() *shelf { return &shelf{bench: make(chan struct{}, 1)} }

// look returns what the shelf knows of a problem. A nil table that is known cannot be had.
func (s *shelf) look(p problem) (table *capture.Table, known bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p.m == nil || s.key != p.key {
		return nil, p.m == nil
	}
	s.used = time.Now()
	return s.table, true
}

// put reports whether it took a table off the shelf.
func (s *shelf) put(key problemKey, table *capture.Table) (replaced bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	replaced = s.table != nil
	s.key, s.table, s.used = key, table, time.Now()
	return replaced
}

func (s *shelf) inUse() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.table != nil && time.Since(s.used) < tenure
}

// want returns a table if it is ready. Otherwise it returns nil at once, and has
// it worked out in the background if the shelf is free.
func (s *shelf) want(p problem) *capture.Table {
	table, known := s.look(p)
	if known || s.inUse() {
		return table
	}
	select {
	case s.bench <- struct{}{}:
		go func() {
			defer func() { <-s.bench }()
			s.solve(context.Background(), p)
		}()
	default:
	}
	return nil
}

// get waits for a table, which is nil if it is past the limits. It fails only
// when the context ends.
func (s *shelf) get(ctx context.Context, p problem) (*capture.Table, error) {
	table, known := s.look(p)
	if known {
		return table, nil
	}
	err := s.alone(ctx, func() { table = s.solve(ctx, p) })
	return table, err
}

// alone runs work while nothing else is being solved.
func (s *shelf) alone(ctx context.Context, work func()) error {
	select {
	case s.bench <- struct{}{}:
		defer func() { <-s.bench }()
		work()
	case <-ctx.Done():
	}
	return ctx.Err()
}

// clear gives the table's memory back before more is taken.
func (s *shelf) clear() {
	if s.put(problemKey{}, nil) {
		runtime.GC()
	}
}

// solve is for whoever holds the bench.
func (s *shelf) solve(ctx context.Context, p problem) *capture.Table {
	if table, known := s.look(p); known {
		return table
	}
	s.clear()
	timed, cancel := context.WithTimeout(ctx, tableTime)
	defer cancel()
	// Any failure means the same to every caller: there is no table.
	table, _ := capture.Solve(timed, p.m, solving(p.key.enemies, p.key.solid))
	if ctx.Err() == nil {
		s.put(p.key, table)
	}
	return table
}

// solving leaves a core for the games in progress.
func solving(enemies int, solid bool) capture.Options {
	return capture.Options{Enemies: enemies, Solid: solid, MaxBytes: tableMemory, Threads: max(1, runtime.GOMAXPROCS(0)-1)}
}
