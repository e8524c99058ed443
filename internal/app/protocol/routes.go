// Package protocol is all that the page can ask of the program, whatever carries
// it: a server, a Worker or a test.
//
// [Routes] are the single requests, named as in HTTP. [Converse] is the exchange
// over an open game. Answers are JSON, and English unless a language is asked for.
package protocol

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"strings"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
)

// LivePattern is the address at which [Converse] is held.
const LivePattern = "GET /api/games/{id}/live"

// The types of an answer.
const (
	JSON    = "application/json"
	Picture = "image/svg+xml"
	Binary  = "application/octet-stream"
)

// The statuses of an answer, as in HTTP.
const (
	statusOK       = 200
	statusNotFound = 404
	statusTooLarge = 413
	statusRefused  = 422
)

const (
	// maxRequestBytes has room for a map or a layout file, in base64.
	maxRequestBytes = 16 << 20
	// maxDocumentBytes has room for some hundred thousand annotated games.
	maxDocumentBytes = 512 << 20
)

// Route is one kind of request.
type Route struct {
	Pattern  string // as net/http has them
	MaxBytes int64  // of its body
	// Bulky marks a route that holds a whole file in memory.
	Bulky  bool
	handle func(context.Context, *play.Library, Request) (any, error)
}

// Request is what the page sent.
type Request struct {
	Part     func(name string) string // of the path, by its name in the pattern
	Body     []byte
	Language words.Language
}

// Response is what the page gets.
type Response struct {
	Status   int
	Type     string
	Body     []byte
	FileName string // if it is to be saved
	Note     string // what the player should know of a request that succeeded
}

// noted is an answer with a note.
type noted struct {
	answer any
	note   words.Phrase
}

// Routes lists the single requests.
var Routes = []Route{
	{Pattern: "GET /art/{game}/{name}", handle: art},
	{Pattern: "GET /api/ping", handle: ping},
	{Pattern: "GET /api/best-times", handle: bestTimes},
	{Pattern: "GET /api/games", handle: list},
	{Pattern: "POST /api/new/{game}", MaxBytes: maxRequestBytes, handle: create},
	{Pattern: "POST /api/tools/{game}/{tool}", MaxBytes: maxRequestBytes, handle: tool},
	{Pattern: "POST /api/import", MaxBytes: store.MaxBytes, handle: importGame},
	{Pattern: "PUT /api/games/{id}/name", MaxBytes: MaxMessageBytes, handle: rename},
	{Pattern: "DELETE /api/games/{id}", handle: deleteGame},
	{Pattern: "GET /api/games/{id}/export", Bulky: true, handle: export},
	{Pattern: "GET /api/games/{id}/picture", Bulky: true, handle: picture},
	{Pattern: "GET /api/kept/{folder}", handle: listKept},
	{Pattern: "GET /api/kept/{folder}/{name}", Bulky: true, handle: readKept},
	{Pattern: "PUT /api/kept/{folder}/{name}", MaxBytes: maxDocumentBytes, handle: writeKept},
	{Pattern: "DELETE /api/kept/{folder}/{name}", handle: removeKept},
}

// Answer carries out a request.
func (r Route) Answer(ctx context.Context, library *play.Library, request Request) Response {
	answer, err := r.handle(ctx, library, request)
	if err != nil {
		return Refusal(err, request.Language)
	}
	response := Response{Status: statusOK, Type: JSON}
	switch a := answer.(type) {
	case Response:
		return a
	case noted:
		answer, response.Note = a.answer, a.note.In(request.Language)
	}
	if response.Body, err = json.Marshal(words.Translate(answer, request.Language)); err != nil {
		return Refusal(err, request.Language)
	}
	response.Body = append(response.Body, '\n')
	return response
}

// Refusal is the response that shows an error to the player.
func Refusal(err error, lang words.Language) Response {
	status := statusRefused
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, fs.ErrNotExist) {
		status = statusNotFound
	}
	body, _ := json.Marshal(map[string]string{"error": words.Of(err).In(lang)}) // strings cannot fail
	return Response{Status: status, Type: JSON, Body: append(body, '\n')}
}

func drawing(draw func(io.Writer) error) (any, error) {
	var text bytes.Buffer
	err := draw(&text)
	return Response{Status: statusOK, Type: Picture, Body: text.Bytes()}, err
}

func art(_ context.Context, l *play.Library, r Request) (any, error) {
	kind, _ := l.Kind(r.Part("game"))
	draw := kind.Art[strings.TrimSuffix(r.Part("name"), ".svg")]
	if draw == nil {
		return nil, fs.ErrNotExist
	}
	return drawing(draw)
}

func ping(context.Context, *play.Library, Request) (any, error) { return "petak", nil }

func bestTimes(_ context.Context, l *play.Library, _ Request) (any, error) {
	return l.Store().BestTimes()
}

func list(_ context.Context, l *play.Library, _ Request) (any, error) { return l.List() }

func create(ctx context.Context, l *play.Library, r Request) (any, error) {
	return l.Create(ctx, r.Part("game"), json.RawMessage(r.Body))
}

func tool(ctx context.Context, l *play.Library, r Request) (any, error) {
	return l.UseTool(ctx, r.Part("game"), r.Part("tool"), r.Body)
}

func importGame(_ context.Context, l *play.Library, r Request) (any, error) {
	id, note, err := l.Import(bytes.NewReader(r.Body))
	return noted{id, note}, err
}

func rename(_ context.Context, l *play.Library, r Request) (any, error) {
	var name string
	if err := json.Unmarshal(r.Body, &name); err != nil {
		return nil, err
	}
	return nil, l.Rename(r.Part("id"), name)
}

func deleteGame(_ context.Context, l *play.Library, r Request) (any, error) {
	return nil, l.Store().Delete(r.Part("id"))
}

func export(_ context.Context, l *play.Library, r Request) (any, error) {
	text, err := l.Export(r.Part("id"))
	return Response{Status: statusOK, Type: Binary, Body: text, FileName: r.Part("id") + store.Extension}, err
}

func picture(_ context.Context, l *play.Library, r Request) (any, error) {
	return drawing(func(w io.Writer) error { return l.Draw(w, r.Part("id")) })
}

func listKept(_ context.Context, l *play.Library, r Request) (any, error) {
	return l.Store().Documents(r.Part("folder"))
}

func readKept(_ context.Context, l *play.Library, r Request) (any, error) {
	data, err := l.Store().Read(r.Part("folder"), r.Part("name"))
	return Response{Status: statusOK, Type: Binary, Body: data, FileName: r.Part("name")}, err
}

func writeKept(_ context.Context, l *play.Library, r Request) (any, error) {
	return nil, l.Store().Write(r.Part("folder"), r.Part("name"), r.Body)
}

func removeKept(_ context.Context, l *play.Library, r Request) (any, error) {
	return nil, l.Store().Remove(r.Part("folder"), r.Part("name"))
}
