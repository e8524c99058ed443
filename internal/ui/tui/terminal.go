package tui

import (
	"cmp"
	"context"
	"io"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

// colourProfile returns the colours that a terminal has and its user wants.
func colourProfile(out io.Writer, environ []string) colorprofile.Profile {
	// Any value counts, as no-color.org asks; the library heeds only true ones.
	if uv.Environ(environ).Getenv("NO_COLOR") != "" {
		return colorprofile.ASCII
	}
	return max(colorprofile.ASCII, colorprofile.Detect(out, environ))
}

// hasUnicode reports whether the locale lets a terminal show more than ASCII.
func hasUnicode(environ []string) bool {
	env := uv.Environ(environ)
	locale := strings.ToLower(cmp.Or(env.Getenv("LC_ALL"), env.Getenv("LC_CTYPE"), env.Getenv("LANG")))
	if locale == "" {
		return runtime.GOOS == "windows"
	}
	return strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
}

// tidyTime is how long Bubble Tea has to give the terminal back after a signal.
const tidyTime = 100 * time.Millisecond

// guard gives the terminal back if ctx ends and release is not called soon
// after. Bubble Tea may wait half a second for a reply from the terminal before
// it does so itself, and a signal ends the program sooner than that.
func guard(ctx context.Context, in io.Reader, out io.Writer) (release func()) {
	file, ok := in.(*os.File)
	if !ok {
		return func() {}
	}
	fd := int(file.Fd())
	settings, err := term.GetState(fd)
	if err != nil {
		return func() {}
	}
	released := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		select {
		case <-released:
		case <-time.After(tidyTime):
			// Nothing more can be done for a terminal that fails here.
			_ = term.Restore(fd, settings)
			_, _ = io.WriteString(out, ansi.ResetModeMouseButtonEvent+ansi.ResetModeMouseExtSgr+ansi.ResetModeBracketedPaste+
				ansi.ResetModifyOtherKeys+ansi.KittyKeyboard(0, 1)+ansi.ResetStyle+ansi.ResetModeAltScreenSaveCursor+ansi.ShowCursor)
		}
	})
	return func() {
		stop()
		close(released)
	}
}
