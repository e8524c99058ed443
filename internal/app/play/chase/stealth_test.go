package chase

import (
	"slices"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/internal/lib/rng"
)

// A saved game holds no guard's steps, so these turns must never change.
func TestHintsTakeEveryLevelInItsFewestTurns(t *testing.T) {
	library := newLibrary(t)
	session := playtest.Start(t, library, "chase", Options{Maze: "Porch"})
	for i, fewest := range []int{27, 22, 31, 23, 31, 33, 48} {
		if i > 0 {
			playtest.Do(t, session, "next")
		}
		for range fewest {
			playtest.Do(t, session, playtest.Ask(t, session, Suggest, play.None{}).Direction.String())
		}
		if v := viewOf(session); v.Status != chase.Won || v.Stealth.Fewest != fewest || v.Rung != i {
			t.Fatalf("level %d ends as %+v", i+1, v)
		}
	}
	if state := playtest.Open(t, library, session.ID()).State(); !state.Over || state.Status.String() != "Out in 48 turns" {
		t.Errorf("it opens as %+v", state.Summary)
	}
}

// The light must go out at the very step after which trying every line finds no way.
func TestTheStealthLightNamesTheLosingStep(t *testing.T) {
	dice, doomedUnseen := rng.New(3), 0
	for round := range 18 {
		level, _ := newStealthLevel(t.Context(), sketch.StealthLevels()[round%3])
		s, lastOpen := &stealth{}, 0
		_ = s.enter(*level)
		for s.standing().status == chase.Ongoing && s.played < 30 {
			v := s.View().(View)
			step := v.Steps[dice.IntN(len(v.Steps))]
			if v.Stealth.Unsafe(step.Cell) && slices.ContainsFunc(v.Steps, func(s Step) bool { return !v.Stealth.Unsafe(s.Cell) }) {
				continue
			}
			_ = s.step(step.Direction)
			o, _ := s.outlook(t.Context())
			if v.Stealth.Unsafe(step.Cell) != (s.standing().status == chase.Caught) || o.Light == Shut && canStillWin(s.frozen(), map[[3]int]bool{}) {
				t.Fatalf("after %v: %+v", s.steps, o)
			}
			switch {
			case o.Light != Shut:
				lastOpen = s.played
			case o.Lost.Turn != lastOpen+1 || o.Lost.Undo != s.played-lastOpen:
				t.Fatalf("after %v: %+v", s.steps, o.Lost)
			case s.standing().status == chase.Ongoing:
				doomedUnseen++
			}
		}
		if s.played = lastOpen; !canStillWin(s, map[[3]int]bool{}) {
			t.Fatalf("the light was on after %v", s.steps[:lastOpen])
		}
	}
	if doomedUnseen == 0 {
		t.Error("no position was lost before it was seen to be")
	}
}

func canStillWin(s *stealth, tried map[[3]int]bool) bool {
	at := s.path[s.played]
	key := [3]int{at.X, at.Y, s.played}
	if status := s.standing().status; status != chase.Ongoing || tried[key] || s.played > 100 {
		return status == chase.Won
	}
	tried[key] = true
	for _, d := range []grid.Direction{grid.Right, grid.Up, grid.Down, grid.Left, grid.Stay} {
		if s.step(d) != nil {
			continue
		}
		if canStillWin(s, tried) {
			return true
		}
		s.played--
	}
	return false
}
