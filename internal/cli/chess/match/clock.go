package match

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Control is a time control. The zero value is none.
type Control struct {
	Moves           int // after which Base is added again; 0 for never
	Base, Increment time.Duration
}

// ParseControl reads seconds as PGN's TimeControl tag has them: "60", "2+0.02" or "40/300".
func ParseControl(text string) (c Control, err error) {
	bad := fmt.Errorf("%q is not a clock: give seconds, as in 60, 2+0.02 or 40/300", text)
	if moves, rest, found := strings.Cut(text, "/"); found {
		if c.Moves, err = strconv.Atoi(moves); err != nil || c.Moves < 1 {
			return Control{}, bad
		}
		text = rest
	}
	base, increment, found := strings.Cut(text, "+")
	if c.Base, err = time.ParseDuration(base + "s"); err != nil || c.Base <= 0 {
		return Control{}, bad
	}
	if found {
		if c.Increment, err = time.ParseDuration(increment + "s"); err != nil || c.Increment < 0 {
			return Control{}, bad
		}
	}
	return c, nil
}

// String returns what ParseControl reads, or PGN's "-" for no control.
func (c Control) String() string {
	if c.Base == 0 {
		return "-"
	}
	text := strconv.FormatFloat(c.Base.Seconds(), 'f', -1, 64)
	if c.Moves > 0 {
		text = strconv.Itoa(c.Moves) + "/" + text
	}
	if c.Increment > 0 {
		text += "+" + strconv.FormatFloat(c.Increment.Seconds(), 'f', -1, 64)
	}
	return text
}
