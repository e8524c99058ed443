package engine

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// affordable lowers a number of MiB to seven eighths of the machine's memory,
// since Go cannot survive a refused allocation.
func affordable(mebibytes int) int {
	var info unix.Sysinfo_t
	if unix.Sysinfo(&info) != nil {
		return mebibytes
	}
	total := uint64(info.Totalram) * uint64(info.Unit) >> 20 //nolint:unconvert // 32 bits on some targets
	return int(max(1, min(uint64(mebibytes), total-total/8)))
}

// preferHugePages spares the table's random accesses most misses of the TLB.
func preferHugePages(buckets []bucket) {
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), len(buckets)*bucketBytes)
	_ = unix.Madvise(bytes, unix.MADV_HUGEPAGE) // only advice
}
