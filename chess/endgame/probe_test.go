package endgame

import (
	"errors"
	"testing"

	"github.com/petak/petak/chess"
)

func TestPublishedLongestWins(t *testing.T) {
	for name, want := range map[string]struct{ dtz, mate int }{
		"KQvK": {19, 10}, "KRvK": {31, 16}, "KPvK": {19, 28}, "KBBvK": {37, 19}, "KQvKR": {61, 35}, "KvKR": {},
	} {
		s, err := shared().Summarise(t.Context(), material(t, name), chess.White)
		if err != nil {
			t.Fatal(err)
		}
		var longest, mate Result
		if s.Longest != nil {
			longest, _ = Probe(shared(), s.Longest)
			mate, _ = Probe(shared(), s.LongestMate)
		}
		if longest.DTZ != want.dtz || mate.Mate != want.mate {
			t.Errorf("%s: DTZ %d and mate in %d, want %+v", name, longest.DTZ, mate.Mate, want)
		}
	}
}

func TestTheClockDecidesAtOnePly(t *testing.T) {
	s, err := shared().Summarise(t.Context(), material(t, "KRvKQ"), chess.Black)
	if err != nil {
		t.Fatal(err)
	}
	setup := s.Longest.Setup()
	for clock, want := range map[int]WDL{0: Win, 39: Win, 40: CursedWin, 140: CursedWin} {
		setup.HalfmoveClock = clock
		p, _ := setup.Position()
		if r, err := Probe(shared(), &p); r.WDL != want || r.DTZ != 61 || r.HasMate != (want == Win) || err != nil {
			t.Fatalf("at clock %d: %+v and %v", clock, r, err)
		}
		if want == Win {
			playOut(t, p)
		}
	}
}

// playOut follows the first move for both sides, which must mate in time.
func playOut(t *testing.T, p chess.Position) {
	for want := Win; !p.IsCheckmate(); want = -want {
		moves, err := Moves(shared(), &p)
		if err != nil || moves[0].WDL != want || p.HalfmoveClock() >= clockLimit || p.MoveNumber() > 100 {
			t.Fatalf("%v: got %+v and %v, want a %v", p, moves, err, want)
		}
		p.Make(moves[0].Move)
	}
}

func TestMateOnTheHundredthPlyStands(t *testing.T) {
	tables := mustBuild(t, shared(), material(t, "KRvK"))
	playOut(t, *position(t, "k7/8/1K6/8/8/8/8/7R w - - 99 80"))
	if r, _ := Probe(tables, position(t, "k6R/8/1K6/8/8/8/8/8 b - - 100 80")); r != (Result{WDL: Loss, HasMate: true}) {
		t.Errorf("when mated: %+v", r)
	}
}

func TestPositionsWithoutAnAnswer(t *testing.T) {
	rook := mustBuild(t, Open(Options{MaxMen: 4}), material(t, "KRvK"))
	queen := mustBuild(t, Open(Options{MaxMen: 3}), material(t, "KQvK"))
	for fen, want := range map[string]error{
		"4k3/8/8/8/8/8/8/R3K3 w - - 0 1":    nil,
		"4k3/8/8/8/8/8/8/Q3K3 w - - 0 1":    nil,
		"4k3/8/8/8/8/8/8/R3K3 w Q - 0 1":    ErrCastling,
		"4k3/8/8/8/8/8/8/RR2K3 w - - 0 1":   ErrMissing,
		"4k3/8/8/8/8/8/8/RRR1K3 w - - 0 1":  ErrTooManyMen,
		"4k3/8/8/8/8/8/8/RRRQK3 w - - 0 1 ": ErrTooManyMen,
	} {
		if _, err := Moves(Chain(rook, queen), position(t, fen)); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", fen, err, want)
		}
	}
	if err := rook.Build(t.Context(), material(t, "KRRvKR")); !errors.Is(err, ErrTooManyMen) {
		t.Errorf("building five men under a limit of four: %v", err)
	}
}

func TestMaterialNames(t *testing.T) {
	for name, want := range map[string]string{
		"KRvKB": "KRvKB", "kprvkr": "KRPvKR", "KQKR": "KQvKR", "KvK": "KvK", "KVKP": "KvKP",
		"": "", "K": "", "RvK": "", "KXvK": "", "KvKvK": "", "KRvvK": "", "KRXRvK": "", "KPPPPPPPPPPPPPPPPvK": "",
	} {
		if m, err := ParseMaterial(name); (err != nil) != (want == "") || err == nil && m.String() != want {
			t.Errorf("%q: got %v and %v, want %q", name, m, err, want)
		}
	}
}

// No ending of four men is long enough to try the codes of the fifty-move rule.
func TestLateResultsKeepTheirOrderAndDistance(t *testing.T) {
	order := []code{wdlMetric.encode(false, 100), wdlMetric.encode(false, 101), 0, wdlMetric.encode(true, 101), wdlMetric.encode(true, 100)}
	for i, c := range order {
		if c.wdl() != Loss+WDL(i) || wdlMetric.before(c).wdl() != -c.wdl() {
			t.Errorf("code %03b is a %v, after a %v", c, c.wdl(), wdlMetric.before(c).wdl())
		}
		for j, other := range order {
			var best least
			for _, offered := range []code{c, other} {
				var scores codes
				scores.set(1, offered)
				best.offer(&scores, 1, wdlMetric.depth())
			}
			if got, _ := best.scores.first(1, wdlMetric.depth()); got != order[min(i, j)] {
				t.Errorf("the least of %v and %v is %v", c.wdl(), other.wdl(), got.wdl())
			}
		}
	}
	if c := dtzMetric.encode(true, maxLevel); int(c)+zeroingPlies(CursedWin)-1 != maxLevel {
		t.Errorf("the longest distance has the code %d", c)
	}
}
