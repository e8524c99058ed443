// Package tables shares one exact table among all the games and tools of a
// program, since a table may take much of its memory.
package tables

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
	"github.com/petak/petak/internal/app/play"
)

const (
	// Time is the longest that a table may take. Most that fit take a second.
	Time = time.Minute
	// keepFor is how long after its last use a table is safe from being replaced
	// in the background, so that two games do not take turns at rebuilding.
	keepFor = 15 * time.Second
)

// Memory returns the bytes that a table may take.
func Memory() int64 {
	if play.InBrowser {
		return 50_000_000
	}
	return 200_000_000
}

// Options leave a core for the games in progress.
func Options(enemies int, solid bool) capture.Options {
	return capture.Options{Enemies: enemies, Solid: solid, MaxBytes: Memory(), Threads: max(1, runtime.GOMAXPROCS(0)-1)}
}

// Problem is what a table answers. The zero value has no table.
type Problem struct {
	m   *grid.Map
	key key
}

type key struct {
	walls       string
	wrap, solid bool
	enemies     int
}

// For returns the problem for as many of the enemies as fit in memory, which may
// be none. Whatever some of them can force, all of them can.
func For(setup chase.Setup, enemies int) Problem {
	enemies = min(enemies, capture.MaxEnemies)
	for enemies > 0 && capture.Size(setup.Map.FloorCount(), enemies) > Memory() {
		enemies--
	}
	if enemies == 0 {
		return Problem{}
	}
	return Problem{setup.Map, key{setup.Map.String(), setup.Map.Wraps(), setup.Solid, enemies}}
}

// Enemies returns how many the problem is for.
func (p Problem) Enemies() int { return p.key.enemies }

// Count returns how many of a lineup are of a kind.
func Count(lineup []enemy.Enemy, kind enemy.Kind) (n int) {
	for _, e := range lineup {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

// Playable returns a lineup in which, without a table, the perfect enemies are a pack.
func Playable(lineup []enemy.Enemy, table *capture.Table) []enemy.Enemy {
	lineup = slices.Clone(lineup)
	for i := range lineup {
		if table == nil && lineup[i].Kind == enemy.Perfect {
			lineup[i].Kind = enemy.Pack
		}
	}
	return lineup
}

// Cache works out one exact table at a time, and keeps the last.
type Cache struct {
	solving chan struct{} // full while someone is solving

	mu    sync.Mutex
	key   key
	table *capture.Table // nil with a key, if time ran out
	used  time.Time
}

// New returns an empty cache, for [play.Provide].
func New() *Cache { return &Cache{solving: make(chan struct{}, 1)} }

// Of returns the cache that a library was provided with, or else one that nobody shares.
func Of(l *play.Library) *Cache {
	if c, ok := play.Service[*Cache](l); ok {
		return c
	}
	return New()
}

// look returns what the cache knows of a problem. A nil table that is known cannot be had.
func (c *Cache) look(p Problem) (table *capture.Table, known bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if p.m == nil || c.key != p.key {
		return nil, p.m == nil
	}
	c.used = time.Now()
	return c.table, true
}

func (c *Cache) put(k key, table *capture.Table) (replaced bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	replaced = c.table != nil
	c.key, c.table, c.used = k, table, time.Now()
	return replaced
}

func (c *Cache) inUse() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.table != nil && time.Since(c.used) < keepFor
}

// Want returns a table if it is ready. Otherwise it returns nil at once, and has
// it worked out in the background if the cache is free.
func (c *Cache) Want(ctx context.Context, p Problem) *capture.Table {
	table, known := c.look(p)
	if known || c.inUse() {
		return table
	}
	select {
	case c.solving <- struct{}{}:
		go func() {
			defer func() { <-c.solving }()
			c.solve(context.WithoutCancel(ctx), p)
		}()
	default:
	}
	return nil
}

// Get waits for a table, which is nil if it is past the limits. It fails only
// when the context ends.
func (c *Cache) Get(ctx context.Context, p Problem) (*capture.Table, error) {
	table, known := c.look(p)
	if known {
		return table, nil
	}
	err := c.Alone(ctx, func() { table = c.solve(ctx, p) })
	return table, err
}

// Alone runs work while nothing else is being solved.
func (c *Cache) Alone(ctx context.Context, work func()) error {
	select {
	case c.solving <- struct{}{}:
		defer func() { <-c.solving }()
		work()
	case <-ctx.Done():
	}
	return ctx.Err()
}

// Clear gives the table's memory back before more is taken.
func (c *Cache) Clear() {
	if c.put(key{}, nil) {
		runtime.GC()
	}
}

// solve is for whoever has filled c.solving.
func (c *Cache) solve(ctx context.Context, p Problem) *capture.Table {
	if table, known := c.look(p); known {
		return table
	}
	c.Clear()
	timed, cancel := context.WithTimeout(ctx, Time)
	defer cancel()
	// Any failure means the same to every caller: there is no table.
	table, _ := capture.Solve(timed, p.m, Options(p.key.enemies, p.key.solid))
	if ctx.Err() == nil {
		c.put(p.key, table)
	}
	return table
}
