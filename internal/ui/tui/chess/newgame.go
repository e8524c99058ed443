package chess

import (
	"strconv"

	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/tui"
)

// colourWords are those that may follow "new".
var colourWords = map[string]string{
	"white": "white", "black": "black", "random": "random",
	"putih": "white", "hitam": "black", "acak": "random",
}

// like returns the options that give another game these players and clocks.
func (g *game) like() chess.Options {
	options := chess.Options{Level: g.view.Level}
	if options.Level == 0 {
		options.Elo = g.view.Elo
	}
	if clocks := g.view.Clocks; clocks != nil {
		options.Seconds, options.Increment = clocks.Seconds, clocks.Increment
	}
	return options
}

func (g *game) Another(typed []string) (any, error) {
	if p := g.view.Practice; p != nil && len(typed) == 0 {
		return chess.Options{Practice: &p.Choice}, nil
	}
	options := g.like()
	options.Chess960 = g.view.Chess960
	options.Colour = map[string]string{"white": "black", "black": "white"}[g.view.Computer]
	for _, word := range typed {
		switch number, err := strconv.Atoi(word); {
		case err == nil && number >= engine.MinElo:
			options.Level, options.Elo = 0, number
		case err == nil:
			options.Level, options.Elo = number, 0
		case colourWords[word] != "":
			options.Colour = colourWords[word]
		default:
			return nil, words.Errorf("%s is neither a level nor a colour", textfile.Quote(word))
		}
	}
	return options, nil
}

// An opponent is a choice for a new game.
type opponent struct {
	level, elo int
	name       words.Phrase
}

// opponents lists the levels, two people, and any strength that the person's results suggest.
func opponents(t *tui.Table) ([]opponent, error) {
	levels, err := chess.Levels.Use(t.Context(), t.Library(), play.None{})
	if err != nil {
		return nil, err
	}
	var all []opponent
	for _, l := range levels {
		all = append(all, opponent{level: l.Level, name: words.Say("The computer at level %d: %s, about %d Elo", l.Level, l.Name, l.Elo)})
	}
	all = append(all, opponent{name: words.Say("Two people")})
	suggested, err := chess.Suggest.Use(t.Context(), t.Library(), play.None{})
	if suggested.Elo != 0 {
		all = append(all, opponent{elo: suggested.Elo, name: words.Say("The computer at %d Elo, which suits your results", suggested.Elo)})
	}
	return all, err
}

func (g *game) Variants() (rows []tui.Row) {
	all, err := opponents(g.table)
	g.table.Report(err)
	for _, o := range all {
		rows = append(rows, tui.Row{Input: strconv.Itoa(o.level + o.elo), Meaning: g.table.Word(o.name)})
	}
	return rows
}

// AskOpponent lets the person at a terminal choose, before the first game.
func AskOpponent(t *tui.Table, options *chess.Options) error {
	all, err := opponents(t)
	if err != nil {
		return err
	}
	var names []words.Phrase
	for _, o := range all {
		names = append(names, o.name)
	}
	chosen, err := t.Menu().Choose(t.Context(), words.Join("\n", words.Say("Who is your opponent?"), chess.RatingNote()), names)
	options.Level, options.Elo = all[chosen].level, all[chosen].elo
	return err
}
