package collection

import (
	"cmp"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
)

// Player is a name, with the number of games that have it in any letter case.
type Player struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
}

// Players returns everyone who plays in some games, the one with most games first.
func Players(games []Game) []Player {
	players, places := []Player{}, map[string]int{}
	for i := range games {
		for c, name := range games[i].Players {
			if name == "" || c == 1 && strings.EqualFold(name, games[i].Players[0]) {
				continue
			}
			key := strings.ToLower(name)
			if _, seen := places[key]; !seen {
				places[key], players = len(players), append(players, Player{Name: name})
			}
			players[places[key]].Games++
		}
	}
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(b.Games, a.Games) })
	return players
}

// Owner returns whose games these are: the one player who is in more of them than
// any other, and in at least half. A tournament or a match has no owner.
func Owner(players []Player, games int) (name string, ok bool) {
	if len(players) == 0 || 2*players[0].Games < games || len(players) > 1 && players[1].Games == players[0].Games {
		return "", false
	}
	return players[0].Name, true
}

// Side returns the colour that a player has in a game.
func (g *Game) Side(player string) (chess.Colour, bool) {
	for c, name := range g.Players {
		if player != "" && strings.EqualFold(name, player) {
			return chess.Colour(c), true
		}
	}
	return chess.White, false
}
