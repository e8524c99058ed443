//go:build !unix && !windows

package uci

import "syscall"

func ownGroup() *syscall.SysProcAttr { return nil }
