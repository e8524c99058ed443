//go:build js

// Package calls is the Go end of program.js in internal/ui/npm: it answers the calls
// of one game's entry in the npm package.
package calls

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"syscall/js"
	"time"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/ui/wasm"
)

// slice is the longest that a search runs before the caller's event loop gets a turn.
const slice = 10 * time.Millisecond

// flagNames rewords the messages that the command line shares.
var flagNames = strings.NewReplacer("--layout", `the option "layout"`, "--patrol", `"patrol"`)

// Call is what a function of the package was given.
type Call struct {
	Options
	Input string
	// ID names a loaded map or a team. JavaScript chooses it.
	ID int
}

// Function answers a call with a value for encoding/json, or one with AppendJSON.
// No two run at once.
type Function func(context.Context, *Call) (any, error)

// Serve answers calls for ever.
func Serve(functions map[string]Function) {
	host := js.Global().Get("petak")
	var since time.Time
	ctx := halt.WithYield(context.Background(), func() {
		if time.Since(since) >= slice {
			_, _ = wasm.Await(host.Call("nextTask")) // it is never rejected
			since = time.Now()
		}
	})
	requests := make(chan []js.Value, 1)
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args
		return nil
	}))
	for args := range requests {
		since = time.Now()
		call := &Call{Options: parseOptions(args[1].String()), Input: text(args[2]), ID: args[3].Int()}
		if answer, err := encode(functions[args[0].String()](ctx, call)); err != nil {
			host.Call("fail", flagNames.Replace(err.Error()))
		} else {
			host.Call("answer", string(answer))
		}
	}
}

func text(input js.Value) string {
	if input.Type() == js.TypeString {
		return input.String()
	}
	return string(wasm.FromBytes(input))
}

func encode(answer any, err error) ([]byte, error) {
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New(`"time" ran out before the answer`)
	} else if err != nil {
		return nil, err
	}
	if quick, ok := answer.(interface{ AppendJSON([]byte) []byte }); ok {
		return quick.AppendJSON(nil), nil
	}
	return json.Marshal(answer)
}
