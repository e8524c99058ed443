package browsertest

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/chromedp"
)

var closeBrowser = func() {}

// browser is one Chromium for all the tests, or nil if none is installed.
var browser = sync.OnceValues(func() (context.Context, error) {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], frugal, []chromedp.ExecAllocatorOption{
			chromedp.ExecPath(path), chromedp.WSURLReadTimeout(patience), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
			chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		})
		allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, quit := chromedp.NewContext(allocator)
		closeBrowser = func() { quit(); free() }
		return ctx, chromedp.Do(ctx)
	}
	return nil, nil
})

// frugal turns off what Chromium does beside showing the page, which otherwise
// costs as much as the tests. It ignores a name that it does not know.
var frugal = []chromedp.ExecAllocatorOption{
	chromedp.DisableGPU,
	chromedp.Flag("disable-component-update", true),
	chromedp.Flag("disable-quic", true),
	chromedp.Flag("disable-site-isolation-trials", true),
	chromedp.Flag("disable-smooth-scrolling", true),
	chromedp.Flag("renderer-process-limit", "1"), // so that each tab finds one running
	chromedp.Flag("kiosk", true),                 // no toolbar to paint
	chromedp.Flag("disable-features", strings.Join([]string{
		// Parts of the window that are pages themselves.
		"WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI",
		// Further renderers.
		"SpareRendererForSitePerProcess", "BackForwardCache", "ProactivelySwapBrowsingInstance", "RenderDocument",
		"Translate", "OptimizationHints", "MediaRouter", "AutofillServerCommunication", "PaintHolding",
	}, ",")),
}
