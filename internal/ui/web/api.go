package web

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/petak/petak/internal/app/protocol"
	"github.com/petak/petak/internal/app/words"
)

const (
	// smallBody is a request that need not wait its turn among the uploads.
	smallBody = 1 << 20
	// transferWait bounds the time that a body may take to arrive, or an answer to leave.
	transferWait = 30 * time.Second
)

// languageOf returns the language that the page has asked for. Other programs
// ask for none, and so get English.
func languageOf(r *http.Request) words.Language { return words.Language(r.URL.Query().Get("lang")) }

// serveRoute carries one of the protocol's routes over HTTP.
func (s *Server) serveRoute(route protocol.Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var turn *semaphore.Weighted
		if route.Bulky {
			turn = s.readers
		} else if r.ContentLength < 0 || r.ContentLength > smallBody {
			turn = s.uploads
		}
		if turn != nil {
			if turn.Acquire(r.Context(), 1) != nil {
				return // the browser has gone
			}
			defer turn.Release(1)
		}
		body, err := readBody(w, r, route.MaxBytes)
		switch lang := languageOf(r); {
		case errors.As(err, new(*http.MaxBytesError)):
			respond(w, protocol.TooLarge(route.MaxBytes, lang))
		case err != nil:
			respond(w, protocol.Refusal(err, lang))
		default:
			respond(w, route.Answer(r.Context(), s.library, protocol.Request{Part: r.PathValue, Body: body, Language: lang}))
		}
	}
}

func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if limit == 0 {
		return nil, nil
	}
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(time.Now().Add(transferWait)) // every server connection can
	defer connection.SetReadDeadline(time.Time{})                //nolint:errcheck // the same
	return io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
}

func respond(w http.ResponseWriter, response protocol.Response) {
	header := w.Header()
	header.Set("Content-Type", response.Type)
	if response.Type == protocol.Picture {
		// It may style itself, and do nothing else even when it is opened alone.
		header.Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox")
	}
	if response.FileName != "" {
		header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": response.FileName}))
	}
	if response.Note != "" {
		header.Set("Petak-Note", url.PathEscape(response.Note))
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferWait)) // every server connection can
	w.WriteHeader(response.Status)
	_, _ = w.Write(response.Body) // a browser that has gone needs no error
}
