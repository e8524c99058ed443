package tui

import (
	"cmp"
	"io"
	"runtime"
	"strings"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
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
