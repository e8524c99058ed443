package web

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/petak/petak/internal/app/protocol"
	"github.com/petak/petak/internal/app/words"
)

// writeWait drops a page that has stopped reading.
const writeWait = 10 * time.Second

var errBusy = words.Errorf("too many games are open at once; close a tab")

// socket is a [protocol.Channel].
type socket struct{ *websocket.Conn }

func (s socket) Receive(ctx context.Context) ([]byte, error) {
	_, message, err := s.Read(ctx)
	return message, err
}

func (s socket) Send(ctx context.Context, message []byte) error {
	ctx, cancel := context.WithTimeout(ctx, writeWait)
	defer cancel()
	return s.Write(ctx, websocket.MessageText, message)
}

func (s *Server) play(w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	conn.SetReadLimit(protocol.MaxMessageBytes)
	select {
	case s.live <- struct{}{}:
		protocol.Converse(r.Context(), s.library, r.PathValue("id"), languageOf(r), socket{conn})
		<-s.live
	default:
		// A page cannot read the status of a refused WebSocket, so the reason goes through it.
		protocol.Decline(r.Context(), errBusy, languageOf(r), socket{conn})
	}
	_ = conn.Close(websocket.StatusNormalClosure, "") // it may be closed already
}
