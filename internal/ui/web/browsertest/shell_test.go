package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/app/play/mahjong"
)

func (p *tab) doubleClick(selector string) {
	p.t.Helper()
	finder := script("document.querySelector(%s)", selector)
	p.until(finder)
	x, y := p.centre(finder)
	p.do(chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
}

func (p *tab) wantGames(want int) {
	p.t.Helper()
	if got := eval[int](p, `import("./shell/api.js").then(async (api) => (await api.listGames()).length)`); got != want {
		p.t.Errorf("there are %d saved games, want %d", got, want)
	}
}

func TestALinkStartsOneGame(t *testing.T) {
	p := openTab(t)
	p.visit("#/")
	eval[any](p, `import("./shell/share.js").then((share) => share.shareLink("mahjong", {layout: "dragon", deal: 7}))`)
	p.inspect("link")
	link := eval[string](p, `new URL(document.querySelector("dialog input").value).hash`)

	p.visit(link[:len(link)-9])
	p.see("This link is cut short or damaged")
	p.visit(link)
	p.see("Someone has shared a game")
	p.wantGames(0)
	p.doubleClick("main .primary")
	p.see("Dragon, deal 7")
	p.wantGames(1)
}

func TestHomeStaysExpandedInEitherLanguage(t *testing.T) {
	p := openTab(t)
	for range 10 {
		p.create("chess", chess.Options{})
	}
	p.visit("#/")
	p.press("Show all 10")
	p.press("Delete White v Black")
	p.press("Delete")
	p.until(`document.querySelectorAll(".save").length === 9 && document.activeElement !== document.body`)
	p.click(".save a")
	p.see("White to play")
	eval[any](p, "history.back()")
	p.until(`document.querySelectorAll(".save").length === 9`)

	p.click("[data-language]")
	p.untilLoaded(`document.querySelectorAll(".save").length === 9 && document.documentElement.lang === "id"`)
	p.see("Masih bisakah menang?")
	p.until(`!document.body.innerText.includes("White")`)
	p.inspect("home-id")
}

func TestAPauseSurvivesAReload(t *testing.T) {
	p := openTab(t)
	id, hash := p.create("mahjong", mahjong.Options{})
	p.visit(hash)
	p.press("Pause")
	state := script(`import("./shell/live.js").then(({ LiveGame }) => LiveGame.open("mahjong", %s, AbortSignal.timeout(60000)))
		.then(({ state }) => (state.paused ? state.ms : -1))`, id)
	p.see("Paused")
	before := eval[int](p, state)
	p.visit(hash)
	p.see("Paused")
	if after := eval[int](p, state); before < 0 || after != before {
		t.Errorf("paused at %d ms, and after a reload at %d", before, after)
	}
}
