package enemy

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
)

// Opponent plays the enemies' side of one game. It follows the game's modes and
// rests, and after an Undo or on a game read from its record it recovers from
// the moves what its enemies remember.
type Opponent struct {
	game    *chase.Game
	team    *Team
	scout   *scout // for hints; made at the first
	version uint64 // of the game, when the team last knew all of it
	turns   int
	lives   int
	fed     int // the turn in which something last happened to the player
}

// NewOpponent returns an opponent of the kinds that the game's setup names, or
// of the lineup if one is given. Options.Solid comes from the game. The game's
// rules set the speed, which a lineup may only lower.
func NewOpponent(ctx context.Context, game *chase.Game, options Options, lineup ...Enemy) (*Opponent, error) {
	if game == nil {
		return nil, errors.New("an opponent needs a game")
	}
	setup := game.Setup()
	if len(lineup) == 0 {
		kinds := make([]Kind, len(setup.Kinds))
		for i, name := range setup.Kinds {
			if err := kinds[i].UnmarshalText([]byte(name)); err != nil {
				return nil, err
			}
		}
		lineup = Lineup(len(setup.Enemies), kinds...)
	}
	if len(lineup) != len(setup.Enemies) {
		return nil, fmt.Errorf("a lineup of %d for a game with %d enemies", len(lineup), len(setup.Enemies))
	}
	if slices.ContainsFunc(lineup, func(e Enemy) bool { return e.Speed > fullSpeed }) {
		return nil, errors.New("no enemy of a game may be faster than the player")
	}
	if options.Diagonal || slices.ContainsFunc(lineup, func(e Enemy) bool { return e.Size > 1 }) {
		return nil, errors.New("the enemies of a game take one cell, and step in four directions")
	}
	options.Solid = setup.Solid
	team, err := NewTeam(ctx, setup.Map, lineup, options)
	if err != nil {
		return nil, err
	}
	o := &Opponent{game: game, team: team}
	o.recall()
	return o, nil
}

// Move plays the enemies' move if they are to move, and else does nothing. Call
// it once on a new game, which the enemies open.
func (o *Opponent) Move() error {
	state := o.game.State()
	if state.Status() != chase.Ongoing || state.PlayerToMove() {
		return nil
	}
	o.catchUp()
	from, to := state.EnemyCells(), state.EnemyCells()
	if err := o.team.Step(state.Player(), to); err != nil {
		return err
	}
	steps := make([]grid.Direction, len(from))
	for i := range steps {
		steps[i] = walk.Between(o.team.m, from[i], to[i])
	}
	if err := o.game.StepEnemies(steps); err != nil {
		return err
	}
	o.follow(state)
	return nil
}

// Turn plays the player's step and the enemies' reply, after their opening move
// if that is still due. It is one tick of the maze game.
func (o *Opponent) Turn(step grid.Direction) error {
	if err := o.Move(); err != nil {
		return err
	}
	if err := o.game.StepPlayer(step); err != nil {
		return err
	}
	return o.Move()
}

// Intents returns what each enemy has in mind at present.
func (o *Opponent) Intents() []Intent {
	o.catchUp()
	state := o.game.State()
	intents, _ := o.team.Intents(state.Player(), state.EnemyCells()) // a game's cells are always sound
	return intents
}

// catchUp learns of what has happened since the opponent last looked. Anything
// but one step of the player's means going through the game again.
func (o *Opponent) catchUp() {
	state := o.game.State()
	missed := o.game.Version() - o.version
	if missed == 1 && state.Turns() == o.turns && !state.PlayerToMove() {
		o.follow(state)
	} else if missed > 0 {
		o.recall()
	}
}

// follow brings the team up to a state that is one move on.
func (o *Opponent) follow(state *chase.State) {
	t := o.team
	if state.Lives() != o.lives {
		t.Reset()
	}
	for i, e := range state.Enemies() {
		t.setMode(i, e.Mode)
		t.members[i].held = e.Resting
	}
	t.countUnusual()
	if len(state.Events()) > 0 || state.Turns() == 0 {
		o.fed = state.Turns()
	}
	t.watch([]grid.Cell{state.Player()})
	t.facings[0] = state.Heading()
	o.version, o.turns, o.lives = o.game.Version(), state.Turns(), state.Lives()
}

// recall goes through the game as if the team had chosen its enemies' steps.
func (o *Opponent) recall() {
	o.team.Reset()
	var before []grid.Cell
	for state, steps := range o.game.Replay() {
		if state.PlayerToMove() {
			o.team.moveGuards(slices.Clone(before))
			for i, d := range steps {
				if m := &o.team.members[i]; !m.held {
					m.took(before[i], d)
				}
			}
		}
		o.follow(state)
		before = state.EnemyCells()
	}
}
