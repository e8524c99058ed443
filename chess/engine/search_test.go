package engine

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/chess"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func mustSearch(t *testing.T, s *Searcher, p chess.Position, limits Limits) Result {
	t.Helper()
	r, err := s.Search(t.Context(), p, nil, limits)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range r.Lines {
		at := p
		for _, m := range line.Moves {
			if !at.IsLegal(m) {
				t.Fatalf("%v is illegal in the line %v from %v", m, line.Moves, p)
			}
			at.Make(m)
		}
	}
	return r
}

// minimax is the search without any pruning. Its horizon is the engine's own.
func minimax(w *worker, n *node, depth int) int {
	if depth == 0 {
		return w.quiesce(n, -infinite, infinite)
	}
	if score, over := w.ended(n); over && n.ply > 0 {
		return score
	}
	best := n.ply - mate
	if n.pos.IsStalemate() {
		return 0
	}
	for _, m := range n.pos.Moves() {
		w.play(n, m)
		best = max(best, -minimax(w, n.child, depth-1))
	}
	return best
}

func TestExactStepsAgreeWithMinimax(t *testing.T) {
	s := NewSearcher(Options{Hash: 1, Without: ^(Windows | History | Continuation | NeuralNetwork)})
	for i, p := range randomPositions(12) {
		if depth := 2 + i%2; i%11 == 0 {
			got := mustSearch(t, s, p, Limits{Depth: depth}).Score()
			w := workerAt(t, s, p)
			if want := minimax(w, &w.stack[0], depth); int(got) != want {
				t.Errorf("%v at depth %d scores %d, want %d", p, depth, got, want)
			}
		}
	}
}

func TestFindsMatesAndDraws(t *testing.T) {
	for fen, want := range map[string]Score{
		"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1":    MateIn(1),
		"6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80":  MateIn(1), // mate outranks the fifty moves
		"6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1":    MateIn(1),
		"7k/R7/8/8/8/8/8/1R2K3 b - - 0 1":      MateIn(-1),
		"r6k/6pp/7N/8/8/1Q6/6PP/6K1 w - - 0 1": MateIn(2),
		"R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1":    MateIn(0),
		"7k/5Q2/6K1/8/8/8/8/8 b - - 0 1":       0,
		"8/8/3k4/8/8/8/Q7/4K3 w - - 99 80":     0,
		"8/8/3k4/8/8/8/B7/4K3 w - - 0 1":       0,
		"6k1/6p1/8/7Q/8/8/rrq5/7K w - - 0 1":   0, // perpetual check
	} {
		r := mustSearch(t, NewSearcher(Options{Hash: 1}), mustFEN(t, fen), Limits{Depth: 12})
		if r.Score() != want {
			t.Errorf("%s scores %v by %v, want %v", fen, r.Score(), r.Lines[0].Moves, want)
		}
	}
}

// Paul Morphy's problem: after 1. Ra6, Black would be safe if it could pass.
func TestSeesZugzwang(t *testing.T) {
	r := mustSearch(t, NewSearcher(Options{Hash: 1}), mustFEN(t, "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"), Limits{Mate: 2, Nodes: 1_000_000})
	if r.Score() != MateIn(2) {
		t.Errorf("got %v", r.Lines)
	}
}

func TestRepeatsTheGameWhenLosing(t *testing.T) {
	game := chess.NewGameFrom(mustFEN(t, "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"))
	for move := range strings.FieldsSeq("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1") {
		if err := game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	r, err := NewSearcher(Options{Hash: 1}).SearchGame(t.Context(), game, Limits{Depth: 6})
	if err != nil || r.Move().String() != "f6g8" || r.Score() != 0 {
		t.Errorf("got %v, %v", r.Lines, err)
	}
}

func TestMatesWithARook(t *testing.T) {
	game, s := chess.NewGameFrom(mustFEN(t, "8/8/8/3k4/8/8/8/R3K3 w - - 0 1")), NewSearcher(Options{Hash: 1})
	for !game.Outcome().Over() && game.ClaimDraw() != nil {
		r, err := s.SearchGame(t.Context(), game, Limits{Nodes: 15_000})
		if err = errors.Join(err, game.PlayMove(r.Move())); err != nil {
			t.Fatal(err)
		}
	}
	if !game.Position().IsCheckmate() {
		t.Errorf("%v after %v", game.Outcome(), game.HistorySAN())
	}
}

func TestResetRestoresANewSearcher(t *testing.T) {
	s, p := NewSearcher(Options{Hash: 1}), mustFEN(t, kiwipete)
	first := mustSearch(t, s, p, Limits{Depth: 9})
	mustSearch(t, s, chess.Start(), Limits{Depth: 9})
	s.Reset()
	if again := mustSearch(t, s, p, Limits{Depth: 9}); again.Nodes != first.Nodes || !reflect.DeepEqual(again.Lines, first.Lines) {
		t.Errorf("first %+v, then %+v", first, again)
	}
}

func TestLinesAreDistinctAndOrdered(t *testing.T) {
	s := NewSearcher(Options{Hash: 1})
	for i, p := range randomPositions(1) {
		r, firsts := mustSearch(t, s, p, Limits{Nodes: int64(20 * (i + 1)), Lines: 4}), map[chess.Move]bool{}
		for _, line := range r.Lines {
			firsts[line.Moves[0]] = true
		}
		if len(firsts) != min(4, len(p.Moves())) || !slices.IsSortedFunc(r.Lines, func(a, b Line) int { return int(b.Score - a.Score) }) {
			t.Fatalf("%v gives %v", p, r.Lines)
		}
	}
}

func TestLimits(t *testing.T) {
	s, p := NewSearcher(Options{Hash: 1}), mustFEN(t, kiwipete)
	if r := mustSearch(t, s, p, Limits{Nodes: 5000}); r.Nodes < 5000 || r.Nodes > 5100 { // unwinding costs a few
		t.Errorf("searched %d of 5000 nodes", r.Nodes)
	}
	if worst := p.Moves()[0]; mustSearch(t, s, p, Limits{Depth: 4, Only: []chess.Move{worst}}).Move() != worst {
		t.Error("Only was ignored")
	}
	for _, limits := range []Limits{{Time: 1}, {Clock: Clock{Left: -1}}, {SoftNodes: 1}} {
		if r := mustSearch(t, s, p, limits); r.Depth != 1 || r.Move() == chess.NoMove {
			t.Errorf("%+v gives %+v", limits, r)
		}
	}
	if r := mustSearch(t, s, p, Limits{Time: 1, Depth: 5, Ponder: make(chan struct{})}); r.Depth != 5 {
		t.Errorf("the clock ran during pondering: depth %d", r.Depth)
	}
}

func TestAnswersWhenStoppedAtOnce(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	// So many captures make even the first iteration enormous.
	p := mustFEN(t, "rnbk4/qqqqqqqq/QQQQQQQQ/8/8/8/8/RNBK4 w - - 0 1")
	r, err := NewSearcher(Options{Hash: 1, Threads: 3, Without: Exchange}).Search(ctx, p, nil, Limits{Lines: 3})
	if err != nil || !p.IsLegal(r.Move()) {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestThreadsFindTheSameMate(t *testing.T) {
	r := mustSearch(t, NewSearcher(Options{Hash: 1, Threads: 4}), mustFEN(t, "r6k/6pp/8/6N1/8/1Q6/6PP/6K1 w - - 0 1"), Limits{Mate: 4, Depth: 30})
	if r.Score() != MateIn(4) {
		t.Errorf("got %v", r.Lines)
	}
}

func TestRefusesBadInput(t *testing.T) {
	s, start := NewSearcher(Options{Hash: -1, Threads: -1, Level: 99}), chess.Start()
	if _, err := s.Search(t.Context(), chess.Position{}, nil, Limits{}); !errors.Is(err, ErrNoPosition) {
		t.Errorf("the zero position: %v", err)
	}
	if _, err := s.Search(t.Context(), start, []chess.Move{7}, Limits{}); !errors.Is(err, chess.ErrIllegal) {
		t.Errorf("an illegal move: %v", err)
	}
	if _, err := s.Search(t.Context(), start, nil, Limits{Only: []chess.Move{7}}); !errors.Is(err, chess.ErrIllegal) {
		t.Errorf("an illegal choice: %v", err)
	}
}

func TestEachStepChangesTheSearch(t *testing.T) {
	p := mustFEN(t, kiwipete)
	nodes := func(without Steps) int64 {
		return mustSearch(t, NewSearcher(Options{Hash: 1, Without: without}), p, Limits{Depth: 9}).Nodes
	}
	whole := nodes(0)
	for step := Quiescence; step <= NeuralNetwork; step <<= 1 {
		if step != Pacing && nodes(step) == whole {
			t.Errorf("leaving out %v changes nothing", step)
		}
	}
}

func TestHigherLevelsOverlookLess(t *testing.T) {
	p := mustFEN(t, "1B4k1/5pp1/7p/8/8/6q1/PP6/1K5R w - - 0 1") // the bishop takes the queen, backwards and from afar
	missed := func(level Level) (n int) {
		for seed := range uint64(60) {
			n += one(mustSearch(t, NewSearcher(Options{Level: level, Seed: seed, Hash: 1}), p, Limits{Depth: 3}).Move().String() != "b8g3")
		}
		return n
	}
	if low, middle, top := missed(1), missed(4), missed(MaxLevel); low < 15 || low > 50 || middle >= low || top > 0 {
		t.Errorf("of 60 tries, levels 1, 4 and 8 missed the queen in %d, %d and %d", low, middle, top)
	}
}
