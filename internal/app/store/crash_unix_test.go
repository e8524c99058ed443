//go:build linux || darwin

package store_test

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/store/disk"
)

// TestMain turns the test program into a writer when asked. It appends moves
// until one fails, and acknowledges each on standard output.
func TestMain(m *testing.M) {
	home := os.Getenv("WRITER_HOME")
	if home == "" {
		m.Run()
		return
	}
	// Past this limit a write stops part way, as on a full disk.
	if room, err := strconv.ParseUint(os.Getenv("WRITER_ROOM"), 10, 64); err == nil {
		must(0, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: room}))
	}
	l, r, err := disk.Store(home).Open("g")
	for move := len(r.Entries); err == nil; move++ {
		if err = l.Append(store.Entry{Move: strconv.Itoa(move)}); err == nil {
			fmt.Println(move)
		}
	}
	fmt.Fprintln(os.Stderr, err)
	os.Exit(1)
}

func writer(t *testing.T, s *store.Store, room string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), must(os.Executable()))
	cmd.Env = append(os.Environ(), "WRITER_HOME="+filepath.Dir(s.Dir()), "WRITER_ROOM="+room)
	return cmd
}

func TestKillLosesNoAcknowledgedMove(t *testing.T) {
	s, _ := withFile(t, header)
	for round := range 8 {
		cmd := writer(t, s, "")
		acks := bufio.NewScanner(must(cmd.StdoutPipe()))
		must(0, cmd.Start())
		last := -1
		for count := 0; acks.Scan(); count++ {
			if last = must(strconv.Atoi(acks.Text())); count == round {
				must(0, cmd.Process.Kill())
			}
		}
		_ = cmd.Wait() // it was killed
		if _, moves := open(t, s); last < 0 || len(moves) <= last || moves[last] != strconv.Itoa(last) {
			t.Fatalf("move %d was acknowledged, and the file has %q", last, moves)
		}
	}
}

func TestAFullDiskLosesNoAcknowledgedMove(t *testing.T) {
	s, path := withFile(t, header)
	const line = len(`{"move":"0","ms":0}` + "\n")
	said, _ := writer(t, s, strconv.Itoa(len(header)+3*line+line/2)).CombinedOutput()
	if !strings.HasPrefix(string(said), "0\n1\n2\nwrite ") {
		t.Fatalf("the writer said %q", said)
	}
	if size := len(must(os.ReadFile(path))); size != len(header)+3*line {
		t.Errorf("the failed move left the file at %d bytes", size)
	}
	l, _ := open(t, s)
	must(0, l.Append(store.Entry{Move: "3"}))
	if _, moves := open(t, s); strings.Join(moves, "") != "0123" {
		t.Errorf("with room again: moves %q", moves)
	}
}

func TestAPipeIsNotWaitedFor(t *testing.T) {
	s, path := withFile(t, header)
	must(0, errors.Join(os.Remove(path), syscall.Mkfifo(path, 0o600)))
	if _, _, err := s.Open("g"); err == nil || !strings.Contains(err.Error(), "not a plain file") {
		t.Errorf("got %v", err)
	}
}
