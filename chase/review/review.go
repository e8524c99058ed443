// Package review says whether the player of a chase can still escape, and which
// step threw the escape away.
//
// Its measure is plain pursuit with best play on both sides, from the exact
// table: an escape is a way to stay uncaught for ever. In the maze game, whose
// enemies may be slow, frightened or asleep, that is a cautious measure, and
// [Report.Exact] says so.
//
// [Game] may be called from several goroutines; each call has a table of its own.
package review

import (
	"context"
	"errors"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/halt"
)

// Options say what a review may spend.
type Options struct {
	// Threads is the most cores that working out the table may use; 0 means all.
	Threads int
}

// Game judges every move of a game, which need not be over. It fails with
// capture.ErrTooLarge if the table would not fit.
func Game(ctx context.Context, game *chase.Game, options Options) (*Report, error) {
	if game == nil {
		return nil, errors.New("a review needs a game")
	}
	j, err := newJudge(ctx, game.Setup(), options.Threads)
	if err != nil {
		return nil, err
	}
	return j.review(ctx, game)
}

// judge knows every position of the games that start from one setup.
type judge struct {
	m      *grid.Map
	player *enemy.Player
	exact  bool
}

func newJudge(ctx context.Context, setup chase.Setup, threads int) (*judge, error) {
	if len(setup.Enemies) == 0 {
		return nil, errors.New("the game has no enemy to escape from")
	}
	m, options := setup.Map, enemy.Options{Solid: setup.Solid, Threads: threads}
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
	plain := (rules == chase.Rules{} || rules == chase.Rules{Speed: 100}) && len(setup.Pellets)+len(setup.PowerPellets) == 0
	return &judge{m: m, player: player, exact: plain && len(table.Worst().Enemies) == len(setup.Enemies)}, nil
}

// Verdict is the outlook in one position.
type Verdict struct {
	Escapes bool
	// Turns is how many more times the enemies need to move, if there is no escape.
	Turns int
	// Best is the step that escapes or lasts longest, if the player is to move.
	Best grid.Direction
}

// verdict counts a won game as an escape.
func (j *judge) verdict(state *chase.State) Verdict {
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

// Report is the review of a game.
type Report struct {
	// Exact means that the verdicts are the whole truth. They are not if the
	// rules ever hold the enemies back, or there are pellets to win by, when a lost
	// player may yet survive; nor if the table is for only some of the enemies (see
	// enemy.NewTable), when all of them together may catch one who escapes those.
	Exact bool
	// Start and End are the outlook before the first move and after the last.
	Start, End Verdict
	Slips      []Slip
	// Decisive is the index of the slip that decided the game: the one that the last
	// catch, or the present lack of an escape, goes back to. It is -1 if none did.
	Decisive int
	// Reprieves counts the enemies' moves that let a forced catch go.
	Reprieves int
}

func (j *judge) review(ctx context.Context, game *chase.Game) (*Report, error) {
	var (
		r       = &Report{Exact: j.exact, Decisive: -1}
		from    grid.Cell
		lives   int
		pending bool // the last slip has not been given back
	)
	for state, steps := range game.Replay() {
		if err := halt.Err(ctx); err != nil {
			return nil, err
		}
		before, now := r.End, j.verdict(state)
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
		pending, r.Decisive = pending && !now.Escapes, -1
		if pending && (!caught || state.Lives() == 0) {
			r.Decisive = len(r.Slips) - 1
		}
		pending = pending && !caught
		from, lives = state.Player(), state.Lives()
	}
	return r, nil
}
