package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

// Command is a word that the person can type.
type Command struct {
	// Name is in English. The catalogue's list "command" has it in the person's language,
	// and either may be typed.
	Name string
	// Args describes what follows the name: "NAME" if it must, "[NAME]" if it may.
	Args string
	Help string
	Run  func(args string) error

	Key        string // its key on the full screen, such as "ctrl+u"
	Button     bool   // it is offered on the screen's last row
	ScreenOnly bool
}

// Send returns a Run that hands a command to the game, with any words that follow it.
func (t *Table) Send(command string) func(string) error {
	return func(args string) error { return t.Do(strings.TrimSpace(command + " " + args)) }
}

// commands returns the game's own and then the table's.
func (t *Table) commands() []Command {
	own := t.game.Commands()
	var last []Command
	for _, shared := range []Command{
		{Name: "undo", Help: t.T("take back a move"), Run: t.Send("undo"), Key: "ctrl+u", Button: true},
		{Name: "redo", Help: t.T("play it again"), Run: t.Send("redo"), Key: "ctrl+r"},
		{Name: "pause", Help: t.T("stop the clock, or start it again"), Run: t.togglePause, Key: "ctrl+p", ScreenOnly: true},
		{Name: "save", Args: t.T("NAME"), Help: t.T("keep this position under a name"), Run: t.Save, Key: "ctrl+s"},
		t.LoadCommand(),
		t.NewCommand("", t.T("start another game like this one")),
		{Name: "help", Help: t.T("show this list"), Run: t.help},
		{Name: "quit", Help: t.T("leave; every move is already saved"), Run: t.quit, Key: "ctrl+c"},
	} {
		if i := slices.IndexFunc(own, func(c Command) bool { return c.Name == shared.Name }); i >= 0 {
			shared = own[i]
			own = slices.Delete(own, i, i+1)
		}
		last = append(last, shared)
	}
	return slices.DeleteFunc(append(own, last...), func(c Command) bool { return c.ScreenOnly && t.Plain() })
}

// synonyms are other whole lines that people type for a command.
var synonyms = map[string]string{"?": "help", "q": "quit", "exit": "quit", "analyze": "analyse", "shuffle": "reshuffle"}

// find returns the command that a line begins with, and the rest of the line.
func (t *Table) find(line string) (command Command, args string, ok bool) {
	name := cmp.Or(synonyms[strings.ToLower(line)], line)
	if space := strings.IndexFunc(line, unicode.IsSpace); space >= 0 {
		name, args = line[:space], strings.TrimSpace(line[space:])
	}
	for _, c := range t.commands() {
		if strings.EqualFold(c.Name, name) || strings.EqualFold(t.Name(c.Name), name) {
			return c, unquote(args), true
		}
	}
	return Command{}, "", false
}

// unquote allows for the habit of quoting a name that has spaces.
func unquote(text string) string {
	if n := len(text); n >= 2 && text[0] == text[n-1] && (text[0] == '"' || text[0] == '\'') {
		return strings.TrimSpace(text[1 : n-1])
	}
	return text
}

// enter carries out a typed line.
func (t *Table) enter(line string) error {
	command, args, ok := t.find(line)
	switch {
	case !ok:
		return t.game.Move(line)
	case args != "" && command.Args == "":
		return words.Errorf("type %s alone", t.Name(command.Name))
	case args == "" && command.needsArgs():
		return words.Errorf("type %s", t.usage(command))
	}
	return command.Run(args)
}

func (c Command) needsArgs() bool { return c.Args != "" && c.Args[0] != '[' }

// Name returns the name of a command in the person's language.
func (t *Table) Name(command string) string { return t.Word(words.Term("command", command)) }

func (t *Table) usage(c Command) string { return strings.TrimSpace(t.Name(c.Name) + " " + c.Args) }

func (t *Table) togglePause(string) error {
	t.Pause(!t.state.Paused)
	return nil
}

func (t *Table) quit(string) error {
	t.quitting = true
	return nil
}

// LoadCommand returns the table's own "load".
func (t *Table) LoadCommand() Command {
	return Command{Name: "load", Args: "[" + t.T("NAME") + "]", Help: t.T("go on with a saved game, or list them"), Run: t.load, Key: "ctrl+o"}
}

func (t *Table) load(name string) error {
	if name != "" {
		return t.Load(name)
	}
	list, err := t.saved()
	if err != nil {
		return err
	}
	var rows []Row
	for _, saved := range list {
		rows = append(rows, Row{saved.ID, Describe(saved, t.setup.Language)})
	}
	t.form.list(t.T("Saved games"), rows, t.Load)
	return nil
}

// Describe returns a line on a saved game.
func Describe(saved play.Listing, lang words.Language) string {
	return fmt.Sprintf("%s  %s. %s", saved.Changed.Format("2006-01-02 15:04"), cmp.Or(saved.Name, saved.Title.In(lang)), saved.Status.In(lang))
}

// NewCommand returns "new", described for a game whose Another takes words.
func (t *Table) NewCommand(args, help string) Command {
	start := func(typed string) error {
		options, err := t.game.Another(strings.Fields(strings.ToLower(typed)))
		if err != nil {
			return err
		}
		return t.Start(options)
	}
	return Command{Name: "new", Args: args, Help: help, Key: "ctrl+n", Button: true, Run: func(typed string) error {
		if typed != "" || t.Plain() {
			return start(typed)
		}
		rows := []Row{{t.Name("new"), t.T("Another game like this one")}}
		for _, variant := range t.game.Variants() {
			rows = append(rows, Row{t.Name("new") + " " + variant.Input, variant.Meaning})
		}
		t.form.list(t.T("New game"), rows, func(input string) error { return start(strings.TrimPrefix(input, t.Name("new"))) })
		return nil
	}}
}

func (t *Table) help(string) error {
	moves, keys := t.kind.Help(t)
	var rows []Row
	if t.Plain() {
		for _, c := range t.commands() {
			rows = append(rows, Row{t.usage(c), c.Help})
		}
		t.List(moves, rows)
		return nil
	}
	rows = append(keys, Row{":", t.T("type one of these commands, then Enter")}, Row{})
	for _, c := range t.commands() {
		if c.Name != "help" {
			rows = append(rows, Row{fmt.Sprintf("%-4s%s", keyName(c.Key), t.usage(c)), c.Help})
		}
	}
	t.List(t.T("Keys (^ is Ctrl)"), rows)
	return nil
}

// keyName returns a key as the screen names it: "^U", "Tab".
func keyName(key string) string {
	if letter, ok := strings.CutPrefix(key, "ctrl+"); ok {
		return "^" + strings.ToUpper(letter)
	}
	return words.Raw(key).Capital().String()
}

// sentence words an error for a person. One that begins with a file's name or
// with a move keeps its letter case.
func (t *Table) sentence(err error) string {
	text := t.Word(words.Of(err))
	if first, _, _ := strings.Cut(text, " "); !strings.ContainsFunc(first, func(r rune) bool { return !unicode.IsLetter(r) }) {
		text = words.Raw(text).Capital().String()
	}
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") {
		text += "."
	}
	return text
}
