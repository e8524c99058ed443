//go:build js

// Worker is the program of the static site: package play as WebAssembly, in the
// Worker that page/site/worker.js starts.
//
// Each request of the page arrives with a MessagePort of its own. A single request
// is answered there once, and an open game is played over it. The page ends either
// by posting null.
package main

import (
	"context"
	"io"
	"net/url"
	"path"
	"strings"
	"syscall/js"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/games"
	"github.com/petak/petak/internal/app/protocol"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/ui/wasm"
)

func main() {
	host := js.Global().Get("petak")
	files := &storage{js: host.Get("storage")}
	library := games.Library(store.New(files))
	play.Provide[play.Yield](library, (&turns{host: host, files: files}).yield)
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go serve(library, args[0], args[1])
		return nil
	}))
	select {}
}

func serve(library *play.Library, request, messagePort js.Value) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	p := listen(messagePort, cancel)
	defer p.close()
	address, query, _ := strings.Cut("/"+request.Get("address").String(), "?")
	values, _ := url.ParseQuery(query) // the page made it
	lang := words.Language(values.Get("lang"))
	if request.Get("live").Truthy() {
		id, _ := url.PathUnescape(path.Base(path.Dir(address)))
		protocol.Converse(ctx, library, id, lang, p)
		return
	}
	r := protocol.Call(ctx, library, request.Get("method").String(), address, wasm.FromBytes(request.Get("body")), lang)
	messagePort.Call("postMessage", map[string]any{"status": r.Status, "type": r.Type, "note": r.Note, "body": wasm.Bytes(r.Body)})
}

// port is a [protocol.Channel].
type port struct {
	js       js.Value
	listener js.Func
	// waiting is the messages that have not been received. A listener must not
	// block, and nothing runs beside it, so they need no lock.
	waiting []js.Value
	arrived chan struct{}
}

func listen(messagePort js.Value, cancel func()) *port {
	p := &port{js: messagePort, arrived: make(chan struct{}, 1)}
	p.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if data := args[0].Get("data"); data.IsNull() {
			cancel()
		} else {
			p.waiting = append(p.waiting, data)
		}
		select {
		case p.arrived <- struct{}{}:
		default:
		}
		return nil
	})
	messagePort.Set("onmessage", p.listener)
	return p
}

func (p *port) Receive(ctx context.Context) ([]byte, error) {
	for len(p.waiting) == 0 {
		select {
		case <-p.arrived:
		case <-ctx.Done():
			return nil, io.EOF
		}
	}
	message := p.waiting[0].String()
	p.waiting = p.waiting[1:]
	return []byte(message), nil
}

func (p *port) Send(_ context.Context, message []byte) error {
	p.js.Call("postMessage", string(message))
	return nil
}

func (p *port) close() {
	p.js.Call("postMessage", nil)
	p.js.Set("onmessage", nil)
	p.js.Call("close")
	p.listener.Release()
}
