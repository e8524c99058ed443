// Package review says whether the player of a chase can still escape, and which
// step threw the escape away.
//
// Its measure is plain pursuit with best play on both sides, from the exact
// table: an escape is a way to stay uncaught for ever. In the maze game, whose
// enemies may be slow, frightened or asleep, that is a cautious measure, and
// [Judge.Exact] says so.
//
// A Judge serves one goroutine at a time.
package review

import (
	"context"
	"errors"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
)

// Judge knows every position of the games that start from one setup.
type Judge struct {
	m      *grid.Map
	player *enemy.Player
	exact  bool
}

// NewJudge works out the table for a setup, on up to that many threads (0 means
// all). It fails with capture.ErrTooLarge if that would not fit.
func NewJudge(ctx context.Context, setup chase.Setup, threads int) (*Judge, error) {
	if setup.Map == nil || len(setup.Enemies) == 0 {
		return nil, errors.New("there is nothing to escape from without a map and an enemy")
	}
	m, options := setup.Map.Clone(), enemy.Options{Solid: setup.Solid, Threads: threads}
	table, err := enemy.NewTable(ctx, m, len(setup.Enemies), options)
	if err != nil {
		return nil, err
	}
	options.Table = table
	player, err := enemy.NewPlayer(ctx, m, enemy.PerfectPlayer, len(setup.Enemies), options)
	if err != nil {
		return nil, err
	}
	rules := setup.Rules
	rules.Lives = 0
	plain := rules == chase.Rules{} || rules == chase.Rules{Speed: 100}
	return &Judge{m: m, player: player, exact: plain && len(table.Worst().Enemies) == len(setup.Enemies)}, nil
}

// Exact reports whether the verdicts are the whole truth. They are not if the
// rules ever hold the enemies back, when a lost player may yet survive; nor if
// the table is for only some of the enemies (see enemy.NewTable), when all of
// them together may catch a player who escapes those.
func (j *Judge) Exact() bool { return j.exact }

// Verdict is the outlook in one position.
type Verdict struct {
	Escapes bool
	// Turns is how many more times the enemies need to move, if there is no escape.
	Turns int
	// Best is the step that escapes or lasts longest, if the player is to move.
	Best grid.Direction
}

// Verdict judges a state of a game that started from the judge's setup. A won
// game is an escape.
func (j *Judge) Verdict(state *chase.State) Verdict {
	if state.Status() != chase.Ongoing {
		return Verdict{Escapes: state.Status() == chase.Won}
	}
	var v Verdict
	player, enemies := state.Player(), state.EnemyCells()
	if state.PlayerToMove() {
		v.Best = j.player.Step(player, enemies)
		player, _ = j.m.Step(player, v.Best)
	}
	turns, forced := j.player.Outlook(player, enemies)
	v.Escapes, v.Turns = !forced, turns
	return v
}

// Slip is a step of the player's from a position with an escape into one without.
type Slip struct {
	Turn   int // from 1
	From   grid.Cell
	Step   grid.Direction
	Better grid.Direction // a step that would have kept the escape
	Turns  int            // that the enemies then needed at best
	// Fatal means that the enemies never gave the escape back, and caught the player.
	Fatal bool
}

// Result is the review of a game.
type Result struct {
	Start, End Verdict
	Slips      []Slip
	// Lost is the index of the slip that decided the game: the one that the last
	// catch, or the present lack of an escape, goes back to. It is -1 if none did.
	Lost int
	// Reprieves counts the enemies' moves that let a forced catch go.
	Reprieves int
}

// Review judges every move of a game that started from the judge's setup.
func (j *Judge) Review(game *chase.Game) Result {
	var (
		r       = Result{Lost: -1}
		from    grid.Cell
		lives   int
		pending bool // the last slip has not been given back
	)
	for state, steps := range game.Replay() {
		before, now := r.End, j.Verdict(state)
		r.End = now
		caught := state.Lives() < lives
		if caught {
			now = Verdict{}
		}
		switch {
		case state.Turns() == 0:
			r.Start = now
		case before.Escapes && !now.Escapes && !state.PlayerToMove():
			r.Slips = append(r.Slips, Slip{Turn: state.Turns(), From: from, Step: steps[0], Better: before.Best, Turns: now.Turns})
			pending = true
		case !before.Escapes && now.Escapes && state.PlayerToMove():
			r.Reprieves++
		}
		if caught && pending {
			r.Slips[len(r.Slips)-1].Fatal = true
		}
		pending, r.Lost = pending && !now.Escapes, -1
		if pending && (!caught || state.Lives() == 0) {
			r.Lost = len(r.Slips) - 1
		}
		pending = pending && !caught
		from, lives = state.Player(), state.Lives()
	}
	return r
}
