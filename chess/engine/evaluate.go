package engine

import (
	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/nnue"
)

// evaluate returns the worth of a quiet position to the side to move.
func (w *worker) evaluate(n *node) int {
	var score int
	if us := n.pos.Turn(); w.network != nil {
		score = w.network.Evaluate(w.accumulator(n, us), w.accumulator(n, us.Other()), n.pos.Occupied().Count())
	} else {
		score = classical(&n.pos)
	}
	if w.handicap != nil {
		score += w.misjudgement(&n.pos)
	}
	// An advantage fades as the fifty-move limit nears, which urges progress.
	score = score * (256 - min(n.pos.HalfmoveClock(), 100)) / 256
	return clamp(score+w.correctionFor(&n.pos), 1-decisive, decisive-1)
}

func viewOf(p *chess.Position, c chess.Colour) nnue.View {
	return nnue.NewView(uint8(c), uint8(p.King(c)))
}

// accumulator returns one side's accumulator at a node. It is worked out only on
// demand, from the parent's, since many nodes are never evaluated.
func (w *worker) accumulator(n *node, c chess.Colour) *nnue.Row {
	c &= 1
	if n.acc[c] != nil {
		return n.acc[c]
	}
	acc, view := &w.accumulators[n.ply][c], viewOf(&n.pos, c)
	before, m := &n.parent.pos, n.move
	switch {
	case n.ply == 0 || m.IsCastling() || view != viewOf(before, c):
		refresh(w.network, acc, &n.pos, view)
	case m == chess.NoMove:
		acc = w.accumulator(n.parent, c)
	default:
		to, from := feature(view, &n.pos, m.To()), feature(view, before, m.From())
		if m.IsCapture() {
			w.network.Capture(acc, w.accumulator(n.parent, c), to, from, feature(view, before, m.CaptureSquare()))
		} else {
			w.network.Move(acc, w.accumulator(n.parent, c), to, from)
		}
	}
	n.acc[c] = acc
	return acc
}

func feature(view nnue.View, p *chess.Position, s chess.Square) nnue.Feature {
	return view.Feature(uint8(p.PieceAt(s)), uint8(s))
}

func refresh(network *nnue.Network, acc *nnue.Row, p *chess.Position, view nnue.View) {
	features := make([]nnue.Feature, 0, 32)
	for b := p.Occupied(); b != 0; b &= b - 1 {
		features = append(features, feature(view, p, b.First()))
	}
	network.Refresh(acc, features)
}
