package collection

import (
	"cmp"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/opening"
)

// Filter chooses among games. The zero value takes them all.
type Filter struct {
	// Words must each be part of a name, the event, the date or the opening.
	Words string `json:"words,omitempty"`
	// Colour is "white" or "black", for the player's games with that colour.
	Colour string `json:"colour,omitempty"`
	// Result is as in PGN, or "won" or "lost" for the player.
	Result string `json:"result,omitempty"`
	// Family is an opening without its variations.
	Family string `json:"family,omitempty"`
}

// matcher returns the filter as a test of a game's number.
func (c *Collection) matcher(f Filter, player string) func(game int) bool {
	words := strings.Fields(strings.ToLower(f.Words))
	lowered := map[string]string{} // names repeat, so this spares most of the work
	lower := func(text string) string {
		low, ok := lowered[text]
		if !ok {
			low = strings.ToLower(text)
			lowered[text] = low
		}
		return low
	}
	return func(game int) bool {
		g := &c.Games[game]
		if !f.takes(g, player) {
			return false
		}
		for _, word := range words {
			has := func(text string) bool { return strings.Contains(lower(text), word) }
			if !strings.Contains(g.Date, word) &&
				!slices.ContainsFunc([]string{g.Players[0], g.Players[1], g.Opening.Name, g.Opening.ECO, g.Event}, has) {
				return false
			}
		}
		return true
	}
}

func (f *Filter) takes(g *Game, player string) bool {
	if f.Family != "" && g.Opening.Family() != f.Family {
		return false
	}
	if f.Colour == "" && f.Result == "" {
		return true
	}
	side, plays := g.Side(player)
	if f.Colour != "" && (!plays || f.Colour != colourNames[side]) {
		return false
	}
	if f.Result == "won" || f.Result == "lost" {
		winner, decided := g.Result.Winner()
		return plays && decided && (winner == side) == (f.Result == "won")
	}
	return f.Result == "" || f.Result == g.Result.String()
}

var colourNames = [2]string{"white", "black"}

// Find returns the numbers of the games that a filter takes and that reach a
// position, unless that is nil.
func (c *Collection) Find(f Filter, player string, pos *chess.Position) []int {
	var found []int
	matches := c.matcher(f, player)
	if pos == nil {
		for game := range c.Games {
			if matches(game) {
				found = append(found, game)
			}
		}
		return found
	}
	for game := range c.explorer.Games(*pos) {
		if matches(game) {
			found = append(found, game)
		}
	}
	return found
}

// Explore sums up the games that a filter takes and that reach a position.
func (c *Collection) Explore(f Filter, player string, pos chess.Position) opening.Stats {
	matches := c.matcher(f, player)
	return c.explorer.Explore(pos, func(game int) bool { return !c.Games[game].Variant && matches(game) })
}

// orders compare games by each column of a list.
var orders = map[string]func(a, b *Game) int{
	"date":    func(a, b *Game) int { return strings.Compare(a.Date, b.Date) },
	"white":   func(a, b *Game) int { return compareFolded(a.Players[chess.White], b.Players[chess.White]) },
	"black":   func(a, b *Game) int { return compareFolded(a.Players[chess.Black], b.Players[chess.Black]) },
	"result":  func(a, b *Game) int { return cmp.Compare(a.Result, b.Result) },
	"moves":   func(a, b *Game) int { return cmp.Compare(a.Plies, b.Plies) },
	"opening": func(a, b *Game) int { return strings.Compare(a.Opening.Name, b.Opening.Name) },
	"event":   func(a, b *Game) int { return compareFolded(a.Event, b.Event) },
}

// compareFolded ignores the case of ASCII letters, and allocates nothing.
func compareFolded(a, b string) int {
	for i := range min(len(a), len(b)) {
		if x, y := a[i]|0x20, b[i]|0x20; x != y {
			return cmp.Compare(x, y)
		}
	}
	return cmp.Compare(len(a), len(b))
}

// Sort orders games by a column: date, white, black, result, moves, opening or
// event. Ties, and any other column, go by the order of the file.
func (c *Collection) Sort(games []int, column string, descending bool) {
	if order := orders[column]; order != nil {
		slices.SortFunc(games, func(a, b int) int { return cmp.Or(order(&c.Games[a], &c.Games[b]), a-b) })
	}
	if descending {
		slices.Reverse(games)
	}
}
