package endings

import (
	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
)

// PerfectMove returns a move that keeps the result: the quickest win, the
// longest defence, or in a draw the move that asks most of the other side. The
// game must not be over, and its tables must be at hand.
func PerfectMove(tables endgame.Prober, game *chess.Game) (endgame.Move, error) {
	moves, err := endgame.Moves(tables, game.Position())
	if err != nil {
		return endgame.Move{}, err
	}
	best, most := moves[0], 0.0
	for i, m := range moves {
		if m.WDL != endgame.Draw || moves[0].WDL != endgame.Draw {
			break
		}
		worth, err := testingWorth(tables, game.Clone(), m.Move)
		if err != nil {
			return best, err
		}
		if i == 0 || worth > most {
			best, most = m, worth
		}
	}
	return best, nil
}

// testingWorth rates a drawing move by the share of the replies that lose. It
// also likes to take a man or push a pawn, and not to give one away or repeat.
func testingWorth(tables endgame.Prober, game *chess.Game, m chess.Move) (float64, error) {
	const taking, pushing, giving, repeating = 3, 0.3, -2, -0.5
	if err := game.PlayMove(m); err != nil {
		return 0, err
	}
	p := game.Position()
	worth := repeating * float64(game.Repetitions())
	if m.IsCapture() {
		worth += taking
	} else if p.HalfmoveClock() == 0 {
		worth += pushing
	}
	replies, given := p.Moves(), false
	for _, reply := range replies {
		wdl, err := tables.WDL(new(p.After(reply)))
		if err != nil {
			return 0, err
		}
		if wdl == endgame.Win {
			worth += 1 / float64(len(replies))
		} else if reply.IsCapture() {
			given = true
		}
	}
	if given {
		worth += giving
	}
	return worth, nil
}
