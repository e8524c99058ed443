package chase

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/art/creatures"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/words"
)

// stealthLevel is a level to sneak through, as a saved game holds it.
type stealthLevel struct {
	Sketch sketch.Sketch `json:"sketch"`
	Fewest int           `json:"fewest"` // turns to an exit; 0 if there is no way, or none is known
}

func newStealthLevel(ctx context.Context, s sketch.Sketch) (*stealthLevel, error) {
	s.Name = sketch.TidyName(s.Name)
	patrols, err := s.Patrols(ctx)
	if err != nil {
		return nil, err
	}
	if len(s.Exits) == 0 || slices.Contains(s.Exits, s.Player) {
		return nil, words.Errorf("sneaking needs an exit, away from the start")
	}
	for turn := range 2 {
		if i, seen := patrols.Spotter(turn, s.Player); seen {
			return nil, words.Errorf("guard %d sees the rabbit before its first step", i+1)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, hintPatience)
	defer cancel()
	v, err := patrols.Sneak(ctx, s.Player, 0, s.Exits...)
	return &stealthLevel{s, max(len(v.Path)-1, 0)}, err
}

// stealth is the game of getting to an exit unseen, one level after another and
// turn by turn. To be seen is to be caught, so the guards never leave their
// patrols, and a position is only the player's cell and the turn.
type stealth struct {
	stealthLevel
	patrols sketch.Patrols
	walks   [][]grid.Cell
	number  int // of the level in this game, from 1
	history
	steps []grid.Direction // the undone ones too
	path  []grid.Cell      // the start, and the cell after each of them
}

// Format is 2, since the first version of the saved format had no such game.
func (*stealth) Format() int { return 2 }

func (s *stealth) enter(level stealthLevel) error {
	patrols, err := level.Sketch.Patrols(context.Background())
	if err != nil {
		return err
	}
	*s = stealth{stealthLevel: level, patrols: patrols, walks: patrols.Walks(), number: s.number + 1, path: []grid.Cell{level.Sketch.Player}}
	return nil
}

// standing is how a level stands after some steps.
type standing struct {
	status  chase.Status
	turn    int // of the guards, who step first
	spotter int // if the player is caught
}

func (s *stealth) standing() standing {
	at := s.path[s.played]
	if i, seen := s.patrols.Spotter(s.played, at); seen {
		return standing{chase.Caught, s.played, i}
	}
	if slices.Contains(s.Sketch.Exits, at) {
		return standing{chase.Won, s.played, 0}
	}
	if i, seen := s.patrols.Spotter(s.played+1, at); seen {
		return standing{chase.Caught, s.played + 1, i}
	}
	return standing{chase.Ongoing, s.played + 1, 0}
}

// rung returns the level's place among the built-in ones, or -1.
func (s *stealth) rung() int {
	i := sketch.StealthLevel(s.Sketch.Name)
	if i < 0 || !reflect.DeepEqual(sketch.StealthLevels()[i], s.Sketch) {
		return -1
	}
	return i
}

// following returns the built-in level that a win has opened.
func (s *stealth) following() (sketch.Sketch, bool) {
	if s.standing().status != chase.Won {
		return sketch.Sketch{}, false
	}
	if i, levels := s.rung(), sketch.StealthLevels(); i >= 0 && i+1 < len(levels) {
		return levels[i+1], true
	}
	return sketch.Sketch{}, false
}

func (s *stealth) checkOngoing() error {
	_, goesOn := s.following()
	return checkOngoing(s.standing().status, goesOn)
}

func (s *stealth) Do(_ context.Context, move string, _ time.Duration) ([]string, error) {
	step, err := parseStep(move)
	if err != nil {
		return nil, err
	}
	return []string{step.String()[:1]}, s.step(step)
}

func (s *stealth) step(d grid.Direction) error {
	if err := s.checkOngoing(); err != nil {
		return err
	}
	to, open := s.patrols.Map.Step(s.path[s.played], d)
	if !open {
		return wallInTheWay(d)
	}
	s.steps, s.path = append(s.steps[:s.played], d), append(s.path[:s.played+1], to)
	s.stepped()
	return nil
}

func (s *stealth) Replay(move string, _ time.Duration) error {
	switch word, rest, _ := strings.Cut(move, " "); word {
	case "undo":
		_, err := s.back(rest)
		return err
	case "redo":
		return s.forward()
	case "next":
		level, err := play.Decode[stealthLevel]([]byte(rest))
		if err != nil || s.standing().status != chase.Won {
			return cmp.Or(err, errors.New("the level is not won"))
		}
		return s.enter(level)
	}
	step, err := parseStep(move)
	if err != nil {
		return err
	}
	return s.step(step)
}

func (s *stealth) next(ctx context.Context) (string, error) {
	following, ok := s.following()
	if !ok {
		return "", refuseNext(s.standing().status)
	}
	level, err := newStealthLevel(ctx, following)
	if err != nil {
		return "", err
	}
	text, err := json.Marshal(level)
	return string(text), err
}

func (s *stealth) checkPace(int) error {
	return words.Errorf("sneaking is played turn by turn")
}

func (s *stealth) again() Options {
	if s.rung() >= 0 {
		return Options{Maze: s.Sketch.Name}
	}
	return Options{Sketch: new(s.Sketch), Rules: Stealth}
}

func (s *stealth) record() string {
	text, _ := s.Sketch.File() // it fails only for rows that could not be played on
	return string(text)
}

func (*stealth) Auto(time.Duration) *play.Auto { return nil }

func (s *stealth) title() words.Phrase { return titleOf(s.Sketch.Name, s.rung() >= 0) }

func (s *stealth) View() any {
	now, at := s.standing(), s.path[s.played]
	v := View{
		Name: s.title(), Number: s.number, Rung: s.rung(), Wrap: s.Sketch.Wrap, Player: at, Enemies: []Enemy{}, Steps: []Step{}, Events: []Event{},
		Status: now.status, Turn: s.played, Lives: 1, Speed: 100, CanUndo: s.played > 0, CanRedo: s.undone > 0,
		Stealth: &Lights{Exits: s.Sketch.Exits, Walks: s.walks, Fewest: s.Fewest, Lit: sketch.Lit(s.patrols.Map, s.patrols.Eyes(now.turn)), Next: []grid.Cell{}},
	}
	for _, row := range s.Sketch.Rows {
		v.Rows = append(v.Rows, strings.NewReplacer(string(sketch.Pellet), " ", string(sketch.PowerPellet), " ").Replace(row))
	}
	for _, eye := range s.patrols.Eyes(now.turn) {
		v.Enemies = append(v.Enemies, Enemy{Cell: eye.At, Kind: enemy.Guard, Facing: eye.Facing})
	}
	if following, ok := s.following(); ok {
		v.Next = titleOf(following.Name, true)
	}
	switch now.status {
	case chase.Ongoing:
		v.Stealth.Next = sketch.Lit(s.patrols.Map, s.patrols.Eyes(now.turn+1))
		for d := grid.Stay; d <= grid.Down; d++ {
			if to, open := s.patrols.Map.Step(at, d); open {
				v.Steps = append(v.Steps, Step{d, to})
			}
		}
	case chase.Caught:
		v.Lives, v.Events = 0, []Event{{Kind: chase.LostLife, Cell: at, Enemy: now.spotter}}
		v.Ending, v.Tally = words.Say("Caught"), words.Say("A guard saw you in turn %d.", s.played)
	case chase.Won:
		v.Ending, v.Tally = words.Say("You win"), words.Say("Out in %d turns; the fewest is %d.", s.played, cmp.Or(s.Fewest, s.played))
		if s.Fewest == 0 || s.played == s.Fewest {
			v.Tally = words.Say("Out in %d turns.", s.played)
		}
		if s.played == s.Fewest {
			v.Tally = words.Join(" ", v.Tally, words.Say("Nobody could be quicker."))
		}
	}
	v.describe()
	return v
}

func (s *stealth) Summary() play.Summary {
	summary := play.Summary{Title: words.Say("%s, sneaking", s.title()), Status: words.Say("Unseen after %d turns", s.played)}
	switch _, goesOn := s.following(); s.standing().status {
	case chase.Won:
		summary.Status, summary.Over = words.Say("Out in %d turns", s.played), !goesOn
	case chase.Caught:
		summary.Status, summary.Over = words.Say("Caught"), true
	}
	return summary
}

func (s *stealth) Draw(w io.Writer) error {
	eyes := s.patrols.Eyes(s.standing().turn)
	scene := creatures.Scene{Title: s.title().String(), Map: s.patrols.Map, Player: &s.path[s.played], Safe: s.Sketch.Exits, Lit: sketch.Lit(s.patrols.Map, eyes)}
	for i, eye := range eyes {
		scene.Enemies = append(scene.Enemies, creatures.Figure{Cell: eye.At, Kind: enemy.Guard, Route: s.walks[i]})
	}
	_, err := w.Write(scene.SVG())
	return err
}
