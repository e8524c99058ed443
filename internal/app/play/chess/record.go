package chess

import (
	"fmt"
	"maps"
	"slices"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
)

// record returns the game for PGN, with the time left after each move.
func (g *game) record() *pgn.Game {
	var tags pgn.Tags
	for _, name := range slices.Sorted(maps.Keys(g.start.Tags)) {
		tags.Set(name, g.start.Tags[name])
	}
	if g.computer != nil {
		tags.Set(g.computer.colour.String(), g.player(g.computer.colour))
	}
	if c := g.clocks.control; c != nil {
		tags.Set("TimeControl", fmt.Sprintf("%d+%d", c.Seconds, c.Increment))
	}
	record := pgn.FromGame(g.board, tags...)
	first := g.board.Start().Turn()
	for ply := range record.Main.Moves {
		if g.clocks.runAt(ply + freePlies) {
			record.Main.Moves[ply].SetClock(g.clocks.left[ply+1][first^chess.Colour(ply&1)])
		}
	}
	return record
}

func pgnText(record *pgn.Game) (string, error) {
	text, err := record.AppendText(nil)
	return string(text), err
}
