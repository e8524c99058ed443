package enemy

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/rng"
)

// PlayerKind is a way for a [Player] to choose its steps.
type PlayerKind uint8

// The kinds of player, from the easiest to catch to the hardest.
const (
	// StillPlayer never moves.
	StillPlayer PlayerKind = iota
	// RandomPlayer takes any open step or stays, with equal odds.
	RandomPlayer
	// FleeingPlayer runs to the cell where it survives longest if the enemies
	// take shortest routes: the TrailMax of Moldenhauer and Sturtevant (2009).
	FleeingPlayer
	// PerfectPlayer escapes for ever if it can, and else puts the catch off
	// longest. Against more enemies than its table has (see [NewTable]) it
	// heeds the most dangerous of them, and so is no longer perfect.
	PerfectPlayer
)

var playerNames = []string{"still", "random", "flee", "perfect"}

// ParsePlayerKind reads "still", "random", "flee" or "perfect", in either case.
func ParsePlayerKind(text string) (PlayerKind, error) {
	return parseName[PlayerKind](text, playerNames, "player")
}

// String returns the name that ParsePlayerKind reads.
func (k PlayerKind) String() string { return nameOf(k, playerNames) }

// Player moves the player, to try a team or a map on.
type Player struct {
	m      *grid.Map
	kind   PlayerKind
	dice   rng.Source
	scout  *scout
	oracle *oracle
}

// NewPlayer returns a player to set against that many enemies. It runs long only
// for a PerfectPlayer, and fails with capture.ErrTooLarge if the table would not
// fit. A PerfectPlayer flees while the walls differ from its table's.
func NewPlayer(ctx context.Context, m *grid.Map, kind PlayerKind, enemies int, options Options) (*Player, error) {
	if m == nil {
		return nil, errors.New("a player needs a map")
	}
	if kind > PerfectPlayer {
		return nil, fmt.Errorf("there is no player of %v", kind)
	}
	p := &Player{m: m, kind: kind, dice: rng.New(options.Seed)}
	if kind >= FleeingPlayer {
		p.scout = newScout(m)
	}
	if kind == PerfectPlayer && enemies > 0 {
		var err error
		if p.oracle, err = newOracle(ctx, m, enemies, options); err != nil {
			return nil, fmt.Errorf("a perfect player: %w", err)
		}
	}
	return p, nil
}

// Step returns the player's step, after the enemies have taken theirs. From a
// cell that is not floor it is Stay.
func (p *Player) Step(player grid.Cell, enemies []grid.Cell) grid.Direction {
	switch {
	case p.kind == StillPlayer || !p.m.Open(player):
		return grid.Stay
	case p.kind == RandomPlayer:
		return p.wander(player)
	case p.oracle != nil:
		return p.outlast(player, enemies)
	}
	return p.scout.flee(player, enemies)
}

func (p *Player) wander(player grid.Cell) grid.Direction {
	for {
		d := grid.Direction(p.dice.IntN(int(grid.Down) + 1))
		if _, open := p.m.Step(player, d); open {
			return d
		}
	}
}

// outlast returns the step that puts the catch off longest. Among equals it
// flees, which costs imperfect enemies the most.
func (p *Player) outlast(player grid.Cell, enemies []grid.Cell) grid.Direction {
	best, longest := grid.Stay, -1
	for _, d := range [...]grid.Direction{p.scout.flee(player, enemies), grid.Stay, grid.Right, grid.Left, grid.Up, grid.Down} {
		to, _ := p.m.Step(player, d)
		turns, forced := p.Outlook(to, enemies)
		if !forced {
			return d
		}
		if turns > longest {
			best, longest = d, turns
		}
	}
	return best
}

// Outlook reports whether the enemies, who are to move, can force the catch of a
// player on that cell, and in how many turns. Only a PerfectPlayer sees further
// than a catch that has already happened.
func (p *Player) Outlook(player grid.Cell, enemies []grid.Cell) (turns int, forced bool) {
	if caught := slices.Contains(enemies, player); caught || p.oracle == nil {
		return 0, caught
	}
	p.oracle.consider(len(enemies), func(int) bool { return true })
	_, turns, forced = p.oracle.quickest(player, enemies)
	return turns, forced
}
