// Package prefetch asks the processor for memory before it is needed. Go has no
// way to say that: an ordinary load holds up the instructions after it.
package prefetch

//go:generate go run -C ../../../tools -tags purego ./prefetch -out ../internal/lib/prefetch/prefetch_amd64.s -pkg prefetch
