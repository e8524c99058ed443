package browsertest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/petak/petak/internal/app/play/mahjong"
	"github.com/petak/petak/internal/app/play/playtest"
	rules "github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/solver"
)

// rowOfFour is a layout file.
const rowOfFour = "0 0 0\n0 2 0\n0 4 0\n0 6 0\n"

// mahjongTab is a tab with a table of tiles.
type mahjongTab struct{ *tab }

// openMahjong shows a game after some commands.
func openMahjong(t *testing.T, options mahjong.Options, commands ...string) mahjongTab {
	p := mahjongTab{openTab(t)}
	id, hash := p.create("mahjong", options)
	session := playtest.Open(t, p.library, id)
	playtest.Do(t, session, commands...)
	session.Close()
	p.visit(hash)
	p.see("Free pairs")
	return p
}

func tileAt(slot int) string { return fmt.Sprintf(`[data-slot="%d"]`, slot) }

// fitted waits for a frame, in which a new or resized board is scaled to its room.
func (p mahjongTab) fitted() {
	p.t.Helper()
	p.until(`document.querySelector(".heap")`)
	eval[any](p.tab, `new Promise((done) => requestAnimationFrame(() => setTimeout(done)))`)
}

func (p mahjongTab) take(moves ...rules.Move) {
	p.t.Helper()
	p.fitted()
	for _, m := range moves {
		p.click(tileAt(m[0]) + "[role=button]")
		p.click(tileAt(m[1]) + "[role=button]")
	}
}

// stands waits for the game's status. The page's text will not do, since an earlier announcement is part of it.
func (p mahjongTab) stands(status string) {
	p.t.Helper()
	p.until(`document.querySelector(".status")?.textContent === %s`, status)
}

// marked waits for a pair to be marked, and returns it.
func (p mahjongTab) marked(mark string) rules.Move {
	p.t.Helper()
	p.until(`document.querySelector(%s)`, ".mark."+mark)
	return eval[rules.Move](p.tab, `[...document.querySelectorAll(%s)].map((e) => Number(e.dataset.mark))`, ".mark."+mark)
}

func (p mahjongTab) facesShown() int {
	return eval[int](p.tab, `document.querySelectorAll(".tile:not([visibility]) use:not(.body)[href]").length`)
}

func turtleDeal(t *testing.T, number uint64) rules.Position {
	dealt, err := deal.New(t.Context(), rules.Turtle(), number)
	check(t, err)
	return dealt.Position
}

func TestMahjongWinAfterAKill(t *testing.T) {
	p := mahjongTab{openTab(t)}
	solution, err := solver.Solve(t.Context(), turtleDeal(t, 42))
	check(t, err)
	p.visit("#/mahjong")
	p.see("None yet")
	p.inspect("mahjong-lobby")
	p.click("input[type=number]")
	p.keys("42" + kb.Enter)
	p.see("Turtle, deal 42")

	p.take(solution.Moves[:6]...)
	p.stands("66 pairs left")
	p.press("Hint")
	p.marked("hint")
	p.see("Following the hints wins")
	p.click(tileAt(solution.Moves[6][0]))
	p.inspect("mahjong-game")

	// A pause hides the faces, and outlasts the server.
	p.keys("p")
	p.see("Paused")
	p.survive()
	p.visit(eval[string](p.tab, "location.hash"))
	p.see("Paused")
	if n := p.facesShown(); n != 0 {
		t.Errorf("a paused game shows %d faces", n)
	}
	p.inspect("mahjong-paused")
	p.press("Resume")
	p.take(solution.Moves[6])
	p.stands("65 pairs left")

	// The rest goes quicker without the tiles' flight.
	_, err = chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	check(t, err)
	p.visit(eval[string](p.tab, "location.hash"))
	p.take(solution.Moves[7:]...)
	p.see("Your best time on this layout")
	p.see("You took no move back")
	p.inspect("mahjong-won")
	p.until(`document.activeElement.textContent === "Next deal"`)
	p.press("Choose a layout")
	p.see("1 (100%)")
	p.until(`document.querySelector(".layout:has(:checked)")?.textContent.includes("Best")`)
}

func TestMahjongLossIsExplained(t *testing.T) {
	// Always taking the first move runs this deal into the ground.
	position := turtleDeal(t, 10)
	var commands []string
	for len(position.Moves()) > 0 {
		m := position.Moves()[0]
		check(t, position.Play(m))
		commands = append(commands, fmt.Sprint(m[0], m[1]))
	}
	p := openMahjong(t, mahjong.Options{Deal: new(uint64(10))}, commands...)
	p.see("No moves left")
	p.inspect("mahjong-stuck")
	p.press("Peek and review")
	losing, better := p.marked("losing"), p.marked("better")
	if !slices.Contains(commands, fmt.Sprint(losing[0], losing[1])) {
		t.Errorf("%v was never played", losing)
	}
	p.inspect("mahjong-review")
	p.speak("id")
	p.see("Tidak ada langkah lagi")
	p.press("Intip dan tinjau")
	p.see("membuat permainan kalah")
	p.inspect("mahjong-review-id")
	p.speak("en")

	p.press("“Still winnable” light")
	p.see("No longer winnable")
	p.press("Rewind to it")
	p.see("The crossed pair")
	p.take(losing)
	p.see("No longer winnable")
	p.keys("h")
	p.see("already lost")
	p.press("Show the lock")
	p.see("tiles lock each other")
	p.inspect("mahjong-locks")
	p.press("Rewind to it")
	p.see("The crossed pair")
	p.take(better)
	status := fmt.Sprintf("%d pairs left", 71-slices.Index(commands, fmt.Sprint(losing[0], losing[1])))
	p.stands(status)
	p.until(`document.querySelector(".lamp.good")`)

	p.resize(390, 844)
	p.press("Solution")
	p.until(`document.activeElement.textContent === "Stop"`)
	p.until(`[".heap", ".showing"].map((s) => document.querySelector(s).getBoundingClientRect()).every((r) => r.top >= 0 && r.bottom <= innerHeight)`)
	p.press("Faster")
	p.until(`document.querySelector(".status").textContent !== %s`, status)
	p.press("Stop")
	p.press("Back to where I was")
	p.stands(status)
}

func TestMahjongByKeyboard(t *testing.T) {
	p := openMahjong(t, mahjong.Options{File: []byte(rowOfFour), Position: []byte("1m 2p 2p 1m")})
	p.keys(kb.ArrowRight + kb.Enter + kb.ArrowRight + kb.Enter)
	p.stands("1 pair left")
	p.until(`document.querySelector("#announcer").textContent.includes("Took the 1 of characters pair")`)
	p.keys("u")
	p.stands("2 pairs left")
	p.keys("y")
	p.stands("1 pair left")

	eval[bool](p.tab, `(Object.defineProperty(document, "hidden", {value: true}), document.dispatchEvent(new Event("visibilitychange")))`)
	p.see("Paused")
	p.keys("p")
	p.until(`document.activeElement.matches(".tile")`)
	p.keys(" m ")
	p.see("You win")
	p.see("This win sets no best time")
}

func TestMahjongKeepsKeysTypedAhead(t *testing.T) {
	p := openMahjong(t, mahjong.Options{File: []byte(rowOfFour), Position: []byte("1m 2p 2p 1m")})
	p.needServer()
	eval[any](p.tab, `(window.send = WebSocket.prototype.send,
		WebSocket.prototype.send = function (text) { window.release = () => send.call(this, text); }, null)`)
	p.keys("n m  m ")
	eval[any](p.tab, `(WebSocket.prototype.send = send, release(), null)`)
	p.see("You win")
}

func TestMahjongDrawsAheadOfTheServer(t *testing.T) {
	p := openMahjong(t, mahjong.Options{File: []byte(rowOfFour), Position: []byte("1m 2p 2p 1m")})
	p.needServer()
	eval[any](p.tab, `(WebSocket.prototype.send = () => {}, null)`)
	p.take(rules.Move{0, 3})
	if n := p.facesShown(); n != 2 {
		t.Errorf("%d tiles show after a move", n)
	}
	// The move never arrived, so the pair comes back.
	p.survive()
	p.until(`document.querySelector(%s)`, tileAt(3)+"[role=button]")
}

func TestMahjongOnAPhone(t *testing.T) {
	p := openMahjong(t, mahjong.Options{Deal: new(uint64(42))})
	p.resize(390, 844)
	corner := tileAt(0)
	narrowSide := func() float64 {
		p.fitted()
		return eval[float64](p.tab, `((r) => Math.min(r.width, r.height))(document.querySelector(%s).getBoundingClientRect())`, corner+" .veil")
	}
	if side := narrowSide(); side < 24 {
		t.Errorf("a tile is %.1f pixels wide", side)
	}
	// The finger lands just beside the tile, on its blocked neighbour.
	x, y := p.centre(script("document.querySelector(%s)", corner))
	p.touch([2]float64{x + 19, y})
	p.until(`document.querySelector(%s).ariaPressed === "true"`, corner)

	p.press("Free tiles")
	p.press("Large marks")
	p.until(`document.querySelector(".tile .face[href^='#plain-']") && !document.querySelector(".face[href^='#tile-']")`)
	p.press("Turn")
	if side := narrowSide(); side < 34 {
		t.Errorf("a turned tile is %.1f pixels wide", side)
	}
	p.inspect("mahjong-turned")
	p.resize(390, 844)
	p.fitted()
	p.press("Turn")
	p.until(`!document.querySelector(".turned")`)
	p.press("Zoom")
	if side := narrowSide(); side < 44 {
		t.Errorf("a zoomed tile is %.1f pixels wide", side)
	}
	p.inspect("mahjong-zoomed")
}
