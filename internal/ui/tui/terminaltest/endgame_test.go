//go:build unix

package terminaltest

import "testing"

func TestChessExactLight(t *testing.T) {
	screen := newHome(t).open("chess", "play", "--level", "0", "--fen", "8/8/8/4k3/8/8/3KP3/8 w")
	screen.see("? keys")
	screen.press(ctrl('w'))
	screen.see("Exact light", "White wins with best play", "Mate in 21 moves")
	screen.press("e2e3", enter)
	screen.see("Drawn with best play", "1. e3 threw the win away")
	screen.press("rewind", enter)
	screen.see("Move 1: White to play", "Find a better move", "White wins with best play")
	screen.quit()
}

func TestChessPractice(t *testing.T) {
	screen := newHome(t).open("chess", "play", "--practice", "rook", "--distance", "5")
	screen.see("Mate with the rook", "Perfect play", "You win with best play", "Mate in 5 moves")
	screen.quit()
}
