// Package learnverb holds what the trace and compare verbs of the three games
// share: bounded steps and their picture, CSV and charts, and the conversation
// with a student's program.
package learnverb

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/lib/atomicfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

const (
	defaultSteps = 100_000
	// mostDrawn bounds the steps that are kept for a picture.
	mostDrawn = 200_000
)

// TraceFlags are the flags of every trace.
type TraceFlags struct {
	steps int
	svg   string
	drawn bool
}

// AddTo adds the flags to a verb.
func (f *TraceFlags) AddTo(cmd *cobra.Command) {
	verb.IntFlag(cmd, &f.steps, "steps", defaultSteps, 0, math.MaxInt32, "the most steps to show before the answer")
	cmd.Flags().StringVar(&f.svg, "svg", "", "also draw the steps in `FILE`; - writes the picture alone")
}

// Tracer writes the steps of one search as they come.
type Tracer[S fmt.Stringer] struct {
	// Steps are those to draw.
	Steps []S

	flags *TraceFlags
	env   *verb.Env
	shown int
}

// NewTracer returns a tracer for one search.
func NewTracer[S fmt.Stringer](f *TraceFlags, env *verb.Env) *Tracer[S] {
	return &Tracer[S]{flags: f, env: env}
}

// Watch writes a step, and returns whether another is wanted.
func (t *Tracer[S]) Watch(step S) bool {
	if t.shown == t.flags.steps || len(t.Steps) == mostDrawn {
		// Standard error says it too, since a picture does not.
		t.env.Notef("The trace stops after %d steps; --steps allows more, and a picture up to %d.", t.shown, mostDrawn)
		t.print(truncation{true, t.shown})
		return false
	}
	t.shown++
	if t.flags.svg != "" {
		t.Steps = append(t.Steps, step)
	}
	return t.print(stepAnswer[S]{step})
}

func (t *Tracer[S]) print(answer verb.Answer) bool {
	return t.flags.svg == verb.Stdin || t.env.Print(answer) == nil
}

// Finish writes the picture if one was asked for, and returns what is left to print.
func (t *Tracer[S]) Finish(answer verb.Answer, picture func([]S) []byte) (verb.Answer, error) {
	switch file := t.flags.svg; {
	case file == "":
		return answer, nil
	case t.flags.drawn:
		return nil, fmt.Errorf("--svg draws one position, and %s has the first", file)
	case file == verb.Stdin:
		answer = nil
	}
	t.flags.drawn = true
	return answer, writePicture(t.env, t.flags.svg, picture(t.Steps))
}

// KeepInputs refuses a picture's file that is one of the verb's inputs.
func (f *TraceFlags) KeepInputs(inputs ...string) error { return keepInputs("--svg", f.svg, inputs) }

func keepInputs(flag, output string, inputs []string) error {
	written, err := os.Stat(output)
	for _, input := range inputs {
		if read, errRead := os.Stat(input); err == nil && errRead == nil && os.SameFile(read, written) {
			return verb.Usagef("%s would overwrite %s", flag, input)
		}
	}
	return nil
}

func writePicture(env *verb.Env, file string, svg []byte) error {
	if file == verb.Stdin {
		_, err := env.Write(svg)
		return err
	}
	return verb.At(file, 0, atomicfile.Write(file, svg))
}

type stepAnswer[S fmt.Stringer] struct{ step S }

func (a stepAnswer[S]) WriteText(w io.Writer) { fmt.Fprintln(w, a.step) }

// AppendJSON cannot fail, since a step is made of strings and finite numbers.
func (a stepAnswer[S]) AppendJSON(buf []byte) []byte {
	object, _ := json.Marshal(a.step)
	return append(buf, object...)
}

type truncation struct {
	Truncated bool `json:"truncated"`
	Steps     int  `json:"steps"`
}

func (truncation) WriteText(w io.Writer) { fmt.Fprintln(w, "…") }
