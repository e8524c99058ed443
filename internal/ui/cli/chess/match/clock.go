package match

import (
	"fmt"
	"math"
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
	if c.Base = seconds(base); found {
		c.Increment = seconds(increment)
	}
	if c.Base <= 0 || c.Increment < 0 {
		return Control{}, bad
	}
	return c, nil
}

// seconds reads a number of them, to the millisecond, or returns a negative time.
func seconds(text string) time.Duration {
	const most = 1e6
	if n, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err == nil && n >= 0 && n <= most {
		return time.Duration(math.Round(1000*n)) * time.Millisecond
	}
	return -1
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
