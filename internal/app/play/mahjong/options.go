package mahjong

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/mahjongfile"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
)

const (
	// randomDeals keeps a chosen number short enough to tell a friend.
	randomDeals = 999_999
	// dealTime bounds the search for a deal, which takes milliseconds on the usual layouts.
	dealTime = 30 * time.Second
)

// Options are the choices for a new game. The zero value is a random Turtle
// that can be won.
type Options struct {
	// Layout is the name of a built-in or a kept layout, or with a File the name or number of one of its layouts.
	Layout string `json:"layout,omitempty"`
	// File is another program's layout file. FileName names a layout that the file does not.
	File     []byte `json:"file,omitzero"`
	FileName string `json:"fileName,omitempty"`

	// Deal is the deal's number, which is its seed in package deal; nil for a random one.
	Deal *uint64 `json:"deal,omitempty"`
	// Difficulty is "easy", "medium", "hard", or "any" or "" for any.
	Difficulty string `json:"difficulty,omitempty"`
	// Unchecked keeps the first shuffle, which may not be winnable.
	Unchecked bool `json:"unchecked,omitempty"`

	// Daily is a date, such as "2027-01-31", whose deal is played whatever else is chosen.
	Daily string `json:"daily,omitempty"`
	// Puzzle asks for the puzzle whose number is Deal, which brings its own layout.
	Puzzle bool `json:"puzzle,omitempty"`

	// Position is played instead of a deal: the first of a file, in any form
	// that package mahjongfile reads. Unseen faces are
	// drawn with Deal as the seed. A fault in it is a [*PositionError].
	Position []byte `json:"position,omitzero"`
}

// PositionError tells a fault in [Options].Position from one in the layout's file.
type PositionError struct{ Err error }

func (e *PositionError) Error() string { return e.Err.Error() }
func (e *PositionError) Unwrap() error { return e.Err }

func newGame(ctx context.Context, l *play.Library, o Options) (play.Opening, error) {
	ctx, cancel := context.WithTimeout(ctx, dealTime)
	defer cancel()
	number := 1 + rand.Uint64N(randomDeals)
	if o.Deal != nil {
		number = *o.Deal
	}
	s, err := o.start(ctx, l, number)
	return play.Opening{Start: s}, inTime(err)
}

func (o Options) start(ctx context.Context, l *play.Library, number uint64) (start, error) {
	switch {
	case o.Daily != "":
		layout, number, err := parseDay(o.Daily)
		if err != nil {
			return start{}, err
		}
		dealt, err := deal.New(ctx, layout, number)
		return numbered(dealt.Position, number, dailyDeal, err)
	case o.Puzzle:
		puzzle, err := deal.NewPuzzle(ctx, number)
		return numbered(puzzle.Position, number, puzzleDeal, err)
	}
	layout, err := o.layout(l)
	if err != nil {
		return start{}, err
	}
	if o.Position != nil {
		p, err := readPosition(o.Position, layout, number)
		if err != nil {
			return start{}, &PositionError{err}
		}
		return startAt(p), nil
	}
	s, err := o.deal(ctx, layout, number)
	if err == nil && !builtIn(asSaved(layout)) {
		_, err = keep(l, layout)
	}
	return s, err
}

// numbered returns the start of a position that was just dealt.
func numbered(p mahjong.Position, number uint64, difficulty string, err error) (start, error) {
	if err != nil {
		return start{}, err
	}
	s := startAt(p)
	s.Deal, s.Difficulty = &number, difficulty
	return s, nil
}

func (o Options) deal(ctx context.Context, layout *mahjong.Layout, number uint64) (start, error) {
	band, err := deal.ParseBand(cmp.Or(o.Difficulty, deal.Any.String()))
	switch {
	case err != nil:
		return start{}, err
	case o.Unchecked && band != deal.Any:
		return start{}, words.Errorf("only a winnable deal has a difficulty")
	case o.Unchecked:
		return numbered(mahjong.Shuffle(layout, number), number, unchecked, nil)
	}
	dealt, err := (&deal.Dealer{Band: band}).Deal(ctx, layout, number)
	switch {
	case errors.Is(err, deal.ErrUnclearable):
		return start{}, words.Errorf("no deal is winnable: these slots cannot be cleared in pairs, whatever the faces")
	case errors.Is(err, deal.ErrBand):
		return start{}, words.Errorf("this layout has next to no %s deals; choose another difficulty", bandName(band.String()))
	case band == deal.Any:
		return numbered(dealt.Position, number, "", err)
	}
	return numbered(dealt.Position, number, band.String(), err)
}

func (o Options) layout(l *play.Library) (*mahjong.Layout, error) {
	if o.File != nil {
		file, err := File{o.FileName, o.File}.read()
		if err != nil {
			return nil, err
		}
		return file.Choose(o.Layout)
	}
	if layout, ok := mahjong.LayoutNamed(cmp.Or(o.Layout, "turtle")); ok {
		return layout, nil
	}
	if layout := KeptNamed(l, o.Layout); layout != nil {
		return layout, nil
	}
	return nil, words.Errorf("%s is not a layout (%s)", textfile.Quote(o.Layout), strings.Join(mahjong.LayoutNames(), ", "))
}

// readPosition returns the first position of a file, with a face for every tile.
func readPosition(file []byte, layout *mahjong.Layout, seed uint64) (mahjong.Position, error) {
	p, err := mahjongfile.First(bytes.NewReader(file), layout)
	switch {
	case err != nil:
		return p, err
	case p.Remaining() == 0:
		return p, words.Errorf("the position has no tiles left")
	case p.HasUnseen():
		return p.DrawUnseen(seed)
	}
	return p, nil
}
