//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

//go:generate go run -C ../../../../tools ./mahjong-sweeps -out ../mahjong/solver/internal/lanes/sweeps_amd64.s -pkg lanes

// The AVX2 kernels take a quad's four tiles in one vector. They give bit for
// bit what sweepPlain and playPlain do. The list must not be empty.

//go:noescape
func sweepAVX2(quads *[maxGroups]quad, work worklist, live uint64, waits *uint64) (kept worklist, moved, empty uint64)

//go:noescape
func playAVX2(quads *[maxGroups]quad, work worklist, live, eager uint64) (kept worklist, moved, empty uint64)

func (b *board) sweep(work *worklist, live uint64, waits []uint64) (moved, empty uint64) {
	if !cpu.X86.HasAVX2 || *work == 0 {
		return b.sweepPlain(work, live, waits)
	}
	*work, moved, empty = sweepAVX2(&b.quads, *work, live, &waits[0])
	return moved, empty
}

func (b *board) play(work *worklist, live, eager uint64) (moved, empty uint64) {
	if !cpu.X86.HasAVX2 || *work == 0 {
		return b.playPlain(work, live, eager)
	}
	*work, moved, empty = playAVX2(&b.quads, *work, live, eager)
	return moved, empty
}
