package engine

import (
	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/nnue"
)

// evaluate returns the worth of a quiet position to the side to move.
func (w *worker) evaluate(n *node) int {
	var score int
	if w.network != nil {
		score = w.network.Evaluate(n.acc, &n.survey, int(n.pos.Turn()), n.pos.Occupied().Count())
	} else {
		score = classical(&n.pos)
	}
	if w.handicap != nil {
		score += w.misjudgement(&n.pos)
	}
	// An advantage fades as the fifty-move limit nears, which urges progress.
	score = score * (fadePlies - min(n.pos.HalfmoveClock(), 100)) / fadePlies
	n.correction = w.correctionFor(n)
	return clamp(score+n.correction, -mostEvaluation, mostEvaluation)
}

// observe works out all that the evaluation needs of a new node.
func (w *worker) observe(n *node) {
	if w.network != nil {
		w.accumulate(n)
	}
	p := &n.pos
	var b nnue.Board
	for t := range b.Types {
		b.Types[t] = uint64(p.ByType(chess.PieceType(t)))
	}
	b.Colours[0], b.Colours[1] = uint64(p.ByColour(chess.White)), uint64(p.ByColour(chess.Black))
	n.survey.Take(&b)
}

// threats returns the squares that the other side attacks.
func (n *node) threats() chess.Bitboard { return chess.Bitboard(n.survey.ByAny[n.pos.Turn().Other()]) }

// cheaperAttacks returns, for each type of one side's pieces, the squares that a
// cheaper piece of the other side attacks.
func (n *node) cheaperAttacks(c chess.Colour) [8]chess.Bitboard {
	s, them := &n.survey, c.Other()&1
	pawns := chess.Bitboard(s.ByPawns[them])
	minors := pawns | chess.Bitboard(s.ByMinors[them])
	return [8]chess.Bitboard{chess.Knight: pawns, chess.Bishop: pawns, chess.Rook: minors, chess.Queen: minors | chess.Bitboard(s.ByRooks[them])}
}

// endangered reports whether a cheaper piece attacks one of a side's.
func (n *node) endangered(c chess.Colour) bool {
	p, by := &n.pos, n.cheaperAttacks(c)
	return p.ByColour(c)&(by[chess.Knight]&(p.ByType(chess.Knight)|p.ByType(chess.Bishop))|
		by[chess.Rook]&p.ByType(chess.Rook)|by[chess.Queen]&p.ByType(chess.Queen)) != 0
}

func viewOf(p *chess.Position, c chess.Colour) nnue.View {
	return nnue.NewView(uint8(c), uint8(p.King(c)))
}

// accumulate works out a node's accumulators, from its parent's where it can.
func (w *worker) accumulate(n *node) {
	before, m, acc := &n.parent.pos, n.move, &w.accumulators[n.ply]
	switch n.acc = acc; {
	case n.ply == 0 || m.IsCastling():
		refresh(w.network, acc, &n.pos, chess.White)
		refresh(w.network, acc, &n.pos, chess.Black)
		return
	case m == chess.NoMove:
		n.acc = n.parent.acc
		return
	}
	white, black, taken := viewOf(&n.pos, chess.White), viewOf(&n.pos, chess.Black), m.CaptureSquare()
	// An empty square adds nothing, so a move without a victim takes no branch.
	to, from, victim := feature(&n.pos, m.To()), feature(before, m.From()), feature(before, taken)
	var c nnue.Change
	c[0].To, c[0].From, c[0].Victim = white.See(to), white.See(from), white.See(victim)
	c[1].To, c[1].From, c[1].Victim = black.See(to), black.See(from), black.See(victim)
	w.network.Update(acc, n.parent.acc, &c)
	if mover := before.Turn(); viewOf(&n.pos, mover) != viewOf(before, mover) {
		refresh(w.network, acc, &n.pos, mover)
	}
}

func feature(p *chess.Position, s chess.Square) nnue.Feature {
	return nnue.NewFeature(uint8(p.PieceAt(s)), uint8(s))
}

func refresh(network *nnue.Network, acc *[2]nnue.Row, p *chess.Position, c chess.Colour) {
	features, view := make([]nnue.Feature, 0, 32), viewOf(p, c)
	for b := p.Occupied(); b != 0; b &= b - 1 {
		features = append(features, view.See(feature(p, b.First())))
	}
	network.Refresh(&acc[c&1], features)
}
