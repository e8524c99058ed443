// Package chase is this game's side of package play: the maze game, in real time
// or turn by turn, and the stealth game. Both have the same view and commands.
//
// A move is right, left, up, down or stay, or its first letter, in any case. Turn by
// turn it is a step and the enemies' reply. In real time it steers, and is taken at
// the first opening; send it with play.AnyRevision. A game in real time stands still
// at the start of each life ([View].Waiting) until it is steered. A front end that
// cannot show real time sends [Pace] with 0 first.
package chase

import (
	"context"
	"reflect"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/internal/app/art/creatures"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/play/chase/workshop"
	"github.com/petak/petak/internal/app/words"
)

// Kind is the game.
var Kind = play.Kind{
	Name: "chase",
	New:  play.NewStarter(newGame),
	Open: open,
	View: reflect.TypeFor[View](),
	Declared: append([]play.Declared{
		Undo, Redo, Next, Pace, Suggest, Escape, Record, Again,
		play.NewTool("catalogue", catalogue), play.NewTool("sketch", sketchOf),
	}, workshop.Tools...),
	Art: art,
}

// Catalogue is what there is to choose from.
type Catalogue struct {
	Mazes   []BuiltIn `json:"mazes"`   // in the order of play
	Stealth []BuiltIn `json:"stealth"` // and so are these
	Species []Species `json:"species"`
}

// BuiltIn is a maze or a level that comes with the game.
type BuiltIn struct {
	sketch.Sketch
	Title words.Phrase `json:"title"`
}

// Species presents a kind of enemy.
type Species struct {
	Kind     enemy.Kind   `json:"kind"`
	Label    words.Phrase `json:"label"` // the kind's name
	Creature words.Phrase `json:"creature"`
	Colour   string       `json:"colour"`
	Habit    words.Phrase `json:"habit"`
}

var species = [...]struct {
	creature string
	habit    words.Phrase
}{
	enemy.Greedy:   {"snail", words.Say("Steps straight at you, and waits when a wall is in the way.")},
	enemy.Teeth:    {"frog", words.Say("Hops along the longer way to you, or else along the other.")},
	enemy.Memory:   {"elephant", words.Say("Shuns the cells it has just left, and so feels its way round walls.")},
	enemy.Ghost:    {"wisp", words.Say("Never turns back. One follows you, and the others lie in wait.")},
	enemy.Shortest: {"wasp", words.Say("Always takes a shortest route to you.")},
	enemy.Pack:     {"fox", words.Say("Hunts with the others, to leave you less and less room.")},
	enemy.Perfect:  {"owl", words.Say("Knows every position, and catches in the fewest turns.")},
	enemy.Guard:    {"dog", words.Say("Walks its patrol, and knows only what it sees.")},
}

// Describe presents a kind of enemy.
func Describe(kind enemy.Kind) Species {
	habit := species[kind].habit
	if kind == enemy.Perfect && play.InBrowser {
		habit = words.Join(" ", habit, words.Say("In a browser there is less memory for this than in the installed program."))
	}
	return Species{kind, words.Term("chaser", kind.String()), words.Term("creature", species[kind].creature), creatures.Colour(kind), habit}
}

func catalogue(context.Context, *play.Library, play.None) (all Catalogue, err error) {
	for _, kind := range append(enemy.Kinds(), enemy.Guard) {
		all.Species = append(all.Species, Describe(kind))
	}
	for _, setup := range chase.Mazes() {
		maze, err := sketch.Of(setup)
		if err != nil {
			return all, err
		}
		all.Mazes = append(all.Mazes, BuiltIn{maze, MazeName(maze.Name)})
	}
	for _, level := range sketch.StealthLevels() {
		all.Stealth = append(all.Stealth, BuiltIn{level, MazeName(level.Name)})
	}
	return all, nil
}
