//go:build unix

package terminaltest

import (
	"bufio"
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/petak/petak/internal/app/play"
)

// page plays a game through the server, as a browser does.
type page struct {
	home
	id     string
	socket *websocket.Conn
}

func (h home) browse(game, options string) page {
	server := h.command("serve", "--no-browser", "--addr", "127.0.0.1:0")
	output, err := server.StdoutPipe()
	h.check(err)
	h.check(server.Start())
	h.Cleanup(func() { _ = server.Wait() }) // the test's context ends it
	greeting, err := bufio.NewReader(output).ReadString('\n')
	h.check(err)
	url := regexp.MustCompile(`http://[0-9.:]+`).FindString(greeting)

	p := page{home: h}
	response, err := http.Post(url+"/api/new/"+game, "application/json", strings.NewReader(options))
	h.check(err)
	defer response.Body.Close()
	h.check(json.NewDecoder(response.Body).Decode(&p.id))
	p.socket, _, err = websocket.Dial(h.Context(), url+"/api/games/"+p.id+"/live", nil)
	h.check(err)
	p.socket.SetReadLimit(-1)
	h.Cleanup(func() { _ = p.socket.CloseNow() })
	return p
}

type reply struct {
	State *play.State
	Done  bool
	Error string
}

func (p page) until(holds func(reply) bool) {
	p.Helper()
	for {
		var r reply
		p.check(wsjson.Read(p.Context(), p.socket, &r))
		if r.Error != "" {
			p.Fatal(r.Error)
		}
		if holds(r) {
			return
		}
	}
}

func (p page) do(commands ...string) {
	p.Helper()
	for i, command := range commands {
		p.check(wsjson.Write(p.Context(), p.socket, map[string]any{"id": i + 1, "do": command, "revision": play.AnyRevision}))
		p.until(func(r reply) bool { return r.Done })
	}
}

func TestThePromptContinuesAGameFromTheServer(t *testing.T) {
	const corridor = `{"rows": ["#######", "# .... ", "#######"], "player": [1, 1], "enemies": [{"cell": [6, 1], "kind": "greedy"}]}`
	for _, c := range []struct {
		game, options string
		begun         []string
		typed, want   string
	}{
		{"chess", `{"seconds": 600}`, []string{"f3", "e5", "g4"}, "Qh4\n", "Checkmate"},
		{"mahjong", `{"deal": 1}`, []string{"0 57"}, "116 143\n", "70 pairs left"},
		{"chase", `{"rules": "pursuit", "sketch": ` + corridor + `}`, []string{"right", "pace 200"}, "right\nright\n", "Caught"},
	} {
		t.Run(c.game, func(t *testing.T) {
			h := newHome(t)
			browser := h.browse(c.game, c.options)
			browser.do(c.begun...)
			output := h.pipe(c.typed, c.game, "play", "--continue")
			if !strings.Contains(output, c.want) || !strings.Contains(output, browser.id) {
				t.Fatalf("want %q in %s:\n%s", c.want, browser.id, output)
			}
			browser.until(func(r reply) bool {
				return r.State != nil && strings.Contains(strings.ToLower(r.State.Status.String()), strings.ToLower(c.want))
			})
		})
	}
}

func TestTheScreenFollowsTheBrowser(t *testing.T) {
	h := newHome(t)
	browser := h.browse("chess", "{}")
	screen := h.open("chess", "play", "--load", browser.id)
	screen.see("White to play")
	browser.do("Nf3")
	screen.see("Nf3", "Black to play")
	screen.quit()
}
