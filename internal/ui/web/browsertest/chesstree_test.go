package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/petak/petak/internal/app/play/chess"
)

const annotatedGame = `[Event "Club night"]
[Date "2001.02.03"]
[White "Ana"]
[Black "Budi"]
[WhiteElo "1650"]
[Mine "kept"]

{A <b>quiet</b> start.} 1. e4 $1 {[%clk 0:05:00]} 1... e5 {[%clk 0:04:58]} ({Sharper is} 1... c5 2. Nf3 (2. c3 d5 $14) 2... d6)
{After all that,} 2. Nf3 {Attacks the pawn. [%clk 0:04:55] [%cal Gf3e5] [%csl Re5]} *`

func TestChessKeepsAnAnnotatedFile(t *testing.T) {
	p := chessTab{openTab(t)}
	p.visit("#/chess")
	p.press("FEN or PGN")
	p.press("Open a file")
	p.upload("ann.pgn", annotatedGame)
	for _, text := range []string{"Ana v Budi", "Move 2: Black to play", "A <b>quiet</b> start.", "Sharper is", "4:58", "King's Knight Opening"} {
		p.see(text)
	}
	p.until(`document.querySelector(".drawing path.green") && document.querySelector(".drawing circle.red")`)
	p.tap("b8", "c6")
	p.see("Move 3: White to play")
	p.inspect("chess-tree")

	p.speak("id")
	p.see("Langkah 3: giliran Putih")
	p.inspect("chess-tree-id")
	p.speak("en")
	want := strings.Replace(strings.Join(strings.Fields(annotatedGame), " "), " *", " 2... Nc6 *", 1)
	if got := p.export(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestChessEditsTheTree(t *testing.T) {
	p := openChess(t, chess.Options{File: []byte("1. e4 e5 2. Nf3 1-0")})
	moves := func(want string) {
		t.Helper()
		if got := p.export(); !strings.HasSuffix(got, want) {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	p.click(`[data-node="1"]`)
	p.tap("c7", "c5")
	p.see("This is a variation")
	p.tap("c2", "c3")
	p.see("2.\u00a0c3")
	p.keys("u")
	p.until(`!document.querySelector(".moves").innerText.includes("c3")`)
	p.hear("c2, white pawn")
	p.drag("right", "d2", "d4")
	p.until(`document.querySelector(".drawing path.green")`)
	p.press("Notes")
	p.keys("Sicilian")
	p.press("Good move")
	p.until(`document.querySelector("dialog [aria-pressed=true]")`)
	p.inspect("chess-notes")
	p.press("Done")
	p.until(`document.querySelector(".moves").innerText.includes("Sicilian")`)
	moves("1. e4 e5 (1... c5 $1 {Sicilian [%cal Gd2d4]}) 2. Nf3 1-0")

	p.press("Promote")
	p.press("Make it the main line")
	p.see("Move 2: White to play")
	p.keys("v")
	p.hear("e5, black pawn")
	p.press("Delete")
	p.press("Delete")
	p.hear("e7, black pawn")
	moves("1. e4 c5 $1 {Sicilian [%cal Gd2d4]} *")
}

func TestChessPositionEditor(t *testing.T) {
	p := chessTab{openTab(t)}
	p.visit("#/chess/setup")
	p.press("Clear the board")
	p.see("Impossible position")
	for piece, square := range map[string]string{"White king": "g1", "Black king": "g8", "White rook": "a1"} {
		p.click(`[aria-label="` + piece + `"]`)
		p.tap(square)
	}
	p.click(`[aria-label="Move pieces"]`)
	p.drag("left", "a1", "h1")
	p.press("White O-O")
	p.until(`document.querySelector(".notice").innerText === ""`)
	p.inspect("chess-editor")
	p.speak("id")
	p.hear("h1, benteng putih")
	p.inspect("chess-editor-id")

	p.press("Main dari sini")
	p.see("Level: Dasar")
	p.inspect("chess-lobby-id")
	p.press("Main")
	p.press("Main Chess960")
	p.see("Anda vs Petak level 2, Chess960")
	p.press("FEN, PGN")
	p.press("Tautan ke posisi")
	p.until(`document.querySelector("dialog input")?.value.includes("/link/")`)
	p.visit(eval[string](p.tab, `new URL(document.querySelector("dialog input").value).hash`))
	p.press("Main")
	p.see("Putih vs Hitam, Chess960")
	p.hear("h1, benteng putih")
}

func TestChessTypedAheadAndClaimed(t *testing.T) {
	// Whatever the computer does, Black can take nothing and has no pawn to move.
	p := openChess(t, chess.Options{Elo: 800, FEN: "6nk/8/8/8/8/8/PP6/K7 w - - 95 80"})
	p.click(".entry input")
	p.keys("Kb1" + kb.Enter + "Kc1" + kb.Enter)
	p.see("A draw can be claimed with your move")
	p.press("Claim the draw")
	p.press("Kb1")
	p.see("Draw by the fifty-move rule.")
}

func TestChessSeveralGamesAreACollection(t *testing.T) {
	p := chessTab{openTab(t)}
	p.visit("#/chess")
	p.press("FEN or PGN")
	p.press("Open a file")
	p.upload("two.pgn", annotatedGame+"\n\n"+operaGame)
	p.until(`location.hash.startsWith("#/collection/two.pgn")`)
}
