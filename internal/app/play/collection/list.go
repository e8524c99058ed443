package collection

import (
	"context"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/opening"
	"github.com/petak/petak/internal/app/collection"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

// pageSize is the rows of one answer to [List].
const pageSize = 50

// Selection is some games of a collection.
type Selection struct {
	Name   string            `json:"name"`
	Filter collection.Filter `json:"filter"`
	// FEN, unless empty, takes only the games that reach a position.
	FEN string `json:"fen,omitempty"`
}

// selected returns a selection's collection, and its games in the order of the file.
func (s Selection) selected(ctx context.Context, l *play.Library) (c opened, games []int, err error) {
	if c, err = open(ctx, l, s.Name); err != nil {
		return c, nil, err
	}
	if s.FEN == "" {
		return c, c.Find(s.Filter, c.player, nil), nil
	}
	pos, err := chess.ParseFEN(s.FEN)
	return c, c.Find(s.Filter, c.player, &pos), err
}

// ListRequest asks for one page of a selection, in the order of a column.
type ListRequest struct {
	Selection  Selection `json:"selection"`
	Column     string    `json:"column"`
	Descending bool      `json:"descending"`
	Page       int       `json:"page"` // from 0
}

// Listing is one page of games.
type Listing struct {
	Total int   `json:"total"`
	Page  int   `json:"page"`
	Pages int   `json:"pages"`
	Rows  []Row `json:"rows"`
}

// Row is a game in a list. Pairs hold White's and then Black's.
type Row struct {
	Number  int             `json:"number"`
	Players [2]string       `json:"players"`
	Ratings [2]int          `json:"ratings"`
	Event   string          `json:"event"`
	Date    string          `json:"date"`
	Result  string          `json:"result"`
	Outcome string          `json:"outcome,omitempty" ts:"\"won\" | \"lost\""` // for the user
	Moves   int             `json:"moves"`
	Opening opening.Opening `json:"opening"`
	// Accuracy is the user's, in a game of theirs that is reviewed.
	Accuracy *float64 `json:"accuracy,omitempty"`
}

func list(ctx context.Context, l *play.Library, request ListRequest) (Listing, error) {
	c, games, err := request.Selection.selected(ctx, l)
	if err != nil {
		return Listing{}, err
	}
	c.Sort(games, request.Column, request.Descending)
	listing := Listing{Total: len(games), Pages: max((len(games)+pageSize-1)/pageSize, 1), Rows: []Row{}}
	listing.Page = max(0, min(request.Page, listing.Pages-1))
	games = games[listing.Page*pageSize:]
	for _, number := range games[:min(len(games), pageSize)] {
		listing.Rows = append(listing.Rows, c.row(l, number))
	}
	return listing, nil
}

func (c opened) row(l *play.Library, number int) Row {
	g := &c.Games[number]
	row := Row{
		Number: number, Players: g.Players, Ratings: g.Ratings, Event: g.Event,
		Result: g.Result.String(), Moves: (g.Plies + 1) / 2, Opening: g.Opening,
	}
	row.Date, _, _ = strings.Cut(g.Date, " ")
	side, plays := g.Side(c.player)
	if !plays {
		return row
	}
	if winner, decided := g.Result.Winner(); decided && winner == side {
		row.Outcome = "won"
	} else if decided {
		row.Outcome = "lost"
	}
	if sides, reviewed := collection.Sides(l.Store(), method(l), g); reviewed {
		row.Accuracy = &sides[side].Accuracy
	}
	return row
}

// GameRequest names a game of a collection.
type GameRequest struct {
	Name   string `json:"name"`
	Number int    `json:"number"`
	// FEN, unless empty, is the position at which to open it.
	FEN string `json:"fen,omitempty"`
}

// Taken is the options with which the game of chess opens a game of a collection.
type Taken struct {
	File   []byte `json:"file"`
	Bottom string `json:"bottom"`
	Show   *int   `json:"show,omitempty"`
}

func take(ctx context.Context, l *play.Library, request GameRequest) (Taken, error) {
	c, err := open(ctx, l, request.Name)
	if err != nil {
		return Taken{}, err
	}
	if request.Number < 0 || request.Number >= len(c.Games) {
		return Taken{}, words.Errorf("the collection has changed; reload the page")
	}
	side, _ := c.Games[request.Number].Side(c.player)
	taken := Taken{File: []byte(c.Text(request.Number)), Bottom: strings.ToLower(side.String())}
	if request.FEN == "" {
		return taken, nil
	}
	pos, err := chess.ParseFEN(request.FEN)
	if ply, reached := c.Reaches(request.Number, pos); reached {
		taken.Show = &ply
	}
	return taken, err
}

// Explored is what became of the games that reach a position.
type Explored struct {
	Tally opening.Tally  `json:"tally"`
	Moves []ExploredMove `json:"moves"`
}

// ExploredMove is a move with the games in which it was played.
type ExploredMove struct {
	SAN     string          `json:"san"`
	Tally   opening.Tally   `json:"tally"`
	Opening opening.Opening `json:"opening"`
}

func explore(ctx context.Context, l *play.Library, s Selection) (Explored, error) {
	c, err := open(ctx, l, s.Name)
	if err != nil {
		return Explored{}, err
	}
	pos, err := chess.ParseFEN(s.FEN)
	if err != nil {
		return Explored{}, err
	}
	stats := c.Explore(s.Filter, c.player, pos)
	explored := Explored{Tally: stats.Tally, Moves: []ExploredMove{}}
	for _, m := range stats.Moves {
		name, _ := opening.At(pos.After(m.Move))
		explored.Moves = append(explored.Moves, ExploredMove{pos.SAN(m.Move), m.Tally, name})
	}
	return explored, nil
}
