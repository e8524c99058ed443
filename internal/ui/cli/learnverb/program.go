package learnverb

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// Own is the name of a student's program in a comparison.
const Own = "own"

// leaving is how long a program has to end by itself once its input is closed.
const leaving = 500 * time.Millisecond

// With holds the flags that name a student's program.
type With struct {
	Command string
	wait    time.Duration
}

// AddTo adds the flags to a verb, which names the verb whose lines the program must speak.
func (w *With) AddTo(cmd *cobra.Command, speaksAs string) {
	cmd.Flags().StringVar(&w.Command, "with", "", "add your own `COMMAND`, which speaks as "+speaksAs+" --json does")
	cmd.Flags().DurationVar(&w.wait, "wait", 10*time.Second, "how long your command may take over one answer")
}

// Check returns an error of usage if the command could not be started.
func (w *With) Check(env *verb.Env) error {
	if !env.Given("with") {
		return nil
	}
	if w.wait <= 0 {
		return verb.Usagef("--wait must be more than nothing")
	}
	words, err := w.words()
	if err == nil {
		_, err = exec.LookPath(words[0])
	}
	if failed, ok := errors.AsType[*exec.Error](err); ok {
		err = failed.Err
	}
	if err != nil {
		return verb.Usagef("--with cannot run %q: %v", w.Command, err)
	}
	return nil
}

// words splits the command as a shell would. On Windows a backslash is part of a path.
func (w *With) words() ([]string, error) {
	words, err := shellquote.Split(filepath.ToSlash(w.Command))
	if err == nil && len(words) == 0 {
		err = errors.New("the command is empty")
	}
	return words, err
}

// Program is a student's program, which answers a line with a line. What it
// writes on standard error goes to ours.
type Program struct {
	cmd           *exec.Cmd
	in            io.WriteCloser
	out           *bufio.Scanner
	wait          time.Duration
	asked, answer string
}

// Start runs the program, with some more NAME=VALUE in its environment.
func (w *With) Start(environment ...string) (*Program, error) {
	words, err := w.words()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), environment...), os.Stderr
	separate(cmd)
	in, errIn := cmd.StdinPipe()
	out, errOut := cmd.StdoutPipe()
	if err := cmp.Or(errIn, errOut, cmd.Start()); err != nil {
		return nil, fmt.Errorf("cannot run %q: %w", w.Command, err)
	}
	p := &Program{cmd: cmd, in: in, out: bufio.NewScanner(out), wait: w.wait}
	p.out.Buffer(nil, textfile.MaxLine)
	return p, nil
}

// Ask sends a line, and reads the answer's JSON into a value. After an error
// the program can only be ended.
func (p *Program) Ask(ctx context.Context, line string, value any) error {
	p.asked, p.answer = line, ""
	answers := make(chan string, 1)
	go p.exchange(line, answers)
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(p.wait):
		return fmt.Errorf("no answer came in %v (--wait); does it end each answer with a new line, and flush it?", p.wait)
	case p.answer = <-answers:
	}
	switch {
	case p.out.Err() != nil:
		return fmt.Errorf("its answer cannot be read: %w", p.out.Err())
	case p.answer == "":
		p.End()
		return fmt.Errorf("it ended without an answer (%v)", p.cmd.ProcessState)
	}
	err := json.Unmarshal([]byte(p.answer), value)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return fmt.Errorf("%q cannot hold a JSON %s", wrong.Field, wrong.Value)
	} else if _, broken := errors.AsType[*json.SyntaxError](err); ok || broken {
		return errors.New("its answer is not a JSON object; notes for yourself go on standard error")
	}
	return err
}

// exchange delivers the next line that is not blank, or "" if there is none.
func (p *Program) exchange(line string, answers chan<- string) {
	_, _ = io.WriteString(p.in, line+"\n") // a program that has gone gives no answer either
	answer := ""
	for answer == "" && p.out.Scan() {
		answer = strings.TrimSpace(strings.TrimPrefix(p.out.Text(), "\uFEFF"))
	}
	answers <- answer
}

// Blame reports a fault in the last exchange, with the line that brings it about.
// The context's errors are no fault of the program's, and stay as they are.
func (p *Program) Blame(when string, err error) error {
	if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	exchange := "\n  it was asked: " + p.asked
	if p.answer != "" {
		exchange += fmt.Sprintf("\n  it answered:  %.500s", p.answer)
	}
	return fmt.Errorf("your program, %s: %w%s", when, err, exchange)
}

// End closes the program's input, and ends it and whatever it started.
func (p *Program) End() {
	if p.cmd.ProcessState != nil {
		return
	}
	// How it leaves changes no result, so errors are dropped.
	_ = p.in.Close()
	late := time.AfterFunc(leaving, func() { kill(p.cmd) })
	defer late.Stop()
	_ = p.cmd.Wait()
}
