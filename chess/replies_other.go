//go:build !amd64 || purego

package chess

// replyCounter holds memory that would be slow to clear for every position.
type replyCounter struct{ moves [MaxMoves]Move }

// count returns the perft of depth 2.
func (c *replyCounter) count(p *Position) int { return p.repliesTo(p.AppendMoves(c.moves[:0])) }
