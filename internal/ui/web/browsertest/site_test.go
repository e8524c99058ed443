package browsertest

import (
	"bytes"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/petak/petak/internal/app/play/chess"
)

// typeMove plays a move of chess by typing it, and waits for a status.
func (p *tab) typeMove(san, status string) {
	p.t.Helper()
	p.until(`document.querySelector(".table input[type=text]")`)
	eval[any](p, `document.querySelector(".table input[type=text]").focus()`)
	p.keys(san + kb.Enter)
	p.see(status)
}

func TestSiteKeepsGamesOfflineAndAcrossAnUpdate(t *testing.T) {
	p := openTab(t)
	_, hash := p.create("chess", chess.Options{})
	p.visit(hash)
	p.typeMove("e4", "Move 1: Black to play")

	other := p.openTab()
	other.visit(hash)
	other.typeMove("e5", "Move 2: White to play")
	other.visit("#/")
	p.see("Move 2: White to play")
	p.until(`navigator.serviceWorker.controller`)

	next := maps.Clone(*p.host.files.Load())
	next["index.html"] = bytes.Replace(next["index.html"], []byte("<body>"), []byte(`<body data-version="next">`), 1)
	next.Seal()
	p.host.files.Store(&next)
	eval[bool](other, `navigator.serviceWorker.ready.then((r) => r.update()).then(Boolean)`)
	other.see("A new version of Petak is ready")
	eval[any](other, `setTimeout(() => document.querySelector(".update button").click())`)
	other.untilLoaded(`document.body?.dataset.version === "next"`)

	p.host.Close()
	other.visit(hash)
	other.typeMove("Nf3", "Move 2: Black to play")
	other.visit("#/mahjong")
	other.see("Turtle")
}

// untilLoaded is until across a reload that the page makes by itself.
func (p *tab) untilLoaded(condition string) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if done, _ := chromedp.Run(p.ctx, chromedp.Evaluate[bool](condition)); done {
			return
		}
	}
	p.t.Fatal("still false:", condition)
}

func TestSiteReportsFullStorage(t *testing.T) {
	p := openTab(t)
	// The Worker's storage is made to refuse a game's second move.
	files := maps.Clone(*p.host.files.Load())
	files["site/storage.js"] = append(slices.Clone(files["site/storage.js"]), `
		const put = IDBObjectStore.prototype.put;
		IDBObjectStore.prototype.put = function (value, key) {
			if (key && new TextDecoder().decode(value).includes('"e5"')) throw new DOMException("", "QuotaExceededError");
			return put.call(this, value, key);
		};`...)
	p.host.files.Store(&files)
	_, hash := p.create("chess", chess.Options{})
	p.visit(hash)
	p.typeMove("e4", "Move 1: Black to play")
	p.typeMove("e5", "this browser's storage is full")
	p.survive()
	p.see("Move 1: Black to play")
}

// A search that did not give way would keep the move waiting until it had ended.
func TestSiteMovesWhileAdviceRuns(t *testing.T) {
	p := openTab(t)
	id, _ := p.create("chess", chess.Options{})
	p.visit("#/")
	p.slowDown(4)
	result := eval[struct {
		Ended bool
		Times []float64
	}](p, `(async () => {
		const { LiveGame } = await import("./shell/live.js");
		const live = await LiveGame.open("chess", %s, new AbortController().signal);
		const times = [];
		let ended = false;
		for (const move of "e4 e5 Nf3 Nc6 Bb5 a6 Ba4".split(" ")) {
			await new Promise((onanswer) => live.ask("analyse", undefined, { onanswer }).then((last) => (ended ||= last !== null)));
			await new Promise((done) => setTimeout(done, 100));
			const began = performance.now();
			if (!(await live.move(move))) throw new Error(move);
			times.push(Math.round(performance.now() - began));
		}
		return { ended, times };
	})()`, id)
	if t.Log("milliseconds to a move:", result.Times); result.Ended {
		t.Error("a move waited for the analysis to end")
	}
}
