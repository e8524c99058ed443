//go:build unix

package terminaltest

import (
	"regexp"
	"strings"
	"syscall"
	"testing"
	"unicode"
)

var titles = map[string]string{"mahjong": "Turtle, deal", "chess": "White v Black", "chase": "Orchard"}

// inEachGame runs a test on each game, once it shows.
func inEachGame(t *testing.T, env, flags []string, test func(*terminal)) {
	t.Parallel()
	for game, title := range titles {
		t.Run(game, func(t *testing.T) {
			args := append([]string{game, "play"}, flags...)
			if game == "chess" {
				args = append(args, "--level", "0") // or it asks who the opponent is
			}
			screen := newHome(t, env...).open(args...)
			screen.see(title, "? keys")
			test(screen)
		})
	}
}

func TestSignalsLeaveTheTerminalAsItWas(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			screen := newHome(t).open("chess", "play", "--level", "0")
			screen.see("? keys")
			screen.check(screen.cmd.Process.Signal(signal))
			screen.ends(130)
		})
	}
}

func TestKeysAndResize(t *testing.T) {
	inEachGame(t, nil, nil, func(screen *terminal) {
		screen.press("?")
		screen.see("Keys (^ is Ctrl)", "undo")
		screen.resize(30, 10)
		screen.see("Make the window")
		screen.resize(40, 15)
		screen.see("more, Esc closes")
		screen.press(end)
		screen.see("^C  quit")
		screen.press(enter)
		screen.resize(132, 50)
		screen.until("the buttons to reach the corner", func() bool {
			rows := strings.Split(screen.emulator.String(), "\n")
			return strings.Index(rows[49], "^C quit") > 120
		})
		screen.quit()
	})
}

var colours = regexp.MustCompile(`\x1b\[([0-9]+;)*(3[0-8]|4[0-8]|9[0-7]|10[0-7])[;:m]`)

func TestColourAndGlyphsByDefault(t *testing.T) {
	inEachGame(t, nil, nil, func(screen *terminal) {
		if output := screen.output(); !colours.MatchString(output) || isASCII(output) {
			screen.Errorf("no colour, or no glyph, in %q", output)
		}
	})
}

func TestNoColour(t *testing.T) {
	inEachGame(t, []string{"NO_COLOR=please"}, nil, func(screen *terminal) {
		screen.press("?")
		screen.see("Keys")
		if found := colours.FindString(screen.output()); found != "" {
			screen.Errorf("wrote %q", found)
		}
	})
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

func TestASCII(t *testing.T) {
	check := func(screen *terminal) {
		screen.press("?")
		screen.see("+- Keys")
		if !isASCII(screen.output()) {
			screen.Errorf("wrote %q", screen.output())
		}
	}
	t.Run("flag", func(t *testing.T) { inEachGame(t, nil, []string{"--ascii"}, check) })
	t.Run("locale", func(t *testing.T) { inEachGame(t, []string{"LC_ALL=C"}, nil, check) })
}

func TestSaveAndChooseFromTheList(t *testing.T) {
	screen := newHome(t).open("chess", "play", "--level", "0")
	screen.see("? keys")
	screen.press("e4", enter, ctrl('s'), "Sundy", left, "a", enter)
	screen.see(`"load Sunday"`)
	screen.press(ctrl('n'))
	screen.click(screen.see("new 1"))
	screen.see("You v Petak level 1")
	screen.press(ctrl('o'))
	screen.click(screen.see("Sunday."))
	screen.see("White v Black", "Black to play")
	screen.quit()
}

func TestTextFromAFileDoesNotActOnTheTerminal(t *testing.T) {
	h := newHome(t)
	h.write("a\x1b[31m\u202e.pgn", "[White \"Ann\x1b]0;title\a\u009b2J\"]\n\n1. e4 *\n")
	screen := h.open("chess", "play", "a\x1b[31m\u202e.pgn")
	screen.see("Ann", "? keys")
	screen.quit()
	prompt := h.pipe("load a\x1b[31m\u202e.pgn\nload no\x1b[31m\u202e.pgn\nsave b\u202e\nload\n", "chess", "play")
	for _, output := range []string{screen.output(), prompt} {
		if strings.Contains(output, "\x1b]0;") || strings.ContainsAny(output, "\u009b\u202e") {
			t.Errorf("wrote %q", output)
		}
	}
	if strings.Contains(prompt, "\x1b") || !strings.Contains(prompt, "Ann") {
		t.Errorf("the prompt wrote %q", prompt)
	}
}

func TestPromptInATerminal(t *testing.T) {
	screen := newHome(t).open("chess", "play", "--level", "0", "--plain", "--clock", "0.02")
	screen.see(`Type a move, or "help".`, "\n>")
	screen.press("e4", enter, "e5", enter)
	screen.see("Black wins on time") // while the prompt waits
	screen.press(ctrl('d'))
	screen.see("The game is saved as")
	screen.ends(0)
	if strings.Contains(screen.output(), "\x1b") {
		t.Errorf("wrote %q", screen.output())
	}
}
