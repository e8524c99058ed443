package web

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/app/protocol"
)

// site is a running server with a game of race.
type site struct {
	t   *testing.T
	url string
	id  string
}

func newSite(t *testing.T) site {
	t.Helper()
	server, err := Listen(playtest.Library(t, playtest.Race), "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- server.Serve(ctx) }()
	t.Cleanup(func() {
		if stop(); <-done != nil {
			t.Error("the server failed")
		}
	})
	s := site{t: t, url: strings.TrimSuffix(server.URL(), "/")}
	s.id = s.newID(s.want(http.StatusOK, "POST", "/api/new/race", `{"Goal": 9}`))
	return s
}

func (s site) newID(answer string) (id string) {
	s.t.Helper()
	if err := json.Unmarshal([]byte(answer), &id); err != nil {
		s.t.Fatal(err)
	}
	return id
}

// want makes a request that must get a status, and returns the body.
func (s site) want(status int, method, path, body string) string {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	if response.StatusCode != status {
		s.t.Fatalf("%s %s: %s, want %d: %s", method, path, response.Status, status, text)
	}
	return string(text)
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}

func TestSavedGames(t *testing.T) {
	s := newSite(t)
	game := "/api/games/" + s.id
	s.want(http.StatusOK, "PUT", game+"/name", `"../<i>x</i>"`)
	twin := s.newID(s.want(http.StatusOK, "POST", "/api/import", s.want(http.StatusOK, "GET", game+"/export", "")))
	contains(t, s.want(http.StatusOK, "GET", game+"/picture", ""), "<svg")
	s.want(http.StatusOK, "DELETE", game, "")
	s.want(http.StatusNotFound, "DELETE", game, "")

	var list []struct{ ID, Name, Status string }
	err := json.Unmarshal([]byte(s.want(http.StatusOK, "GET", "/api/games", "")), &list)
	if err != nil || len(list) != 1 || list[0].ID != twin || list[0].Name != "../<i>x</i>" || list[0].Status != "at 0" {
		t.Errorf("list: %+v, %v", list, err)
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	s := newSite(t)
	const refused = http.StatusUnprocessableEntity
	contains(t, s.want(http.StatusOK, "POST", "/api/tools/race/double", "21"), "42")
	contains(t, s.want(refused, "POST", "/api/tools/race/halve", "21"), "no tool")
	contains(t, s.want(refused, "POST", "/api/new/race", `{"Goal": 0}`), "at least 1")
	contains(t, s.want(refused, "POST", "/api/new/draughts", `{}`), "no game called")
	contains(t, s.want(refused, "POST", "/api/import", `1. e4`), "not a game that Petak exported")
	contains(t, s.want(http.StatusRequestEntityTooLarge, "PUT", "/api/games/"+s.id+"/name", strings.Repeat(" ", protocol.MaxMessageBytes+1)), "256 KiB")
	s.want(http.StatusNotFound, "GET", "/api/games/..%2Fgames%2F"+s.id+"/export", "")
	s.want(http.StatusNotFound, "GET", "/shell/", "")
	s.want(http.StatusNotFound, "GET", "/art/race/sprite.svg", "")
}

func TestASecondServerFindsAPort(t *testing.T) {
	var urls [2]string
	for i := range urls {
		server, err := Listen(nil, "")
		if err != nil {
			t.Fatal(err)
		}
		defer server.listener.Close()
		urls[i] = server.URL()
		contains(t, urls[i], "http://127.0.0.1:")
	}
	if urls[0] == urls[1] {
		t.Errorf("both are at %s", urls[0])
	}
}

// through hands a request to a guard, with no network between them.
func through(g guard, method, url string, header ...string) *http.Response {
	request, recorder := httptest.NewRequest(method, url, nil), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	g.protect(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})).ServeHTTP(recorder, request)
	return recorder.Result()
}

func TestGuardOnLoopback(t *testing.T) {
	g := newGuard("", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 7382})
	const own = "http://127.0.0.1:7382"
	for _, c := range []struct {
		status      int
		method, url string
		header      []string
	}{
		{200, "GET", own + "/", nil},
		{200, "GET", "http://LocalHost:9000/", nil},
		{200, "GET", "http://[::1]:7382/", nil},
		{421, "GET", "http://localhost.example:7382/", nil},
		{421, "GET", "http://192.0.2.1:7382/", nil},
		{200, "POST", own + "/api/import", []string{"Origin", own}},
		{403, "POST", own + "/api/import", []string{"Origin", "http://127.0.0.1:3000"}},
		{403, "POST", own + "/api/import", []string{"Origin", "null"}},
		{403, "GET", own + "/api/games/x/live", []string{"Origin", "http://elsewhere.example", "Upgrade", "websocket"}},
		{403, "GET", own + "/api/games", []string{"Sec-Fetch-Site", "same-site"}},
		{200, "GET", own + "/", []string{"Sec-Fetch-Site", "cross-site"}},
	} {
		response := through(g, c.method, c.url, c.header...)
		if response.StatusCode != c.status || response.Header.Get("Content-Security-Policy") != pagePolicy {
			t.Errorf("%v: %s", c, response.Status)
		}
	}
}

func TestGuardOffLoopback(t *testing.T) {
	for _, ip := range []net.IP{net.IPv4zero, net.IPv4(192, 0, 2, 1)} {
		g := newGuard(ip.String(), &net.TCPAddr{IP: ip, Port: 7382})
		const own = "http://192.0.2.1:7382/"
		first := through(g, "GET", g.url())
		if first.StatusCode != http.StatusSeeOther || len(first.Cookies()) != 1 {
			t.Fatalf("%s: %s", g.url(), first.Status)
		}
		cookie := first.Cookies()[0].Name + "=" + first.Cookies()[0].Value
		for status, responses := range map[int][]*http.Response{
			200: {through(g, "GET", own, "Cookie", cookie)},
			401: {through(g, "GET", own), through(g, "GET", own+"?token=x"), through(g, "GET", own, "Cookie", cookie+"x")},
			421: {through(g, "GET", "http://elsewhere.example:7382/", "Cookie", cookie)},
		} {
			for i, response := range responses {
				if response.StatusCode != status {
					t.Errorf("request %d for %d: %s", i, status, response.Status)
				}
			}
		}
	}
}
