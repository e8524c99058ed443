package web

import (
	"embed"
	"encoding/json"
	"io/fs"
	"net/http"
	"path"

	"github.com/petak/petak/internal/app/protocol"
	"github.com/petak/petak/internal/app/words"
)

//go:embed page
var embedded embed.FS

// contentTypes is ours because the system's table, which package mime reads,
// calls scripts plain text on many Windows machines.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

func pageFiles() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := "page" + r.URL.Path
		if r.URL.Path == "/" {
			name = "page/index.html"
		}
		text, err := fs.ReadFile(embedded, name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		_, _ = w.Write(text) // a browser that has gone needs no error
	})
}

func (s *Server) serveWords(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", protocol.JSON)
	_ = json.NewEncoder(w).Encode(words.ForPage(s.Language)) // a browser that has gone needs no error
}
