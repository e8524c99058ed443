package uci

import (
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

// stopPatience is how long an engine has to answer "stop".
const stopPatience = 5 * time.Second

// Client is a connection to an engine.
type Client struct {
	to       io.Writer
	from     *lineReader
	hangUp   context.CancelFunc
	gone     error
	name     string
	options  map[string][]string // the words after "type", by name in lower case
	settings map[string]string   // values sent, by name in lower case
}

// Connect greets the engine that writes to from and reads from to, and waits
// until it has introduced itself or ctx ends.
func Connect(ctx context.Context, from io.Reader, to io.Writer) (*Client, error) {
	open, hangUp := context.WithCancel(context.Background())
	c := &Client{
		to: to, from: readLines(from, open.Done()), hangUp: hangUp,
		options: map[string][]string{}, settings: map[string]string{},
	}
	c.send("uci")
	err := c.await(ctx, "uciok", func(words []string) {
		_, named := cut(words, "name")
		switch name, kind := cut(named, "type"); words[0] {
		case "id":
			if len(named) > 0 && words[1] == "name" {
				c.name = strings.Join(named, " ")
			}
		case "option":
			c.options[strings.ToLower(strings.Join(name, " "))] = kind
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

// Offers reports whether the engine has an option, named in any letter case.
func (c *Client) Offers(option string) bool {
	_, offered := c.options[strings.ToLower(option)]
	return offered
}

// SetOption sets an option and waits until the engine is ready. It is an error
// if the engine has no such option, or has declared a range without the value.
func (c *Client) SetOption(ctx context.Context, name, value string) error {
	key := strings.ToLower(name)
	kind, offered := c.options[key]
	switch {
	case !offered:
		return fmt.Errorf("%s has no option %q", c.name, name)
	case strings.ContainsAny(value, "\r\n") || !fits(kind, value):
		return fmt.Errorf("%s cannot set %s to %q: its type is %s", c.name, name, value, strings.Join(kind, " "))
	}
	c.settings[key] = value
	if value != "" {
		value = " value " + value
	}
	c.send("setoption name " + name + value)
	c.send("isready")
	var refusal error
	err := c.await(ctx, "readyok", func(words []string) {
		// The protocol has no way to refuse a value. This is how Serve does it.
		if _, cause := cut(words, "setoption:"); cause != nil {
			refusal = fmt.Errorf("%s: %s", c.name, strings.Join(cause, " "))
		}
	})
	return errors.Join(err, refusal)
}

func fits(kind []string, value string) bool {
	_, least := cut(kind, "min")
	_, most := cut(kind, "max")
	low, hasLow := numberAt(least, 0)
	high, hasHigh := numberAt(most, 0)
	n, isNumber := numberAt([]string{value}, 0)
	return !hasLow || !hasHigh || isNumber && low <= n && n <= high
}

// NewGame tells the engine to forget its searches, and waits until it is ready.
func (c *Client) NewGame(ctx context.Context) error {
	c.send("ucinewgame")
	c.send("isready")
	return c.await(ctx, "readyok", func([]string) {})
}

// Search is [engine.Searcher.Search] by this engine, without pondering. The end
// of ctx stops the search and is no error. An illegal best move is an error
// that wraps a [*chess.MoveError]. A line is cut at its first illegal move.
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
	if !c.listen(ctx, "bestmove", heard.hear) {
		c.send("stop")
		patience, cancel := context.WithTimeout(context.Background(), stopPatience)
		defer cancel()
		if err := c.await(patience, "bestmove", heard.hear); err != nil {
			return engine.Result{}, err
		}
	}
	return heard.conclude()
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

// Close tells the engine to quit. It does not close the reader or the writer.
func (c *Client) Close() error {
	c.hangUp()
	_, err := io.WriteString(c.to, "quit\n")
	c.gone = ErrGone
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
