package web

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/petak/petak/internal/app/protocol"
)

// request and reply are the messages, as programs rely on them.
type request struct {
	ID       int     `json:"id"`
	Do       *string `json:"do"`
	Revision int     `json:"revision"`
	Ask      string  `json:"ask"`
	Cancel   bool    `json:"cancel"`
}

type reply struct {
	State       *struct{ View any }
	ID          int
	Answer      any
	Done, Stale bool
	Error       string
}

const maxQuestions = 8

// page is the other end of a WebSocket.
type page struct {
	t      *testing.T
	ctx    context.Context
	socket *websocket.Conn
	total  any // in the last state
}

func (s site) open(id string) *page {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), time.Minute)
	s.t.Cleanup(cancel)
	socket, _, err := websocket.Dial(ctx, s.url+"/api/games/"+id+"/live", nil)
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = socket.CloseNow() })
	return &page{t: s.t, ctx: ctx, socket: socket}
}

func (p *page) send(req request) {
	p.t.Helper()
	if err := wsjson.Write(p.ctx, p.socket, req); err != nil {
		p.t.Fatal(err)
	}
}

func (p *page) next() (message reply) {
	p.t.Helper()
	if err := wsjson.Read(p.ctx, p.socket, &message); err != nil {
		p.t.Fatal(err)
	}
	if message.State != nil {
		p.total = message.State.View
	}
	return message
}

// call sends a request and returns the first reply to it.
func (p *page) call(req request) reply {
	p.t.Helper()
	p.send(req)
	for {
		if message := p.next(); message.ID == req.ID {
			return message
		}
	}
}

func TestTwoTabsOnOneGame(t *testing.T) {
	s := newSite(t)
	first, second := s.open(s.id), s.open(s.id)
	if advice := second.call(request{ID: 1, Ask: "left for ever"}); advice.Answer != 9.0 {
		t.Errorf("advice: %+v", advice)
	}
	if done := first.call(request{ID: 1, Do: new("2")}); done.Error != "" || first.total != 2.0 {
		t.Errorf("a move gave %+v with the total at %v", done, first.total)
	}
	contains(t, s.want(http.StatusOK, "GET", "/api/games/"+s.id+"/export", ""), `"move":"2"`)
	for ended := (reply{}); !ended.Stale || second.total != 2.0; {
		if message := second.next(); message.Done {
			ended = message
		}
	}
	if late := second.call(request{ID: 2, Do: new("1")}); !late.Stale {
		t.Errorf("a move for the earlier position: %+v", late)
	}
	contains(t, second.call(request{ID: 3, Do: new("7"), Revision: 1}).Error, "add 1 or 2")
}

func TestBounds(t *testing.T) {
	s := newSite(t)
	contains(t, s.open("none").next().Error, "no such saved game")

	s = newSite(t)
	p := s.open(s.id)
	for id := 1; id <= maxQuestions; id++ {
		p.send(request{ID: id, Ask: "left for ever"})
	}
	contains(t, p.call(request{ID: 100, Ask: "left"}).Error, "too many questions")
	for id := 1; id <= maxQuestions; id++ {
		p.send(request{ID: id, Cancel: true})
	}
	if advice := p.call(request{ID: 101, Ask: "left"}); advice.Answer != 9.0 {
		t.Errorf("after cancelling: %+v", advice)
	}

	for range maxLiveGames - 1 {
		s.open(s.id).next()
	}
	contains(t, s.open(s.id).next().Error, "too many games")

	p.send(request{Do: new(strings.Repeat("1", protocol.MaxMessageBytes))})
	var err error
	for err == nil {
		_, _, err = p.socket.Read(p.ctx)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		t.Error("a message past the limit left the socket open")
	}
}

func TestAForeignPageGetsNoSocket(t *testing.T) {
	s := newSite(t)
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"http://elsewhere.example"}}}
	if _, response, err := websocket.Dial(t.Context(), s.url+"/api/games/"+s.id+"/live", options); err == nil || response.StatusCode != http.StatusForbidden {
		t.Errorf("got %v", err)
	}
}
