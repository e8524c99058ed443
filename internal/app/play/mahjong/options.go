package mahjong

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/layoutfile"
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
	// Layout is a built-in name, or with a File the name or number of one of its layouts.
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

	// Position is played instead of a deal: a file of lines of faces, of which
	// the first is taken, a matrix file or a game's record. Unseen faces are
	// drawn with Deal as the seed. A fault in it is a [*PositionError].
	Position []byte `json:"position,omitzero"`
}

func newGame(ctx context.Context, _ *play.Library, o Options) (play.Opening, error) {
	layout, err := o.layout()
	if err != nil {
		return play.Opening{}, err
	}
	number := 1 + rand.Uint64N(randomDeals)
	if o.Deal != nil {
		number = *o.Deal
	}
	if o.Position != nil {
		p, err := readPosition(o.Position, layout)
		if err == nil {
			p, err = playable(p, number)
		}
		if err != nil {
			return play.Opening{}, &PositionError{err}
		}
		return play.Opening{Start: startAt(p)}, nil
	}
	s, err := o.deal(ctx, layout, number)
	return play.Opening{Start: s}, err
}

func (o Options) deal(ctx context.Context, layout *mahjong.Layout, number uint64) (start, error) {
	band, err := deal.ParseBand(cmp.Or(o.Difficulty, deal.Any.String()))
	if err != nil {
		return start{}, err
	}
	if o.Unchecked {
		if band != deal.Any {
			return start{}, errors.New("only a winnable deal has a difficulty")
		}
		s := startAt(mahjong.Shuffle(layout, number))
		s.Deal, s.Difficulty = &number, unchecked
		return s, nil
	}
	ctx, cancel := context.WithTimeout(ctx, dealTime)
	defer cancel()
	dealt, err := (&deal.Dealer{Band: band}).Deal(ctx, layout, number)
	if err != nil {
		return start{}, inTime(err)
	}
	s := startAt(dealt.Position)
	if s.Deal = &number; band != deal.Any {
		s.Difficulty = band.String()
	}
	return s, nil
}

func (o Options) layout() (*mahjong.Layout, error) {
	if o.File != nil {
		file, err := o.readFile()
		if err != nil {
			return nil, err
		}
		return file.Choose(o.Layout)
	}
	if o.Layout == "" {
		return mahjong.Turtle(), nil
	}
	if layout, ok := mahjong.LayoutNamed(o.Layout); ok {
		return layout, nil
	}
	return nil, fmt.Errorf("%s is not a layout (%s)", textfile.Quote(o.Layout), strings.Join(mahjong.LayoutNames(), ", "))
}

func (o Options) readFile() (*layoutfile.File, error) {
	name := path.Base(strings.ReplaceAll(cmp.Or(o.FileName, "layout"), `\`, "/"))
	return layoutfile.Read(bytes.NewReader(o.File), strings.TrimSuffix(name, path.Ext(name)))
}
