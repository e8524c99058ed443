package workshop

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/words"
)

// sneakTime is how long an edit waits for its verdict.
const sneakTime = 5 * time.Second

// Sneak says whether a sketch's exit can be reached unseen, and what to draw on it.
type Sneak struct {
	Telling
	Lit   []grid.Cell   `json:"lit"`   // what the guards see at the start
	Walks [][]grid.Cell `json:"walks"` // of each guard
	// Path is a quickest way. Without one, Reached is how far the player gets, and
	// Closers the guards who close the way.
	Path    []grid.Cell `json:"path,omitempty"`
	Reached []grid.Cell `json:"reached,omitempty"`
	Closers []int       `json:"closers,omitempty"`
	// Run is that way, or the guards alone, turn by turn. It is empty without an exit.
	Run Run `json:"run"`
}

func sneak(ctx context.Context, _ *play.Library, s sketch.Sketch) (Sneak, error) {
	patrols, err := s.Patrols(ctx)
	if err != nil {
		return Sneak{}, err
	}
	eyes := patrols.Eyes(0)
	for i, e := range s.Enemies {
		if e.Kind != enemy.Guard && len(s.Exits) == 0 {
			eyes[i].Radius = -1
		}
	}
	a := Sneak{Lit: sketch.Lit(patrols.Map, eyes), Walks: patrols.Walks(), Run: Run{Frames: []Frame{}}}
	if len(s.Exits) == 0 {
		a.Telling = Telling{"warn", words.Say("There is no exit yet"), words.Say("Draw one, to learn whether the rabbit can reach it unseen.")}
		return a, nil
	}
	timed, cancel := context.WithTimeout(ctx, sneakTime)
	defer cancel()
	v, err := patrols.Sneak(timed, s.Player, 0, s.Exits...)
	a.Path, a.Reached, a.Closers, a.Telling = v.Path, v.Reached, v.Closers, tellSneak(v)
	if slices.ContainsFunc(s.Enemies, func(p sketch.Placed) bool { return p.Kind != enemy.Guard }) {
		a.Detail = words.Join(" ", a.Detail, words.Say("With an exit, every enemy counts as a guard."))
	}
	if s.Wrap && sketch.HasTunnels(patrols.Map) {
		a.Detail = words.Join(" ", a.Detail, words.Say("Guards do not see through tunnels."))
	}
	a.play(s, patrols)
	return a, cmp.Or(ctx.Err(), err)
}

func tellSneak(v guard.Verdict) Telling {
	var guards []words.Phrase
	for _, i := range v.Closers {
		guards = append(guards, words.Raw(strconv.Itoa(i+1)))
	}
	cause := words.Say("Walls close the way.")
	switch {
	case v.Outcome == guard.Possible:
		return Telling{"good", words.Say("The exit can be reached unseen in %d turns", len(v.Path)-1), words.Say("The line is a quickest way. Watch it below.")}
	case v.Outcome == guard.Unknown:
		return Telling{"warn", words.Say("It is not known whether the exit can be reached"), words.Say("The patrols repeat too rarely to settle it. Make some of them equally long.")}
	case len(guards) == 1:
		cause = words.Say("Guard %s closes the way.", guards[0])
	case len(guards) > 1:
		cause = words.Say("Guards %s and %s together close the way.", words.Join(", ", guards[:len(guards)-1]...), guards[len(guards)-1])
	}
	reach := words.Say("The rabbit can get to the %d cells with a diamond.", len(v.Reached))
	if len(v.Reached) == 0 {
		reach = words.Say("The rabbit is seen at the start.")
	}
	return Telling{"bad", words.Say("The exit cannot be reached unseen"), words.Join(" ", cause, reach)}
}

func (a *Sneak) play(s sketch.Sketch, patrols sketch.Patrols) {
	turns := cmp.Or(len(a.Path), runTurns+1)
	for turn, listed := 0, 0; turn < turns && listed < runCells; turn++ {
		eyes := patrols.Eyes(turn)
		frame := Frame{Player: s.Player, Enemies: []Mind{}, Lit: sketch.Lit(patrols.Map, eyes)}
		if a.Path != nil {
			frame.Player = a.Path[turn]
		}
		for _, eye := range eyes {
			frame.Enemies = append(frame.Enemies, Mind{Cell: eye.At, Kind: enemy.Guard, Target: eye.At})
		}
		a.Run.Frames, listed = append(a.Run.Frames, frame), listed+len(frame.Lit)+len(eyes)+1
	}
	a.Run.Outcome = a.Headline
}
