package engine

// evaluate returns the worth of a quiet position to the side to move.
func (w *worker) evaluate(n *node) int {
	score := classical(&n.pos)
	// An advantage fades as the fifty-move limit nears, which urges progress.
	score = score * (256 - min(n.pos.HalfmoveClock(), 100)) / 256
	return clamp(score+w.correctionFor(&n.pos), 1-decisive, decisive-1)
}
