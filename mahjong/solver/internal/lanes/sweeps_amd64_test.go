//go:build !purego

package lanes

import (
	"slices"
	"testing"
	"unsafe"
)

func TestOffsetsThatTheKernelsAssume(t *testing.T) {
	var c cell
	var q quad
	got := []uintptr{
		unsafe.Offsetof(c.gone), unsafe.Offsetof(c.above), unsafe.Offsetof(c.left), unsafe.Offsetof(c.right), unsafe.Sizeof(c),
		unsafe.Offsetof(q.tiles), unsafe.Offsetof(q.last), unsafe.Offsetof(q.allow), unsafe.Offsetof(q.decided), unsafe.Offsetof(q.prefer), unsafe.Sizeof(q),
	}
	if want := []uintptr{0, 8, 16, 24, 32, 0, 128, 160, 184, 192, 256}; !slices.Equal(got, want) {
		t.Errorf("offsets %v, but tools/mahjong-sweeps has %v", got, want)
	}
}
