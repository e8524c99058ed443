package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

type learnTab struct{ *tab }

// settled waits until the lesson shows its latest input.
func (p learnTab) settled() {
	p.t.Helper()
	p.until(`document.querySelector('.panels[aria-busy="false"]') !== null`)
}

func (p learnTab) open(lesson string) {
	p.t.Helper()
	eval[any](p.tab, `(document.querySelector(".panels")?.remove(), location.hash = %s)`, "#/learn/"+lesson)
	p.settled()
}

// walk steps forward through some eight places of every part, and then back.
// It returns what was wrong: a step that says nothing, or another thing the second time.
const walk = `(() => {
	const place = document.querySelector(".place input"), faults = [];
	const at = (step) => {
		place.value = step;
		place.dispatchEvent(new Event("input"));
		return document.querySelector(".work").textContent + document.querySelectorAll(".panels *").length;
	};
	const parts = [...document.querySelectorAll(".bar [aria-pressed]")];
	for (const part of parts.length ? parts : [null]) {
		part?.click();
		const last = Number(place.max), steps = [...new Set([...Array(8).keys()].map((i) => Math.round(last * i / 7)))];
		let marked = 0;
		const shown = steps.map((step) => (marked += document.querySelectorAll(".code [aria-current]").length, at(step)));
		steps.toReversed().forEach((step, i) => at(step) === shown.at(-1 - i) || faults.push("step " + step + " differs"));
		if (new Set(shown).size < 5 || !marked || shown.some((text) => /undefined|NaN|null/.test(text))) faults.push(shown[1]);
		at(Math.round(last / 2));
	}
	return faults;
})()`

func TestLearnEveryLessonStepsBothWays(t *testing.T) {
	p := learnTab{openTab(t)}
	p.visit("#/learn")
	p.see("7. Minimax and alpha-beta")
	p.inspect("learn")
	for _, lesson := range []string{"brute", "pairings", "chasers", "routes", "surround", "board", "search"} {
		p.open(lesson)
		if faults := eval[[]string](p.tab, walk); len(faults) > 0 {
			t.Errorf("%s: %q", lesson, faults)
		}
		p.inspect("learn-" + lesson)
	}
	p.speak("id")
	p.settled()
	p.see("Tumpukan pemanggilan")
	p.inspect("learn-id")
}

func TestLearnFollowsTheStudentsInput(t *testing.T) {
	p := learnTab{openTab(t)}
	p.visit("#/learn/chasers")
	p.settled()
	p.keys(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	p.see("It tries up: a wall is in the way.")
	p.press("Last step")
	p.see("The wall holds it for ever")

	// Without the wall, the end is another; the edit survives a reload.
	p.click(".paintable .wall")
	p.see("Caught, after 3 turns.")
	p.visit("#/learn/chasers")
	p.settled()
	eval[any](p.tab, `(document.querySelector(".speed input").value = 10, null)`)
	p.press("Run")
	p.see("Caught, after 3 turns.")

	p.click("textarea")
	p.keys(kb.End + "P<b>")
	p.see("That is no map")

	p.open("board")
	p.click(`[data-cell="21"]`)
	p.click(`[data-cell="61"]`)
	p.see("a1a5 ×")
	p.press("Undo")
	p.until(`!document.querySelector(".panels").textContent.includes("a1a5 ×")`)

	// Both Mahjong lessons have the same deal.
	p.open("brute")
	p.click(`[data-slot="0"]`)
	p.click(`[data-slot="13"]`)
	p.until(`document.querySelector("textarea").value.startsWith("34 34 20")`)
	p.settled()
	p.open("pairings")
	p.until(`document.querySelector("textarea").value.startsWith("34 34 20")`)
}
