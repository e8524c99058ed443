package tui

import (
	"github.com/petak/petak/internal/ui/tui/canvas"
)

// The least room in which every game can be played, if by scrolling.
const minWidth, minHeight = 40, 15

var (
	keyStyle   = canvas.Style{Fg: canvas.Cyan, Bold: true}
	errorStyle = canvas.Style{Fg: canvas.Red, Bold: true}
)

// draw paints the frame: a row for the title, the game, a row to talk on, and a row of buttons.
func (s *screen) draw() {
	c := canvas.New(s.w, s.h, s.look)
	s.sheet = c
	if c.W < minWidth || c.H < minHeight {
		c.Paragraph(0, s.table.T("Make the window at least %d by %d, or quit with Ctrl-C and use --plain.", minWidth, minHeight), canvas.Plain)
	} else {
		s.drawTitle(c.Sub(0, 0, c.W, 1))
		advice := s.table.game.Draw(c.Sub(0, 1, c.W, c.H-3))
		s.drawTalk(c.Sub(1, 0, c.W-2, c.H-1), advice)
		s.drawButtons(c.Sub(1, c.H-1, c.W-2, 1))
		if s.panel != nil {
			s.drawPanel(c)
		}
	}
	s.content = c.Render()
}

func (s *screen) drawTitle(c canvas.Canvas) {
	state, bar := s.table.state, canvas.Reverse
	if c.Shades {
		bar = canvas.Style{Fg: 253, Bg: 238}
	}
	status := s.table.Word(state.Status)
	if state.Paused && !state.Over {
		status = s.table.T("Paused. %s", status)
	}
	c.Fill(' ', bar)
	c.Text(1, 0, s.table.Word(state.Title), bar)
	bar.Bold = true
	c.Right(0, "  "+status+" ", bar)
}

// drawTalk writes at the foot of c, and over the game if it needs more than a row.
func (s *screen) drawTalk(c canvas.Canvas, advice string) {
	last := c.Sub(0, c.H-1, c.W, 1)
	switch q := s.table.question; {
	case q != nil:
		c.OnClick(func() { s.table.question = nil })
		x, y := 0, c.H-1
		if width := canvas.Width(q.text) + 2; width+choicesWidth(q.choices) <= c.W {
			last.Text(0, 0, q.text, canvas.Bold)
			x = width
		} else {
			writeUp(c.Sub(0, 0, c.W, y), q.text, canvas.Bold)
		}
		for _, choice := range q.choices {
			x = button(last, x, choice.Key, choice.Name, func() { s.table.reply(choice.Key) })
		}
	case s.line != nil:
		s.line.draw(last)
	case s.message != "" && s.failed:
		writeUp(c, s.message, errorStyle)
	case s.message != "":
		writeUp(c, s.message, canvas.Plain)
	default:
		last.Text(0, 0, advice, canvas.Faint)
	}
}

func writeUp(c canvas.Canvas, text string, style canvas.Style) {
	rows := len(canvas.Wrap(text, c.W))
	c = c.Sub(0, c.H-rows, c.W, rows)
	c.Fill(' ', canvas.Plain)
	c.Paragraph(0, text, style)
}

// drawButtons offers as many commands as fit, and always the way to the others.
func (s *screen) drawButtons(c canvas.Canvas) {
	t := s.table
	keys, quit := t.T("keys"), t.Name("quit")
	end := c.W + buttonGap - buttonWidth("?", keys) - buttonWidth("^C", quit)
	button(c, button(c, end, "?", keys, func() { s.key("?") }), "^C", quit, func() { t.quitting = true })
	x := 0
	for _, command := range t.commands() {
		if key, name := keyName(command.Key), t.Name(command.Name); command.Button && x+buttonWidth(key, name) <= end {
			x = button(c, x, key, name, func() { s.invoke(command) })
		}
	}
}

const buttonGap = 2

func buttonWidth(key, name string) int { return canvas.Width(key) + 1 + canvas.Width(name) + buttonGap }

func choicesWidth(choices []Choice) (width int) {
	for _, choice := range choices {
		width += buttonWidth(choice.Key, choice.Name)
	}
	return width
}

// button returns the column of the next one.
func button(c canvas.Canvas, x int, key, name string, act func()) int {
	width := buttonWidth(key, name)
	c.Text(c.Text(x, 0, key, keyStyle)+1, 0, name, canvas.Plain)
	c.Sub(x, 0, width-buttonGap, 1).OnClick(act)
	return x + width
}
