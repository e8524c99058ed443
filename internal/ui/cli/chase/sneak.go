package chase

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/chase/spawn"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type sneakFlags struct {
	input    mapFlags
	team     teamFlags
	from, to cellFlag
}

func sneakVerb() *cobra.Command {
	var f sneakFlags
	cmd := verb.New(verb.Spec{
		Use:   "sneak MAP",
		Short: "Say whether an exit can be reached unseen",
		Long: "Find the quickest way for the player to a cell that no guard ever sees, with the map's\n" +
			"enemies as guards. If there is none, show how far the player gets and who closes the way.\n" +
			"The answer is exact, or unknown if the patrols repeat too rarely to settle it in time.\n\n" + guardsHelp + "\n\n" + mapHelp,
		Example: "printf 'P.......\\n.##.###.\\n...E....\\n' | petak chase sneak - --to 7,2 --cone 90 --patrol '3,2 7,0'\n" +
			"petak chase sneak vault.tmx",
		Args: cobra.ExactArgs(1),
		Run:  f.run,
	})
	f.input.add(cmd)
	f.team.addEyes(cmd)
	f.team.addSpeed(cmd)
	f.team.addMoves(cmd)
	cmd.Flags().Var(&f.from, "from", "the start (default: the player)")
	cmd.Flags().Var(&f.to, "to", "the goal (default: any exit of the level)")
	return cmd
}

func (f *sneakFlags) run(ctx context.Context, env *verb.Env, args []string) error {
	level, err := f.input.read(env, args[0])
	if err != nil {
		return err
	}
	ctx, cancel := env.Think(ctx)
	defer cancel()
	answer, err := f.sneak(ctx, level)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return verb.At(args[0], 0, err)
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	noteTunnels(env, args[0], level.Map)
	for _, note := range answer.assumptions() {
		env.Notef("%snote: %s", heading(args[0]), note)
	}
	answer.describe()
	return env.Print(answer)
}

func (f *sneakFlags) sneak(ctx context.Context, level *mapfile.Level) (a sneakAnswer, err error) {
	a.level = level
	if a.from, err = cellOrPlayer(f.from, level); err != nil {
		return a, err
	}
	if a.goals, err = f.goals(level); err != nil {
		return a, err
	}
	a.lineup, err = f.team.ForLevel(level, len(level.Enemies), []enemy.Kind{enemy.Guard})
	if err == nil {
		err = f.team.CheckPatrols(a.lineup)
	}
	if err != nil {
		return a, err
	}
	guards := make([]guard.Guard, len(a.lineup))
	for i, e := range a.lineup {
		guards[i] = e.Guard
		guards[i].Speed = e.Speed
		if !e.Breaks {
			guards[i].Ground = e.Map
		}
	}
	if a.rounds, err = guard.NewRounds(ctx, level.Map, guards, level.Enemies, guard.Options{Diagonal: f.team.moves == "8"}); err != nil {
		return a, err
	}
	a.verdict, err = a.rounds.Sneak(ctx, a.from, 0, a.goals...)
	return a, err
}

func (f *sneakFlags) goals(level *mapfile.Level) ([]grid.Cell, error) {
	if f.to.given {
		return []grid.Cell{f.to.cell}, nil
	}
	goals, err := spawn.Exits(level)
	if err == nil && len(goals) == 0 {
		err = errors.New("the map has no exit; give --to X,Y")
	}
	return goals, err
}

type sneakAnswer struct {
	Possible *bool       `json:"possible"` // null if unknown
	Turns    *int        `json:"turns"`
	Path     []grid.Cell `json:"path"`
	Verdict  string      `json:"verdict"`
	Reached  []grid.Cell `json:"reached,omitempty"`
	Closers  []int       `json:"closers,omitempty"` // places in the list of enemies, from 0

	level   *mapfile.Level
	lineup  []enemy.Enemy
	from    grid.Cell
	goals   []grid.Cell
	rounds  *guard.Rounds
	verdict guard.Verdict
}

// assumptions says where the verdict is for a simpler level than the file describes.
func (a *sneakAnswer) assumptions() (notes []string) {
	m := a.level.Map
	if m.Weighted() {
		notes = append(notes, "the costs of terrain slow only the guards; the player takes a step a turn on any floor")
	}
	isOther := func(s mapfile.Spawn) bool { return s.Kind != "" && s.Kind != enemy.Guard.String() }
	if slices.ContainsFunc(a.level.Spawns, isOther) {
		notes = append(notes, "every enemy counts as a guard here, whatever its kind")
	}
	if slices.ContainsFunc(a.lineup, func(e enemy.Enemy) bool { return e.Size > 1 || e.Breaks }) {
		notes = append(notes, "every guard takes one cell here, and breaks no walls")
	}
	for i := 0; i < len(a.lineup) && a.rounds != nil; i++ {
		if a.lineup[i].Map != nil && slices.ContainsFunc(a.rounds.Walk(i), func(c grid.Cell) bool { return !m.Open(c) }) {
			notes = append(notes, fmt.Sprintf("guard %d goes into walls, and sees nothing from there", i+1))
		}
	}
	return notes
}

func (a *sneakAnswer) describe() {
	v := a.verdict
	a.Verdict, a.Path, a.Closers = v.Outcome.String(), append([]grid.Cell{}, v.Path...), v.Closers
	if v.Outcome != guard.Unknown {
		a.Possible, a.Reached = new(v.Outcome == guard.Possible), v.Reached
	}
	if v.Outcome == guard.Possible {
		a.Turns = new(len(v.Path) - 1)
	}
}

func (a sneakAnswer) WriteText(w io.Writer) {
	p := newPicture(a.level.Map)
	p.mark('*', a.Reached...)
	p.mark('*', a.Path...)
	p.mark('E', a.level.Enemies...)
	p.mark('X', a.goals...)
	p.mark('P', a.from)
	p.write(w)
	switch a.verdict.Outcome {
	case guard.Possible:
		fmt.Fprintf(w, "The goal (X) can be reached unseen in %s (*)%s\n", verb.Plural(*a.Turns, "turn", "turns"), spellPath(a.level.Map, a.Path))
	case guard.Impossible:
		fmt.Fprintf(w, "The goal (X) cannot be reached unseen: %s.\n", a.cause())
		fmt.Fprintf(w, "The player can get to %s (*).\n", verb.Plural(len(a.Reached), "cell", "cells"))
	default:
		fmt.Fprintln(w, "It is unknown whether the goal (X) can be reached unseen: the patrols repeat too rarely, or the way is too long, to settle it in time.")
	}
}

func (a sneakAnswer) cause() string {
	var guards []string
	for _, i := range a.Closers {
		guards = append(guards, fmt.Sprintf("%d (from %v)", i+1, a.level.Enemies[i]))
	}
	switch {
	case len(guards) == 0:
		return "walls close the way"
	case len(guards) > 1:
		return "guards " + strings.Join(guards[:len(guards)-1], ", ") + " and " + guards[len(guards)-1] + " together close the way"
	case a.rounds.Eyes(0)[a.Closers[0]].Sees(a.level.Map, a.from):
		return "guard " + guards[0] + " sees the start"
	}
	return "guard " + guards[0] + " closes the way"
}

// spellPath ends a sentence with a path's steps: ": right 3, stay 2, down 1."
func spellPath(m *grid.Map, path []grid.Cell) string {
	var runs []string
	for i, length := 1, 1; i < len(path); i, length = i+1, length+1 {
		d := stepBetween(m, path[i-1], path[i])
		if i+1 == len(path) || stepBetween(m, path[i], path[i+1]) != d {
			runs, length = append(runs, d.String()+" "+strconv.Itoa(length)), 0
		}
	}
	if len(runs) == 0 {
		return "."
	}
	return ": " + strings.Join(runs, ", ") + "."
}

// stepBetween returns the step from a cell to its neighbour, or else Stay.
func stepBetween(m *grid.Map, from, to grid.Cell) grid.Direction {
	for d := grid.Right; d <= grid.DownRight && from != to; d++ {
		if next, _ := m.Step(from, d); next == to {
			return d
		}
	}
	return grid.Stay
}
