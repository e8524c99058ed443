//go:build unix

// Package measure runs programs and functions for the benchmarks, and gives
// their CPU time, which a busy machine disturbs less than it does the clock.
package measure

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// Command is a program to measure.
type Command struct {
	Path   string
	Args   []string
	Stdin  string
	Stdout io.Writer // nil keeps the output in the Result
}

// Result is what one run printed and cost.
type Result struct {
	Stdout string
	CPU    time.Duration // user and system
	Wall   time.Duration
	Memory int64 // peak resident bytes
}

// Run runs the command, which must succeed.
func (c Command) Run(tb testing.TB) Result {
	tb.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(c.Path, c.Args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(c.Stdin), c.Stdout, &stderr
	if c.Stdout == nil {
		cmd.Stdout = &stdout
	}
	start := time.Now()
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	peak := watchMemory(cmd.Process.Pid)
	err := cmd.Wait()
	wall, state := time.Since(start), cmd.ProcessState
	memory := peak(state)
	if err != nil {
		tb.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return Result{stdout.String(), state.UserTime() + state.SystemTime(), wall, memory}
}

// Best returns the run that took the least CPU time, of several.
func (c Command) Best(tb testing.TB, runs int) Result {
	tb.Helper()
	best := c.Run(tb)
	for range runs - 1 {
		if result := c.Run(tb); result.CPU < best.CPU {
			best = result
		}
	}
	return best
}

// CPU returns the least CPU time that this process spent on f, of several runs.
func CPU(runs int, f func()) time.Duration {
	var best time.Duration
	for run := range runs {
		runtime.GC()
		before := ownCPU()
		f()
		if spent := ownCPU() - before; run == 0 || spent < best {
			best = spent
		}
	}
	return best
}

func ownCPU() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// built is the folder that holds the program, once there is one.
var built string

var build = sync.OnceValues(func() (path string, err error) {
	if built, err = os.MkdirTemp("", "petak-bench-"); err != nil {
		return "", err
	}
	path = filepath.Join(built, "petak")
	if out, err := exec.Command("go", "build", "-C", "..", "-o", path, "./cmd/petak").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return path, nil
})

// Petak returns a command that runs the program, built with default flags.
func Petak(tb testing.TB, args ...string) Command {
	tb.Helper()
	path, err := build()
	if err != nil {
		tb.Fatal("building petak:", err)
	}
	return Command{Path: path, Args: args}
}

// Cleanup removes the program that [Petak] built.
func Cleanup() {
	if built != "" {
		os.RemoveAll(built)
	}
}
