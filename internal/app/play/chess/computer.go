package chess

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/opening"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

// computerMark begins the computer's own commands, so that a person's move is
// not taken for one.
const computerMark = "computer: "

const (
	// untimedThought and longestThought keep a person from waiting.
	untimedThought = 1500 * time.Millisecond
	longestThought = 6 * time.Second
	// overhead is kept back from the clock for saving the move.
	overhead = 500 * time.Millisecond
	// breath lets a person see their own move land before the reply. It takes no
	// more than one part in breathShare of the computer's time.
	breath      = 350 * time.Millisecond
	breathShare = 200
)

// The computer takes a draw when it is a pawn and a half behind, or when it is
// no better in a game that has had time to unfold.
const (
	drawNodes          = 20_000
	drawBehind         = -150
	drawLevel          = 15
	drawLevelAfterMove = 30
)

// computer is the opponent.
type computer struct {
	colour chess.Colour
	level  engine.Level // 0 if it has a rating instead
	elo    int

	// A search that was cancelled may still be ending when the next one begins.
	mu       sync.Mutex
	searcher *engine.Searcher // made at the first move, since most games are opened only to be listed
}

func newComputer(s start) (*computer, error) {
	c := &computer{level: engine.Level(s.Level), elo: s.Elo}
	switch {
	case c.elo != 0 && c.level != 0:
		return nil, words.Errorf("give the computer a level or a rating, not both")
	case c.elo != 0 && (c.elo < engine.MinElo || c.elo > engine.MaxElo):
		return nil, words.Errorf("the ratings are %d to %d, and %d is not among them", engine.MinElo, engine.MaxElo, c.elo)
	case c.elo == 0 && (c.level < engine.MinLevel || c.level > engine.MaxLevel):
		return nil, words.Errorf("the levels are %d to %d, and there is no level %d", int(engine.MinLevel), int(engine.MaxLevel), s.Level)
	}
	var err error
	c.colour, err = parseColour(s.Computer)
	return c, err
}

func (c *computer) name() words.Phrase {
	if c.elo != 0 {
		return words.Raw(fmt.Sprint("Petak ", c.elo))
	}
	return words.Say("Petak level %d", int(c.level))
}

func (c *computer) rating() int {
	if c.elo != 0 {
		return c.elo
	}
	return c.level.Elo()
}

// Auto returns the computer's move or a person's flag fall. The computer's flag
// never falls: it plans within its clock, and only a stalled machine makes it late.
func (g *game) Auto(clock time.Duration) *play.Auto {
	if !g.computerToMove() {
		if !g.timed() {
			return nil
		}
		// Whatever comes after the deadline brings the flag down.
		return &play.Auto{Due: g.deadline(), Command: "flag"}
	}
	if g.practice != nil {
		return g.perfectTurn(clock)
	}
	limits, wait := engine.Limits{Time: untimedThought}, breath
	if g.timed() {
		left := g.timesAt(clock)[g.board.Turn()]
		limits = engine.Limits{Time: longestThought, Clock: engine.Clock{Left: max(left-overhead, time.Millisecond), Increment: g.clocks.increment()}}
		wait = min(wait, left/breathShare)
	}
	board, c := g.board.Clone(), g.computer
	return &play.Auto{Due: clock + wait, Think: func(ctx context.Context) (string, error) { return c.choose(ctx, g.library, board, limits) }}
}

func (c *computer) choose(ctx context.Context, library *play.Library, board *chess.Game, limits engine.Limits) (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.searcher == nil {
		options := searcherOptions(library)
		options.Level, options.Elo, options.Book, options.Seed = c.level, c.elo, opening.NamedLines(), rand.Uint64()
		c.searcher = engine.NewSearcher(options)
	}
	found, err := c.searcher.SearchGame(ctx, board, limits)
	if err != nil {
		return "", err
	}
	if _, ok := board.Claimable(); ok && found.Score() <= 0 {
		return "draw", nil
	}
	return computerMark + board.Position().SAN(found.Move()), nil
}

// considerDraw returns nil if the computer accepts one. It takes a few
// milliseconds, since the session waits for it.
func (c *computer) considerDraw(ctx context.Context, board *chess.Game) error {
	found, err := engine.NewSearcher(engine.Options{Hash: 1}).SearchGame(ctx, board, engine.Limits{Nodes: drawNodes})
	if err != nil {
		return err
	}
	score := forSide(c.colour, forSide(board.Turn(), found.Score()))
	if score <= drawBehind || score <= drawLevel && board.Position().MoveNumber() > drawLevelAfterMove {
		return nil
	}
	return errDeclined
}
