package browsertest

import (
	"os"
	"strings"
	"sync"
)

const axeFile = "node_modules/axe-core/axe.min.js"

// axe is the source of axe-core, from the nearest folder above that has it.
var axe = sync.OnceValue(func() []byte {
	for up := range 8 {
		if source, err := os.ReadFile(strings.Repeat("../", up) + axeFile); err == nil {
			return source
		}
	}
	return nil
})

// audit fails on whatever axe-core finds serious in the screen as it stands.
func (p *tab) audit(name string) {
	p.t.Helper()
	if axe() == nil {
		if os.Getenv("CI") != "" {
			p.t.Fatal("axe-core is not installed; run npm ci")
		}
		p.t.Log("npm ci would install axe-core, to check", name)
		return
	}
	if !eval[bool](p, `"axe" in window`) {
		eval[bool](p, string(axe())+";true")
	}
	// Colours are judged once they have stopped changing.
	faults := eval[[]string](p, `(async () => {
		for (const animation of document.getAnimations()) if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
		const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
		return violations.filter((v) => ["serious", "critical"].includes(v.impact))
			.flatMap((v) => v.nodes.slice(0, 3).map((node) => v.id + ": " + node.html.slice(0, 160) + " " + node.failureSummary));
	})()`)
	for _, fault := range faults {
		p.t.Errorf("%s: %s", name, fault)
	}
}

// speak loads the page again in a language, "en" or "id".
func (p *tab) speak(code string) {
	p.t.Helper()
	hash := eval[string](p, `(localStorage.setItem("petak.language", %s), location.hash)`, code)
	p.visit(hash)
	p.until(`document.documentElement.lang === %s && document.querySelector("main h1")`, code)
}
