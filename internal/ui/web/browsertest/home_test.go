package browsertest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/petak/petak/internal/app/play/chase"
	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/app/play/mahjong"
)

func TestHomeNamesADamagedFile(t *testing.T) {
	p := openTab(t)
	dir := p.library.Store().Dir()
	check(t, os.MkdirAll(dir, 0o700))
	check(t, os.WriteFile(filepath.Join(dir, "later.petak"), []byte(`{"petak":99}`+"\n"), 0o600))
	p.visit("#/")
	p.see("later.petak")
	p.see("Saved by a newer Petak")
	p.inspect("home-damaged")

	p.press("Import a game")
	p.upload("notes.txt", "<b>not a game</b>")
	p.see("notes.txt: this is not a game that Petak exported")

	p.survive()
	p.press("Delete later")
	p.press("Delete")
	p.see("Every move is saved as you make it")
}

func TestHomeKeepsGames(t *testing.T) {
	const name = `<img src=x onerror="throw 1"> & ../Ana`
	p := chessTab{openTab(t)}
	p.create("chess", chess.Options{File: []byte(operaGame)})
	p.create("mahjong", mahjong.Options{})
	p.create("chase", chase.Options{})
	id, _ := p.create("chess", chess.Options{File: []byte("1. d4 d5 *")})
	p.visit("#/")
	p.press("Rename White v Black")
	p.until(`document.activeElement.matches("dialog input")`)
	eval[string](p.tab, "document.activeElement.value = %s", name)
	p.keys(kb.Enter)
	p.see(name)
	p.until(`document.activeElement.ariaLabel === %s`, "Rename "+name)
	p.until(`[...document.images].every((image) => image.naturalWidth > 0)`)
	p.inspect("home")

	// The download is caught on its way out, and is what gets imported.
	eval[bool](p.tab, `Boolean(URL.createObjectURL = (blob) => ((window.lastBlob = blob), "#"),
		HTMLAnchorElement.prototype.click = async function () { [window.exportedAs, window.exported] = [this.download, await window.lastBlob.text()]; })`)
	p.press("Export " + name)
	p.until(`window.exported && window.exportedAs === %s`, id+".petak")
	p.press("Delete " + name)
	p.press("Delete")
	p.until(`!document.body.innerText.includes("../Ana")`)
	p.press("Import a game")
	p.upload("mine.petak", eval[string](p.tab, "window.exported"))
	p.see(name)

	p.click(`.save a[href^="#/chess/"]`)
	p.hear("d5, black pawn")
	p.tap("c2", "c4")
	p.see("Move 2: Black to play")
	p.do(chromedp.Reload())
	p.hear("c4, white pawn")
	p.until(`document.title === %s && document.querySelector("h1").textContent === %s`, name+" · Petak", name)
	eval[any](p.tab, "history.back()")
	p.until(`document.querySelector(".save")?.innerText.includes("Move 2: Black to play")`)
	eval[any](p.tab, "history.forward()")
	p.hear("c4, white pawn")

	// A game that goes while the server is down does not look playable.
	p.needServer()
	game, err := p.library.Find("chess", name)
	check(t, err)
	p.kill()
	check(t, p.library.Store().Delete(game.ID))
	p.start()
	p.see("No such saved game. Reload the page")
}
