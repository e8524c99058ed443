package chess

import (
	"errors"
	"fmt"
	"time"

	"github.com/petak/petak/chess"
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

// clocks is both sides' time. The zero value is no clocks, which never run.
type clocks struct {
	*control
	// left is what each side had when a ply began. It runs on through the moves
	// that were taken back, so undo and redo restore the times.
	left  [][2]time.Duration
	since time.Duration // when the present ply began
	ended time.Duration // when the last saved move was made, which stops them if it ends the game
}

func newClocks(c *control) (clocks, error) {
	switch {
	case c == nil:
		return clocks{}, nil
	case c.Seconds < 1 || c.Seconds > maxSeconds:
		return clocks{}, errors.New("a clock starts with at least a second, and at most 24 hours")
	case c.Increment < 0 || c.Increment > maxIncrement:
		return clocks{}, errors.New("the increment is from 0 seconds to an hour")
	}
	each := time.Duration(c.Seconds) * time.Second
	return clocks{control: c, left: [][2]time.Duration{{each, each}}}, nil
}

func (c *clocks) runAt(ply int) bool { return c.control != nil && ply >= c.After }

func (c *clocks) increment() time.Duration { return time.Duration(c.Increment) * time.Second }

// read returns the times left at a moment of the present ply.
func (c *clocks) read(ply int, turn chess.Colour, now time.Duration) [2]time.Duration {
	left := c.left[ply]
	if c.runAt(ply) {
		left[turn] = max(0, left[turn]-max(0, now-c.since))
	}
	return left
}

// deadline returns the moment at which the side to move runs out of time.
func (c *clocks) deadline(ply int, turn chess.Colour) time.Duration {
	return c.since + c.left[ply][turn]
}

// press ends the present ply.
func (c *clocks) press(ply int, turn chess.Colour, now time.Duration) {
	if c.control == nil {
		return
	}
	left := c.read(ply, turn, now)
	if c.runAt(ply) {
		left[turn] += c.increment()
	}
	if ply+1 == len(c.left) {
		c.left = append(c.left, left)
	}
	c.left[ply+1], c.since = left, now
}
