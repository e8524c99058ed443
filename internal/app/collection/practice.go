package collection

import (
	"slices"
	"strings"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
)

// decks has a document for each player, with their puzzles.
var decks = store.Folder[Deck]{Name: "chess-puzzles", Version: 1}

const day = 24 * time.Hour

// intervals are the waits after each success in a row. A puzzle that is solved
// after the last of them is known.
var intervals = [...]time.Duration{1 * day, 3 * day, 7 * day, 21 * day}

// afterFailure is long enough for the answer to be recalled and not repeated.
const afterFailure = 10 * time.Minute

// Deck is the puzzles from a player's games, in the order of finding.
type Deck struct {
	Cards []Card `json:"cards"`
	// Games has the keys of those that have given their puzzles, or had none.
	Games map[string]bool `json:"games"`
}

// Has reports whether a game's puzzles are in the deck.
func (d *Deck) Has(g *Game) bool { return len(d.Games) > 0 && d.Games[g.key.document("")] }

// Card is a puzzle, with when it is to be asked.
type Card struct {
	FEN      string `json:"fen"`            // in Shredder's form for Chess960
	Solution string `json:"solution"`       // as UCI writes moves, between spaces
	Last     string `json:"last,omitempty"` // the move before, as UCI writes it
	Wins     bool   `json:"wins"`
	// Error is the move of the game that the puzzle comes from, such as "12... Qxb2??".
	// It Missed the solution, or else allowed it.
	Error  string `json:"error"`
	Missed bool   `json:"missed"`
	Game   string `json:"game"` // its players and its date

	Streak int       `json:"streak"` // successes since the last failure
	Due    time.Time `json:"due,omitzero"`
}

// Known reports whether the puzzle need not be asked again.
func (c *Card) Known() bool { return c.Streak > len(intervals) }

// Line returns the position and the solution.
func (c *Card) Line() (chess.Position, []chess.Move, error) {
	pos, err := chess.ParseFEN(c.FEN)
	if err != nil {
		return pos, nil, err
	}
	moves, err := readLine(pos, c.Solution)
	return pos, moves, err
}

// Blame returns the ply of the error from which a puzzle comes, and false if no
// side that owns accepts has erred there. A missed solution comes before an allowed one.
func Blame(p *review.Puzzle, owns func(chess.Colour) bool) (ply int, ok bool) {
	if p.Missed && owns(p.Position.Turn()) {
		return p.Ply, true
	}
	return p.Ply - 1, p.Allowed && owns(p.Position.Turn().Other())
}

// Cards returns a game's puzzles that come from a player's errors, or with ""
// from anyone's.
func Cards(g *Game, v Verdict, player string) (cards []Card) {
	side, plays := g.Side(player)
	date, _, _ := strings.Cut(g.Date, " ")
	title := strings.Trim(g.Players[chess.White]+" – "+g.Players[chess.Black]+", "+date, " –,")
	for _, p := range v.Puzzles {
		ply, ok := Blame(&p, func(c chess.Colour) bool { return player == "" || plays && c == side })
		if !ok {
			continue
		}
		card := Card{
			FEN: PortableFEN(&p.Position), Solution: writeLine(p.Position, p.Solution), Wins: p.Wins,
			Error: v.Moves[ply].String(), Missed: ply == p.Ply, Game: title,
		}
		if p.Ply > 0 {
			card.Last = v.Moves[p.Ply-1].Move.String()
		}
		cards = append(cards, card)
	}
	return cards
}

// PortableFEN returns a FEN that reads back the same without a word of Chess960.
func PortableFEN(pos *chess.Position) string {
	if pos.Chess960() {
		return pos.ShredderFEN()
	}
	return pos.FEN()
}

// ReadDeck returns the puzzles that are kept under a name.
func ReadDeck(s *store.Store, name string) (Deck, error) {
	deck, _, err := decks.Get(s, name)
	return deck, err
}

// AddCards adds those puzzles of a game that a deck lacks. They are due at once.
func AddCards(s *store.Store, name string, g *Game, cards []Card) error {
	return decks.Update(s, name, func(deck *Deck, _ bool) error {
		if deck.Games == nil {
			deck.Games = map[string]bool{}
		}
		deck.Games[g.key.document("")] = true
		for _, card := range cards {
			if deck.Find(card.FEN) == nil {
				deck.Cards = append(deck.Cards, card)
			}
		}
		return nil
	})
}

// Find returns the puzzle of a position, or nil.
func (d *Deck) Find(fen string) *Card {
	if i := slices.IndexFunc(d.Cards, func(c Card) bool { return c.FEN == fen }); i >= 0 {
		return &d.Cards[i]
	}
	return nil
}

// Next returns the puzzle that is due first, or nil if all are known. One that
// has come back goes before those that were never asked.
func (d *Deck) Next(now time.Time) *Card {
	var next *Card
	when := func(c *Card) time.Time {
		if c.Due.IsZero() {
			return now
		}
		return c.Due
	}
	for i := range d.Cards {
		if card := &d.Cards[i]; !card.Known() && (next == nil || when(card).Before(when(next))) {
			next = card
		}
	}
	return next
}

// Grade records an attempt at a puzzle, and returns its card. A success counts only
// if the puzzle is due, so neither a second try nor a second tab can hurry it along.
func Grade(s *store.Store, name, fen string, solved bool, now time.Time) (graded Card, err error) {
	err = decks.Update(s, name, func(deck *Deck, _ bool) error {
		card := deck.Find(fen)
		switch {
		case card == nil:
			return words.Errorf("the collection has changed; reload the page")
		case !solved:
			card.Streak, card.Due = 0, now.Add(afterFailure)
		case !card.Due.After(now):
			card.Due = now.Add(intervals[min(card.Streak, len(intervals)-1)])
			card.Streak++
		}
		graded = *card
		return nil
	})
	return graded, err
}
