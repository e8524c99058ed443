package pgn

import (
	"fmt"
	"io"
	"slices"

	"github.com/petak/petak/chess"
)

// Save writes a game that is being played, with any tags, so that [Load] can
// take it up again. Moves that were taken back are not saved.
func Save(w io.Writer, played *chess.Game, tags ...Tag) error {
	return Write(w, FromGame(played, tags...))
}

// Load reads the main line of the first game of r, as [Game.Replay] does.
func Load(r io.Reader) (*chess.Game, error) {
	game, err := Read(r)
	if err != nil {
		return nil, err
	}
	return game.Replay()
}

// FromGame returns the record of a played game, with the standard's seven tags
// and the given ones. A last comment says how the game ended. Nil gives nil.
func FromGame(played *chess.Game, tags ...Tag) *Game {
	if played == nil {
		return nil
	}
	outcome := played.Outcome()
	g := &Game{Tags: slices.Clone(tags), Start: *played.Start(), Result: outcome.Result}
	for _, m := range played.History() {
		g.Main.Moves = append(g.Main.Moves, Move{Move: m})
	}
	if outcome.Over() {
		*g.lastComments() = []string{outcome.String()}
	}
	// Tags say what Replay could not tell from the board and the result.
	if again, err := g.Replay(); err != nil || again.Outcome() != outcome {
		g.Tags.setEnding(outcome.Ending)
	}
	g.Tags = g.truthfulTags()
	g.Standardise()
	return g
}

func (g *Game) lastComments() *[]string {
	if n := len(g.Main.Moves); n > 0 {
		return &g.Main.Moves[n-1].Comments
	}
	return &g.Main.Comments
}

// Replay returns the main line as a game that can be played on or taken back.
// It follows a record past a dead position or a fifth repetition, and a recorded
// result stands unless the board shows mate or stalemate.
//
// The ending is that of [Game.Outcome], but where the tags give none, or call it
// normal, it is taken to be a resignation, or a draw that was claimed or agreed.
//
// A [chess.Game] allows no pass. At one, Replay returns the game so far and an error.
func (g *Game) Replay() (*chess.Game, error) {
	played, err := g.replayMoves()
	if err != nil || g.Result == chess.NoResult || g.Result == played.Outcome().Result || !played.Position().HasMoves() {
		return played, err
	}
	ending := g.Tags.taggedEnding()
	if ending == chess.Ongoing {
		ending = usualEnding(played, g.Result)
	}
	return played, played.Declare(chess.Outcome{Result: g.Result, Ending: ending})
}

func (g *Game) replayMoves() (*chess.Game, error) {
	played := chess.NewGameFrom(g.start())
	for _, m := range g.Main.Moves {
		if err := played.PlayRecorded(m.Move); err != nil {
			if m.Move == chess.NoMove {
				err = fmt.Errorf(`%w "--": a game that is played has no passes`, chess.ErrIllegal)
			}
			return played, atMove(played.Position(), err)
		}
	}
	return played, nil
}

// usualEnding returns how players most often come to a result that the board does not force.
func usualEnding(played *chess.Game, result chess.Result) chess.Ending {
	if result != chess.Draw {
		return chess.Resignation
	}
	if ground, ok := played.Claimable(); ok {
		return ground
	}
	return chess.Agreement
}

// atMove adds to an error the move at which it arose.
func atMove(pos *chess.Position, err error) error {
	return fmt.Errorf("%w (%v's move %d)", err, pos.Turn(), pos.MoveNumber())
}
