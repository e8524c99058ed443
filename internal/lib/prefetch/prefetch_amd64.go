//go:build !purego

package prefetch

import "sync/atomic"

// Word starts loading the cache line that holds p.
//
//go:noescape
func Word(p *atomic.Uint64)
