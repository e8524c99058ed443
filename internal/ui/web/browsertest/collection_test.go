package browsertest

import (
	"strings"
	"testing"
)

// ownGames has a game that is lost at once, a bad one on line 5, and markup in a name.
const ownGames = `[Event "Club"] [White "<b>South</b>"] [Black "North"] [Date "2024.03.01"] [WhiteElo "1500"]
1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {Develops [%clk 0:00:08]} 4. Qxf7# 1-0

[White "North"] [Black "West"]
1. e4 e5 2. Ke3 *

[Event "Open"] [White "North"] [Black "East"] [Date "2023.05.01"]
1. e4 c5 } 1-0
`

func TestAPlayersOwnGames(t *testing.T) {
	p := openTab(t)
	firstRow := func(text string) {
		t.Helper()
		p.until(`document.querySelector(".game-list tbody tr")?.innerText.includes(%s)`, text)
	}
	inBothLanguages := func(name, indonesian string) {
		t.Helper()
		p.inspect(name)
		p.speak("id")
		p.see(indonesian)
		p.inspect(name + "-id")
		p.speak("en")
	}
	p.visit("#/collection")
	p.press("Open a PGN file")
	p.upload("my games.pgn", ownGames+strings.Repeat("\n[White \"North\"] [Black \"Forfeit\"] 1-0\n", 60))
	p.see(`Line 5: illegal move "Ke3"`)
	p.see("1 fault was mended")
	firstRow("<b>South</b>")
	p.until(`document.querySelector("[list=collection-players]").value === "North"`)
	inBothLanguages("collection", "62 partai")

	p.press("Next page")
	p.see("2 / 2")
	p.press("Black")
	firstRow("East")
	p.click(".filters input")
	p.keys("bishop")
	p.see("1 of 62 games")

	// A game opens whole, and the explorer follows the board.
	p.click(".game-list tbody td")
	p.see("Develops")
	p.press("Back to the collection")
	p.see("1 of 62 games")
	p.press("Explore on the board")
	for _, move := range []string{"e4", "c5"} {
		p.clickFound(script(`[...document.querySelectorAll(".explorer th button")].find((e) => e.textContent === %s)`, move))
	}
	p.see("Sicilian Defense")
	p.inspect("collection-explorer")
	p.press("List the games (1)")
	firstRow("East")
	p.press("Show the others too")

	p.press("What to work on")
	p.press("Review these games")
	p.see("2 of 2 games are reviewed")
	p.see("3... Nf6??")
	p.see("0:00–0:10")
	inBothLanguages("collection-report", "Menurut sisa waktu")

	p.press("Puzzles")
	p.see("White to play and win")
	inBothLanguages("collection-puzzle", "Putih melangkah dan menang")
	for _, square := range []string{"h5", "e5"} {
		p.click("[data-square=" + square + "]")
	}
	p.see("Qxe5+ is not it")
	p.until(`document.querySelector("[data-square=h5].movable")`)
	for _, square := range []string{"h5", "f7"} {
		p.click("[data-square=" + square + "]")
	}
	p.see("Solved: Qxf7#. In the game, 3... Nf6?? allowed this. It comes back in a few minutes.")
	p.press("Next puzzle")
	p.see("Nothing is due")

	p.press("Your own games")
	p.see("Open a PGN file")
	inBothLanguages("collections", "Buka berkas PGN")
	p.press("Delete my games.pgn")
	p.press("Delete")
	p.until(`!document.querySelector(".save")`)
}
