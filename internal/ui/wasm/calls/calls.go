//go:build js

// Package calls is the Go end of program.js in internal/ui/npm: it answers the calls
// of one game's entry in the npm package.
package calls

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"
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
	resolve, reject := host.Get("answer"), host.Get("fail")
	requests := make(chan []js.Value, 1)
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args
		return nil
	}))
	for args := range requests {
		since = time.Now()
		name, call := parse(args)
		if answer, err := encode(functions[name](ctx, call)); err != nil {
			reject.Invoke(flagNames.Replace(err.Error()))
		} else {
			resolve.Invoke(string(answer))
		}
	}
}

// parse reads a head, and then the input if there is one. The head's lines are the
// function, the ID and the options: each value that crosses from JavaScript, or that
// encoding/json reads, would cost about as much as a short route.
func parse(args []js.Value) (name string, call *Call) {
	head := strings.Split(args[0].String(), "\n")
	call = &Call{Options: Options{given: head[2:], known: make([]string, 0, 8)}}
	call.ID, _ = strconv.Atoi(head[1]) // program.js wrote it
	if len(args) > 1 {
		call.Input = text(args[1])
	}
	return head[0], call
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
		return quick.AppendJSON(make([]byte, 0, 512)), nil
	}
	return json.Marshal(answer)
}
