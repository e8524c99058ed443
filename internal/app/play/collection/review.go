package collection

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/collection"
	"github.com/petak/petak/internal/app/endings"
	"github.com/petak/petak/internal/app/play"
	playchess "github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/lib/halt"
)

const (
	// pollWait is how long [Review] waits for news before it answers.
	pollWait = 2 * time.Second
	// abandonAfter ends a run that no page has asked about, so that closing the tab frees the cores.
	abandonAfter = 15 * time.Second
)

// ReviewRequest asks how far the review of a selection has come.
type ReviewRequest struct {
	Selection Selection `json:"selection"`
	// Action "start" begins or resumes the review, "follow" waits a little for the
	// next game and keeps the review going, and "stop" pauses it.
	Action string `json:"action,omitempty" ts:"\"start\" | \"follow\" | \"stop\""`
}

// Progress counts the user's games of a selection, or all if there is no user.
// While a review runs, it counts the games that that was started on.
type Progress struct {
	Done    int  `json:"done"`
	Total   int  `json:"total"`
	Running bool `json:"running"`
}

// A run reviews games on every core, the latest first, and makes their puzzles.
type run struct {
	name    string // of the collection
	total   int
	done    atomic.Int64
	news    chan struct{} // has a value once a game is done that no answer has counted
	cancel  context.CancelFunc
	abandon *time.Timer
	ended   chan struct{}
	err     error // set before ended is closed
}

func reviewGames(ctx context.Context, l *play.Library, request ReviewRequest) (Progress, error) {
	cache, name := cacheOf(l), request.Selection.Name
	if request.Action == "stop" {
		cache.stop(name)
	}
	if r := cache.running(name); r != nil {
		if progress, err := r.follow(ctx, request.Action == "follow"); progress.Running || err != nil {
			return progress, err
		}
	}
	c, games, err := request.Selection.selected(ctx, l)
	if err != nil {
		return Progress{}, err
	}
	games = slices.DeleteFunc(games, func(number int) bool {
		_, plays := c.Games[number].Side(c.player)
		return !c.Games[number].Reviewable() || !plays && c.player != ""
	})
	total := len(games)
	if games, err = c.unfinished(l, games); err != nil {
		return Progress{}, err
	}
	progress := Progress{Done: total - len(games), Total: total, Running: request.Action == "start" && len(games) > 0}
	if progress.Running {
		c.Sort(games, "date", true)
		cache.start(ctx, l, c, games, total)
	}
	return progress, nil
}

// unfinished keeps the games that lack their review or their puzzles.
func (c opened) unfinished(l *play.Library, games []int) ([]int, error) {
	reviewed, err := collection.Reviewed(l.Store(), method(l))
	if err != nil {
		return nil, err
	}
	deck, err := collection.ReadDeck(l.Store(), c.deckName())
	return slices.DeleteFunc(games, func(number int) bool { return reviewed(&c.Games[number]) && deck.Has(&c.Games[number]) }), err
}

// running returns the run of a collection, or nil. One that has ended is returned once more, for its error.
func (c *Cache) running(name string) *run {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.run
	if r == nil || r.name != name {
		return nil
	}
	select {
	case <-r.ended:
		c.run = nil
	default:
	}
	return r
}

func (c *Cache) stop(name string) {
	if r := c.running(name); r != nil {
		r.cancel()
		<-r.ended
	}
}

// start takes the place of any other run, since one uses every core.
func (c *Cache) start(ctx context.Context, l *play.Library, from opened, games []int, total int) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	r := &run{
		name: from.document.Name, total: total, news: make(chan struct{}, 1),
		cancel: cancel, abandon: time.AfterFunc(abandonAfter, cancel), ended: make(chan struct{}),
	}
	r.done.Store(int64(total - len(games)))
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.run != nil {
		c.run.cancel()
	}
	c.run = r
	go func() {
		if err := r.work(ctx, l, from, games); ctx.Err() == nil {
			r.err = err
		}
		cancel()
		close(r.ended)
	}()
}

func (r *run) work(ctx context.Context, l *play.Library, c opened, games []int) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range min(runtime.GOMAXPROCS(0), len(games)) {
		group.Go(func() error {
			for next := taken.Add(1); next <= int64(len(games)); next = taken.Add(1) {
				if err := c.finish(ctx, l, games[next-1]); err != nil {
					return err
				}
				r.done.Add(1)
				select {
				case r.news <- struct{}{}:
				default:
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// finish reviews a game and adds its puzzles to the player's.
func (c opened) finish(ctx context.Context, l *play.Library, number int) error {
	noted, err := c.Parse(number)
	if err != nil {
		return err
	}
	var verdict collection.Verdict
	reviewer := newReviewer(l)
	// Each of the two steps gets a fresh engine, as it does from the verbs.
	for _, withPuzzles := range [...]bool{false, true} {
		err := playchess.AnalystOf(l).Use(ctx, func(e review.Engine) (err error) {
			reviewer.Engine = func(context.Context) (review.Engine, error) { return e, nil }
			verdict, err = reviewer.Review(ctx, noted, withPuzzles)
			return err
		})
		if err != nil {
			return err
		}
	}
	g := &c.Games[number]
	return collection.AddCards(l.Store(), c.deckName(), g, collection.Cards(g, verdict, c.player))
}

func (r *run) follow(ctx context.Context, wait bool) (Progress, error) {
	r.abandon.Reset(abandonAfter)
	if wait {
		select {
		case <-r.news:
		case <-r.ended:
		case <-time.After(pollWait):
		case <-ctx.Done():
		}
	}
	select {
	case <-r.ended:
		return Progress{}, r.err
	default:
		return Progress{int(r.done.Load()), r.total, true}, nil
	}
}

func newReviewer(l *play.Library) *collection.Reviewer {
	reviewer := &collection.Reviewer{Store: l.Store(), Method: method(l), BuildMen: collection.QuickTables}
	if tables, ok := play.Service[*endings.Tables](l); ok {
		reviewer.Tables = tables
	}
	return reviewer
}

func method(l *play.Library) string { return playchess.AnalystOf(l).Method }

// report sums up the user's games of a selection, with the reviews that are kept.
func report(ctx context.Context, l *play.Library, s Selection) (collection.Report, error) {
	c, games, err := s.selected(ctx, l)
	if err != nil {
		return collection.Report{}, err
	}
	reviewed, err := collection.Reviewed(l.Store(), method(l))
	if err != nil {
		return collection.Report{}, err
	}
	reporter, reader := collection.NewReporter(c.player), newReviewer(l)
	for _, number := range games {
		g := &c.Games[number]
		if !reporter.Counts(g) {
			continue
		}
		reporter.AddResult(g)
		if !g.Reviewable() || !reviewed(g) {
			continue
		}
		noted, err := c.Parse(number)
		if err = cmp.Or(err, halt.Err(ctx)); err != nil {
			return collection.Report{}, err
		}
		if verdict, ok := reader.Kept(noted); ok {
			reporter.AddReview(number, g, noted, verdict.Report)
		}
	}
	return reporter.Report(), nil
}
