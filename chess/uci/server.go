package uci

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/petak/petak/chess"
)

// Serve speaks for the engine: it reads commands from in and answers on out,
// until "quit", the end of ctx or the end of in. At the end of in, a search that
// has a limit first runs to it, so commands can be piped in.
//
// A line that makes no sense is explained by an "info string" or ignored. The
// error is that of reading, writing or ctx.
func Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	s := &server{ctx: ctx, fail: cancel, out: out, settings: defaultSettings(), game: game{start: chess.Start(), now: chess.Start()}}
	defer s.brain.tables.close()
	input := readLines(in, ctx.Done())
	for !s.quitting {
		select {
		case line, open := <-input.lines:
			if !open {
				s.finish()
				if input.err != nil {
					return input.err
				}
				return context.Cause(ctx)
			}
			s.obey(strings.Fields(line))
		case <-ctx.Done():
			s.quitting = true
		}
	}
	s.stop()
	s.finish()
	return context.Cause(ctx)
}

type server struct {
	ctx  context.Context
	fail context.CancelCauseFunc

	writing sync.Mutex
	out     io.Writer

	settings settings
	game     game
	games    int // counts the requests to forget
	quitting bool

	searches []*search // unfinished, oldest first; they run one after another
	brain    brain     // belongs to the running search, or to the server when there is none
}

// obey carries out a line. As the protocol asks, unknown words at its start are skipped.
func (s *server) obey(words []string) {
	for i, word := range words {
		var err error
		switch rest := words[i+1:]; word {
		case "uci":
			s.say("id name Petak\nid author The Petak authors\n%suciok", describeOptions())
		case "isready":
			if s.idle() {
				err = s.brain.prepare(s.setup())
			}
			s.say("readyok")
		case "setoption":
			err = s.setOption(rest)
		case "ucinewgame":
			s.games++
		case "position":
			s.game, err = parsePosition(rest, s.settings.chess960)
		case "go":
			s.start(rest)
		case "stop":
			s.stop()
		case "ponderhit":
			s.ponderHit()
		case "quit":
			s.quitting = true
		case "debug", "register":
		default:
			continue
		}
		if err != nil {
			s.say("info string %s: %.300s", word, err)
		}
		return
	}
}

// say writes whole lines. Failing to write ends the service.
func (s *server) say(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if _, err := fmt.Fprintf(s.out, format+"\n", args...); err != nil {
		s.fail(err)
	}
}
