package verb

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"

	"github.com/petak/petak/internal/ui/batch"
)

var errTime = errors.New("--time ran out before the answer")

// Answer is what a verb found for one item. With --json it is written by
// encoding/json, or by its own AppendJSON if it is a [JSONAppender].
type Answer interface {
	// WriteText writes the answer for a person, in whole lines. Writes to w do
	// not fail.
	WriteText(w io.Writer)
}

// JSONAppender is an Answer so quickly found that encoding/json would show in
// its cost.
type JSONAppender interface {
	// AppendJSON appends one object, without a line end.
	AppendJSON(buf []byte) []byte
}

// Worker answers items on one thread. Its context ends at --time and at
// Ctrl-C. The answer is written before the worker's next item, so it may point
// into the worker's memory; a nil answer writes nothing.
type Worker[T any] func(ctx context.Context, item Item[T]) (Answer, error)

// Each answers every item, on all threads, and writes the answers and the
// errors in input order. newWorker is called once for each thread.
func Each[T any](ctx context.Context, e *Env, items iter.Seq[Item[T]], newWorker func() Worker[T]) error {
	newRenderer := func() func(context.Context, Item[T]) ([]byte, error) {
		work := newWorker()
		var scratch []byte
		return func(ctx context.Context, item Item[T]) ([]byte, error) {
			answer, err := work(ctx, item)
			if err != nil || answer == nil {
				return nil, err
			}
			scratch = e.render(scratch[:0], answer)
			if e.Threads <= 1 {
				return scratch, nil
			}
			return bytes.Clone(scratch), nil
		}
	}
	return runItems(ctx, e, items, newRenderer, e.out.write, e.JSON)
}

// Fold works on every item, on all threads, and hands the results to add in
// input order on the caller's goroutine. A bad item is reported on standard
// error only, since the verb's one answer is still to come; Fold returns how
// many there were.
func Fold[T, R any](ctx context.Context, e *Env, items iter.Seq[Item[T]],
	newWorker func() func(context.Context, Item[T]) (R, error), add func(R) error,
) (bad int, err error) {
	before := e.out.failures()
	err = runItems(ctx, e, items, newWorker, add, false)
	return e.out.failures() - before, err
}

// Print writes one answer.
func (e *Env) Print(answer Answer) error { return e.out.write(e.render(nil, answer)) }

// Write writes to standard output as it is, for what is neither text nor JSON.
func (e *Env) Write(p []byte) (int, error) {
	if err := e.out.write(p); err != nil {
		return 0, err
	}
	return len(p), nil
}

func runItems[T, R any](ctx context.Context, e *Env, items iter.Seq[Item[T]],
	newWorker func() func(context.Context, Item[T]) (R, error), emit func(R) error, faultsInJSON bool,
) error {
	type outcome struct {
		result R
		fault  *fault
	}
	return batch.Job[Item[T], outcome]{
		Threads: e.Threads,
		Size:    func(item Item[T]) int { return item.Size },
		NewWorker: func() func(context.Context, Item[T]) outcome {
			work := newWorker()
			return func(ctx context.Context, item Item[T]) (o outcome) {
				err := item.Err
				if err == nil {
					ctx, cancel := e.Think(ctx)
					o.result, err = work(ctx, item)
					cancel()
				}
				if errors.Is(err, context.DeadlineExceeded) {
					err = errTime
				}
				if err != nil {
					o.fault = place(item.File, item.Line, err)
				}
				return o
			}
		},
		Emit: func(o outcome) error {
			e.progress.items.Add(1)
			if o.fault == nil {
				return emit(o.result)
			}
			if isUsage(o.fault) {
				return o.fault.err
			}
			e.report(o.fault, faultsInJSON)
			return nil
		},
	}.Run(ctx, numbered(items))
}

func numbered[T any](items iter.Seq[Item[T]]) iter.Seq[Item[T]] {
	return func(yield func(Item[T]) bool) {
		index := 0
		for item := range items {
			item.Index = index
			if index++; !yield(item) {
				return
			}
		}
	}
}

func (e *Env) render(buf []byte, answer Answer) []byte {
	if e.JSON {
		return appendJSON(buf, answer)
	}
	text := bytes.NewBuffer(buf)
	answer.WriteText(text)
	return text.Bytes()
}

// appendJSON appends a value and a line end.
func appendJSON(buf []byte, value any) []byte {
	if quick, ok := value.(JSONAppender); ok {
		return append(quick.AppendJSON(buf), '\n')
	}
	line := bytes.NewBuffer(buf)
	encoder := json.NewEncoder(line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		// The item keeps its one line, so that the others keep their places.
		return appendJSON(buf, faultJSON{Error: fmt.Sprint("the answer has no JSON form: ", err)})
	}
	return line.Bytes()
}

// Plural returns a number with the noun that fits it: "1 pair", "2 pairs".
func Plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
