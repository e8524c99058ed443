package chase

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	answers "github.com/petak/petak/internal/app/answer/chase"
	"github.com/petak/petak/internal/ui/cli/verb"
)

const kindsHelp = `The kinds of enemy, from the simplest to the best:
  greedy    steps toward the player, and waits at a wall
  teeth     the same, but tries the other axis too
  memory    shuns the cells it has just left, and so goes round small walls
  ghost     the four ghosts of the arcade
  shortest  follows a shortest route
  pack      surrounds the player together with the others
  perfect   catches in the fewest turns, from the exact table
  guard     knows only what it sees and hears: patrols, hunts and searches`

// teamFlags are the flags that describe the enemies.
type teamFlags struct {
	answers.Team
	moves string // "8" for diagonal steps
}

func (f *teamFlags) add(cmd *cobra.Command, kindsUsage string) {
	flags := cmd.Flags()
	flags.Var(&listFlag[enemy.Kind]{&f.Kinds, "KIND,...", enemy.ParseKinds}, "enemy", kindsUsage)
	flags.Var(&listFlag[grid.Direction]{&f.Priority, "DIRECTION,...", parsePriority}, "priority",
		"the order in which memory tries directions (default right,left,up,down)")
	f.addSpeed(cmd)
	verb.IntFlag(cmd, &f.Memory, "memory", 0, 1, enemy.MaxMemory, "cells that memory remembers (default 1)")
	flags.BoolVar(&f.Solid, "solid", false, "no two enemies end a turn on one cell or swap places")
}

func (f *teamFlags) addSpeed(cmd *cobra.Command) {
	cmd.Flags().Var(&listFlag[int]{&f.Speeds, "N,...", parseSpeeds}, "speed", "steps in 100 turns, for each enemy; the last serves the rest (default 100)")
}

func (f *teamFlags) addMoves(cmd *cobra.Command) {
	f.moves = "4"
	verb.ChoiceFlag(cmd, &f.moves, "moves", []string{"4", "8"}, "directions of an enemy's step")
}

const lineupUsage = "the kind of each enemy; the last serves the rest (default: the level's, or guard with --patrol, or pack)"

// explainTable says what to do when a table could not be had.
func explainTable(err error) error {
	switch {
	case errors.Is(err, capture.ErrTooLarge):
		return fmt.Errorf("%w; pack and flee need no table", err)
	case errors.Is(err, context.DeadlineExceeded):
		return errors.New("--time ran out")
	}
	return err
}

// listFlag is a flag of values parted by commas. Given again, it adds more.
type listFlag[T any] struct {
	values *[]T
	form   string
	parse  func(string) ([]T, error)
}

func (l *listFlag[T]) Type() string { return l.form }

func (l *listFlag[T]) String() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(*l.values), "[]"), " ", ",")
}

func (l *listFlag[T]) Set(text string) error {
	if earlier := l.String(); earlier != "" {
		text = earlier + "," + text
	}
	values, err := l.parse(text)
	*l.values = values
	return err
}

func parsePriority(text string) (priority []grid.Direction, err error) {
	for name := range strings.SplitSeq(text, ",") {
		d, err := grid.ParseDirection(name)
		if err != nil || d < grid.Right || d > grid.Down || slices.Contains(priority, d) {
			return nil, errors.New("name right, left, up and down, each at most once")
		}
		priority = append(priority, d)
	}
	return priority, nil
}

func parseSpeeds(text string) (speeds []int, err error) {
	for number := range strings.SplitSeq(text, ",") {
		speed, err := strconv.Atoi(strings.TrimSpace(number))
		if err != nil || speed < 1 || speed > enemy.MaxSpeed {
			return nil, fmt.Errorf("a speed is a whole number from 1 to %d", enemy.MaxSpeed)
		}
		speeds = append(speeds, speed)
	}
	return speeds, nil
}

// playerFlag is the flag that chooses a kind of player.
type playerFlag struct{ enemy.PlayerKind }

func (p *playerFlag) add(cmd *cobra.Command) {
	p.PlayerKind = enemy.FleeingPlayer
	cmd.Flags().Var(p, "player", "still, random, flee or perfect")
}

func (p *playerFlag) Type() string { return "KIND" }

func (p *playerFlag) Set(text string) (err error) {
	p.PlayerKind, err = enemy.ParsePlayerKind(text)
	return err
}
