package web

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/petak/petak/internal/app/play"
)

const (
	maxMessageBytes = 16 << 10
	// maxQuestions bounds the advice that one page has in work.
	maxQuestions = 8
	// writeWait drops a page that has stopped reading.
	writeWait = 10 * time.Second
)

var errQuestions = errors.New("too many questions are waiting for an answer")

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
	State  *play.State `json:"state,omitempty"`
	ID     int         `json:"id,omitempty"`
	Answer any         `json:"answer,omitempty"`
	Done   bool        `json:"done,omitempty"`
	Error  string      `json:"error,omitempty"`
	Stale  bool        `json:"stale,omitempty"`
}

// connection joins a page to its session.
type connection struct {
	socket  *websocket.Conn
	session *play.Session
	replies chan reply
	tasks   sync.WaitGroup

	mu        sync.Mutex
	questions map[int]context.CancelFunc
}

func (s *Server) play(w http.ResponseWriter, r *http.Request) error {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return nil // Accept has answered
	}
	defer socket.CloseNow() //nolint:errcheck // it may be closed already
	socket.SetReadLimit(maxMessageBytes)
	c := &connection{socket: socket, replies: make(chan reply), questions: map[int]context.CancelFunc{}}
	select {
	case s.live <- struct{}{}:
		defer func() { <-s.live }()
		c.session, err = s.library.Open(r.PathValue("id"))
	default:
		err = errBusy
	}
	if err != nil {
		// A page cannot read the status of a refused WebSocket, so the reason goes through it.
		_ = c.write(r.Context(), reply{Error: err.Error()})
		_ = socket.Close(websocket.StatusNormalClosure, "")
		return nil
	}
	defer c.session.Close()
	c.run(r.Context())
	return nil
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
		if wsjson.Read(ctx, c.socket, &req) != nil {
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
	ctx, cancel := context.WithTimeout(ctx, writeWait)
	defer cancel()
	return wsjson.Write(ctx, c.socket, message)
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
	message := reply{ID: id, Done: true, Stale: errors.Is(err, play.ErrStale)}
	if err != nil {
		message.Error = err.Error()
	}
	c.send(ctx, message)
}

func (c *connection) send(ctx context.Context, message reply) {
	select {
	case c.replies <- message:
	case <-ctx.Done():
	}
}
