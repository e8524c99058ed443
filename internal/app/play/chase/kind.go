// Package chase is this game's side of package play: the maze game, in real
// time or turn by turn, and the workshop in which maps and enemies are tried.
//
// # Commands
//
// Letter case does not matter.
//
//	right, left, up, down, stay   or r, l, u, d, s. Turn by turn, a step and the enemies' reply.
//	                              In real time it steers, and is taken at the first opening
//	undo [N], redo                turn by turn, within the present maze
//	next                          goes on to [View].Next once a maze is cleared
//	pace MS                       real time at MS milliseconds a turn; "pace 0" is turn by turn
//
// A game in real time stands still at the start of each life ([View].Waiting)
// until it is steered. Steer with play.AnyRevision. A front end that cannot
// show real time sends "pace 0" first.
//
// # Questions
//
//	hint      Hint       a step that keeps the player alive and leads to pellets
//	escape    Outlook    can the player still escape, and if not, which step lost it;
//	                     a second answer follows if an exact table has to be worked out
//	record    string     the present maze and its moves, as chase.ReadGame reads them
//
// # Tools
//
//	catalogue   nothing    Catalogue    the built-in mazes and the kinds of enemy
//	sketch      Options    Sketch       a maze or a map file, for the workshop to edit
//	verdict     Sketch     Verdict      the outcome of best play on both sides
//	watch       Trial      Run          a chase, turn by turn, with what the enemies have in mind
package chase

import (
	"context"
	"reflect"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/internal/app/art/creatures"
	"github.com/petak/petak/internal/app/play"
)

// Kind is the game.
var Kind = play.Kind{
	Name: "chase",
	New:  play.NewStarter(newGame),
	Open: open,
	View: reflect.TypeFor[View](),
	Declared: []play.Declared{
		play.NewTool("catalogue", catalogue),
		play.NewTool("sketch", sketch),
		play.NewTool("verdict", verdict),
		play.NewTool("watch", watch),
	},
	Art: art,
}

// Catalogue is what there is to choose from.
type Catalogue struct {
	Mazes   []Sketch  `json:"mazes"` // in the order of play
	Species []Species `json:"species"`
}

// Species presents a kind of enemy.
type Species struct {
	Kind     enemy.Kind `json:"kind"`
	Creature string     `json:"creature"`
	Colour   string     `json:"colour"`
	Habit    string     `json:"habit"`
}

var species = [...]struct{ creature, habit string }{
	enemy.Greedy:   {"snail", "Steps straight at you, and waits when a wall is in the way."},
	enemy.Teeth:    {"frog", "Hops along the longer way to you, or else along the other."},
	enemy.Memory:   {"elephant", "Shuns the cells it has just left, and so feels its way round walls."},
	enemy.Ghost:    {"wisp", "Never turns back. One follows you, and the others lie in wait."},
	enemy.Shortest: {"wasp", "Always takes a shortest route to you."},
	enemy.Pack:     {"fox", "Hunts with the others, to leave you less and less room."},
	enemy.Perfect:  {"owl", "Knows every position, and catches in the fewest turns."},
}

// Describe presents a kind of enemy, which must be one of enemy.Kinds.
func Describe(kind enemy.Kind) Species {
	return Species{kind, species[kind].creature, creatures.Colour(kind), species[kind].habit}
}

func catalogue(context.Context, *play.Library, play.None) (any, error) {
	var all Catalogue
	for _, kind := range enemy.Kinds() {
		all.Species = append(all.Species, Describe(kind))
	}
	for _, setup := range chase.Mazes() {
		maze, err := sketchOf(setup)
		if err != nil {
			return nil, err
		}
		all.Mazes = append(all.Mazes, maze)
	}
	return all, nil
}
