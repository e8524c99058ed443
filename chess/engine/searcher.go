package engine

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"sync"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/rng"
)

// The bounds of [Options]. A value beyond one counts as the bound.
const (
	DefaultHash = 16
	MaxHash     = 1 << (10 + 6*(bits.UintSize/64)) // 64 GiB, or 1 GiB with 32-bit addresses
	MaxThreads  = 256
)

// ErrNoPosition is returned for a nil game, and for the zero Position, which has no kings.
var ErrNoPosition = errors.New("no position to search")

// Options configures a [Searcher]. The zero value is the whole engine on one thread.
type Options struct {
	Hash    int      // the table's size in MiB; 0 means DefaultHash
	Threads int      // 0 means 1; each takes about 3 MiB, and with more than one, results vary from run to run
	Without Steps    // techniques to leave out
	Network *Network // nil means the built-in one

	Book   Book   // nil means none
	Tables Tables // nil means none

	Level Level // 0 means full strength; a weaker level ignores Hash, Threads and Tables
	Elo   int   // unless 0, a strength from MinElo to MaxElo, in place of Level
	// Seed chooses among the book's moves, and what a weak level overlooks. If it is
	// not 0, MaxLevel varies its first moves by it too; level 0 never does.
	Seed uint64
}

// Limits says how far a search goes and what it reports. It ends at the first
// limit that it meets, and without any when its context does.
type Limits struct {
	Depth     int           // in plies
	Nodes     int64         // stop at once after this many positions
	SoftNodes int64         // begin no iteration after this many
	Mate      int           // stop at a mate within this many moves
	Time      time.Duration // think this long
	Clock     Clock         // take a fair share of this clock
	Opponent  Clock         // the other side's, which only a UCI client passes on

	// Ponder, unless nil, keeps Time and Clock from running until it is closed.
	Ponder <-chan struct{}
	// Only, unless empty, holds the moves to choose from.
	Only []chess.Move
	// Lines is how many of the best moves get a line and an exact score; 0 means 1.
	Lines int
	// Progress, unless nil, is called after each iteration, on the goroutine that
	// called Search. It may keep the Result.
	Progress func(Result)
}

// Clock is one side's clock. The zero value is no clock.
type Clock struct {
	Left      time.Duration // less whatever passing the move on will take
	Increment time.Duration
	MovesToGo int // until more time is added; 0 if none will be
}

// Line is a move, the best play found after it, and its score.
type Line struct {
	Score Score
	Moves []chess.Move
}

// Result is what a search has found.
type Result struct {
	// Lines has at least one line, the best first. After checkmate or stalemate
	// that line has a score and no moves.
	Lines    []Line
	Depth    int // of the last whole iteration
	SelDepth int // the longest line followed in it
	Nodes    int64
	Time     time.Duration
}

// Move returns the best move, or NoMove if there is none.
func (r Result) Move() chess.Move {
	if len(r.Lines) == 0 || len(r.Lines[0].Moves) == 0 {
		return chess.NoMove
	}
	return r.Lines[0].Moves[0]
}

// Score returns the best line's score.
func (r Result) Score() Score {
	if len(r.Lines) == 0 {
		return 0
	}
	return r.Lines[0].Score
}

// Searcher holds the engine's memory, so that each search of a game builds on
// the last. It serves one goroutine at a time; separate Searchers share nothing
// that changes.
type Searcher struct {
	table    *table
	workers  []*worker
	used     bool
	handicap *handicap // nil at full strength
	seed     uint64
	varies   bool // full strength varies its openings
	book     Book
	tables   Tables
}

// NewSearcher allocates a Searcher.
func NewSearcher(options Options) *Searcher {
	if options.Hash <= 0 {
		options.Hash = DefaultHash
	}
	s := &Searcher{seed: options.Seed, handicap: options.handicap(), book: options.Book, tables: options.Tables}
	if s.handicap != nil {
		options.Hash, options.Threads, s.tables = 1, 1, nil
	}
	s.varies = s.handicap == nil && options.Level != 0 && options.Seed != 0
	s.table = newTable(min(options.Hash, MaxHash))
	for range clamp(options.Threads, 1, MaxThreads) {
		s.workers = append(s.workers, newWorker(s.table, options))
	}
	s.workers[0].leads = true
	return s
}

// Reset forgets all earlier searches, as for a new game.
func (s *Searcher) Reset() {
	if !s.used {
		return
	}
	clear(s.table.buckets)
	s.table.age, s.used = 0, false
	for _, w := range s.workers {
		w.histories = histories{}
	}
}

// HashFull returns how many thousandths of the table the latest search has
// filled. [Limits.Progress] may call it.
func (s *Searcher) HashFull() int { return s.table.permille() }

// Solve searches one position with a new Searcher.
func Solve(ctx context.Context, p chess.Position, limits Limits) (Result, error) {
	return NewSearcher(Options{}).Search(ctx, p, nil, limits)
}

// Search looks for the best move in the position that moves lead to from start.
// The moves let it see repetitions. The end of ctx is one more limit and no
// error: the Result holds the best move so far. An illegal move is an error.
func (s *Searcher) Search(ctx context.Context, start chess.Position, moves []chess.Move, limits Limits) (Result, error) {
	j, err := newJob(ctx, start, moves, limits)
	if err != nil {
		return Result{}, err
	}
	if len(j.choices) == 0 {
		return Result{Lines: []Line{{Score: Score(-mate * one(j.root.InCheck()))}}}, nil
	}
	j.draw = rng.Derive(s.seed, j.root.Hash()+uint64(j.root.MoveNumber()))
	s.chooseOpening(j)
	if s.tables != nil {
		j.tables, j.tableMen = s.tables, s.tables.MaxMen()
		j.keepTableMoves()
	}
	if s.handicap != nil {
		j.weaken(s.handicap)
		clear(s.table.buckets) // it holds scores that rest on other oversights
	}
	return s.run(j), nil
}

// SearchGame is [Searcher.Search] for the present position of a game.
func (s *Searcher) SearchGame(ctx context.Context, game *chess.Game, limits Limits) (Result, error) {
	if game == nil {
		return Result{}, ErrNoPosition
	}
	return s.Search(ctx, *game.Start(), game.History(), limits)
}

func (s *Searcher) run(j *job) Result {
	s.used, j.team = true, s.workers
	s.table.age = (s.table.age + 1) % ages
	for _, w := range j.team {
		w.prepare(j)
	}
	var helpers sync.WaitGroup
	for _, w := range j.team[1:] {
		helpers.Go(w.deepen)
	}
	j.team[0].deepen()
	j.done.Store(true)
	helpers.Wait()
	return j.team[0].conclude()
}

func newJob(ctx context.Context, start chess.Position, moves []chess.Move, limits Limits) (*job, error) {
	if start.Occupied() == 0 {
		return nil, ErrNoPosition
	}
	j := &job{root: start, ctx: ctx, limits: limits, began: time.Now()}
	j.pacer = newPacer(&limits, j.began)
	for i, m := range moves {
		if !j.root.IsLegal(m) {
			return nil, fmt.Errorf("ply %d: %w: %v", i+1, chess.ErrIllegal, m)
		}
		if len(moves)-i <= remembered {
			j.past = append(j.past, j.root.Hash())
		}
		j.root.Make(m)
		j.lastMove = m
	}
	for _, m := range limits.Only {
		if !j.root.IsLegal(m) {
			return nil, fmt.Errorf("%w to search: %v", chess.ErrIllegal, m)
		}
	}
	j.choices = slices.DeleteFunc(j.root.Moves(), func(m chess.Move) bool {
		return len(limits.Only) > 0 && !slices.Contains(limits.Only, m)
	})
	j.lines = clamp(limits.Lines, 1, len(j.choices))
	return j, nil
}
