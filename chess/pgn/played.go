package pgn

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
)

// timeForfeit is the standard's Termination tag for a fallen flag.
const timeForfeit = "time forfeit"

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
	if outcome.Ending == chess.FlagFall {
		g.Tags.Set("Termination", timeForfeit)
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
// A result that the board does not explain becomes a resignation, a draw that
// was claimed or agreed or, if the Termination tag says so, a flag fall.
//
// A [chess.Game] allows no pass, and no move after a dead position or a fifth
// repetition. At such a move Replay returns the game so far, and an error.
func (g *Game) Replay() (*chess.Game, error) {
	played := chess.NewGameFrom(g.start())
	for _, m := range g.Main.Moves {
		if err := played.PlayMove(m.Move); err != nil {
			if m.Move == chess.NoMove {
				err = fmt.Errorf(`%w "--": a game that is played has no passes`, chess.ErrIllegal)
			}
			return played, atMove(played.Position(), err)
		}
	}
	if g.Result == chess.NoResult || played.Outcome().Over() {
		return played, nil
	}
	return played, g.declare(played)
}

// declare ends a game that is still going on with g's result.
func (g *Game) declare(played *chess.Game) error {
	winner, won := g.Result.Winner()
	if strings.EqualFold(g.Tags.Get("Termination"), timeForfeit) {
		for _, late := range []chess.Colour{chess.White, chess.Black} {
			if loses := played.Position().CanMate(late.Other()); loses == won && (!won || late != winner) {
				return played.FlagFall(late)
			}
		}
	}
	if won {
		return played.Resign(winner.Other())
	}
	agreed := slices.Contains(*g.lastComments(), chess.Outcome{Result: chess.Draw, Ending: chess.Agreement}.String())
	if _, ok := played.Claimable(); ok && !agreed {
		return played.ClaimDraw()
	}
	return played.AgreeDraw()
}

// atMove adds to an error the move at which it arose.
func atMove(pos *chess.Position, err error) error {
	return fmt.Errorf("%w (%v's move %d)", err, pos.Turn(), pos.MoveNumber())
}
