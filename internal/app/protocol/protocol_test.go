package protocol

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"strings"
	"testing"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/games"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
)

// pipe is a [Channel] in memory, with the page's end of it.
type pipe struct {
	t        *testing.T
	in, out  chan []byte
	revision int
	status   string
}

func (p *pipe) Receive(ctx context.Context) ([]byte, error) {
	select {
	case message := <-p.in:
		return message, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (p *pipe) Send(ctx context.Context, message []byte) error {
	select {
	case p.out <- message:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// call sends a request, and returns its last answer and its error.
func (p *pipe) call(req request) (answer any, refusal string) {
	req.ID, req.Revision = 1, p.revision
	text, _ := json.Marshal(req)
	p.in <- text
	for {
		var message reply
		if err := json.Unmarshal(<-p.out, &message); err != nil {
			p.t.Fatal(err)
		}
		switch {
		case message.State != nil:
			p.revision, p.status = message.State.Revision, message.State.Status.String()
		case message.Done:
			return answer, message.Error.String()
		default:
			answer = message.Answer
		}
	}
}

// Each game is made, asked about, won and exported, with no socket and no disk.
func TestWholeGames(t *testing.T) {
	for _, c := range []struct {
		game, options, question string
		moves                   []string
	}{
		{"chess", `{}`, "hint", []string{"f3", "e5", "g4", "undo", "redo", "Qh4"}},
		{"mahjong", `{"file":"` + base64.StdEncoding.EncodeToString([]byte("0 0 0\n2 0 0\n")) + `"}`, "hint", []string{"0 1"}},
		{"chase", `{"file":"` + base64.StdEncoding.EncodeToString([]byte("E#P.\n")) + `"}`, "hint", []string{"pace 0", "right"}},
	} {
		t.Run(c.game, func(t *testing.T) {
			library := games.Library(store.Memory())
			call := func(method, path, body string, lang words.Language) []byte {
				response := Call(t.Context(), library, method, path, []byte(body), lang)
				if response.Status != statusOK {
					t.Fatalf("%s %s: %s", method, path, response.Body)
				}
				return response.Body
			}
			id := strings.Trim(string(call("POST", "/api/new/"+c.game, c.options, "")), "\"\n")
			page := &pipe{t: t, in: make(chan []byte), out: make(chan []byte)}
			go Converse(t.Context(), library, id, words.Indonesian, page)
			if answer, refusal := page.call(request{Ask: c.question}); answer == nil || refusal != "" {
				t.Errorf("%s: %v, %s", c.question, answer, refusal)
			}
			if _, refusal := page.call(request{Ask: "why"}); refusal != c.game+` tidak punya jawaban untuk "why"` {
				t.Errorf("an unknown question: %s", refusal)
			}
			for _, move := range c.moves {
				if _, refusal := page.call(request{Do: &move}); refusal != "" {
					t.Fatalf("%s: %s", move, refusal)
				}
			}
			call("POST", "/api/import", string(call("GET", "/api/games/"+id+"/export", "", "")), "")
			for lang, same := range map[words.Language]bool{"": false, words.Indonesian: true} {
				var list []play.Listing
				err := json.Unmarshal(call("GET", "/api/games", "", lang), &list)
				if err != nil || len(list) != 2 || !list[0].Over || (list[0].Status.String() == page.status) != same {
					t.Errorf("in %q the list is %+v, %v; the page saw %q", lang, list, err, page.status)
				}
			}
		})
	}
}

func TestKeptFiles(t *testing.T) {
	library := games.Library(store.Memory())
	for _, c := range []struct {
		method, path, body string
		status             int
		want               string
	}{
		{"PUT", "/api/kept/games/a%2Fb.pgn", "\xff1. e4", statusOK, "null"},
		{"GET", "/api/kept/games", "", statusOK, `"name":"a/b.pgn","size":6`},
		{"GET", "/api/kept/games/a%2Fb.pgn", "", statusOK, "\xff1. e4"},
		{"DELETE", "/api/kept/games/a%2Fb.pgn", "", statusOK, "null"},
		{"GET", "/api/kept/games/a%2Fb.pgn", "", statusNotFound, "error"},
		{"GET", "/api/kept/..", "", statusRefused, "no folder"},
		{"GET", "/api/ping", "x", statusTooLarge, "limit"},
		{"POST", "/api/ping", "", statusNotFound, "error"},
	} {
		if r := Call(t.Context(), library, c.method, c.path, []byte(c.body), ""); r.Status != c.status || !strings.Contains(string(r.Body), c.want) {
			t.Errorf("%s %s: %d, %s", c.method, c.path, r.Status, r.Body)
		}
	}
}
