package browsertest

import (
	"bytes"
	"cmp"
	"flag"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/petak/petak/internal/ui/site"
)

var onSite = flag.Bool("site", false, "run every test against the static site")

var builtSite = sync.OnceValues(func() (site.Files, error) { return site.Build("../../../..") })

// host serves the static site as the plainest host would: below a path, with no headers of note.
type host struct {
	*httptest.Server
	address string
	files   atomic.Pointer[site.Files]
	copied  map[string]bool // the files of the home that the browser has been given
}

func newHost(t *testing.T) *host {
	files, err := builtSite()
	check(t, err)
	h := &host{copied: map[string]bool{}}
	h.files.Store(&files)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, "/games/")
		data, found := (*h.files.Load())[cmp.Or(name, "index.html")]
		if inside && found {
			http.ServeContent(w, r, cmp.Or(name, "index.html"), time.Time{}, bytes.NewReader(data))
			return
		}
		if r.URL.Path != "/favicon.ico" {
			t.Errorf("the site asked for %s", r.URL.Path)
		}
		http.NotFound(w, r)
	}))
	t.Cleanup(h.Close)
	h.address = h.Listener.Addr().String() + "/games"
	return h
}

// copyHome gives the browser's storage the files that a test has added to the home.
func (p *tab) copyHome() {
	p.t.Helper()
	fresh := map[string][]byte{}
	check(p.t, fs.WalkDir(os.DirFS(p.home), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !p.host.copied[name] && !strings.HasPrefix(name, "clocks/") {
			p.host.copied[name] = true
			fresh[name], err = os.ReadFile(filepath.Join(p.home, name))
		}
		return err
	}))
	if len(fresh) == 0 {
		return
	}
	p.do(chromedp.Navigate("http://" + p.address + "/site/manifest.json"))
	eval[bool](p, `import("./storage.js").then(async ({ storage }) => {
		for (const [name, data] of Object.entries(%s)) await storage.replace(name, Uint8Array.from(atob(data), (c) => c.charCodeAt(0)));
		return true;
	})`, fresh)
}
