package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	rules "github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
)

// pressTwice double-clicks the button that has a label.
func (p mahjongTab) pressTwice(label string) {
	p.t.Helper()
	finder := script(`[...document.querySelectorAll("button")].findLast((e) => e.checkVisibility() && e.textContent === %s)`, label)
	p.until(finder)
	x, y := p.centre(finder)
	for clicks := range int64(2) {
		for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			_, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: "left", ClickCount: clicks + 1})
			check(p.t, err)
		}
	}
}

func TestMahjongKeepsOpenedLayouts(t *testing.T) {
	p := mahjongTab{openTab(t)}
	p.visit("#/mahjong")
	p.press("Open a folder")
	p.upload("picture.svg", "<svg/>")
	p.see("0 layouts added.")
	p.press("Open layout files")
	p.upload("two.map", `<mahjongg><map name="Odd"><tile/></map><map name="&lt;b&gt;Row"><row right="3"/></map></mahjongg>`)
	p.see("Odd: the layout has an odd number")
	p.until(`document.querySelector(".own .layout:has(:checked)")?.textContent.includes("<b>Row")`)
	p.inspect("mahjong-file")

	p.visit("#/mahjong")
	p.pressTwice("Play")
	p.see("<b>Row, deal ")
	p.take(rules.Move{0, 3}, rules.Move{1, 2})
	p.see("Your best time")
	p.see("Simple players")
	p.until(`document.getAnimations().length === 0`)
	p.pressTwice("Next deal")
	p.stands("2 pairs left")
	p.press("Reshuffle")
	p.see("Reshuffle?")
	p.press("Reshuffle")
	p.see("you reshuffled")
	p.pressTwice("Reshuffle")
	p.press("Solution")
	p.until(`document.querySelector(".victory")?.textContent.includes("Reshuffles-200")`)
	p.press("Choose a layout")
	p.until(`document.querySelector(".own .layout")?.textContent.includes("Best")`)
	if eval[bool](p.tab, `[...document.querySelectorAll("h2")].some((e) => e.textContent === "Continue")`) {
		t.Error("a double click began a second game")
	}
	p.speak("id")
	p.see("Catatan Anda")
	p.inspect("mahjong-lobby-id")
	p.press("Hapus <b>Row")
	p.press("Hapus")
	p.until(`!document.querySelector(".own .layout")`)
}

func TestMahjongWorkshop(t *testing.T) {
	p := mahjongTab{openTab(t)}
	p.visit("#/mahjong/workshop")
	p.see("There are no tiles yet.")
	p.keys(" " + kb.PageUp + " ")
	p.see("cannot be cleared")
	p.keys(kb.ArrowRight + " ")
	p.see("1 tile floats")
	p.keys("uu" + kb.PageDown + "u")
	p.stands("0 tiles")

	p.press("Mirror left and right")
	p.press("Mirror top and bottom")
	at := func(x, y int) [2]float64 {
		return eval[[2]float64](p.tab, `((p) => [p.x, p.y])(new DOMPoint(%s, %s).matrixTransform(document.querySelector(".canvas").getScreenCTM()))`, 60*x+30, 80*y+40)
	}
	p.touch(at(4, 3), at(5, 3), at(6, 3), at(7, 3))
	p.stands("14 tiles, not saved")
	p.see("can be won")
	p.see("Slots that cause losses")
	p.click("input[type=text]")
	p.keys("Two rows")
	p.speak("id") // the drawing outlasts a reload
	p.see("Tempat penyebab kalah")
	p.inspect("mahjong-workshop-id")
	p.speak("en")
	p.press("Save and play")
	p.see("Two rows, deal ")

	p.visit("#/mahjong")
	p.click("input[value=crab] + svg")
	p.press("Edit Crab in the workshop")
	p.stands("144 tiles")
	p.see("the layout is hard")
	p.inspect("mahjong-workshop")
}

func TestMahjongDailyDealAndPuzzleByLink(t *testing.T) {
	p := mahjongTab{openTab(t)}
	p.visit("#/mahjong")
	p.press("Play today's deal")
	p.see(", the deal of ")
	p.visit("#/mahjong")
	p.see("Continue today's game")

	_, hash := p.create("mahjong", map[string]any{"puzzle": true, "deal": 3})
	p.visit(hash)
	p.press("Share this deal")
	p.until(`document.querySelector("dialog input")`)
	_, link, _ := strings.Cut(eval[string](p.tab, `document.querySelector("dialog input").value`), "#")
	p.visit("#" + link)
	p.press("Play")
	p.see("Mahjong puzzle 3")
	puzzle, err := deal.NewPuzzle(t.Context(), 3)
	check(t, err)
	for _, m := range puzzle.Position.Moves() {
		if m != puzzle.Answer {
			p.take(m)
			break
		}
	}
	p.see("try another pair")
	p.inspect("mahjong-puzzle")
	p.keys("u")
	p.see("Which?")
	p.take(puzzle.Answer)
	p.see("That is right")
}
