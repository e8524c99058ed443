//go:build !amd64 || purego

package prefetch

import "sync/atomic"

// Word does nothing on this processor.
func Word(*atomic.Uint64) {}
