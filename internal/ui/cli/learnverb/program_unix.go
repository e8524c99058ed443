//go:build unix

package learnverb

import (
	"os/exec"
	"syscall"
)

// separate gives a program a process group of its own, so that Ctrl-C does not
// look like its crash, and kill reaches what "go run" or a script started.
func separate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func kill(cmd *exec.Cmd) { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
