package chess

import (
	"fmt"
	"time"

	rules "github.com/petak/petak/chess"
	"github.com/petak/petak/internal/ui/tui"
)

// Below shortTime a clock shows tenths.
const shortTime, tenth = 10 * time.Second, time.Second / 10

// timeLeft returns a side's time. The game must have clocks.
func (g *game) timeLeft(side int) time.Duration {
	return time.Duration(g.view.Clocks.At(rules.Colour(side), g.table.Clock().Milliseconds())) * time.Millisecond
}

func clockFace(left time.Duration) string {
	if left < shortTime {
		return fmt.Sprintf("%s.%d", tui.ClockFace(left), int(left%time.Second/tenth))
	}
	return tui.ClockFace(left)
}
