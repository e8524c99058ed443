package browsertest

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var shotsDir = flag.String("shots", "", "write screenshots to this folder")

// patience is how long a test waits for the page. It is long, for busy machines.
const patience = 45 * time.Second

const untested = "Chromium is not installed, so the tests of the page are skipped"

// sayUntested writes to the terminal itself, since go test hides the output of
// a package that passes.
var sayUntested = sync.OnceFunc(func() {
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		fmt.Fprintln(terminal, untested)
		terminal.Close()
	}
})

// tab is a page of one server. Any error in its console fails the test.
type tab struct {
	*server
	ctx context.Context
}

// openTab starts a server, and opens a tab that is yet to visit it.
func openTab(t *testing.T) *tab {
	t.Helper()
	ctx, err := browser()
	check(t, err)
	if ctx == nil && os.Getenv("CI") != "" {
		t.Fatal("Chromium is not installed")
	} else if ctx == nil {
		sayUntested()
		t.Skip(untested)
	}
	return newServer(t).openTab()
}

func (s *server) openTab() *tab {
	s.t.Helper()
	parent, _ := browser()
	ctx, closeTab := chromedp.NewContext(parent)
	messages := chromedp.Console(ctx)
	var console sync.WaitGroup
	console.Go(func() {
		for message, err := range messages {
			// A refusal and a stopped server are the network's errors, and expected.
			if err == nil && message.Source != "network" && (message.IsException() || message.Type == "error") {
				s.t.Errorf("the console: %v (%s:%d)", message, message.URL, message.Line+1)
			}
		}
	})
	s.t.Cleanup(func() { closeTab(); console.Wait() })
	p := &tab{s, ctx}
	// The page keeps a file dialog open until upload answers it.
	_, err := chromedp.Call(ctx, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	check(s.t, err)
	p.resize(1440, 900)
	return p
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	check(p.t, chromedp.Do(ctx, steps...))
}

func (p *tab) resize(width, height int64) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(width, height))
}

// slowDown throttles the page's own thread. Chromium leaves its Workers alone.
func (p *tab) slowDown(times float64) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
	check(p.t, err)
}

// visit loads the page afresh at an address such as "#/chess".
func (p *tab) visit(hash string) {
	p.t.Helper()
	if p.host != nil {
		p.copyHome()
	}
	if eval[bool](p, `location.protocol === "http:"`) {
		p.do(chromedp.Navigate("about:blank")) // another hash alone would load nothing
	}
	p.do(chromedp.Navigate("http://" + p.address + "/" + hash))
}

// script writes each argument into JavaScript as a literal, in the place of a %s.
func script(code string, args ...any) string {
	var done strings.Builder
	for _, arg := range args {
		before, after, _ := strings.Cut(code, "%s")
		literal, _ := json.Marshal(arg) // the tests give strings and numbers
		done.WriteString(before + string(literal))
		code = after
	}
	return done.String() + code
}

// eval returns the value of an expression, formatted by [script].
func eval[T any](p *tab, code string, args ...any) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, 2*patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script(code, args...), chromedp.EvalAwaitPromise))
	check(p.t, err)
	return value
}

// until waits for an expression, formatted by [script], to be true. The page
// does the polling, which costs far less than asking it each time.
func (p *tab) until(code string, args ...any) {
	p.t.Helper()
	condition := script(code, args...)
	if !eval[bool](p, script(`(async (deadline = performance.now() + %s) => {
		while (!(`, patience.Milliseconds())+condition+`)) {
			if (performance.now() > deadline) return false;
			await new Promise((done) => setTimeout(done, 20));
		}
		return true;
	})()`) {
		p.t.Fatalf("still false: %s\nThe page says:\n%s", condition, eval[string](p, "document.body.innerText"))
	}
}

// see waits until the page shows a text.
func (p *tab) see(text string) {
	p.t.Helper()
	p.until("document.body.innerText.includes(%s)", text)
}

// click clicks the middle of an element with the mouse, once there is one.
func (p *tab) click(selector string) {
	p.t.Helper()
	p.clickFound(script("document.querySelector(%s)", selector))
}

// press clicks the enabled control that has a name, in the dialog if one is open.
func (p *tab) press(name string) {
	p.t.Helper()
	p.clickFound(script(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, a, label, summary")]
		.find((e) => !e.disabled && e.checkVisibility() && (e.ariaLabel ?? e.textContent).trim() === %s)`, name))
}

func (p *tab) clickFound(finder string) {
	p.t.Helper()
	p.until(finder)
	x, y := p.centre(finder)
	p.do(chromedp.MouseClickXY(x, y))
}

// centre brings the element that an expression finds into view, and returns its middle.
func (p *tab) centre(finder string) (x, y float64) {
	p.t.Helper()
	// The page may scroll a list when it next draws. A tab in the background draws nothing.
	eval[any](p, `new Promise((done) => document.hidden ? done() : requestAnimationFrame(() => setTimeout(done)))`)
	point := eval[[2]float64](p, `((e) => { e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect();
		return [r.x + r.width / 2, r.y + r.height / 2]; })(`+finder+`)`)
	return point[0], point[1]
}

// touch puts a finger on the first point, draws it through the others, and lifts it.
func (p *tab) touch(points ...[2]float64) {
	p.t.Helper()
	var events []input.DispatchTouchEventParams
	for _, at := range points {
		events = append(events, input.DispatchTouchEventParams{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: at[0], Y: at[1]}}})
	}
	events[0].Type = "touchStart"
	for _, event := range append(events, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}}) {
		_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event)
		check(p.t, err)
	}
}

// keys types text, or the keys of package kb, at whatever has the focus.
func (p *tab) keys(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// upload answers the file dialog that the page has just opened.
func (p *tab) upload(name, text string) {
	p.t.Helper()
	p.until(`document.querySelector("input[type=file]")`)
	eval[bool](p, `((input, files) => { files.items.add(new File([%s], %s)); input.files = files.files;
		return input.dispatchEvent(new Event("change")); })(document.querySelector("input[type=file]"), new DataTransfer())`, text, name)
}

// survive kills the server, sees the page say so, and starts the server again.
// On the static site it is a reload that ends the program without warning.
func (p *tab) survive() {
	p.t.Helper()
	if p.host != nil {
		p.do(chromedp.Reload())
		p.until(`document.querySelector("main h1")`)
		return
	}
	p.kill()
	p.see("Petak has stopped")
	p.start()
	p.until(`!document.body.innerText.includes("Petak has stopped")`)
}

// inspect holds a screen to what every screen owes: a name on each control, no
// serious fault of accessibility, and no scrolling sideways on a phone. With -shots it takes the screen's pictures.
func (p *tab) inspect(name string) {
	p.t.Helper()
	nameless := eval[[]string](p, `[...document.querySelectorAll("a, button, input, select, textarea, [role=button]")]
		.filter((e) => e.checkVisibility() && !(e.ariaLabel || e.textContent.trim() || e.labels?.length)).map((e) => e.outerHTML)`)
	if len(nameless) > 0 {
		p.t.Errorf("%s has controls without a name: %q", name, nameless)
	}
	p.audit(name)
	for _, size := range [][2]int64{{390, 844}, {1440, 900}} {
		p.resize(size[0], size[1])
		p.until("document.documentElement.scrollWidth <= innerWidth")
		for _, theme := range []string{"light", "dark"} {
			p.shoot(fmt.Sprintf("%s-%d-%s.png", name, size[0], theme), theme)
		}
	}
}

func (p *tab) shoot(file, theme string) {
	p.t.Helper()
	if *shotsDir == "" {
		return
	}
	eval[any](p, `(document.documentElement.dataset.theme = %s, new Promise((done) => setTimeout(done, 300)))`, theme)
	picture, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(100))
	check(p.t, err)
	check(p.t, os.MkdirAll(*shotsDir, 0o755))
	check(p.t, os.WriteFile(filepath.Join(*shotsDir, file), picture, 0o644))
	eval[any](p, `document.documentElement.dataset.theme = ""`)
}
