//go:build unix

package terminaltest

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"

	"github.com/petak/petak/internal/ui/cli"
)

// patience is how long the screen may take to show something, on a busy machine.
const patience = 60 * time.Second

// asProgram makes the test binary be petak.
const asProgram = "PETAK_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Main())
	}
	os.Exit(m.Run())
}

// The keys that are no characters.
const (
	enter, tab            = "\r", "\t"
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	end                   = "\x1b[F"
)

func ctrl(letter byte) string { return string(letter & 0x1f) }

// home is a user's folder, with their saved games and their environment.
type home struct {
	*testing.T
	dir string
	env []string
}

func newHome(t *testing.T, env ...string) home {
	t.Parallel()
	dir := t.TempDir()
	return home{t, dir, append([]string{asProgram + "=1", "PETAK_HOME=" + dir, "TERM=xterm-256color", "LANG=C.UTF-8"}, env...)}
}

func (h home) check(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h home) write(name, text string) {
	h.check(os.WriteFile(filepath.Join(h.dir, name), []byte(text), 0o600))
}

func (h home) command(args ...string) *exec.Cmd {
	program, err := os.Executable()
	h.check(err)
	cmd := exec.CommandContext(h.Context(), program, args...)
	cmd.Dir, cmd.Env = h.dir, h.env
	return cmd
}

// pipe runs the program without a terminal.
func (h home) pipe(input string, args ...string) string {
	h.Helper()
	cmd := h.command(args...)
	cmd.Stdin = strings.NewReader(input)
	output, err := cmd.CombinedOutput()
	if err != nil {
		h.Fatalf("%v: %v\n%s", args, err, output)
	}
	return string(output)
}

// terminal is the program at work in a pseudo-terminal.
type terminal struct {
	home
	cmd            *exec.Cmd
	keyboard, line *os.File // the two ends
	settings       *term.State
	changed        chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      bytes.Buffer
	mouse    bool // it reports the mouse
}

// open starts the program in a terminal of 80×24.
func (h home) open(args ...string) *terminal {
	t := &terminal{home: h, cmd: h.command(args...), emulator: vt.NewEmulator(80, 24), changed: make(chan struct{}, 1)}
	var err error
	t.keyboard, t.line, err = pty.Open()
	h.check(err)
	h.check(pty.Setsize(t.keyboard, &pty.Winsize{Cols: 80, Rows: 24}))
	t.settings, err = term.GetState(int(t.line.Fd()))
	h.check(err)
	t.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(m ansi.Mode) { t.mouse = t.mouse || m == ansi.ModeMouseButtonEvent },
		DisableMode: func(m ansi.Mode) { t.mouse = t.mouse && m != ansi.ModeMouseButtonEvent },
	})
	t.cmd.Stdin, t.cmd.Stdout, t.cmd.Stderr, t.cmd.SysProcAttr = t.line, t.line, t.line, &syscall.SysProcAttr{Setsid: true, Setctty: true}
	h.check(t.cmd.Start())
	// Both copies end when their files are closed. The second carries the emulator's replies.
	go func() { _, _ = io.Copy(t, t.keyboard) }()
	go func() { _, _ = io.Copy(t.keyboard, t.emulator) }()
	h.Cleanup(func() {
		_ = t.cmd.Wait() // the test's context has ended it, if nothing else has
		t.line.Close()
		t.keyboard.Close()
	})
	return t
}

// Write takes the program's output.
func (t *terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.raw.Write(p)
	select {
	case t.changed <- struct{}{}:
	default:
	}
	return t.emulator.Write(p)
}

// until waits for a condition, which may look at the emulator.
func (t *terminal) until(what string, holds func() bool) {
	t.Helper()
	for deadline := time.After(patience); ; {
		t.mu.Lock()
		ok, screen := holds(), t.emulator.String()
		t.mu.Unlock()
		if ok {
			return
		}
		select {
		case <-t.changed:
		case <-deadline:
			t.Fatalf("waited in vain for %s:\n%s", what, screen)
		}
	}
}

// see waits until the screen shows some texts at once, and returns where the first is.
func (t *terminal) see(texts ...string) (at uv.Position) {
	t.Helper()
	t.until(fmt.Sprintf("%q", texts), func() bool {
		screen := t.emulator.String()
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return false
			}
		}
		before, _, _ := strings.Cut(screen, texts[0])
		at = uv.Pos(ansi.StringWidth(before[strings.LastIndexByte(before, '\n')+1:]), strings.Count(before, "\n"))
		return true
	})
	return at
}

// output returns all that the program has written.
func (t *terminal) output() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.raw.String()
}

func (t *terminal) press(keys ...string) {
	_, err := t.keyboard.WriteString(strings.Join(keys, ""))
	t.check(err)
}

// drag presses the mouse button on one cell and releases it on another.
func (t *terminal) drag(from, to uv.Position) {
	t.press(ansi.MouseSgr(0, from.X, from.Y, false), ansi.MouseSgr(0, to.X, to.Y, true))
}

func (t *terminal) click(at uv.Position) { t.drag(at, at) }

func (t *terminal) resize(w, h int) {
	t.mu.Lock()
	t.emulator.Resize(w, h)
	t.mu.Unlock()
	t.check(pty.Setsize(t.keyboard, &pty.Winsize{Cols: uint16(w), Rows: uint16(h)}))
}

// ends waits for the program to exit with a status, and to leave the terminal as it found it.
func (t *terminal) ends(status int) {
	t.Helper()
	t.until("the terminal to be given back", func() bool {
		return !t.emulator.IsAltScreen() && !t.emulator.CursorHidden() && !t.mouse
	})
	if err := t.cmd.Wait(); t.cmd.ProcessState.ExitCode() != status {
		t.Errorf("ended with %v, want status %d", err, status)
	}
	settings, err := term.GetState(int(t.keyboard.Fd()))
	if t.check(err); *settings != *t.settings {
		t.Errorf("the terminal's settings were %v and are %v", t.settings, settings)
	}
}

func (t *terminal) quit() {
	t.Helper()
	t.press(ctrl('c'))
	t.ends(0)
	t.see("The game is saved as")
}
