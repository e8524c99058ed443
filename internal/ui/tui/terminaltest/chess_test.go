//go:build unix

package terminaltest

import (
	"regexp"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
)

// square finds a square of the board at 80×24 by its rank and its file, with White below.
func (t *terminal) square(name string) uv.Position {
	const w, h = 5, 2
	files := t.see("a    b    c")
	return uv.Pos(files.X+w*int(name[0]-'a'), files.Y-h*int(name[1]-'0'))
}

func TestChessByEveryMeans(t *testing.T) {
	screen := newHome(t).open("chess", "play", "--level", "0", "--clock", "60")
	screen.see("1:00:00")
	screen.press("Ke2", enter)
	screen.see("Illegal move")
	screen.press("f3", enter)
	screen.see("Black to play")
	screen.press(enter, enter) // the cursor appears on e7, and picks up the pawn
	screen.see("●")
	screen.press(down, down, enter)
	screen.see("Move 2: White to play", "e5")
	later := regexp.MustCompile(`5\d:([0-4]\d|5[0-8])`)
	screen.until("the clock to run without a key", func() bool { return later.MatchString(screen.emulator.String()) })
	screen.click(screen.square("g2"))
	screen.click(screen.square("g4"))
	screen.see("Move 2: Black to play", "g4")
	screen.drag(screen.square("d8"), screen.square("h4"))
	screen.see("Checkmate. Black wins", "Qh4#")
	screen.click(screen.see("undo"))
	screen.see("Move 2: Black to play")
	screen.quit()
}

func TestChessPromotionAndCapture(t *testing.T) {
	screen := newHome(t).open("chess", "play", "--level", "0", "--fen", "1r5k/P7/8/8/8/8/8/K7 w - - 0 1")
	screen.drag(screen.square("a7"), screen.square("b8"))
	screen.click(screen.see("knight", "Promote to which piece?"))
	screen.see("axb8=N", "White ♜ (5)", "Draw by insufficient material")
	screen.quit()
}

func TestChessAgainstTheComputer(t *testing.T) {
	screen := newHome(t).open("chess", "play", "--level", "8", "--colour", "black", "--fen", "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1")
	screen.see("Move 1: Black to play", "h    g    f")
	screen.press("Kg8", enter)
	screen.see("Checkmate. White wins")
	screen.quit()
}

func TestChessAdvice(t *testing.T) {
	h := newHome(t)
	h.write("game.pgn", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 *\n")
	screen := h.open("chess", "play", "game.pgn")
	screen.see("? keys")
	screen.press(tab)
	screen.see("Hint: Qxf7#")
	screen.press(ctrl('e'))
	screen.see("Analysis #1", "4.Qxf7#", "█")
	screen.press(ctrl('e'), "Qxf7", enter, ctrl('g'))
	screen.see("3... Nf6?? was a blunder", "White's chances", "▲")
	screen.press("a6", enter)
	screen.see("There is better than 3...a6 4.Qxf7#")
	screen.press("g6", enter)
	screen.see("3... g6 is ")
	screen.press(ctrl('u'), end) // in an earlier position, undo only steps
	screen.see("Evaluation 1-0")
	screen.press("<", "g6", enter)
	screen.see("3... g6 is ")
	screen.press(ctrl('t'))
	screen.see("Playing on after 3... g6", "Move 4: White to play")
	screen.quit()
}

func TestChessAsksWhoTheOpponentIs(t *testing.T) {
	screen := newHome(t).open("chess", "play")
	screen.see("Who is your opponent?", "Two people", "Beginner, about")
	screen.press("2", enter)
	screen.see("You v Petak level 2")
	screen.quit()
}
