package match

import (
	"context"

	"github.com/petak/petak/chess"
)

// Table is where two engines play one game after another.
type Table struct {
	Specs [2]Spec
	Rules Rules

	running [2]*Process
}

// Seat readies both engines for a game, and returns their own names.
func (t *Table) Seat(ctx context.Context) (names [2]string, err error) {
	for i, spec := range t.Specs {
		if t.running[i], err = spec.Renew(ctx, t.running[i]); err != nil {
			return names, err
		}
		names[i] = t.running[i].Name()
	}
	return names, nil
}

// Pair plays an opening twice: engine i has White in game i.
func (t *Table) Pair(ctx context.Context, opening *chess.Game) (games [2]Game, err error) {
	for white := range games {
		if _, err := t.Seat(ctx); err != nil {
			return games, err
		}
		if games[white], err = t.play(ctx, opening, t.running[white], t.running[1-white]); err != nil {
			return games, err
		}
	}
	return games, nil
}

// play kills the engines when ctx ends, so that one which is slow to stop does not
// hold up the result so far.
func (t *Table) play(ctx context.Context, opening *chess.Game, white, black *Process) (Game, error) {
	defer context.AfterFunc(ctx, func() { white.Kill(); black.Kill() })()
	return t.Rules.Play(ctx, opening, [2]Engine{white, black})
}

// Clear ends both engines.
func (t *Table) Clear() {
	for i, p := range t.running {
		p.End()
		t.running[i] = nil
	}
}

// Halves returns the half points that the first engine won in each game of a pair.
func Halves(games [2]Game) (halves [2]int) {
	for i, g := range games {
		halves[i] = 1
		if winner, decided := g.Result.Winner(); decided && int(winner) == i {
			halves[i] = 2
		} else if decided {
			halves[i] = 0
		}
	}
	return halves
}
