package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/lib/textfile"
)

const (
	// maxRequestBytes has room for a map or a layout file, in base64.
	maxRequestBytes = 16 << 20
	maxImportBytes  = store.MaxBytes
	// smallBody is a request that need not wait its turn among the uploads.
	smallBody = 1 << 20
	// transferWait bounds the time that a body may take to arrive, or an answer to leave.
	transferWait = 30 * time.Second
)

var errBusy = errors.New("too many games are open at once; close a tab")

// route is a handler whose error is shown to the player.
type route func(w http.ResponseWriter, r *http.Request) error

func (f route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	err := f(w, r)
	if err == nil {
		return
	}
	status := http.StatusUnprocessableEntity
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		status, err = http.StatusRequestEntityTooLarge, fmt.Errorf("the request is %w of %s", textfile.ErrLimit, textfile.Size(int(tooLarge.Limit)))
	} else if errors.Is(err, store.ErrNotFound) {
		status = http.StatusNotFound
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]string{"error": err.Error()})
}

// upload reads a request's body within its limits, and answers in JSON.
func (s *Server) upload(limit int64, f func(r *http.Request, body []byte) (any, error)) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		if r.ContentLength < 0 || r.ContentLength > smallBody {
			if err := s.uploads.Acquire(r.Context(), 1); err != nil {
				return err
			}
			defer s.uploads.Release(1)
		}
		connection := http.NewResponseController(w)
		_ = connection.SetReadDeadline(time.Now().Add(transferWait)) // every server connection can
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
		if err != nil {
			return err
		}
		_ = connection.SetReadDeadline(time.Time{})
		answer, err := f(r, body)
		if err != nil {
			return err
		}
		return sendJSON(w, answer)
	}
}

// inTurn bounds how many requests hold a whole saved game in memory.
func (s *Server) inTurn(f route) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.readers.Acquire(r.Context(), 1); err != nil {
			return err
		}
		defer s.readers.Release(1)
		return f(w, r)
	}
}

func sendJSON(w http.ResponseWriter, value any) error {
	return send(w, "application/json", func(w io.Writer) error { return json.NewEncoder(w).Encode(value) })
}

// sendPicture lets a picture style itself, and do nothing else even when it is
// opened alone.
func sendPicture(w http.ResponseWriter, draw func(io.Writer) error) error {
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox")
	return send(w, contentTypes[".svg"], draw)
}

// send writes nothing unless the whole answer could be made.
func send(w http.ResponseWriter, contentType string, write func(io.Writer) error) error {
	var answer bytes.Buffer
	if err := write(&answer); err != nil {
		return err
	}
	w.Header().Set("Content-Type", contentType)
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferWait)) // every server connection can
	_, _ = answer.WriteTo(w)                                                         // a browser that has gone needs no error
	return nil
}

func ping(w http.ResponseWriter, _ *http.Request) error { return sendJSON(w, "petak") }

func (s *Server) art(w http.ResponseWriter, r *http.Request) error {
	kind, err := s.library.Kind(r.PathValue("game"))
	draw := kind.Art[strings.TrimSuffix(r.PathValue("name"), ".svg")]
	if err != nil || draw == nil {
		http.NotFound(w, r)
		return nil
	}
	return sendPicture(w, draw)
}

func (s *Server) bestTimes(w http.ResponseWriter, _ *http.Request) error {
	times, err := s.library.Store().BestTimes()
	if err != nil {
		return err
	}
	return sendJSON(w, times)
}

func (s *Server) list(w http.ResponseWriter, _ *http.Request) error {
	games, err := s.library.List()
	if err != nil {
		return err
	}
	return sendJSON(w, games)
}

func (s *Server) create(r *http.Request, options []byte) (any, error) {
	return s.library.Create(r.Context(), r.PathValue("game"), json.RawMessage(options))
}

func (s *Server) tool(r *http.Request, request []byte) (any, error) {
	return s.library.UseTool(r.Context(), r.PathValue("game"), r.PathValue("tool"), request)
}

func (s *Server) importGame(_ *http.Request, text []byte) (any, error) {
	return s.library.Import(bytes.NewReader(text))
}

func (s *Server) rename(r *http.Request, body []byte) (any, error) {
	var name string
	if err := json.Unmarshal(body, &name); err != nil {
		return nil, err
	}
	return nil, s.library.Rename(r.PathValue("id"), name)
}

func (s *Server) delete(w http.ResponseWriter, r *http.Request) error {
	if err := s.library.Store().Delete(r.PathValue("id")); err != nil {
		return err
	}
	return sendJSON(w, nil)
}

func (s *Server) export(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	text, err := s.library.Export(id)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": id + store.Extension}))
	return send(w, "application/octet-stream", func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

func (s *Server) picture(w http.ResponseWriter, r *http.Request) error {
	return sendPicture(w, func(w io.Writer) error { return s.library.Draw(w, r.PathValue("id")) })
}
