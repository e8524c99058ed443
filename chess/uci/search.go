package uci

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
)

// search is a "go" that has not yet had its "bestmove".
type search struct {
	request
	game     game
	setup    setup
	stop     context.CancelFunc
	hit      chan struct{} // closed at "ponderhit"
	finished chan struct{}
}

// brain is the Searcher, and what it was last prepared for.
type brain struct {
	*engine.Searcher
	setup    setup
	tables   openTables
	searches int
}

// collectEvery is how many searches pass between collections of garbage. Left
// alone, Go would let garbage grow as large as the table.
const collectEvery = 128

// prepare does what has to be done for a change of setup. After an error the
// engine can still play, without some tables.
func (b *brain) prepare(next setup) (err error) {
	last := b.setup
	if b.setup = next; b.Searcher != nil && next == last {
		return nil
	}
	err = b.tables.open(next.tables)
	switch {
	case b.Searcher == nil:
	case next.options != last.options || next.games != last.games && needsSeed(next.options):
		b.Searcher = nil
		debug.FreeOSMemory() // never hold two hash tables
	default:
		b.Reset()
		return err
	}
	options := next.options
	if options.Tables = &b.tables; needsSeed(options) {
		options.Seed = rand.Uint64()
	}
	b.Searcher = engine.NewSearcher(options)
	return err
}

// needsSeed reports whether each game gets a seed of its own. Full strength
// without a book gets none, so that its searches repeat.
func needsSeed(o engine.Options) bool {
	return o.Seed == 0 && (o.Level < engine.MaxLevel || o.Elo > 0 || o.Book != nil)
}

// idle forgets the searches that have finished, and reports whether all have.
func (s *server) idle() bool {
	s.searches = slices.DeleteFunc(s.searches, func(each *search) bool {
		select {
		case <-each.finished:
			return true
		default:
			return false
		}
	})
	return len(s.searches) == 0
}

func (s *server) stop() {
	for _, each := range s.searches {
		each.stop()
	}
}

func (s *server) ponderHit() {
	for _, each := range s.searches {
		if each.ponder {
			each.ponder = false
			close(each.hit)
		}
	}
}

func (s *server) stopEndless() {
	for _, each := range s.searches {
		if each.endless() {
			each.stop()
		}
	}
}

// finish waits until every search has had its say.
func (s *server) finish() {
	s.stopEndless()
	for _, each := range s.searches {
		<-each.finished
	}
}

// start begins a search once those before it have finished.
func (s *server) start(words []string) {
	var earlier *search
	if !s.idle() {
		s.stopEndless()
		earlier = s.searches[len(s.searches)-1]
	}
	ctx, stop := context.WithCancel(s.ctx)
	next := &search{
		request: parseGo(words, &s.game.now, s.settings.overhead),
		game:    s.game, setup: s.setup(),
		stop: stop, finished: make(chan struct{}),
	}
	next.limits.Lines = s.settings.lines
	if next.ponder {
		next.hit = make(chan struct{})
		next.limits.Ponder = next.hit
	}
	s.searches = append(s.searches, next)
	go func() {
		defer close(next.finished)
		defer stop()
		if earlier != nil {
			<-earlier.finished
		}
		s.think(ctx, next)
	}()
}

func (s *server) think(ctx context.Context, job *search) {
	if err := s.brain.prepare(job.setup); err != nil {
		s.say("info string go: %.300s", err)
	}
	limits, now := job.limits, &job.game.now
	// In a fast game a line for each of the first iterations would cost more than they do.
	limits.Progress = func(r engine.Result) {
		if limits.Clock == (engine.Clock{}) || r.Time > 50*time.Millisecond {
			s.say("%s", s.describe(r, now))
		}
	}
	result, err := s.brain.search(ctx, &job.game, limits)
	if job.infinite || job.hit != nil {
		select { // the protocol forbids an early answer
		case <-ctx.Done():
		case <-job.hit:
		}
	}
	if err != nil {
		s.say("info string go: %v\nbestmove 0000", err)
		return
	}
	s.say("%s\n%s", s.describe(result, now), bestMove(result, now))
	if s.brain.searches++; s.brain.searches%collectEvery == 0 {
		runtime.GC()
	}
}

// describe returns an "info" line for each line of a result.
func (s *server) describe(r engine.Result, p *chess.Position) (text []byte) {
	for i, line := range r.Lines {
		unit, n := "cp", int(line.Score)
		if moves, ok := line.Score.Mate(); ok {
			unit, n = "mate", moves
		}
		text = fmt.Appendf(text, "info depth %d seldepth %d multipv %d score %s %d nodes %d nps %.0f hashfull %d time %d",
			r.Depth, r.SelDepth, i+1, unit, n, r.Nodes, float64(r.Nodes)/max(r.Time.Seconds(), 1e-6), s.brain.HashFull(), r.Time.Milliseconds())
		if len(line.Moves) > 0 {
			text, _, _ = appendLine(append(text, " pv"...), *p, line.Moves) // our own lines are legal
		}
		text = append(text, '\n')
	}
	return text[:len(text)-1]
}

func bestMove(r engine.Result, p *chess.Position) string {
	moves := r.Lines[0].Moves
	if len(moves) == 0 {
		return "bestmove 0000"
	}
	text := "bestmove " + p.UCI(moves[0])
	if after := p.After(moves[0]); len(moves) > 1 {
		text += " ponder " + after.UCI(moves[1])
	}
	return text
}
