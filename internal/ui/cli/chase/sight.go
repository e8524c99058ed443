package chase

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/sight"
	answers "github.com/petak/petak/internal/app/answer/chase"
	"github.com/petak/petak/internal/app/art/creatures"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type sightFlags struct {
	input  mapFlags
	from   cellFlag
	facing string
	eye    sight.Eye
	svg    bool
}

func sightVerb() *cobra.Command {
	f := sightFlags{facing: "down"}
	cmd := verb.New(verb.Spec{
		Use:   "sight MAP",
		Short: "Show what can be seen from a cell",
		Long: "Show the floor that can be seen from a cell. A line is clear when the segment between\n" +
			"two centres touches no wall, not even at a corner.\n\n" + mapHelp,
		Example: "petak chase sight manor --from 11,3 --radius 6\npetak chase sight pond --from 10,9 --cone 90 --facing left",
		Args:    cobra.ExactArgs(1),
		Run:     f.run,
	})
	f.input.add(cmd)
	cmd.Flags().Var(&f.from, "from", "the cell to look from (default: the player)")
	verb.IntFlag(cmd, &f.eye.Radius, "radius", 0, 0, 1<<30, "how far to see, in a straight line (default: no limit)")
	verb.IntFlag(cmd, &f.eye.Cone, "cone", 360, 1, 360, "the angle to see, in degrees")
	verb.ChoiceFlag(cmd, &f.facing, "facing", []string{"right", "left", "up", "down", "up-right", "down-left", "up-left", "down-right"},
		"the middle of the cone")
	cmd.Flags().BoolVar(&f.svg, "svg", false, "draw the picture as SVG")
	return cmd
}

func (f *sightFlags) run(_ context.Context, env *verb.Env, args []string) error {
	level, err := f.input.read(env, args[0])
	if err != nil {
		return err
	}
	eye := f.eye
	eye.Facing, _ = grid.ParseDirection(f.facing) // the flag takes only directions
	if !env.Given("radius") {
		eye.Radius = sight.Unlimited
	}
	if eye.At, err = cellOrPlayer(f.from, level); err != nil {
		return verb.At(args[0], 0, err)
	}
	noteTunnels(env, args[0], level.Map)
	view := sight.NewView(level.Map)
	view.Look(eye)
	cells := slices.Collect(view.Cells())
	if f.svg {
		scene := creatures.Scene{Title: "In sight from " + eye.At.String(), Map: level.Map, Player: &eye.At, Lit: cells}
		return env.Print(drawAnswer{string(scene.SVG())})
	}
	return env.Print(sightAnswer{m: level.Map, eye: eye, Sight: answers.Sight{Cells: cells}})
}

// cellOrPlayer returns the floor cell that --from gives, or else the player's.
func cellOrPlayer(from cellFlag, level *mapfile.Level) (grid.Cell, error) {
	switch {
	case from.given:
		return from.cell, answers.CheckFloor(level.Map, from.cell)
	case level.HasPlayer:
		return level.Player, answers.CheckFloor(level.Map, level.Player)
	}
	return grid.Cell{}, errors.New("the map has no player; mark one with P, or give --from X,Y")
}

type sightAnswer struct {
	m   *grid.Map
	eye sight.Eye
	answers.Sight
}

func (a sightAnswer) WriteText(w io.Writer) {
	p := newPicture(a.m)
	p.mark('*', a.Cells...)
	p.mark('@', a.eye.At)
	p.write(w)
	fmt.Fprintf(w, "From %v (@), %s in sight (*).\n", a.eye.At, verb.Plural(len(a.Cells), "cell", "cells"))
}
