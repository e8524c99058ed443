//go:build unix

package measure

import (
	"errors"
	"flag"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// given holds the paths of peers, by name.
var given = map[string]string{}

func init() {
	flag.Func("peer", "the program of a peer, as `NAME=PATH` with an absolute path; may be repeated", func(text string) error {
		name, path, ok := strings.Cut(text, "=")
		if !ok {
			return errors.New("write NAME=PATH")
		}
		var err error
		given[name], err = exec.LookPath(path)
		return err
	})
}

// Given returns a command that runs a peer, if -peer has named its program.
func Given(name string, args ...string) (Command, bool) {
	path, ok := given[name]
	return Command{Path: path, Args: args}, ok
}

// Peer returns a command that runs another program, and skips the benchmark
// if that is neither named by -peer nor installed. Debian keeps chess programs off
// the PATH.
func Peer(tb testing.TB, name string, args ...string) Command {
	tb.Helper()
	if peer, ok := Given(name, args...); ok {
		return peer
	}
	for _, candidate := range []string{name, filepath.Join("/usr/games", name)} {
		if path, err := exec.LookPath(candidate); err == nil {
			return Command{Path: path, Args: args}
		}
	}
	tb.Skipf("%s is not installed; -peer %[1]s=PATH names your copy", name)
	return Command{}
}

// Stockfish returns the best of three runs of Stockfish on some UCI commands,
// less the CPU time of starting it.
func Stockfish(tb testing.TB, commands string) Result {
	tb.Helper()
	stockfish := Peer(tb, "stockfish")
	stockfish.Stdin = "quit\n"
	idle := stockfish.Best(tb, 3)
	stockfish.Stdin = commands + "\nquit\n"
	result := stockfish.Best(tb, 3)
	result.CPU -= idle.CPU
	return result
}

// Yardstick returns the CPU time of Stockfish's perft 6 from the start
// position, here and now. The times of peers that come in no package are
// stored in this unit, for an estimate when -peer names no copy.
func Yardstick(tb testing.TB) time.Duration {
	tb.Helper()
	return Stockfish(tb, "position startpos\ngo perft 6").CPU
}
