// Package match plays games between UCI engines and says what their results mean.
package match

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/petak/petak/chess/uci"
)

// Own is the command that stands for this program's engine.
const Own = "petak"

// readyPatience is how long an engine has to start or to clear its table.
const readyPatience = 30 * time.Second

// Spec says how to start an engine.
type Spec struct {
	Command string   // a program, with any arguments after spaces
	Options []string // each NAME=VALUE
}

// Process is a running engine.
type Process struct{ *uci.Client }

func (s Spec) launch(ctx context.Context) (*uci.Client, error) {
	if s.Command == Own {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		return uci.Start(ctx, self, "chess", "uci")
	}
	words := strings.Fields(s.Command)
	if _, err := exec.LookPath(s.Command); err == nil {
		words = []string{s.Command} // a path with spaces in it
	}
	if len(words) == 0 {
		return nil, errors.New("the engine's command is empty")
	}
	return uci.Start(ctx, words[0], words[1:]...)
}

// Start runs the engine and sets its options.
func (s Spec) Start(ctx context.Context) (*Process, error) {
	ctx, cancel := context.WithTimeout(ctx, readyPatience)
	defer cancel()
	client, err := s.launch(ctx)
	if err != nil {
		return nil, err
	}
	p := &Process{client}
	for _, option := range s.Options {
		name, value, _ := strings.Cut(option, "=")
		if err := p.SetOption(ctx, strings.TrimSpace(name), strings.TrimSpace(value)); err != nil {
			p.End()
			return nil, err
		}
	}
	if err := p.NewGame(ctx); err != nil {
		p.End()
		return nil, fmt.Errorf("%s: %w", s.Command, err)
	}
	return p, nil
}

// Renew returns an engine that is ready for a new game: p itself, or a new one
// if p is nil or no longer answers.
func (s Spec) Renew(ctx context.Context, p *Process) (*Process, error) {
	ready, cancel := context.WithTimeout(ctx, readyPatience)
	defer cancel()
	if p != nil && p.NewGame(ready) == nil {
		return p, nil
	}
	p.End()
	return s.Start(ctx)
}

// End asks the engine to quit, and kills it if it does not. A nil Process is ignored.
func (p *Process) End() {
	if p != nil {
		_ = p.Close() // how an engine leaves changes no result
	}
}
