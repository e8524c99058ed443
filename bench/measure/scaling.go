//go:build unix

package measure

import (
	"io"
	"testing"
)

// Scaling reports how many times longer a command takes on ten times the input.
// command returns the command for an input of some size.
func Scaling(b *testing.B, size int, command func(size int) Command) {
	b.Helper()
	var seconds [2]float64
	for i, n := range []int{size, 10 * size} {
		c := command(n)
		c.Stdout = io.Discard
		seconds[i] = c.Best(b, 2).CPU.Seconds()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seconds[1]/seconds[0], "x-time")
}
