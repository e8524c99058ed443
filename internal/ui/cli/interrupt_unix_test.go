//go:build unix

package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/internal/ui/cli/verb"
)

// running is a petak that has written its first line, and whose input stays open.
type running struct {
	t      *testing.T
	cmd    *exec.Cmd
	stdout *bufio.Reader
	first  string
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// petak is on the PATH by way of TestMain.
func petak(t *testing.T, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "petak", args...)
	cmd.Env = append(os.Environ(), "PETAK_HOME="+t.TempDir())
	return cmd
}

func start(t *testing.T, input string, args ...string) running {
	t.Helper()
	r := running{t: t, cmd: petak(t, args...)}
	stdin, err := r.cmd.StdinPipe()
	check(t, err)
	stdout, err := r.cmd.StdoutPipe()
	check(t, err)
	check(t, r.cmd.Start())
	_, err = io.WriteString(stdin, input)
	check(t, err)
	r.stdout = bufio.NewReader(stdout)
	r.first, err = r.stdout.ReadString('\n')
	check(t, err)
	return r
}

// interrupt presses Ctrl-C, and returns all that the program wrote.
func (r running) interrupt(wantStatus int) string {
	r.t.Helper()
	check(r.t, r.cmd.Process.Signal(os.Interrupt))
	rest, err := io.ReadAll(r.stdout)
	check(r.t, err)
	if err := r.cmd.Wait(); r.cmd.ProcessState.ExitCode() != wantStatus {
		r.t.Errorf("it ended with %v, want status %d", err, wantStatus)
	}
	return r.first + string(rest)
}

func TestCtrlCLeavesWholeAnswers(t *testing.T) {
	const mated, opening = "k7/1Q6/1K6/8/8/8/8/8 b - - 0 1\n", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n"
	for name, c := range map[string]struct{ input, args string }{
		"while it waits for input": {mated, "chess perft --depth 1 -"},
		"in a long item":           {mated + opening, "chess perft --depth 12 -"},
		"among quick items":        {"", "mahjong deal --any --count 100000000"},
	} {
		for _, threads := range []string{"1", "2"} {
			t.Run(name+"/"+threads, func(t *testing.T) {
				t.Parallel()
				written := start(t, c.input, append(strings.Fields(c.args), "--json", "--threads", threads)...).interrupt(verb.StatusInterrupted)
				for line := range strings.Lines(written) {
					if !json.Valid([]byte(line)) || !strings.HasSuffix(line, "\n") || c.input != "" && line != `{"nodes":0}`+"\n" {
						t.Fatalf("it wrote %q", line)
					}
				}
			})
		}
	}
}

func TestServeUntilCtrlC(t *testing.T) {
	server := start(t, "", "serve", "--no-browser", "--addr", "0")
	port, ok := strings.CutPrefix(strings.TrimSuffix(server.first, "/\n"), "Petak is at http://127.0.0.1:")
	if !ok {
		t.Fatalf("the first line is %q", server.first)
	}
	response, err := http.Get("http://127.0.0.1:" + port + "/")
	check(t, err)
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); !strings.Contains(string(page), "<title>Petak</title>") {
		t.Errorf("the page is %q", page)
	}

	second := petak(t, "--no-browser", "--addr", port)
	if said, _ := second.CombinedOutput(); second.ProcessState.ExitCode() != verb.StatusBadInput || !strings.Contains(string(said), "in use") {
		t.Errorf("a second server on the port said %q", said)
	}
	server.interrupt(verb.StatusOK)
}
