package uci

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"sync"
	"time"
)

// quitPatience is how long a program has to end by itself.
const quitPatience = time.Second

// process is an engine's running program.
type process struct {
	cmd   *exec.Cmd
	input io.WriteCloser
	ended sync.Once
}

// Start runs an engine's program and greets it, as [Connect] does. The program
// outlives ctx, and runs until [Client.Close]. It has a process group of its own,
// so Ctrl-C in a terminal reaches only the caller and does not look like a crash.
func Start(ctx context.Context, program string, args ...string) (*Client, error) {
	c, err := start(ctx, exec.Command(program, args...))
	if err != nil {
		return nil, fmt.Errorf("cannot start %q as a UCI engine: %w", program, err)
	}
	return c, nil
}

func start(ctx context.Context, cmd *exec.Cmd) (*Client, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	cmd.SysProcAttr = ownGroup()
	to, toErr := cmd.StdinPipe()
	from, fromErr := cmd.StdoutPipe()
	if err := errors.Join(toErr, fromErr); err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &process{cmd: cmd, input: to}
	c, err := Connect(ctx, from, to)
	if err != nil {
		p.kill()
		p.end()
		return nil, err
	}
	c.process = p
	return c, nil
}

// Kill ends at once the program that [Start] ran, so that a call which waits for
// it fails with [ErrGone]. Any goroutine may call it. Close must still be called.
func (c *Client) Kill() {
	if c.process != nil {
		c.process.kill()
	}
}

// A program may have ended already, so kill and end drop their errors.
func (p *process) kill() { _ = p.cmd.Process.Kill() }

func (p *process) end() {
	p.ended.Do(func() {
		defer time.AfterFunc(quitPatience, p.kill).Stop()
		_, _ = io.WriteString(p.input, "quit\n")
		_ = p.input.Close()
		_ = p.cmd.Wait()
	})
}
