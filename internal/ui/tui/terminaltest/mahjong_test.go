//go:build unix

package terminaltest

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/petak/petak/mahjong"
)

func TestTheWholeTurtle(t *testing.T) {
	h := newHome(t, "NO_COLOR=1")
	h.write("deal.txt", h.pipe("", "mahjong", "deal", "--seed", "7", "--line"))
	var solution struct{ Moves []mahjong.Move }
	h.check(json.Unmarshal([]byte(h.pipe("", "mahjong", "solve", "--json", "deal.txt")), &solution))

	screen := h.open("mahjong", "play", "--seed", "7", "--ascii")
	// From above, the Turtle shows 88 faces, of which 35 are free.
	face, free := regexp.MustCompile(`[1-9][mps]|Ea|So|We|No|[WGR]D|FL|SN`), regexp.MustCompile(`\[..\]`)
	screen.until("every face in sight", func() bool {
		board := strings.Join(strings.Split(screen.emulator.String(), "\n")[2:22], "\n")
		return len(face.FindAllString(board, -1)) == 88 && len(free.FindAllString(board, -1)) == 35
	})
	for _, m := range solution.Moves {
		screen.press(fmt.Sprintf("%d %d", m[0], m[1]), enter)
	}
	screen.see("You win, with", "streaks")
	screen.quit()
}

// row is a layout of tiles side by side.
func row(tiles int) (layout string) {
	for i := range tiles {
		layout += fmt.Sprintf("0 %d 0\n", 2*i)
	}
	return layout
}

func TestMahjongByEveryMeans(t *testing.T) {
	h := newHome(t)
	h.write("row.txt", row(6))
	h.write("deal.txt", "1m 2p 7z 7z 2p 1m\n")
	screen := h.open("mahjong", "play", "--layout", "row.txt", "deal.txt")
	screen.click(screen.see("RD"))
	screen.see("is not free")
	screen.press(tab)
	screen.see("Hint: a b.")
	screen.press("a")
	screen.see("1 of characters. Pick its partner.")
	screen.press("b")
	screen.see("2 pairs left")
	screen.click(screen.see("2●"))
	screen.see("2 of dots. Pick its partner.")
	screen.press(right, right, enter)
	screen.see("1 pair left")
	screen.press(ctrl('p'))
	screen.until("the tiles to be hidden", func() bool { return !strings.Contains(screen.emulator.String(), "RD") })
	screen.press(ctrl('p'), "ba")
	screen.see("You win, with")
	screen.quit()
}

func TestMahjongLightAndRewind(t *testing.T) {
	h := newHome(t)
	// A row of four, and two tiles apart. Taking those two together leaves a row whose ends differ.
	h.write("rows.txt", row(4)+"4 0 0\n4 6 0\n")
	h.write("deal.txt", "1m 2p 1m 2p 1m 1m\n")
	screen := h.open("mahjong", "play", "--layout", "rows.txt", "deal.txt")
	screen.see("3 pairs left")
	screen.press(ctrl('w'))
	screen.see("Still winnable")
	screen.press("cd")
	screen.see("Not winnable", "Move 1, the 1 of characters pair, lost the game.")
	screen.click(screen.see("rewind"))
	screen.see("Back 1 move", "Still winnable", "3 pairs left")
	screen.quit()
}

func TestOneKeyDoesNotPeek(t *testing.T) {
	screen := newHome(t).open("mahjong", "play")
	screen.see("72 pairs left")
	screen.press(ctrl('w'))
	screen.see("Peek?")
	screen.press("n", ctrl('w'))
	screen.click(screen.see("yes", "Peek?"))
	screen.see("Still winnable")
	screen.quit()
}
