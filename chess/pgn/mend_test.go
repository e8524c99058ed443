package pgn

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/rng"
)

// mendable holds faults that do not cost a game: what is read, and what is said of it.
var mendable = []struct{ text, want, said string }{
	{"[A \"a coach]\n[B \"b\"]\ne4 *", `[A "a coach"] [B "b"] 1. e4 *`, `line 1: the tag "[A \"a coach]" is read as [A "a coach"]`},
	{"[A \"a\"]\n[B \"open\ne4 *", `[A "a"] [B "open"] 1. e4 *`, "line 2: the tag"},
	{"[A \"a\"\n[B \"b\"]\ne4 *", `[A "a"] [B "b"] 1. e4 *`, "line 1: the tag"},
	{"[A a\"]\ne4 *", `[A "a"] 1. e4 *`, "line 1: the tag"},
	{"A \"a\"]\n[B \"b\"]\ne4 *", `[A "a"] [B "b"] 1. e4 *`, "line 1: the tag"},
	{"[A \"a\"]\nB \"b\"]\n[C \"c\"]\ne4 *", `[A "a"] [B "b"] [C "c"] 1. e4 *`, "line 2: the tag"},
	{"[A \"a] 1. e4 *", `[A "a"] 1. e4 *`, "line 1: the tag"},
	{"[A \"Open [B] 1990]\n1. e4 {[%clk 0:01]} *", `[A "Open [B] 1990"] 1. e4 {[%clk 0:01]} *`, "line 1: the tag"},
	{"[White Elo \"1\"]\ne4 *", `[WhiteElo "1"] 1. e4 *`, "line 1: the tag"},
	{"[A\n \"a\"]\n[B \"b\"]\ne4 *", `[A "a"] [B "b"] 1. e4 *`, "line 1: the tag"},
	{"[A \"one\ntwo\nthree\"]\n[B \"b\"]\ne4 *", `[A "one two three"] [B "b"] 1. e4 *`, "line 1: the tag"},
	{"[A \"a\"\n]\ne4 *", `[A "a"] 1. e4 *`, "line 1: the tag"},
	{"[A \"a\"]\n[\"b\"]\ne4 *", `[A "a"] {["b"]} 1. e4 *`, "line 2: \"[\\\"b\\\"]\" is not a tag"},
	{"[A \"a\"]]\n[B \"b\"]\ne4 *", `[A "a"] [B "b"] 1. e4 *`, "line 1: a stray ]"},
	{"e4 {a}\n} e5 *", "1. e4 {a} 1... e5 *", "line 2: a stray }"},
	{"e4 (d4)) e5 *", "1. e4 (1. d4) 1... e5 *", "line 1: a stray )"},
	{"e4 {a {b} d4} e5 *", "1. e4 ; a {b} d4 1... e5 *", "line 1: a comment within"},
	{"e4 e5 2. Nf3 (2... Nc6 3. Bb5) *", "1. e4 e5 2. Nf3 (2. Nf3 Nc6 3. Bb5) *", "line 1: a continuation"},
	{"e4 ({then} e5) c5 *", "1. e4 (1. e4 {then} 1... e5) 1... c5 *", "line 1: a continuation"},
	{"d4 e6 2. c4 (2... d5) (2. d5) *", "1. d4 e6 2. c4 (2. c4 d5) (2. d5) *", "line 1: a continuation"},
	{"[A \"a\"] (1. d4) 1. e4 *", `[A "a"] 1. e4 (1. d4) *`, "line 1: a variation that stood before"},
	{"e4 (d4 d5\nKe3 {x} (Nf3) Nf6) e5 *", "1. e4 (1. d4 d5 ; Ke3 {x} (Nf3) Nf6 ) 1... e5 *", "line 2: a side line is not played past its fault: illegal move"},
	{`[FEN "4k3/8/8/8/8/8/8/3QK3 b"] Ke7 *`, `[FEN "4k3/8/8/8/8/8/8/3QK3 b - - 0 1"] 1... Ke7 *`, "line 1: the FEN tag"},
	{`[fen "4k3/8/8/8/8/8/8/3QK3 w KQ - 0 0"] *`, `[FEN "4k3/8/8/8/8/8/8/3QK3 w - - 0 1"] *`, "line 1: the FEN tag"},
}

func entries(t *testing.T, text string) (all []Entry) {
	t.Helper()
	for entry, err := range Scan(iotest.OneByteReader(strings.NewReader(text))) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, entry)
	}
	return all
}

func TestAMendedGameIsKeptAndSaysSo(t *testing.T) {
	for _, c := range mendable {
		found := entries(t, c.text+"\n\n[A \"next\"]\nd4 *")
		game, err := found[0].Salvage()
		if err != nil || len(found) != 2 {
			t.Errorf("%q: %d games, %v", c.text, len(found), err)
			continue
		}
		got := strings.Join(strings.Fields(game.String()), " ")
		if got != c.want || len(game.Mended) != 1 || !strings.HasPrefix(game.Mended[0].Error(), c.said) {
			t.Errorf("%q:\n got %s, %v\nwant %s, %s", c.text, got, game.Mended, c.want, c.said)
		}
	}
}

// checkCleaner holds the Cleaner's quick way to its slow one.
func checkCleaner(t *testing.T, entry Entry) {
	t.Helper()
	for _, bare := range []bool{false, true} {
		c := Cleaner{Bare: bare}
		got, gotMended, gotErr := c.Append(nil, entry)
		want, wantMended, wantErr := c.appendSlowly(nil, entry)
		if string(got) != string(want) || fmt.Sprint(gotMended, gotErr) != fmt.Sprint(wantMended, wantErr) {
			t.Fatalf("%s, bare %v:\n got %s%v %v\nwant %s%v %v", entry, bare, got, gotMended, gotErr, want, wantMended, wantErr)
		}
	}
}

func TestTheCleanerWritesWhatWriteDoes(t *testing.T) {
	r := rng.New(4)
	for i := range 300 {
		g := randomGame(&r, i%2 == 0)
		for i := range g.Main.Moves {
			g.Main.Moves[i].Variations = nil
		}
		text := g.String()
		if i%3 == 0 { // marks of capture and check that are wrong or missing
			text = strings.NewReplacer("Nx", "N", " B", " Bx", "+", "", "#", "+").Replace(text)
		}
		checkCleaner(t, entries(t, text)[0])
	}
}

func TestReachesAndSheetAgreeWithTheWholeGame(t *testing.T) {
	r := rng.New(5)
	for range 100 {
		g, other := randomGame(&r, true), randomGame(&r, false)
		entry := entries(t, g.String())[0]
		if sheet, err := entry.Sheet(); err != nil || !slices.Equal(sheet.Moves, g.History()) || sheet.Result != g.Result {
			t.Fatalf("%v gives %v, %v", g, sheet, err)
		}
		var all []chess.Position
		for pos := range g.Positions() {
			all = append(all, *pos)
		}
		all = append(all, g.End())
		for _, pos := range []chess.Position{all[0], all[r.IntN(len(all))], g.End(), other.End()} {
			want := slices.IndexFunc(all, func(p chess.Position) bool { return p.Hash() == pos.Hash() })
			ply, reached, err := entry.Reaches(new(PositionTarget(pos)))
			if err != nil || reached != (want >= 0) || reached && ply != want {
				t.Fatalf("%v reaches %v at %d, not at %d (%v, %v)", g, pos, want, ply, reached, err)
			}
		}
	}
}

func TestMaterialTargets(t *testing.T) {
	entry := entries(t, `[FEN "4k2r/7p/8/8/8/8/8/4K2R w - - 0 1"] Rxh7 Rxh7 *`)[0]
	for material, want := range map[string]int{"KRPvKR": 0, "r vs rp": 0, "KRP*vKRP*": 0, "KRvKR": 1, "KvKR": 2, "KRPP*vKRP": -1, "KQvK": -1} {
		target, err := MaterialTarget(material)
		ply, reached, _ := entry.Reaches(&target)
		if err != nil || reached != (want >= 0) || reached && ply != want {
			t.Errorf("%s: got ply %d, %v, %v", material, ply, reached, err)
		}
	}
	for _, material := range []string{"", "KR", "KXvK", "K*vK"} {
		if _, err := MaterialTarget(material); err == nil {
			t.Errorf("%q passes for an ending", material)
		}
	}
}

func TestOnlyChessIsJudgedAsChess(t *testing.T) {
	for variant, isChess := range map[string]bool{
		"Standard": true, "From Position": true, "Chess960": true, "Three-check": false, "King of the Hill": false, "Duck": false,
	} {
		if err := (Tags{{"Variant", variant}}).CheckRules(); errors.Is(err, ErrVariant) == isChess {
			t.Errorf("%s: %v", variant, err)
		}
	}
}

func TestAnEndingIsWhatTheRecordSays(t *testing.T) {
	fivefold := strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 4)
	for text, want := range map[string][2]chess.Ending{ // by Outcome, and by Replay
		"e4 1-0":          {chess.Unstated, chess.Resignation},
		"f3 e5 g4 Qh4 *":  {chess.Checkmate, chess.Checkmate},
		fivefold + "e4 *": {chess.Ongoing, chess.Ongoing},
		fivefold + "1-0":  {chess.Unstated, chess.Resignation},
		`[FEN "4k3/8/8/8/8/8/8/4K3 w"] Ke2 Ke7 1/2`:          {chess.InsufficientMaterial, chess.InsufficientMaterial},
		`[Termination "North won on time"] e4 1-0`:           {chess.FlagFall, chess.FlagFall},
		`[Termination "timeout won by resignation"] e4 1-0`:  {chess.Resignation, chess.Resignation},
		`[Termination "North won - game abandoned"] e4 1-0`:  {chess.Abandonment, chess.Abandonment},
		`[Termination "adjudication"] e4 1/2`:                {chess.Adjudication, chess.Adjudication},
		`[Termination "emergency"] e4 {Draw by agreement} ½`: {chess.Unstated, chess.Unstated},
	} {
		g, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		played, err := g.Replay()
		if got := [2]chess.Ending{g.Outcome().Ending, played.Outcome().Ending}; err != nil || got != want || played.Ply() != len(g.Main.Moves) {
			t.Errorf("%s: got %v, %v, want %v", text, got, err, want)
		}
	}
	g, _ := Parse(`[Termination "abandoned"] e4 0-1`)
	for ending := chess.ThreefoldRepetition; ending <= chess.Unstated; ending++ {
		want := chess.Outcome{Result: chess.Draw, Ending: ending}
		g.SetOutcome(want)
		if again, err := Parse(g.String()); err != nil || again.Outcome() != want {
			t.Errorf("%v does not read back as %v", g, want)
		}
	}
	if g.SetOutcome(chess.Outcome{}); fmt.Sprint(g.Tags) != "[{Result *}]" {
		t.Errorf("a game that goes on has the tags %v", g.Tags)
	}
}
