package protocol

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

const (
	// MaxMessageBytes bounds a message from the page. It has room for a long comment.
	MaxMessageBytes = 256 << 10
	// maxQuestions bounds the advice that one page has in work.
	maxQuestions = 8
)

var errQuestions = words.Errorf("too many questions are waiting for an answer")

// Channel carries messages of JSON to and from a page, in order.
type Channel interface {
	Receive(ctx context.Context) ([]byte, error)
	Send(ctx context.Context, message []byte) error
}

// request is a message from the page. It has one of Do, Pause, Ask and Cancel.
type request struct {
	ID       int     `json:"id"`
	Do       *string `json:"do"`
	Revision int     `json:"revision"`
	Pause    *bool   `json:"pause"`
	Ask      string  `json:"ask"`
	Cancel   bool    `json:"cancel"` // the question that has this ID
}

// reply is a message to the page: a new state, a piece of advice, or the end of
// a request. An error without an ID is why the game cannot be opened.
type reply struct {
	State  *play.State  `json:"state,omitempty"`
	ID     int          `json:"id,omitempty"`
	Answer any          `json:"answer,omitempty"`
	Done   bool         `json:"done,omitempty"`
	Error  words.Phrase `json:"error,omitzero"`
	Stale  bool         `json:"stale,omitempty"`
}

// connection joins a page to its session.
type connection struct {
	channel Channel
	lang    words.Language
	session *play.Session
	replies chan reply
	tasks   sync.WaitGroup

	mu        sync.Mutex
	questions map[int]context.CancelFunc
}

// Converse opens a saved game for a page, and plays it until the channel fails or
// ctx ends.
func Converse(ctx context.Context, library *play.Library, id string, lang words.Language, channel Channel) {
	session, err := library.Open(id)
	if err != nil {
		Decline(ctx, err, lang, channel)
		return
	}
	defer session.Close()
	c := &connection{channel: channel, lang: lang, session: session, replies: make(chan reply), questions: map[int]context.CancelFunc{}}
	c.run(ctx)
}

// Decline tells a page why it cannot have its game.
func Decline(ctx context.Context, why error, lang words.Language, channel Channel) {
	c := &connection{channel: channel, lang: lang}
	_ = c.write(ctx, reply{Error: words.Of(why)}) // a page that has gone needs no reason
}

func (c *connection) run(ctx context.Context) {
	defer c.tasks.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c.tasks.Go(func() {
		defer cancel()
		for c.writeNext(ctx) == nil { //nolint:revive // the condition is the work
		}
	})
	for {
		var req request
		if text, err := c.channel.Receive(ctx); err != nil || json.Unmarshal(text, &req) != nil {
			return
		}
		c.handle(ctx, req)
	}
}

// writeNext sends a new state before any reply, so that the page has seen the
// effect of a command when it hears that the command is done.
func (c *connection) writeNext(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-c.session.Changed():
		return c.writeState(ctx)
	case message := <-c.replies:
		select {
		case <-c.session.Changed():
			if err := c.writeState(ctx); err != nil {
				return err
			}
		default:
		}
		return c.write(ctx, message)
	}
}

func (c *connection) writeState(ctx context.Context) error {
	return c.write(ctx, reply{State: new(c.session.State())})
}

func (c *connection) write(ctx context.Context, message reply) error {
	text, err := json.Marshal(words.Translate(message, c.lang))
	if err != nil {
		return err
	}
	return c.channel.Send(ctx, text)
}

func (c *connection) handle(ctx context.Context, req request) {
	switch {
	case req.Do != nil:
		c.finish(ctx, req.ID, c.session.Do(ctx, req.Revision, *req.Do))
	case req.Pause != nil:
		c.session.Pause(*req.Pause)
		c.finish(ctx, req.ID, nil)
	case req.Cancel:
		c.forget(req.ID)
	default:
		c.ask(ctx, req)
	}
}

func (c *connection) ask(ctx context.Context, req request) {
	c.mu.Lock()
	if _, asked := c.questions[req.ID]; asked || len(c.questions) >= maxQuestions {
		c.mu.Unlock()
		c.finish(ctx, req.ID, errQuestions)
		return
	}
	asking, cancel := context.WithCancel(ctx)
	c.questions[req.ID] = cancel
	c.mu.Unlock()
	c.tasks.Go(func() {
		err := c.session.Ask(asking, req.Ask, func(answer any) { c.send(asking, reply{ID: req.ID, Answer: answer}) })
		c.forget(req.ID)
		c.finish(ctx, req.ID, err)
	})
}

func (c *connection) forget(id int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if cancel, asked := c.questions[id]; asked {
		cancel()
		delete(c.questions, id)
	}
}

func (c *connection) finish(ctx context.Context, id int, err error) {
	c.send(ctx, reply{ID: id, Done: true, Error: words.Of(err), Stale: errors.Is(err, play.ErrStale)})
}

func (c *connection) send(ctx context.Context, message reply) {
	select {
	case c.replies <- message:
	case <-ctx.Done():
	}
}
