package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
)

// ErrGone is wrapped by the error for an engine that has closed its output or
// stopped answering. Its Client is of no further use.
var ErrGone = errors.New("the engine has gone")

const (
	stopPatience  = 5 * time.Second  // for an engine to answer "stop"
	countPatience = 10 * time.Second // for one that is limited by nodes to report any
)

// Client is a connection to an engine.
type Client struct {
	to       io.Writer
	from     *lineReader
	hangUp   context.CancelFunc
	gone     error
	name     string
	options  []Option
	settings map[string]string // values sent, by name in lower case
	process  *process          // nil unless Start ran the engine
}

// Connect greets the engine that writes to from and reads from to, and waits
// until it has introduced itself or ctx ends.
func Connect(ctx context.Context, from io.Reader, to io.Writer) (*Client, error) {
	open, hangUp := context.WithCancel(context.Background())
	c := &Client{to: to, from: readLines(from, open.Done()), hangUp: hangUp, settings: map[string]string{}}
	c.send("uci")
	err := c.await(ctx, "uciok", func(words []string) {
		switch {
		case len(words) > 2 && words[0] == "id" && words[1] == "name":
			c.name = strings.Join(words[2:], " ")
		case words[0] == "option":
			if o := parseOption(words); o.Name != "" {
				c.options = append(c.options, o)
			}
		}
	})
	if err != nil {
		hangUp()
		return nil, err
	}
	return c, nil
}

// Name returns what the engine calls itself.
func (c *Client) Name() string { return c.name }

// NewGame tells the engine to forget its searches, and waits until it is ready.
func (c *Client) NewGame(ctx context.Context) error {
	c.send("ucinewgame")
	c.send("isready")
	return c.await(ctx, "readyok", func([]string) {})
}

// Search is [engine.Searcher.Search] by this engine, without pondering. The end
// of ctx stops the search and is no error. An illegal best move is an error
// that wraps a [*chess.MoveError]. A line is cut at its first illegal move.
//
// An engine that ignores a limit is stopped once it reports more nodes or plies,
// is five seconds over its time or, under a limit on nodes, reports none for ten.
func (c *Client) Search(ctx context.Context, start chess.Position, moves []chess.Move, limits engine.Limits) (engine.Result, error) {
	if start.Occupied() == 0 {
		return engine.Result{}, engine.ErrNoPosition
	}
	line, now, err := appendLine(nil, start, moves)
	if err != nil {
		return engine.Result{}, err
	}
	if !now.HasMoves() {
		return ended(&now), nil // engines answer this in too many ways
	}
	if err := c.configure(ctx, start.Chess960(), max(limits.Lines, 1)); err != nil {
		return engine.Result{}, err
	}
	if len(moves) > 0 {
		line = append([]byte(" moves"), line...)
	}
	c.send(fmt.Sprintf("position fen %s%s\n%s", start.FEN(), line, formatGo(&limits, &now)))

	heard := listener{position: now, lines: max(limits.Lines, 1), progress: limits.Progress}
	if err := c.awaitMove(ctx, &limits, &heard); err != nil {
		return engine.Result{}, err
	}
	return heard.conclude()
}

// awaitMove listens to a search, and stops it when ctx ends or when the engine
// runs past a limit: Toga II, for one, ignores "go nodes".
func (c *Client) awaitMove(ctx context.Context, limits *engine.Limits, heard *listener) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if limits.Time > 0 {
		defer time.AfterFunc(limits.Time+stopPatience, stop).Stop()
	}
	nodes := cmp.Or(max(limits.Nodes, 0), max(limits.SoftNodes, 0))
	uncounted := time.AfterFunc(countPatience, stop)
	defer uncounted.Stop()
	if nodes == 0 {
		uncounted.Stop()
	}
	answered := c.listen(ctx, "bestmove", func(words []string) {
		heard.hear(words)
		if heard.result.Nodes > 0 {
			uncounted.Stop()
		}
		if nodes > 0 && heard.result.Nodes > nodes || limits.Depth > 0 && heard.result.Depth > limits.Depth {
			stop()
		}
	})
	if answered {
		return nil
	}
	c.send("stop")
	patience, cancel := context.WithTimeout(context.Background(), stopPatience)
	defer cancel()
	return c.await(patience, "bestmove", heard.hear)
}

func ended(p *chess.Position) engine.Result {
	if p.InCheck() {
		return engine.Result{Lines: []engine.Line{{Score: engine.MateIn(0)}}}
	}
	return engine.Result{Lines: []engine.Line{{}}}
}

// configure sets the options that a search implies, where they have changed.
func (c *Client) configure(ctx context.Context, chess960 bool, lines int) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopPatience)
	defer cancel()
	for _, o := range []struct{ name, initial, value string }{
		{"UCI_Chess960", "false", strconv.FormatBool(chess960)},
		{"MultiPV", "1", strconv.Itoa(lines)},
	} {
		if sent, ok := c.settings[strings.ToLower(o.name)]; ok && sent != o.value || !ok && o.value != o.initial {
			if err := c.SetOption(ctx, o.name, o.value); err != nil {
				return err
			}
		}
	}
	return nil
}

// Close tells the engine to quit. After [Start] it waits for the program to end,
// and kills it after a second. After [Connect] it closes neither stream.
func (c *Client) Close() error {
	c.hangUp()
	c.gone = ErrGone
	if c.process != nil {
		c.process.end()
		return nil
	}
	_, err := io.WriteString(c.to, "quit\n")
	return err
}

// send writes a line. A failure is reported by the wait for its answer.
func (c *Client) send(line string) {
	if c.gone != nil {
		return
	}
	if _, err := io.WriteString(c.to, line+"\n"); err != nil {
		c.gone = fmt.Errorf("%w: %w", ErrGone, err)
	}
}

// listen hands hear each line up to and including one that begins with last, and
// reports whether that came.
func (c *Client) listen(ctx context.Context, last string, hear func(words []string)) bool {
	for c.gone == nil {
		select {
		case line, open := <-c.from.lines:
			if !open {
				c.gone = fmt.Errorf("%w without saying %s", ErrGone, last)
			} else if words := strings.Fields(line); len(words) > 0 {
				if hear(words); words[0] == last {
					return true
				}
			}
		case <-ctx.Done():
			return false
		}
	}
	return false
}

// await is listen that gives the engine up when the line does not come.
func (c *Client) await(ctx context.Context, last string, hear func(words []string)) error {
	if !c.listen(ctx, last, hear) && c.gone == nil {
		c.gone = fmt.Errorf("%w: no %s came: %w", ErrGone, last, ctx.Err())
	}
	return c.gone
}
