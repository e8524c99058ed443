package endgame

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/petak/petak/chess"
)

// The reasons why a position has no exact result. Test for them with [errors.Is].
var (
	ErrTooManyMen = errors.New("too many men for the tables")
	ErrCastling   = errors.New("the tables hold no position with castling rights")
	ErrMissing    = errors.New("no table")
	ErrDamaged    = errors.New("damaged table")
)

var errNoPosition = errors.New("there is no position to look up")

// Prober looks positions up in tables that exist, and never builds one. Any
// number of goroutines may use it at once. Both look-ups take the halfmove
// clock to be zero; [Probe] and [Moves] reckon with it.
type Prober interface {
	// MaxMen bounds the men, kings included, of the positions that it may know.
	MaxMen() int
	// WDL is the quick look-up, for a search.
	WDL(p *chess.Position) (WDL, error)
	// Distance also finds how far off the result is.
	Distance(p *chess.Position) (Result, error)
}

// Check returns the reason why no table of up to maxMen men holds a position,
// such as [ErrTooManyMen] or [ErrCastling], or nil.
func Check(p *chess.Position, maxMen int) error {
	if p == nil || p.Occupied() == 0 {
		return errNoPosition
	}
	if men := p.Occupied().Count(); men > maxMen {
		return tooMany(men, maxMen)
	}
	if p.CastlingRights() != 0 {
		return ErrCastling
	}
	return nil
}

func checkFor(tables Prober, p *chess.Position) error {
	if tables == nil {
		return ErrMissing
	}
	return Check(p, tables.MaxMen())
}

func tooMany(men, maxMen int) error {
	return fmt.Errorf("%w: there are %d, and they go up to %d", ErrTooManyMen, men, maxMen)
}

// Probe returns the result of a position, given its own halfmove clock.
func Probe(tables Prober, p *chess.Position) (Result, error) {
	if err := checkFor(tables, p); err != nil {
		return Result{}, err
	}
	r, err := tables.Distance(p)
	return r.atClock(p.HalfmoveClock()), err
}

// Move is a legal move with its result for the side that plays it. The
// distances count the move itself.
type Move struct {
	Move chess.Move
	Result
}

// Moves returns every legal move with its result, given the position's halfmove
// clock, the best first. Playing the first again and again wins what can be won
// and resists longest in what is lost: by the distance to mate where that is
// known and the clock has room for it, and otherwise by DTZ.
func Moves(tables Prober, p *chess.Position) ([]Move, error) {
	if err := checkFor(tables, p); err != nil {
		return nil, err
	}
	var moves []Move
	for _, m := range p.Moves() {
		next := p.After(m)
		r, err := resultOfMove(tables, &next)
		if err != nil {
			return nil, err
		}
		moves = append(moves, Move{m, r.atClock(p.HalfmoveClock())})
	}
	slices.SortStableFunc(moves, func(a, b Move) int {
		queenFirst := cmp.Compare(b.Move.Promotion(), a.Move.Promotion())
		if a.WDL < Draw && a.WDL == b.WDL {
			a, b = b, a
		}
		return cmp.Or(cmp.Compare(b.WDL, a.WDL), cmp.Compare(a.length(p), b.length(p)), cmp.Compare(abs(a.Mate), abs(b.Mate)), queenFirst)
	})
	return moves, nil
}

// resultOfMove takes the position after the move.
func resultOfMove(tables Prober, next *chess.Position) (r Result, err error) {
	zeroing := next.HalfmoveClock() == 0
	if zeroing && next.Occupied().Count() > maxMateMen {
		r.WDL, err = tables.WDL(next) // which needs no file of distances
	} else {
		r, err = tables.Distance(next)
	}
	return r.before(zeroing), err
}

// length orders the moves of one WDL from the quickest end to the slowest.
func (m Move) length(p *chess.Position) int {
	next := p.After(m.Move)
	switch {
	case m.WDL == Draw:
		return 0
	case next.IsCheckmate():
		return -1
	case m.HasMate && next.HalfmoveClock()+2*abs(m.Mate) <= clockLimit:
		return abs(m.Mate)
	}
	return clockLimit + abs(m.DTZ)
}

// Chain returns a Prober that asks each of the given ones in turn, until one has
// the table. It passes over any that is nil.
func Chain(probers ...Prober) Prober {
	return chain(slices.DeleteFunc(slices.Clone(probers), func(p Prober) bool { return p == nil }))
}

type chain []Prober

func (c chain) MaxMen() (men int) {
	for _, tables := range c {
		men = max(men, tables.MaxMen())
	}
	return men
}

func (c chain) WDL(p *chess.Position) (WDL, error)         { return first(c, p, Prober.WDL) }
func (c chain) Distance(p *chess.Position) (Result, error) { return first(c, p, Prober.Distance) }

func first[T any](c chain, p *chess.Position, ask func(Prober, *chess.Position) (T, error)) (answer T, err error) {
	err = Check(p, c.MaxMen())
	if err != nil {
		return answer, err
	}
	for _, tables := range c {
		if p.Occupied().Count() > tables.MaxMen() {
			continue
		}
		if answer, err = ask(tables, p); !errors.Is(err, ErrMissing) {
			break
		}
	}
	return answer, err
}
