//go:build !amd64 || purego

package chess

func fillListing() {}

func listVector(*Position, []Move, selection) int { return -1 }

func makeMove(p *Position, m Move) { makePlain(p, m) }
