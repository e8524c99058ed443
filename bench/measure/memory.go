//go:build unix

package measure

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// watchMemory returns a function that gives the peak resident bytes of a
// process once it has ended.
//
// Linux's figure at exit is never less than what the parent held when it
// started the child, so there the child's own high-water mark is read while it
// runs. That can miss its last few milliseconds.
func watchMemory(pid int) (peak func(*os.ProcessState) int64) {
	ended, last := make(chan struct{}), make(chan int64)
	go func() {
		var mark int64
		for ticks := time.Tick(5 * time.Millisecond); ; {
			select {
			case <-ticks:
				mark = max(mark, highWaterMark(pid))
			case <-ended:
				last <- mark
				return
			}
		}
	}()
	return func(state *os.ProcessState) int64 {
		close(ended)
		if mark := <-last; mark > 0 {
			return mark
		}
		atExit := int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
		if runtime.GOOS == "darwin" {
			return atExit
		}
		return atExit << 10
	}
}

// highWaterMark is 0 where there is no /proc, or no longer such a process.
func highWaterMark(pid int) int64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int64
	_, _ = fmt.Sscan(line, &kibibytes)
	return kibibytes << 10
}
