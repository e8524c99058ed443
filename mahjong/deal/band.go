package deal

import (
	"context"
	"fmt"
	"strings"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/hint"
)

// A Band is a range of difficulty.
type Band uint8

// The bands. [Rating.Band] draws the lines between them.
const (
	Any Band = iota
	Easy
	Medium
	Hard
)

// Bands returns Any, Easy, Medium and Hard.
func Bands() []Band { return []Band{Any, Easy, Medium, Hard} }

// String returns "any", "easy", "medium" or "hard".
func (b Band) String() string {
	if b > Hard {
		return fmt.Sprintf("Band(%d)", uint8(b))
	}
	return [...]string{"any", "easy", "medium", "hard"}[b]
}

// ParseBand reads the name of a band, in either case.
func ParseBand(s string) (Band, error) {
	for _, b := range Bands() {
		if strings.EqualFold(strings.TrimSpace(s), b.String()) {
			return b, nil
		}
	}
	return Any, fmt.Errorf("%q is not a difficulty: any, easy, medium or hard", s)
}

// A Rating is how many of 100 games on a deal are won without peeking.
type Rating int

// The least rating of each band. Like the games behind a rating, they are part of what a seed means.
const (
	leastEasy   Rating = 25
	leastMedium Rating = 3
)

// Rate plays a deal 100 times. Half the games follow [hint.Rules], which tends
// to repeat itself, and half [hint.Random], which finds out how forgiving the deal is.
func Rate(p mahjong.Position) (Rating, error) {
	var rating Rating
	for _, player := range [...]hint.Strategy{hint.Rules, hint.Random} {
		wins, err := hint.Wins(context.Background(), p, player, 50, 0)
		if err != nil {
			return 0, err
		}
		rating += Rating(wins)
	}
	return rating, nil
}

// Band is Easy from 25 wins, Medium from 3, and Hard below that.
func (r Rating) Band() Band {
	switch {
	case r >= leastEasy:
		return Easy
	case r >= leastMedium:
		return Medium
	}
	return Hard
}
