package chase

import (
	"cmp"
	"context"
	"slices"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

// frozen returns a copy that later moves leave alone.
func (s *stealth) frozen() *stealth {
	c := *s
	c.steps, c.path = slices.Clone(s.steps), slices.Clone(s.path)
	return &c
}

// wayFrom finds the quickest way on from where the player was after some steps.
func (s *stealth) wayFrom(ctx context.Context, played int) (guard.Verdict, error) {
	return s.patrols.Sneak(ctx, s.path[played], played, s.Sketch.Exits...)
}

// firstStep returns how a way of at least one turn begins.
func (s *stealth) firstStep(path []grid.Cell) Step {
	step := Step{grid.Stay, path[0]}
	for step.Cell != path[1] {
		step.Direction++
		step.Cell, _ = s.patrols.Map.Step(path[0], step.Direction)
	}
	return step
}

func (s *stealth) hint() (play.Advice[Hint], error) {
	s = s.frozen()
	return func(ctx context.Context, report func(Hint)) error {
		v, err := s.wayFrom(ctx, s.played)
		if err != nil || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		}
		if v.Outcome != guard.Possible {
			return words.Errorf("no way to the exit is known from here")
		}
		report(hintOf(s.firstStep(v.Path)))
		return nil
	}, s.checkOngoing()
}

func (s *stealth) escape() play.Advice[Outlook] {
	s = s.frozen()
	return func(ctx context.Context, report func(Outlook)) error {
		o, err := s.outlook(ctx)
		if err = cmp.Or(ctx.Err(), err); err == nil {
			report(o)
		}
		return err
	}
}

func (s *stealth) outlook(ctx context.Context) (Outlook, error) {
	v, err := s.wayFrom(ctx, s.played)
	switch {
	case err != nil || v.Outcome == guard.Unknown:
		return Outlook{Light: Unknown, Text: words.Say("There are too many ways to tell whether you can escape.")}, err
	case len(v.Path) == 1:
		return Outlook{Light: ForEver, Text: words.Say("You have escaped.")}, nil
	case v.Outcome == guard.Possible:
		turns := len(v.Path) - 1
		return Outlook{Light: Open, Turns: turns, Text: words.Say("You can still reach the exit unseen, in %d turns.", turns)}, nil
	}
	o := Outlook{Light: Shut, Text: words.Say("No escape: the exit can no longer be reached unseen.")}
	if s.standing().status == chase.Caught {
		o.Text = words.Say("You were caught.")
	}
	// Once shut the way stays shut, so the last open position is found by halving.
	open, shut := -1, s.played
	for open+1 < shut {
		middle := (open + shut) / 2
		switch v, err := s.wayFrom(ctx, middle); v.Outcome {
		case guard.Possible:
			open = middle
			o.Lost = &Slip{open + 1, s.played - open, s.path[open], Step{s.steps[open], s.path[open+1]}, s.firstStep(v.Path)}
		case guard.Impossible:
			shut = middle
		default:
			return Outlook{Light: Shut, Text: o.Text}, err
		}
	}
	o.Text = words.Join(" ", o.Text, o.Lost.describe())
	return o, nil
}
