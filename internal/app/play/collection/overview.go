package collection

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/petak/petak/internal/app/collection"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

// Bounds on what a page is sent of a very large collection.
const (
	maxPlayers = 2000
	maxRemarks = 200
)

// Overview is what a collection holds.
type Overview struct {
	Games int `json:"games"`
	// Player is the user, as they chose or as the games show, or "".
	Player   string              `json:"player"`
	Players  []collection.Player `json:"players"`
	Families []string            `json:"families"` // of its openings
	// LeftOut and Mended count the file's faults, and each list has the first of them.
	LeftOut Faults `json:"leftOut"`
	Mended  Faults `json:"mended"`
}

// Faults are some of a file's, each with its line.
type Faults struct {
	Count int            `json:"count"`
	First []words.Phrase `json:"first"`
}

func (f *Faults) add(remark collection.Remark) {
	f.Count++
	switch {
	case f.Count > maxRemarks:
	case remark.Line == 0:
		f.First = append(f.First, words.Of(remark.Err))
	default:
		f.First = append(f.First, words.Say("Line %d: %s", remark.Line, remark.Err))
	}
}

func overview(ctx context.Context, l *play.Library, name string) (Overview, error) {
	c, err := open(ctx, l, name)
	if err != nil {
		return Overview{}, err
	}
	o := Overview{Games: len(c.Games), Player: c.player, Players: c.players[:min(len(c.players), maxPlayers)]}
	o.LeftOut.First, o.Mended.First = []words.Phrase{}, []words.Phrase{}
	for _, remark := range c.Remarks {
		if remark.Mended {
			o.Mended.add(remark)
		} else {
			o.LeftOut.add(remark)
		}
	}
	families := map[string]bool{}
	for i := range c.Games {
		families[c.Games[i].Opening.Family()] = true
	}
	delete(families, "")
	o.Families = append([]string{}, slices.Sorted(maps.Keys(families))...)
	return o, nil
}

// Choice says which player of a collection is the user; "" is none of them.
type Choice struct {
	Name   string `json:"name"`
	Player string `json:"player"`
}

func choose(ctx context.Context, l *play.Library, choice Choice) (Overview, error) {
	c, err := open(ctx, l, choice.Name)
	if err != nil {
		return Overview{}, err
	}
	player := strings.TrimSpace(choice.Player)
	if i := slices.IndexFunc(c.players, func(p collection.Player) bool { return strings.EqualFold(p.Name, player) }); i >= 0 {
		player = c.players[i].Name
	} else if player != "" {
		return Overview{}, words.Errorf("nobody called “%s” plays in these games", player)
	}
	cacheOf(l).stop(choice.Name)
	if err := owners.Put(l.Store(), choice.Name, player); err != nil {
		return Overview{}, err
	}
	return overview(ctx, l, choice.Name)
}
