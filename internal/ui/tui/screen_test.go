package tui_test

import (
	"io"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/petak/petak/internal/app/play/games"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/internal/ui/tui"
	"github.com/petak/petak/internal/ui/tui/canvas"
	"github.com/petak/petak/internal/ui/tui/chase"
	"github.com/petak/petak/internal/ui/tui/chess"
	"github.com/petak/petak/internal/ui/tui/mahjong"
)

var kinds = []tui.Kind{mahjong.Kind, chess.Kind, chase.Kind}

func newTable(t *testing.T, kind tui.Kind, plain bool) *tui.Table {
	table := tui.NewTable(t.Context(), games.Library(store.Memory()), kind, tui.Setup{Plain: plain})
	if err := table.Start(nil); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(table.Close)
	return table
}

// anyInput returns a key, a click, a release or a new size.
func anyInput(random *rng.Source) tea.Msg {
	const characters, controls = "abcdefgh12345678yz,.<>?: ", "egtfurpnow"
	named := []rune{tea.KeyEnter, tea.KeyEnter, tea.KeyEscape, tea.KeyEscape, tea.KeyLeft, tea.KeyRight, tea.KeyUp, tea.KeyDown,
		tea.KeyBackspace, tea.KeyDelete, tea.KeyHome, tea.KeyEnd, tea.KeyPgDown, tea.KeyTab}
	mouse := tea.Mouse{X: random.IntN(60), Y: random.IntN(22), Button: tea.MouseLeft}
	switch n := random.IntN(20); {
	case n == 0:
		return tea.WindowSizeMsg{Width: 30 + random.IntN(100), Height: 10 + random.IntN(40)}
	case n == 1:
		return tea.KeyPressMsg{Code: rune(controls[random.IntN(len(controls))]), Mod: tea.ModCtrl}
	case n < 5:
		r := rune(characters[random.IntN(len(characters))])
		return tea.KeyPressMsg{Code: r, Text: string(r)}
	case n < 12:
		return tea.KeyPressMsg{Code: named[random.IntN(len(named))]}
	case n < 17:
		return tea.MouseClickMsg(mouse)
	}
	return tea.MouseReleaseMsg(mouse)
}

func TestAnyInputLeavesAScreenThatFits(t *testing.T) {
	for _, kind := range kinds {
		t.Run(kind.Name, func(t *testing.T) {
			t.Parallel()
			for seed, look := range []canvas.Look{{}, {ASCII: true}, {Shades: true}, {ASCII: true, Shades: true}} {
				model, work := newTable(t, kind, false).Model(look)
				random, size := rng.New(uint64(seed)), tea.WindowSizeMsg{Width: 80, Height: 24}
				model.Update(size)
				for range 100 {
					input := anyInput(&random)
					if resized, ok := input.(tea.WindowSizeMsg); ok {
						size = resized
					}
					model.Update(input)
					work()
					checkFits(t, ansi.Strip(model.View().Content), size, look)
				}
			}
		})
	}
}

func checkFits(t *testing.T, screen string, size tea.WindowSizeMsg, look canvas.Look) {
	t.Helper()
	rows := strings.Split(screen, "\n")
	if len(rows) != size.Height || canvas.Widest(rows) > size.Width {
		t.Fatalf("%v does not hold:\n%s", size, screen)
	}
	if look.ASCII && len(screen) != len([]rune(screen)) {
		t.Fatalf("not ASCII:\n%s", screen)
	}
}

func TestEveryGameHasTheCommonCommands(t *testing.T) {
	for _, kind := range kinds {
		var out strings.Builder
		if err := newTable(t, kind, true).Prompt(strings.NewReader("help"), &out, tui.PromptOptions{}); err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"help", "moves", "hint", "undo", "redo", "save NAME", "load", "new", "quit"} {
			if strings.Count(out.String(), "\n  "+name+" ") != 1 {
				t.Errorf("%s does not list %s once:\n%s", kind.Name, name, &out)
			}
		}
	}
}

func TestEveryCommandHasAnIndonesianName(t *testing.T) {
	for _, kind := range kinds {
		table := newTable(t, kind, false)
		table.Model(canvas.Look{})
		for _, command := range table.Commands() {
			if !words.Known("command", command.Name) {
				t.Errorf("%s: the catalogue lacks command|%s", kind.Name, command.Name)
			}
		}
	}
}

func TestAKeyMayTypeSeveralRunes(t *testing.T) {
	table := newTable(t, chess.Kind, false)
	model, _ := table.Model(canvas.Look{})
	for _, text := range []string{":", "कि", "น้ำ"} {
		model.Update(tea.KeyPressMsg{Code: []rune(text)[0], Text: text})
	}
	if typed := table.Typed(); typed != "किน้ำ" {
		t.Errorf("typed %q", typed)
	}
}

func FuzzPrompt(f *testing.F) {
	f.Add("e4\nundo 2\n-1 999\nmoves z9\nreplay 0...\nnew 99\nload \"\"\nsave ' '\n,\n\x1b[2J\n", uint8(1))
	f.Add("a b\n-1 3\n3 99999\n0 0\nundo -1\nnew 99999999999999999999\n+\n", uint8(0))
	f.Add("up\npace 100\nnext\ntick\nundo x\n\xff\x00\n", uint8(2))
	f.Fuzz(func(t *testing.T, input string, game uint8) {
		if strings.Contains(strings.ToLower(input), "pgn") {
			t.Skip("that could write a file anywhere")
		}
		var out strings.Builder
		table := newTable(t, kinds[int(game)%len(kinds)], true)
		err := table.Prompt(io.LimitReader(strings.NewReader(input), 200), &out, tui.PromptOptions{})
		if text := strings.ReplaceAll(out.String(), "\n", ""); canvas.Clean(text) != text || err == nil && !strings.Contains(text, "The game is saved as") {
			t.Errorf("%v after %q", err, text)
		}
	})
}
