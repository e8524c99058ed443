package browsertest

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/petak/petak/internal/app/play/chess"
)

// operaGame is Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const operaGame = `[White "Paul Morphy"]
[Black "The Duke and the Count"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0`

// chessTab is a tab with a chessboard.
type chessTab struct{ *tab }

func openChess(t *testing.T, options chess.Options) chessTab {
	p := chessTab{openTab(t)}
	_, hash := p.create("chess", options)
	p.visit(hash)
	p.until(`document.querySelector(".man")`)
	return p
}

func chessSquare(name string) string { return "[data-square=" + name + "]" }

func (p chessTab) tap(squares ...string) {
	p.t.Helper()
	for _, name := range squares {
		p.click(chessSquare(name))
	}
}

func (p chessTab) drag(button input.MouseButton, from, to string) {
	p.t.Helper()
	for i, name := range []string{from, to, to} {
		x, y := p.centre(script("document.querySelector(%s)", chessSquare(name)))
		kind := []input.DispatchMouseEventType{"mousePressed", "mouseMoved", "mouseReleased"}[i]
		_, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: button})
		check(p.t, err)
	}
}

// finger taps a square on a touch screen.
func (p chessTab) finger(name string) {
	p.t.Helper()
	x, y := p.centre(script("document.querySelector(%s)", chessSquare(name)))
	p.touch([2]float64{x, y})
}

// hear waits until a square has the name that a screen reader says, such as "e4, white pawn".
func (p chessTab) hear(label string) {
	p.t.Helper()
	p.until("document.querySelector(%s)?.ariaLabel === %s", chessSquare(label[:2]), label)
}

// export returns the PGN that the page offers, on one line.
func (p chessTab) export() string {
	p.t.Helper()
	p.press("FEN, PGN")
	p.until(`document.querySelector("dialog textarea")`)
	text := eval[string](p.tab, `document.querySelector("dialog textarea").value`)
	p.keys(kb.Escape)
	return strings.Join(strings.Fields(text), " ")
}

// inViewOnAPhone wants some elements all in sight at once, with the page scrolled to its top.
func (p chessTab) inViewOnAPhone(selectors ...string) {
	p.t.Helper()
	p.resize(390, 740)
	p.until(`scrollTo(0, 0) ?? %s.every((selector) => document.querySelector(selector).getBoundingClientRect().bottom <= innerHeight)`, selectors)
	p.resize(1440, 900)
}

func TestChessMateAfterAKill(t *testing.T) {
	p := chessTab{openTab(t)}
	p.visit("#/chess")
	p.see("Level: Novice")
	p.inspect("chess-lobby")
	p.press("A friend here")
	p.press("10+5")
	p.press("Play")

	p.tap("f2")
	p.hear("f4, legal move")
	p.tap("f5", "f3") // the first puts the pawn back
	p.hear("f2, white pawn")
	p.tap("f2", "f3")
	p.see("Black to play")
	p.drag("left", "e7", "e5")
	p.see("Move 2: White to play")
	p.survive()
	p.see("The game is paused")
	p.hear("e5, black pawn")

	p.keys("b" + strings.Repeat(kb.ArrowRight, 2) + kb.Enter + strings.Repeat(kb.ArrowUp, 2))
	p.until(`document.querySelector("#announcer").textContent === "Can go to g3, g4"`)
	p.inspect("chess-game")
	p.keys(kb.Enter)
	p.see("Move 2: Black to play")
	p.keys("m" + kb.Backspace + "Qh5" + kb.Enter) // unlike a keyboard, chromedp types a shortcut too
	p.see("Illegal move")
	p.keys("d8 h4" + kb.Enter + kb.Escape)
	p.see("Black wins by checkmate.")
	p.hear("e1, white king, in check")
	p.inspect("chess-mate")

	p.keys(kb.ArrowLeft)
	p.hear("d8, black queen")
	p.press("FEN, PGN")
	p.until(`document.querySelector("dialog textarea")?.value.includes("Qh4#") && document.querySelector("dialog input").value.includes("6P1/5P2")`)
	p.inspect("chess-share")
}

func TestChessAgainstTheComputer(t *testing.T) {
	p := openChess(t, chess.Options{Level: 1, Colour: "black"})
	p.see("Move 1: Black to play")
	p.until(`document.querySelector(".squares button").dataset.square === "h1"`)
	p.press("Draw")
	p.press("Offer a draw")
	p.see("The computer declines")
	p.tap("g8", "f6", "b8", "c6") // the second move waits for the reply
	p.see("Move 3: Black")
	p.see("Nc6")
	p.press("Undo")
	p.see("Move 2: Black")
	p.hear("b8, black knight")

	p.keys("h")
	p.until(`document.querySelector(".drawing .green")`)
	p.keys("f")
	p.until(`document.querySelector(".squares button").dataset.square === "a8"`)
	p.drag("right", "a3", "a3")
	p.until(`document.querySelector(".drawing circle")`)
	p.keys("r")
	p.see("Accuracy")
	p.press("Resign")
	p.press("Resign")
	p.see("White wins by resignation.")
	p.until(`document.activeElement.innerText === "Rematch"`)
	if text := p.export(); !strings.Contains(text, `[Result "1-0"]`) || !strings.Contains(text, "%eval") {
		t.Errorf("review, resign and export gave %s", text)
	}
	p.press("Rematch")
	p.see("You v Petak level 1")
}

func TestChessPromotionAndCastling960(t *testing.T) {
	p := openChess(t, chess.Options{FEN: "7k/1P5p/8/8/8/8/8/5KR1 w G - 0 1"})
	p.tap("f1", "g1")
	p.hear("f1, white rook")
	p.see("Black to play")
	p.finger("h7")
	p.finger("h6")
	p.see("Move 2: White to play")
	p.finger("b7")
	p.finger("b8")
	p.until(`document.querySelector(".promotion")`)
	p.inspect("chess-promotion")
	p.keys(kb.Escape)
	p.drag("left", "b7", "b8")
	p.press("Knight")
	p.hear("b8, white knight")
	p.see("Move 2: Black to play")
}

func TestChessFlagFall(t *testing.T) {
	p := openChess(t, chess.Options{Seconds: 1})
	p.tap("e2", "e4", "e7", "e5")
	p.see("Black wins on time")
	p.until(`document.querySelector(".white .clock").innerText === "0:00.0"`)
}

func TestChessReview(t *testing.T) {
	p := chessTab{openTab(t)}
	p.visit("#/chess")
	p.press("FEN or PGN")
	p.press("Open a file")
	p.upload("bad.pgn", "1. e4 e5\n2. Ke3")
	p.see("bad.pgn: line 2")
	p.inspect("chess-import")
	p.click("textarea")
	p.keys(`[White "<b>Ana</b>"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#`)
	p.press("Play")
	p.see("<b>Ana</b> v Black")

	p.press("Review the game")
	p.see("Nf6?? was a blunder")
	p.see("and decided the game")
	p.inspect("chess-review")
	p.press("Try again")
	p.see("Find a better move for Black")
	p.tap("a7", "a6")
	p.see("There is better than 3...a6 4.Qxf7# (#1)")
	p.inViewOnAPhone(".chessboard", ".notice.bad button")
	p.press("Undo")
	p.see("Find a better move for Black")
	p.see("White wins by checkmate")
	p.tap("g7", "g6")
	p.until(`/g6 is (the best|a good) move/.test(document.body.innerText)`)
	p.inspect("chess-retry")
	p.press("Play on from here")
	p.press("Against level 2")
	p.see("<b>Ana</b> v You")
	p.see("Move 4: Black to play")
	p.hear("g6, black pawn")
}

func TestChessReviewLeavesTheBoardInPlace(t *testing.T) {
	p := openChess(t, chess.Options{File: []byte("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#")})
	p.speak("id")
	places := func() (all []string) {
		for _, size := range [][2]int64{{1240, 900}, {1280, 650}, {1920, 1000}, {1440, 900}} {
			p.resize(size[0], size[1])
			all = append(all, eval[string](p.tab, `JSON.stringify(document.querySelector(".chessboard").getBoundingClientRect())`))
		}
		return all
	}
	before := places()
	p.press("Ulas partai")
	p.see("menentukan hasil partai")
	if after := places(); !slices.Equal(before, after) {
		t.Errorf("the board was at\n%v\nand is at\n%v", before, after)
	}
	p.inspect("chess-review-id")
}

func TestChessDialogsInIndonesian(t *testing.T) {
	p := openChess(t, chess.Options{File: []byte("1. e4 e5 *"), Seconds: 300})
	p.speak("id")
	p.until(`[...document.querySelectorAll(".deeds, .deeds .button")].every((e) => e.scrollWidth <= e.clientWidth)`)
	for _, opener := range []string{"Catatan", "FEN, PGN", "Menyerah", "Remis", "Cara bermain"} {
		p.press(opener)
		p.until(`document.querySelector("dialog[open]")`)
		p.audit(opener)
		p.keys(kb.Escape)
		p.until(`!document.querySelector("dialog[open]")`)
	}
}

func TestChessAnalysis(t *testing.T) {
	p := openChess(t, chess.Options{File: []byte(operaGame)})
	p.click(`[data-node="30"]`)
	p.keys("a")
	p.until(`document.querySelector(".line")?.innerText.includes("Qb8+") && document.querySelector(".evalbar").ariaValueText === "#2"`)
	p.tap("b3", "e6")
	p.see("This is a variation")
	p.hear("e6, white queen")
	p.see("depth")
	p.inspect("chess-analysis")
	p.press("Back to the game")
	p.hear("e6, black queen")
}
