package chess

import (
	"fmt"
	"time"

	"github.com/petak/petak/internal/app/words"
)

const (
	maxSeconds   = 24 * 60 * 60
	maxIncrement = 60 * 60
	// freePlies gives each side a first move off the clock, so that nobody
	// loses time while sitting down.
	freePlies = 2
)

// control is a time control, as a saved game holds it.
type control struct {
	Seconds   int `json:"seconds"`
	Increment int `json:"increment"`
	After     int `json:"after"` // the plies that are played before the clocks start
}

// String returns the control as players say it, in minutes and seconds: "5+3".
func (c control) String() string {
	if c.Seconds%60 != 0 {
		return fmt.Sprintf("%ds+%d", c.Seconds, c.Increment)
	}
	return fmt.Sprintf("%d+%d", c.Seconds/60, c.Increment)
}

// clocks is a time control in use. The zero value is no clocks, which never run.
// The times left belong to the moves, so undo and redo restore them.
type clocks struct {
	*control
	since time.Duration // when the present ply began
	ended time.Duration // when the last saved move was made, which stops them if it ends the game
}

func newClocks(c *control) (clocks, error) {
	switch {
	case c == nil:
		return clocks{}, nil
	case c.Seconds < 1 || c.Seconds > maxSeconds:
		return clocks{}, words.Errorf("a clock starts with at least a second, and at most 24 hours")
	case c.Increment < 0 || c.Increment > maxIncrement:
		return clocks{}, words.Errorf("the increment is from 0 seconds to an hour")
	}
	return clocks{control: c}, nil
}

func (c *clocks) runAt(ply int) bool { return c.control != nil && ply >= c.After }

func (c *clocks) increment() time.Duration { return time.Duration(c.Increment) * time.Second }

// full returns both sides' time at the start.
func (c *clocks) full() [2]time.Duration {
	each := time.Duration(c.Seconds) * time.Second
	return [2]time.Duration{each, each}
}
