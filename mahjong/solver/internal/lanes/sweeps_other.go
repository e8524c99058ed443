//go:build !amd64 || purego

package lanes

func (b *board) sweep(work *worklist, live uint64, waits []uint64) (moved, empty uint64) {
	return b.sweepPlain(work, live, waits)
}

func (b *board) play(work *worklist, live, eager uint64) (moved, empty uint64) {
	return b.playPlain(work, live, eager)
}
