package browsertest

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/games"
	"github.com/petak/petak/internal/app/store/disk"
	"github.com/petak/petak/internal/ui/cli"
)

// TestMain lets the test program stand in for petak.
func TestMain(m *testing.M) {
	if os.Getenv("BE_PETAK") != "" {
		// Standard input closes with the tests, even if they end in a panic.
		go func() { _, _ = io.Copy(io.Discard, os.Stdin); os.Exit(1) }()
		os.Exit(cli.Main())
	}
	defer closeBrowser()
	m.Run()
}

// server is "petak serve" with a home of its own, or a host of the static site.
type server struct {
	t       *testing.T
	home    string
	address string
	cmd     *exec.Cmd
	host    *host // nil unless this is the static site
	// library is the same saved games, for setting a scene and for looking behind it.
	library *play.Library
}

func newServer(t *testing.T) *server {
	s := &server{t: t, home: t.TempDir(), address: "127.0.0.1:0"}
	s.library = games.Library(disk.Store(s.home))
	if *onSite || strings.HasPrefix(t.Name(), "TestSite") {
		s.host = newHost(t)
		s.address = s.host.address
		return s
	}
	s.start()
	t.Cleanup(s.kill)
	return s
}

// start uses the address of the last run, if there was one.
func (s *server) start() {
	s.t.Helper()
	program, err := os.Executable()
	check(s.t, err)
	s.cmd = exec.Command(program, "serve", "--no-browser", "--addr", s.address)
	s.cmd.Env = append(os.Environ(), "BE_PETAK=1", "PETAK_HOME="+s.home)
	s.cmd.Stderr = os.Stderr
	_, err = s.cmd.StdinPipe()
	check(s.t, err)
	stdout, err := s.cmd.StdoutPipe()
	check(s.t, err)
	check(s.t, s.cmd.Start())
	first, err := bufio.NewReader(stdout).ReadString('\n')
	check(s.t, err)
	_, address, _ := strings.Cut(first, "http://")
	s.address = strings.TrimSuffix(address, "/\n")
}

// kill is kill -9. It does nothing to a server that has ended.
func (s *server) kill() {
	s.needServer()
	if s.cmd.Process.Kill() == nil {
		_ = s.cmd.Wait()
	}
}

// needServer ends a test of the static site at the point where it would need the server.
func (s *server) needServer() {
	if s.host != nil {
		s.t.Skip("the rest is about the server")
	}
}

// create saves a new game, and returns its address within the page.
func (s *server) create(game string, options any) (id, hash string) {
	s.t.Helper()
	id, err := s.library.Create(s.t.Context(), game, options)
	check(s.t, err)
	return id, "#/" + game + "/game/" + id
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
