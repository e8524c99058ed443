package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/petak/petak/internal/app/play/chess"
)

func TestChessExactLight(t *testing.T) {
	p := openChess(t, chess.Options{FEN: "8/8/8/4k3/8/8/3KP3/8 w"})
	p.keys("l")
	p.see("White wins with best play")
	p.tap("e2", "e3")
	p.see("Drawn with best play")
	p.see("1. e3 threw the win away.")
	p.tap("e5", "e4")
	p.hear("e4, black king")
	p.inspect("chess-light")
	p.keys("r")
	p.see("the results are exact, by endgame tables")

	p.speak("id")
	p.see("1. e3 membuang kemenangan.")
	p.press("Mundur ke sana")
	p.hear("e2, bidak putih")
	p.see("Skakmat dalam 21 langkah.")
}

func TestChessPractice(t *testing.T) {
	p := chessTab{openTab(t)}
	p.visit("#/chess")
	p.click(`a[href="#/chess/practice"]`)
	p.see("Moves to mate: 6")
	p.inspect("chess-practice")
	p.clickFound(`[...document.querySelectorAll("label")].find((e) => e.textContent === "Mate with the rook")`)
	p.see("Moves to mate: 10")
	p.click("input[type=range]")
	p.keys(kb.Home + kb.ArrowRight)
	p.see("Moves to mate: 2")
	p.press("Practise")

	for _, left := range []string{"Mate in 2 moves.", "Mate in 1 move."} {
		p.until(`document.querySelector(".exact")?.textContent.includes(%s) && /White to play/.test(document.querySelector(".status").textContent)`, left)
		p.playHint()
	}
	p.see("Perfect: mate in 2 moves.")
	p.inspect("chess-practice-passed")
	p.press("Another position")
	p.see("Move 1: White to play")

	p.visit("#/chess/practice")
	p.see("Moves to mate: 2")
	p.speak("id")
	p.see("Langkah menuju skakmat: 2")
}

// playHint taps the squares that the hint names.
func (p chessTab) playHint() {
	p.t.Helper()
	const squares = `document.querySelector("#announcer").textContent.match(/^Hint.* ([a-h][1-8]) to ([a-h][1-8])/)?.slice(1)`
	p.press("Hint")
	p.until(squares)
	p.tap(eval[[]string](p.tab, squares)...)
}
