package chase

import (
	"strings"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/words"
)

// mostTold is how many enemies are placed in words.
const mostTold = 8

// Way names a direction.
func Way(d grid.Direction) words.Phrase { return words.Term("way", d.String()) }

// MazeName names a built-in maze or stealth level.
func MazeName(name string) words.Phrase { return words.Term("maze", strings.ToLower(name)).Capital() }

func titleOf(name string, builtIn bool) words.Phrase {
	switch {
	case builtIn:
		return MazeName(name)
	case name == "":
		return words.Say("Your maze")
	}
	return words.Raw(name)
}

// describe puts a view into words, for those who hear the game.
func (v *View) describe() {
	var news []words.Phrase
	for _, e := range v.Events {
		switch {
		case e.Kind == chase.AtePellet && v.Pace == 0: // in real time they are too many to tell
			news = append(news, words.Say("Pellet."))
		case e.Kind == chase.AtePowerPellet:
			news = append(news, words.Say("Carrot: the enemies are frightened."))
		case e.Kind == chase.AteEnemy:
			news = append(news, words.Say("You ate an enemy."))
		case e.Kind == chase.LostLife && v.Status == chase.Ongoing:
			news = append(news, words.Say("You lose a life, and everyone is back at the start."))
		}
	}
	v.News = words.Join(" ", news...)
	if v.Pace > 0 || v.Status != chase.Ongoing {
		return
	}
	var ways, enemies []words.Phrase
	for _, step := range v.Steps {
		ways = append(ways, v.describeStep(step))
	}
	v.Ways = words.Say("You are at %s. Open: %s.", sketch.Place(v.Player), words.Join(", ", ways...))
	for _, e := range v.Enemies[:min(len(v.Enemies), mostTold)] {
		enemies = append(enemies, v.describeEnemy(e))
	}
	if len(enemies) > 0 {
		v.Nearby = words.Say("Enemies: %s.", words.Join("; ", enemies...))
	}
	if v.Stealth != nil && len(v.Stealth.Exits) > 0 {
		v.Nearby = words.Join(" ", v.Nearby, words.Say("The exit is %s.", bearing(v.Player, v.Stealth.Exits[0])))
	}
}

func (v *View) describeStep(step Step) words.Phrase {
	way := Way(step.Direction)
	switch symbol := v.Rows[step.Cell.Y][step.Cell.X]; {
	case v.Stealth != nil && v.Stealth.Unsafe(step.Cell):
		return words.Say("%s into a guard's sight", way)
	case step.Direction == grid.Stay && v.Stealth == nil:
		return words.Phrase{}
	case symbol == sketch.Pellet:
		return words.Say("%s with a pellet", way)
	case symbol == sketch.PowerPellet:
		return words.Say("%s with a carrot", way)
	}
	return way
}

// describeEnemy gives "frog 3 left 1 up".
func (v *View) describeEnemy(e Enemy) words.Phrase {
	where := words.Join(" ", Describe(e.Kind).Creature, bearing(v.Player, e.Cell))
	switch {
	case e.Mode == chase.Frightened:
		return words.Say("%s, frightened", where)
	case e.Mode == chase.Asleep:
		return words.Say("%s, asleep", where)
	case e.Facing != grid.Stay:
		return words.Say("%s, facing %s", where, Way(e.Facing))
	}
	return where
}

func bearing(from, to grid.Cell) words.Phrase {
	along := func(distance int, back, forth grid.Direction) words.Phrase {
		if distance < 0 {
			distance, forth = -distance, back
		}
		if distance == 0 {
			return words.Phrase{}
		}
		return words.Say("bearing|%d %s", distance, Way(forth))
	}
	return words.Join(" ", along(to.X-from.X, grid.Left, grid.Right), along(to.Y-from.Y, grid.Up, grid.Down))
}

func hintOf(step Step) Hint {
	if step.Direction == grid.Stay {
		return Hint{step, words.Say("Stay where you are.")}
	}
	return Hint{step, words.Say("Go %s.", Way(step.Direction))}
}

// describe words a maze's outlook. finished says that the search for the slip was.
func (o Outlook) describe(finished bool) words.Phrase {
	text := words.Say("You were caught.")
	switch {
	case o.Light == ForEver:
		return words.Say("You can escape for ever, whatever the enemies do.")
	case o.Light == Open:
		return words.Say("You can still escape: there is a way through the next %d turns.", o.Turns)
	case o.Light == Unknown:
		return words.Say("There are too many ways to tell whether you can escape.")
	case o.Turns == 1:
		text = words.Say("No escape: you are caught in this turn.")
	case o.Turns > 1:
		text = words.Say("No escape: you are caught within %d turns.", o.Turns)
	}
	if o.Lost == nil && !finished {
		return text
	}
	return words.Join(" ", text, o.Lost.describe())
}

// describe takes nil for there being no slip.
func (s *Slip) describe() words.Phrase {
	if s == nil {
		return words.Say("There was no escape to lose.")
	}
	going := func(step Step) words.Phrase {
		if step.Direction == grid.Stay {
			return words.Say("staying")
		}
		return words.Say("going %s", Way(step.Direction))
	}
	return words.Say("Turn %d lost the escape by %s; %s would have kept it.", s.Turn, going(s.Took), going(s.Better))
}
