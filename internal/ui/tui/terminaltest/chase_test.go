//go:build unix

package terminaltest

import (
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

func TestChaseInRealTime(t *testing.T) {
	h := newHome(t)
	h.write("map.txt", "############\n#P.......#E#\n########.###\n########.###\n############\n")
	screen := h.open("chase", "play", "map.txt", "--pace", "40ms", "--enemy", "greedy")
	screen.see("An arrow key sets off")
	before := len(screen.output())
	screen.press(right)
	screen.see("2 pellets left")
	screen.press("s")
	screen.see("You win.")
	if during := screen.output()[before:]; strings.Contains(during, ansi.EraseEntireScreen) || strings.Contains(during, "Lives") {
		t.Errorf("redrew more than what changed: %q", during)
	}
	screen.quit()
}

func TestChaseTurnByTurn(t *testing.T) {
	h := newHome(t)
	h.write("map.txt", "#########\n#.P....E#\n#.#####.#\n#.......#\n#########\n")
	screen := h.open("chase", "play", "map.txt", "--pace", "0", "--enemy", "shortest")
	screen.see("turn by turn")
	screen.press(up)
	screen.see("A wall is in the way")
	screen.press(ctrl('w'))
	screen.see("You can escape for ever")
	player := screen.see(" oo ")
	screen.click(uv.Pos(player.X+8, player.Y))
	screen.see("Turn  1")
	screen.press(right)
	screen.see("Caught.", "rewind")
	screen.press(ctrl('e'))
	screen.see(`Back 1 turn. Here "right" lost the escape`)
	screen.quit()
}
