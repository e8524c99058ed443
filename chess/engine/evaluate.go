package engine

import (
	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/nnue"
)

// evaluate returns the worth of a quiet position to the side to move.
func (w *worker) evaluate(n *node) int {
	var score int
	if us := n.pos.Turn(); w.network != nil {
		score = w.network.Evaluate(n.acc[us&1], n.acc[us.Other()&1], n.pos.Occupied().Count())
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

// accumulate works out a node's accumulators, from its parent's where it can.
func (w *worker) accumulate(n *node) {
	if w.network == nil {
		return
	}
	before, m := &n.parent.pos, n.move
	for c := range chess.Colour(2) {
		acc, last, view := &w.accumulators[n.ply][c], n.parent.acc[c], viewOf(&n.pos, c)
		switch {
		case n.ply == 0 || m.IsCastling() || view != viewOf(before, c):
			refresh(w.network, acc, &n.pos, view)
		case m == chess.NoMove:
			acc = last
		case m.IsCapture():
			w.network.Capture(acc, last, feature(view, &n.pos, m.To()), feature(view, before, m.From()), feature(view, before, m.CaptureSquare()))
		default:
			w.network.Move(acc, last, feature(view, &n.pos, m.To()), feature(view, before, m.From()))
		}
		n.acc[c] = acc
	}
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
