package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase"
	"github.com/petak/petak/internal/app/play/playtest"
)

// rabbitOn waits until the first field shows the player on a cell, as in "3,1".
func (p *tab) rabbitOn(cell string) {
	p.t.Helper()
	p.until(`document.querySelector(".figurine[data-name=player]")?.dataset.cell === %s`, cell)
}

// dragCells drags the mouse over the first field, from the middle of one cell to another's.
func (p *tab) dragCells(from, to [2]float64) {
	p.t.Helper()
	p.centre(`document.querySelector(".chase-field")`)
	box := eval[[3]float64](p, `((e, r = e.getBoundingClientRect()) => [r.x, r.y, r.width / e.style.getPropertyValue("--across")])
		(document.querySelector(".chase-field"))`)
	at := func(kind input.DispatchMouseEventType, cell [2]float64) chromedp.Action[chromedp.Void] {
		return chromedp.MouseEvent(kind, box[0]+(cell[0]+0.5)*box[2], box[1]+(cell[1]+0.5)*box[2], chromedp.ButtonLeft, chromedp.ClickCount(1))
	}
	p.do(at(chromedp.MousePressed, from), at(chromedp.MouseMoved, to), at(chromedp.MouseReleased, to))
}

func TestChaseClearsAMazeInRealTime(t *testing.T) {
	p := openTab(t)
	p.visit("#/chase")
	p.press("Play a map file")
	p.upload("hook.txt", strings.Join([]string{
		"###########",
		"#P.......##",
		"########.##",
		"#E#.......#",
		"###########",
	}, "\r\n"))
	p.see("Ready")
	p.keys(kb.ArrowRight + kb.ArrowDown) // the turn is asked for long before its corner
	p.see("6 pellets left")
	p.rabbitOn("8,3")

	p.survive()
	p.see("Paused")
	p.rabbitOn("8,3")
	p.dragCells([2]float64{3, 2}, [2]float64{5, 2})
	p.rabbitOn("9,3")
	p.keys("a")
	p.see("You win, 150 points")
	p.press("Play again")
	p.see("15 pellets left, 0 points")
}

func TestChaseFollowsAFinger(t *testing.T) {
	p := openTab(t)
	p.resize(390, 500) // so low that the page could scroll
	_, hash := p.create("chase", chase.Options{File: []byte(strings.Join([]string{
		"#######",
		"#E#...#",
		"###.#.#",
		"#P....#",
		"#######",
	}, "\n"))})
	p.visit(hash)
	p.rabbitOn("1,3")
	x, y := p.centre(`document.querySelector(".chase-field")`)
	p.touch([2]float64{x, y}, [2]float64{x + 30, y}, [2]float64{x + 60, y})
	p.rabbitOn("2,3")
	// A finger that turns a corner swipes twice.
	p.touch([2]float64{x, y}, [2]float64{x + 40, y}, [2]float64{x + 40, y - 40}, [2]float64{x + 40, y - 80})
	p.rabbitOn("3,2")
	if top := eval[float64](p, "scrollY"); top != 0 {
		t.Errorf("a swipe scrolled the page by %v pixels", top)
	}
}

func TestChaseStartsPausesAndChangesPace(t *testing.T) {
	p := openTab(t)
	p.visit("#/chase")
	p.see("Citadel")
	p.inspect("chase-lobby")
	p.press("Play")
	p.see("Ready")
	p.inspect("chase-ready")
	p.keys(kb.ArrowLeft)
	p.until(`!document.querySelector(".banner h2")`)
	p.keys(" ")
	p.see("Paused")
	p.keys("t")
	p.press("Undo")
	p.see("Orchard, turn by turn")
}

func TestChaseLightFindsTheLosingStep(t *testing.T) {
	p := openTab(t)
	_, hash := p.create("chase", chase.Options{Enemies: []enemy.Kind{enemy.Shortest}, File: []byte(strings.Join([]string{
		"###########",
		"#.....#####",
		"#.###.#####",
		"#.E..P....#",
		"###########",
	}, "\n"))})
	p.visit(hash)
	p.press("Can I still escape?")
	p.see("You can escape for ever")
	p.keys(strings.Repeat(kb.ArrowRight, 2))
	p.see("Turn 1 lost the escape by going right; staying would have kept it")
	p.inspect("chase-light")
	p.keys(kb.ArrowLeft)
	p.see("What went wrong?")
	p.inspect("chase-caught")
	p.press("Go back to turn 1")
	p.rabbitOn("5,3")
	p.see("You can escape for ever")
	p.keys("y")
	p.rabbitOn("6,3")
	p.keys("u")
	p.rabbitOn("5,3")
	p.keys("h")
	p.until(`document.querySelector("#announcer").textContent === "Go up." && document.querySelector("path.hint")`)
}

func TestChaseLeadsOnToTheNextMaze(t *testing.T) {
	p := openTab(t)
	id, hash := p.create("chase", chase.Options{})
	session := playtest.Open(t, p.library, id)
	for session.State().View.(chase.View).Status == "ongoing" {
		check(t, session.Do(t.Context(), play.AnyRevision, playtest.Ask(t, session, chase.Suggest, play.None{}).Direction.String()))
	}
	p.visit(hash)
	p.see("Maze cleared")
	p.inspect("chase-cleared")
	p.keys(kb.Enter)
	p.see("Pond, turn by turn")
	p.until(`document.querySelectorAll(".figurine[data-name=teeth]").length === 3`)
}

func TestChaseWorkshop(t *testing.T) {
	p := openTab(t)
	p.visit("#/chase/workshop")
	p.see("The rabbit is caught in 13 turns")
	p.see("Caught in")
	p.until(`!document.body.innerText.includes("Working")`)
	for range 3 {
		p.press("A turn on")
	}
	p.until(`["route", "remembered", "safe"].every((mark) => document.querySelector(".lane path." + mark))`)
	p.inspect("chase-workshop")

	p.press("Open a map file")
	p.upload("ring.tmj", `{"type": "map", "orientation": "orthogonal", "width": 5, "height": 3, "layers": [
		{"type": "tilelayer", "name": "grass", "width": 5, "height": 3, "data": [1,1,1,1,1, 1,1,1,1,1, 1,1,1,1,1]},
		{"type": "tilelayer", "name": "hedge", "width": 5, "height": 3, "data": [0,0,0,0,0, 0,2,2,2,0, 0,0,0,0,0]}]}`)
	p.see("Pick what the walls are")
	p.press("hedge")
	p.until(`document.querySelector("dialog .miniature")`)
	p.inspect("chase-picker")
	p.press("Open")
	p.see("The rabbit escapes for ever")

	p.press("Rabbit")
	p.dragCells([2]float64{4, 1}, [2]float64{4, 1})
	p.rabbitOn("4,1")
	p.press("Wall")
	p.dragCells([2]float64{2, 2}, [2]float64{3, 2})
	p.see("The rabbit is caught")
	p.press("Undo")
	p.see("The rabbit escapes for ever")
	p.press("Perfect")
	eval[any](p, `document.querySelector(".easel .chase-field").focus()`)
	p.keys(kb.ArrowLeft + " ")
	p.see("The rabbit is caught")

	p.press("Turn by turn")
	p.see("ring.tmj, turn by turn")
	p.see("Owl")
}

// inView waits until some elements are all within the window.
func (p *tab) inView(selectors ...string) {
	p.t.Helper()
	p.until(`%s.every((s, _, __, r = document.querySelector(s)?.getBoundingClientRect()) => r?.height && r.top >= 0 && r.bottom <= innerHeight)`, selectors)
}

func TestChaseSwiftIsPlayedAgainSwiftly(t *testing.T) {
	p := openTab(t)
	p.resize(390, 700)
	_, hash := p.create("chase", chase.Options{File: []byte("#P.....E#"), Rules: chase.Pursuit, Pace: 105})
	p.visit(hash)
	p.inView(".chase-field", ".stage [aria-pressed]", ".pad")
	p.keys(kb.ArrowRight)
	p.press("What went wrong?")
	p.see("You were caught")
	best := eval[string](p, `localStorage.getItem("petak.chase.best")`)

	// Space waits a turn, whatever was clicked or switched before.
	p.press("Undo")
	p.press("Undo")
	p.see("Turn 2")
	p.keys("lm ")
	p.see("Turn 3")
	p.keys("t")
	p.see("Practice")
	p.keys(kb.ArrowRight)
	p.press("Play again")
	p.see("Ready")
	if now := eval[string](p, `localStorage.getItem("petak.chase.best")`); now != best {
		t.Errorf("the best score went from %s to %s", best, now)
	}
}

func TestChaseStealth(t *testing.T) {
	p := openTab(t)
	p.visit("#/chase")
	p.press("Porch")
	p.see("It can be done in 27 turns")
	p.press("Can I still escape?")
	p.keys("dds" + strings.Repeat(" ", 5))
	p.see("You can still reach the exit unseen, in 19 turns")
	p.inspect("chase-stealth")
	p.keys("s")
	p.see("A guard saw you in turn 9")
	p.resize(390, 700)
	p.press("What went wrong?")
	p.inView(".chase-field", ".lamp .button", ".pad")
	p.inspect("chase-stealth-seen")
	p.press("Go back to turn 9")
	p.rabbitOn("3,2")
	p.keys("    sdddds  wddwwdd")
	p.see("Nobody could be quicker")
	p.keys(kb.Enter)
	p.see("Hedges, sneaking")
	p.speak("id")
	p.see("Pagar tanaman, menyelinap")
	p.inspect("chase-stealth-id")
	p.visit("#/chase")
	p.see("Keluar dalam 27 giliran")
	p.inspect("chase-lobby-id")
	p.visit("#/chase/workshop")
	p.see("Kelinci tertangkap dalam 13 giliran")
	p.inspect("chase-workshop-id")
}

func TestChaseWorkshopDrawsGuardsAndKeepsMazes(t *testing.T) {
	p := openTab(t)
	p.visit("#/chase/workshop")
	p.press("Open a map file")
	p.upload("world.ldtk", `{"levels": [{"identifier": "A", "externalRelPath": "world/A.ldtkl"}]}`)
	p.see("This map also needs A.ldtkl.")
	p.inspect("chase-picker-missing")
	p.press("Add files")
	p.upload("A.ldtkl", `{"layerInstances": [{"__type": "IntGrid", "__cWid": 3, "__cHei": 2, "intGridCsv": [0,1,0, 0,0,0]}]}`)
	p.until(`document.querySelector("dialog .miniature") && !document.body.innerText.includes("also needs")`)
	p.press("Cancel")
	p.press("Open a map file")
	p.upload("hall.txt", "#########\n#P.#..E.#\n#.......#\n#########")
	p.until(`[...document.querySelectorAll("label")].find((e) => e.textContent === "Width")?.control.value === "9"`)
	tap := func(brush string, x, y float64) {
		p.press(brush)
		p.dragCells([2]float64{x, y}, [2]float64{x, y})
	}
	tap("Guard", 6, 1)
	p.see("There is no exit yet")
	tap("Exit", 7, 1)
	p.see("Guard 1 closes the way")
	tap("Patrol", 4, 1)
	p.until(`["lit", "walk", "waypoint", "exit"].every((mark) => document.querySelector(".easel path." + mark))`)
	p.see("The exit can be reached unseen in")
	p.inspect("chase-workshop-guards")

	startFrom := func() {
		eval[any](p, `document.querySelector("header select[aria-label^=Start]").focus()`)
		p.keys(kb.ArrowDown)
	}
	startFrom()
	p.see("Replace your drawing?")
	p.press("Cancel")
	p.press("Save")
	p.keys(kb.Enter)
	p.see("Saved as “hall.txt”")
	startFrom()
	p.see("The rabbit is caught in 13 turns")
	p.press("My mazes")
	p.see("hall.txt")
	p.inspect("chase-kept")
	p.press("hall.txt")
	p.see("The exit can be reached unseen in")

	p.press("Share as a link")
	p.until(`document.querySelector("dialog input")`)
	p.visit(eval[string](p, `new URL(document.querySelector("dialog input").value).hash`))
	p.press("Play")
	p.see("hall.txt, sneaking")
}
