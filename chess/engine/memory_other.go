//go:build !linux

package engine

func affordable(mebibytes int) int { return mebibytes }

func preferHugePages([]bucket) {}
