package tui

import (
	"io"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/petak/petak/internal/ui/tui/canvas"
)

// screen is the form that takes the whole terminal.
type screen struct {
	table   *Table
	look    canvas.Look
	w, h    int
	sheet   canvas.Canvas // as last drawn, to know what the mouse points at
	content string        // the same, for the terminal
	alarm   time.Time     // of the next tick, or zero

	line    *line // nil unless something is being typed
	panel   *panel
	message string
	failed  bool // the message is an error
}

type (
	eventMsg func()
	tickMsg  time.Time // the alarm that it was set for
)

// FullScreen plays until the person quits or the table's context ends, and
// leaves the terminal as it found it.
func (t *Table) FullScreen(in io.Reader, out io.Writer, environ []string, ascii bool) error {
	profile := colourProfile(out, environ)
	s := t.newScreen(canvas.Look{ASCII: ascii || !hasUnicode(environ), Shades: profile >= colorprofile.ANSI256})
	defer guard(t.ctx, in, out)()
	_, err := tea.NewProgram(s,
		tea.WithContext(t.ctx), tea.WithoutSignalHandler(), tea.WithInput(in), tea.WithOutput(out),
		tea.WithEnvironment(environ), tea.WithColorProfile(profile),
	).Run()
	return err
}

func (t *Table) newScreen(look canvas.Look) *screen {
	s := &screen{table: t, look: look, sheet: canvas.New(0, 0, look)}
	t.form = s
	t.sit()
	return s
}

func (s *screen) Init() tea.Cmd { return s.nextEvent }

func (s *screen) nextEvent() tea.Msg {
	select {
	case event := <-s.table.events:
		return eventMsg(event)
	case <-s.table.ctx.Done():
		return nil
	}
}

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var next tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.w, s.h = msg.Width, msg.Height
	case eventMsg:
		msg()
		next = s.nextEvent
	case tickMsg:
		if !s.alarm.Equal(time.Time(msg)) {
			return s, nil
		}
		s.alarm = time.Time{}
	case tea.KeyPressMsg:
		next = s.press(msg)
	case tea.PasteMsg:
		s.write(msg.Content)
	case tea.MouseMotionMsg:
		return s, nil
	case tea.MouseMsg:
		s.point(msg)
	default:
		return s, nil
	}
	if s.table.quitting {
		return s, tea.Quit
	}
	s.table.redraw = 0
	s.draw()
	return s, tea.Batch(next, s.tick())
}

// tick wakes the screen when a clock that it shows next changes. Otherwise an idle game does no work.
func (s *screen) tick() tea.Cmd {
	wait := s.table.redraw
	alarm := time.Now().Add(wait)
	if wait == 0 || !s.alarm.IsZero() && !alarm.Before(s.alarm) {
		return nil
	}
	s.alarm = alarm
	return tea.Tick(wait, func(time.Time) tea.Msg { return tickMsg(alarm) })
}

func (s *screen) View() tea.View {
	view := tea.NewView(s.content)
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	return view
}

func (s *screen) press(msg tea.KeyPressMsg) tea.Cmd {
	switch key := msg.String(); key {
	case "ctrl+c":
		s.table.quitting = true
	case "ctrl+l":
		return tea.ClearScreen
	case "ctrl+z":
		s.table.Pause(true)
		return tea.Suspend
	default:
		// One key may type several runes, as in Hindi or Thai.
		if utf8.RuneCountInString(msg.Text) > 1 && s.panel == nil && s.table.question == nil {
			s.write(msg.Text)
		} else {
			s.key(key)
		}
	}
	return nil
}

// key gives a key to whatever is in front.
func (s *screen) key(key string) {
	t := s.table
	s.message = ""
	switch {
	case s.panel != nil:
		s.panelKey(key)
	case t.question != nil:
		if !t.reply(key) && (key == "esc" || key == "backspace") {
			t.question = nil
		}
	case s.line != nil && s.lineKey(key):
	case t.game.Key(key):
	case key == "?":
		t.Report(t.help(""))
	case key == ":" || key == "/":
		s.line = &line{}
	case utf8.RuneCountInString(key) == 1:
		s.write(key)
	default:
		for _, command := range t.commands() {
			if command.Key == key {
				s.invoke(command)
			}
		}
	}
}

// invoke runs a command from its key or its button.
func (s *screen) invoke(command Command) {
	s.line, s.panel, s.table.question = nil, nil, nil
	if command.needsArgs() {
		s.write(s.table.Name(command.Name) + " ")
	} else {
		s.table.Report(command.Run(""))
	}
}

func (s *screen) point(msg tea.MouseMsg) {
	mouse := msg.Mouse()
	switch msg.(type) {
	case tea.MouseClickMsg:
		if mouse.Button == tea.MouseLeft {
			s.message, s.line = "", nil
			s.sheet.Click(mouse.X, mouse.Y)
		}
	case tea.MouseReleaseMsg:
		if s.panel == nil && s.table.question == nil {
			s.sheet.Drop(mouse.X, mouse.Y)
		}
	case tea.MouseWheelMsg:
		switch mouse.Button {
		case tea.MouseWheelUp:
			s.key("wheelup")
		case tea.MouseWheelDown:
			s.key("wheeldown")
		}
	}
}

func (s *screen) say(text string) { s.message, s.failed = text, false }

func (s *screen) fail(err error) { s.message, s.failed = s.table.sentence(err), true }

func (s *screen) list(title string, rows []Row, pick func(string) error) {
	s.panel = &panel{title: title, rows: rows, pick: pick}
}
