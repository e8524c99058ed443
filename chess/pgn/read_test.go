package pgn

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/petak/petak/chess"
)

// digest writes every game of r on one line, and each error in its place.
func digest(r io.Reader) string {
	var games []string
	for game, err := range Games(r) {
		if err != nil {
			games = append(games, "ERROR "+err.Error())
		} else {
			games = append(games, strings.Join(strings.Fields(game.String()), " "))
		}
	}
	return strings.Join(games, " | ")
}

const promoting = `[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 1"] `

// ordinary holds files as people have them, with what they mean.
var ordinary = []struct{ name, text, want string }{
	{"nothing", " \n\n", ""},
	{"no tags or result", "1. e4 e5", "1. e4 e5 *"},
	{"no numbers", "e4 e5 Nf3", "1. e4 e5 2. Nf3 *"},
	{"numbers in every style", "1.e4 1...e5 2 Nf3 2. ... Nc6 3. Bb5 3… a6 04. Ba4, Nf6", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *"},
	{"coordinates", "e2e4 e7-e5 Ng1f3", "1. e4 e5 2. Nf3 *"},
	{"figurines", "1. ♘f3 ♞f6", "1. Nf3 Nf6 *"},
	{"castling with noughts", "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4.0-0 0–0 0-1", "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O 0-1"},
	{"en passant", "1. e4 a6 2. e5 d5 3. exd6 e.p. h6 4. g4 a5 5. g5 f5 6. gxf6e.p.", "1. e4 a6 2. e5 d5 3. exd6 h6 4. g4 a5 5. g5 f5 6. gxf6 *"},
	{"promotions", promoting + "a8Q (a8(N)) (a8/R) (a7a8b)", promoting + "1. a8=Q+ (1. a8=N) (1. a8=R+) (1. a8=B) *"},
	{"glyphs", "1. e4!? $14 e5?? +- 2. Nf3= Nc6± 3. Bb5+/- a6 N", "1. e4 $5 $14 e5 $4 $18 2. Nf3 $10 Nc6 $16 3. Bb5 $16 a6 $146 *"},
	{"a glyph before a variation's move", "1. e4 ($142 1. d4)", "1. e4 (1. d4 $142) *"},
	{"comments", "{a} 1. e4 {b} {} {c (} ; d {\ne5 1-0 {e}", "{a} 1. e4 {b} {c (} {d {} 1... e5 {e} 1-0"},
	{"a first comment after a semicolon", "; a }\n1. e4", "; a } 1. e4 *"},
	{"variations", "1. e4(1. d4 d5(1...Nf6)1-0)(1. c4)()e5", "1. e4 (1. d4 d5 (1... Nf6)) (1. c4) 1... e5 *"},
	{"passes", "1. e4 -- 2. d4 (2. Z0 e5)", "1. e4 -- 2. d4 (2. -- e5) *"},
	{"escape lines", "% one\n[A \"b\"]\n% [two\n1. e4\n% { three\ne5", `[A "b"] 1. e4 e5 *`},
	{"results", "e4 ½-½ d4 1:0 c4 0–1 b4 1/2 a4 1 - 0 f3 e5 g4 Qh4#0-1", "1. e4 1/2-1/2 | 1. d4 1-0 | 1. c4 0-1 | 1. b4 1/2-1/2 | 1. a4 1-0 | 1. f3 e5 2. g4 Qh4# 0-1"},
	{"the result from the tag", `[Result "0-1"] e4 *`, `[Result "0-1"] 1. e4 0-1`},
	{"the result from the moves", `[Result "?"] e4 1-0`, `[Result "?"] 1. e4 1-0`},
	{"quotes in tags", `[A "x \"y\" \\"]` + "\n" + `[B "x "y" z"]` + "\n" + `[C "x\"]` + "\n[ D  x y ]\n[E “x”]", `[A "x \"y\" \\"] [B "x \"y\" z"] [C "x\\"] [D "x y"] [E "x"] *`},
	{"a blank line among the tags", "[A \"1\"]\n\n[B \"2\"]\n\ne4\n\ne5 *", `[A "1"] [B "2"] 1. e4 e5 *`},
	{"games of tags alone", "[A \"1\"]\n[B \"1\"]\n\n[A \"2\"]\n", `[A "1"] [B "1"] * | [A "2"] *`},
	{"joined files", "[A \"1\"] e4 1-0\ufeff[A \"2\"] d4\n[A \"3\"]\nc4", `[A "1"] 1. e4 1-0 | [A "2"] 1. d4 * | [A "3"] 1. c4 *`},
	{"an opening to a line", "1. e4 e5\n2. Nf3\n1. d4\n1. ... d5\n", "1. e4 e5 2. Nf3 * | 1. d4 d5 *"},
	{"bare lists", "e2e4 e7e5\ng1f3\n\nd2d4\n", "1. e4 e5 2. Nf3 * | 1. d4 *"},
	{"Black's first move numbered 1.", "1. e4 {a}\n1. e5\n2. Nf3 *\n1. e4\n1. d4\n", "1. e4 {a} 1... e5 2. Nf3 * | 1. e4 * | 1. d4 *"},
	{"comments after variations", "1. e4 {a} (1. d4) {b} (1. c4) {c} {[%clk 0:01]} e5", "1. e4 {a} {[%clk 0:01]} (1. d4) {b} (1. c4) {c} 1... e5 *"},
	{"titles", "Club games\n25.12.2024 blitz\n{notes}\n[A \"1\"]\ne4 *\n\nRound 2\n---\n[pgn]\n1. d4 *\n[/pgn]\n", `[A "1"] 1. e4 * | 1. d4 *`},
	{"a label before the moves", "Answers to 1. e4\nRound 3: 1. e4 e5 2. Nf3 1-0 on time", "1. e4 e5 2. Nf3 1-0"},
	{"a game quoted in a comment", "e4 {see\n[A \"1\"]\n1. d4 *} e5", `1. e4 {see [A "1"] 1. d4 *} 1... e5 *`},
	{"Latin-1 and CR", "[A \"Malm\xf6\"]\r\r1.\xa0e4 \xbd-\xbd\r\x1a", `[A "Malmö"] 1. e4 1/2-1/2`},
	{"German", "1. e4 e5 2. Sf3 Sc6 3. Lb5 Df6 4. Tg1 Kd8", "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qf6 4. Rg1 Kd8 *"},
	{"Dutch", "1. Pf3 d5 2. Tg1", "1. Nf3 d5 2. Rg1 *"},
	{"French", "1. e4 e5 2. Re2 Fc5 3. De1", "1. e4 e5 2. Ke2 Bc5 3. Qe1 *"},
	{"knights that look like pawns", "1. e4 e5 2. Cc3 Cc6 3. Cf3 Ac5 *", "1. e4 e5 2. Nc3 Nc6 3. Nf3 Bc5 *"},
	{"promotions in Spanish", promoting + "a8=D+ (a8(C)) (a8T)", promoting + "1. a8=Q+ (1. a8=N) (1. a8=R+) *"},
	{"capitals", "1. D4 C5 2. NF3 Cxd4 3. C2C3", "1. d4 c5 2. Nf3 cxd4 3. c3 *"},
	{"a double forfeit", "[Result \"0-0\"]\n\n0-0\n", `[Result "0-0"] *`},
	{"the Informator's symbols", "1. e4↑ e5 ⇆", "1. e4 $36 e5 $132 *"},
	{"a tag that begins with a digit", "[12 games]\n[2nd \"a\"] e4", `[2nd "a"] 1. e4 *`},
	{"padding", "[Event \"joined from old disks\"]\ne4 *\n\x00\x00\x00[A \"2\"]\nd4 *\x00", `[Event "joined from old disks"] 1. e4 * | [A "2"] 1. d4 *`},
	{"UTF-16", "\xff\xfee\x004\x00", "1. e4 *"},
	{"Chess960 without its tag", `[FEN "rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w KQkq - 0 1"] e3 e6 Be2 Be7 d3 d6 Bd2 Bd7 Ng3 Ng6 Nf3 Nf6 O-O`,
		`[FEN "rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w KQkq - 0 1"] 1. e3 e6 2. Be2 Be7 3. d3 d6 4. Bd2 Bd7 5. Ng3 Ng6 6. Nf3 Nf6 7. O-O *`},
}

func TestOrdinaryFiles(t *testing.T) {
	for _, c := range ordinary {
		if got := digest(strings.NewReader(c.text)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
		if got := digest(iotest.OneByteReader(strings.NewReader(c.text))); got != c.want {
			t.Errorf("%s, a byte at a time: got %s", c.name, got)
		}
	}
}

func TestABadGameSparesTheNext(t *testing.T) {
	const before, after = "[A \"1\"]\n\ne4 *\n\n[A \"2\"]\n", "\n\n[A \"3\"]\n\nd4 {fine} *\n"
	for text, want := range map[string]string{
		"e4 e5\nKe3 *":                      `line 7: illegal move "Ke3": the king on e1 cannot move to e3 (White's move 2)`,
		"e4 (d4 d4) *":                      `line 6: illegal move "d4"`,
		"e4 what *":                         `line 6: invalid move "what"`,
		"e4 f5 Qh5+ -- *":                   `line 6: illegal move "--": a side in check cannot pass`,
		"e4\n{ open\ne5 *":                  "line 7: this comment is not closed",
		"e4 (d4\nd5 *":                      "line 6: this variation is not closed",
		"e4 e5 Re2 *":                       `line 6: illegal move "Re2": no white rook`,
		"e4 e5 Sf3 Sc6\nLb6 *":              `line 7: illegal move "Lb6"`,
		"e4 e5 Cf3 Nc6 *":                   `line 6: invalid move "Nc6"`,
		"Notes\n\n1. e4 *":                  `line 6: invalid move "Notes"`,
		"1. e4 e5 2. Nf3 Nc6\n\x00\x00\x00": "line 7: the game is damaged",
		"(e4) *":                            "line 6: a variation must follow",
		"e4 $256 *":                         `line 6: "$256" is not a glyph`,
		"[FEN \"8/8\"]\n*":                  "line 6: invalid FEN",
		"[Variant \"Atomic\"]\n*":           `line 6: the variant "Atomic" has other rules`,
	} {
		got := strings.Split(digest(strings.NewReader(before+text+after)), " | ")
		if len(got) != 3 || !strings.HasPrefix(got[1], "ERROR "+want) || got[2] != `[A "3"] 1. d4 {fine} *` {
			t.Errorf("%q: got %q, want %q between good games", text, got, want)
		}
	}
}

func TestErrorsCanBeToldApart(t *testing.T) {
	for text, want := range map[string]error{
		"1. e5":                                 chess.ErrIllegal,
		"1. Zf3":                                chess.ErrInvalid,
		"Nf3 a6 d3 a5 Nd2":                      chess.ErrAmbiguous,
		chess.StartFEN:                          ErrNoGame,
		"":                                      ErrNoGame,
		"e4" + strings.Repeat("(d4", 2000):      ErrLimit,
		strings.Repeat("[A \"\"]\n", 2000):      ErrLimit,
		"e4 {" + strings.Repeat("ab\n", 2e6):    ErrLimit,
		"e4 {" + strings.Repeat("a", 2e6) + "}": ErrLimit,
	} {
		if _, err := Parse(text); !errors.Is(err, want) {
			t.Errorf("%.30q: got %v, want %v", text, err, want)
		}
	}
}

func TestCompressedFiles(t *testing.T) {
	var gz, zst bytes.Buffer
	zstWriter, err := zstd.NewWriter(&zst)
	if err != nil {
		t.Fatal(err)
	}
	for _, w := range []io.WriteCloser{gzip.NewWriter(&gz), zstWriter} {
		fmt.Fprint(w, "e4 *\n")
		w.Close()
	}
	for name, packed := range map[string]string{"gzip": gz.String(), "zstd": zst.String()} {
		if got := digest(strings.NewReader(packed + packed)); got != "1. e4 * | 1. e4 *" {
			t.Errorf("%s: got %s", name, got)
		}
		if got := digest(strings.NewReader(packed[:len(packed)-2])); !strings.HasSuffix(got, name+" data is cut short") {
			t.Errorf("%s, cut short: got %s", name, got)
		}
	}
	const bzipped = "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\xab\x37\x28\x86\x00\x00\x02\x59\x00\x00\x10\x40\x10" +
		"\x04\x00\x02\x00\x20\x00\x21\x86\x81\x9a\x0a\x1b\x71\x77\x24\x53\x85\x09\x0a\xb3\x72\x88\x60"
	if got := digest(strings.NewReader(bzipped)); got != "1. e4 *" {
		t.Errorf("bzip2: got %s", got)
	}
	for head, want := range map[string]string{
		"PK\x03\x04": "packed by zip", "\xfd7zXZ\x00": "packed by xz", "\x89PNG\r\n\x1a\n\x00\x00": "not a text file",
	} {
		if got := digest(strings.NewReader(head)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", head, got, want)
		}
	}
}

func TestAGameCutShortByAFailedReadIsNotAGame(t *testing.T) {
	r := io.MultiReader(strings.NewReader("e4 *\n1. d4\n"), iotest.ErrReader(errors.New("lost")))
	if got := digest(r); got != "1. e4 * | ERROR lost" {
		t.Errorf("got %s", got)
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestNothingIsReadPastAResult(t *testing.T) {
	r := io.MultiReader(strings.NewReader("1. e4 1-0\n"), readerFunc(func([]byte) (int, error) {
		t.Error("the reader waited for more input")
		return 0, io.EOF
	}))
	if _, err := Read(r); err != nil {
		t.Fatal(err)
	}
}

func TestEntryGivesTagsWithoutTheMoves(t *testing.T) {
	var entries []Entry
	for entry, err := range Scan(strings.NewReader("title\n\n[A \"1\"]\nKe9 *\n\n\n[a \"2\"]\ne4 e5 (c5) *")) {
		if err != nil {
			t.Fatal(err)
		}
		entries = append(entries, entry)
	}
	var got []string
	for _, entry := range entries {
		plies, err := entry.Check()
		got = append(got, fmt.Sprint(entry.Line(), entry.Len(), plies, err == nil, " ", entry.Tags().Get("A")))
	}
	if want := "[3 13 0 false 1 7 20 2 true 2]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestCheckAllocatesNothing(t *testing.T) {
	entry := Entry{text: []byte("[A \"b\"]\n1. e4 {c} e5 $1 2. Nf3 (2. Nc3) Nf6 3. Bc4 Bc5 4. O-O 1-0\n")}
	allocations := testing.AllocsPerRun(10, func() {
		if _, err := entry.Check(); err != nil {
			t.Fatal(err)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range ordinary {
		f.Add(c.text)
	}
	for _, c := range mendable {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if utf8.ValidString(text) && !strings.ContainsRune(text, 0) { // else the encoding is told from the first bytes
			checkBlocks(t, text, 16)
		}
		for entry, err := range Scan(strings.NewReader(text)) {
			if err != nil {
				return
			}
			game, err := entry.Parse()
			plies, checkErr := entry.Check()
			if fmt.Sprint(err) != fmt.Sprint(checkErr) || err == nil && plies != len(game.Main.Moves) {
				t.Fatalf("Parse gives %v, but Check %d plies and %v", err, plies, checkErr)
			}
			checkCleaner(t, entry)
			if err == nil {
				game.Tags, game.Mended = game.truthfulTags(), nil
				checkRoundTrip(t, game, game.String())
			}
		}
	})
}
