package tui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/petak/petak/internal/ui/tui/canvas"
)

// maxLine is the most characters in a typed line: room for a long path.
const maxLine = 1000

// line is the text that is being typed on the full screen.
type line struct {
	text   []rune
	cursor int
}

// write adds text to the line, and begins one if need be.
func (s *screen) write(text string) {
	if s.line == nil {
		s.line = &line{}
	}
	l, added := s.line, []rune(canvas.Clean(text))
	added = added[:min(len(added), maxLine-len(l.text))]
	l.text = slices.Insert(l.text, l.cursor, added...)
	l.cursor += len(added)
}

// lineKey reports whether a key was one that edits the line.
func (s *screen) lineKey(key string) bool {
	switch l := s.line; key {
	case "enter":
		s.line = nil
		if text := strings.TrimSpace(string(l.text)); text != "" {
			s.table.Report(s.table.enter(text))
		}
	case "esc", "ctrl+u":
		s.line = nil
	case "backspace", "ctrl+h":
		if l.cursor > 0 {
			l.cursor--
			l.text = slices.Delete(l.text, l.cursor, l.cursor+1)
		}
		if len(l.text) == 0 {
			s.line = nil
		}
	case "delete":
		l.text = slices.Delete(l.text, l.cursor, min(l.cursor+1, len(l.text)))
	case "left":
		l.cursor = max(0, l.cursor-1)
	case "right":
		l.cursor = min(len(l.text), l.cursor+1)
	case "home":
		l.cursor = 0
	case "end":
		l.cursor = len(l.text)
	case "space":
		s.write(" ")
	default:
		if utf8.RuneCountInString(key) > 1 {
			return false
		}
		s.write(key)
	}
	return true
}

func (s *screen) typed() string {
	if s.line == nil {
		return ""
	}
	return string(s.line.text)
}

func (l *line) draw(c canvas.Canvas) {
	x := c.Text(0, 0, "> ", keyStyle)
	c = c.Sub(x, 0, c.W-x, 1)
	text := append(slices.Clone(l.text), ' ')
	before := string(text[:l.cursor])
	x = c.Text(min(0, c.W-2-canvas.Width(before)), 0, before, canvas.Bold)
	x = c.Text(x, 0, string(text[l.cursor]), canvas.Reverse)
	c.Text(x, 0, string(text[l.cursor+1:]), canvas.Bold)
}
