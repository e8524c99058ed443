package tui

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

// PromptOptions say who is at the prompt.
type PromptOptions struct {
	// Terminal means that a person types the lines, and wants to see "> " before each.
	Terminal bool
	// JSON answers each line with one object, for a program.
	JSON bool
}

// prompt is the form that reads a line at a time. It gathers what there is to
// say after each line, and writes it at once.
type prompt struct {
	PromptOptions
	table *Table
	out   io.Writer

	text    strings.Builder
	failure error
	// The session and the revision that were printed last.
	session  *play.Session
	revision int
}

// Prompt plays until "quit" or the end of the input.
func (t *Table) Prompt(in io.Reader, out io.Writer, options PromptOptions) error {
	p := &prompt{PromptOptions: options, table: t, out: out}
	t.form = p
	t.sit()
	p.catchUp()
	p.say(t.T(`Type a move, or "help".`))
	if p.JSON {
		p.text.Reset()
	}
	reader := textfile.NewReader(in)
	lines := make(chan inputLine)
	go t.read(reader, lines)
	for err := p.flush(); !t.quitting; err = p.flush() {
		if err != nil {
			return err
		}
		line, ok := p.next(lines)
		switch {
		case t.ctx.Err() != nil:
			return t.ctx.Err()
		case line.err != nil:
			return line.err
		case !ok:
			return p.end("\n")
		case line.number > 0:
			if err := p.answer(line); err != nil {
				return err
			}
		}
	}
	return p.end("")
}

type inputLine struct {
	text   string
	number int // from 1
	err    error
}

func (t *Table) read(reader *textfile.Reader, lines chan<- inputLine) {
	defer close(lines)
	for more := true; more; {
		more = reader.Next()
		if !more && reader.Err() == nil {
			return
		}
		select {
		case lines <- inputLine{strings.TrimSpace(reader.Text()), reader.Line(), reader.Err()}:
		case <-t.ctx.Done():
			return
		}
	}
}

// next waits for a line. It returns one without a number when the game has
// moved by itself: a flag fell, or someone played in the browser.
func (p *prompt) next(lines <-chan inputLine) (line inputLine, ok bool) {
	for {
		select {
		case line, ok = <-lines:
			return line, ok
		case <-p.table.ctx.Done():
			return line, false
		case event := <-p.table.events:
			if event(); !p.JSON && (p.table.state.Revision != p.revision || p.text.Len() > 0) {
				p.text.WriteString("\n")
				p.catchUp()
				return line, true
			}
		}
	}
}

func (p *prompt) answer(line inputLine) error {
	t := p.table
	p.failure = nil
	_, _, isCommand := t.find(line.text)
	switch {
	case line.text == "":
		t.question = nil
		return nil
	case t.question != nil && t.reply(strings.TrimPrefix(line.text, "=")):
	case t.question != nil && !isCommand:
		p.fail(words.Errorf("%s is not one of the choices; an empty line chooses none", textfile.Quote(line.text)))
	default:
		t.question = nil
		t.Report(t.enter(line.text))
	}
	p.catchUp()
	if q := t.question; q != nil {
		var choices []string
		for _, choice := range q.choices {
			choices = append(choices, fmt.Sprintf("%s (%s)", choice.Name, choice.Key))
		}
		p.say(q.text + " " + words.Raw(strings.Join(choices, ", ")).Capital().String() + ".")
	}
	if p.JSON {
		return p.writeJSON(line.number)
	}
	return nil
}

// catchUp lets the computer reply, and prints the position if it is new.
func (p *prompt) catchUp() {
	t := p.table
	t.Report(t.session.Settle(t.ctx))
	t.refresh()
	if t.session != p.session {
		t.Say(t.state.Title)
	} else if t.state.Revision == p.revision {
		return
	}
	p.session, p.revision = t.session, t.state.Revision
	if !p.JSON {
		t.game.Print(&p.text)
	}
}

func (p *prompt) writeJSON(line int) error {
	defer p.text.Reset()
	var answer any = struct {
		Text string `json:"text"`
		play.State
	}{strings.TrimSpace(p.text.String()), p.table.state}
	if p.failure != nil {
		answer = map[string]any{"error": p.failure.Error(), "line": line}
	}
	return json.NewEncoder(p.out).Encode(answer)
}

func (p *prompt) flush() error {
	if p.JSON {
		return nil
	}
	var text strings.Builder
	for line := range strings.Lines(p.text.String()) {
		text.WriteString(canvas.Clean(strings.TrimSuffix(line, "\n")) + "\n")
	}
	p.text.Reset()
	if p.Terminal && !p.table.quitting {
		text.WriteString("> ")
	}
	_, err := io.WriteString(p.out, text.String())
	return err
}

// end says farewell, after whatever finishes a terminal's last line.
func (p *prompt) end(finish string) error {
	if p.Terminal {
		p.text.WriteString(finish)
	}
	p.table.quitting = true
	p.say(p.table.Farewell())
	return p.flush()
}

func (p *prompt) say(text string) { p.text.WriteString(canvas.Clean(text) + "\n") }

func (p *prompt) fail(err error) {
	p.failure = cmp.Or(p.failure, err)
	p.say(p.table.sentence(err))
}

func (p *prompt) list(title string, rows []Row, _ func(string) error) {
	p.say(title)
	width := inputWidth(rows)
	for _, row := range rows {
		p.say(strings.TrimRight(fmt.Sprintf("  %-*s  %s", width, row.Input, row.Meaning), " "))
	}
}

func (p *prompt) typed() string { return "" }

func inputWidth(rows []Row) (width int) {
	for _, row := range rows {
		width = max(width, canvas.Width(row.Input))
	}
	return width
}
