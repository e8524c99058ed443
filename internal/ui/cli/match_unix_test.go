//go:build unix

package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A terminal sends Ctrl-C to the whole process group.
func TestCtrlCLeavesAMatchItsTally(t *testing.T) {
	path, stdout := filepath.Join(t.TempDir(), "games.pgn"), new(strings.Builder)
	cmd := petak(t, "chess", "match", "petak", "petak", "--depth=1", "--games=100000", "--threads=2", "--json", "--pgn", path)
	cmd.Stdout, cmd.SysProcAttr = stdout, &syscall.SysProcAttr{Setpgid: true}
	check(t, cmd.Start())
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for games := []byte(nil); len(games) == 0; games, _ = os.ReadFile(path) {
		select {
		case err := <-ended:
			t.Fatal("it ended before its first game:", err)
		case <-time.After(10 * time.Millisecond):
		}
	}
	check(t, syscall.Kill(-cmd.Process.Pid, syscall.SIGINT))
	<-ended

	var tally struct {
		Games    int
		Forfeits [2]int
	}
	check(t, json.Unmarshal([]byte(stdout.String()), &tally))
	games, err := os.ReadFile(path)
	check(t, err)
	if written := strings.Count(string(games), "[Event "); written != tally.Games || tally.Forfeits != [2]int{} {
		t.Errorf("it wrote %d games, and counted %+v", written, tally)
	}
}
