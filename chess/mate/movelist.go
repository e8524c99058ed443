package mate

import "github.com/petak/petak/chess"

// A moveList hands out moves from the highest score down. It selects rather
// than sorts, because most nodes are settled by their first few moves.
type moveList struct {
	size, taken int
	moves       [chess.MaxMoves]chess.Move
	scores      [chess.MaxMoves]int32
}

func (l *moveList) generate(p *chess.Position) {
	l.size, l.taken = len(p.AppendMoves(l.moves[:0])), 0
}

// next returns the best move not yet taken, or NoMove.
func (l *moveList) next() chess.Move {
	if l.taken == l.size {
		return chess.NoMove
	}
	scores, moves := l.scores[l.taken:l.size], l.moves[l.taken:l.size]
	best, most := 0, scores[0]
	for i, score := range scores {
		if score > most {
			best, most = i, score
		}
	}
	m := moves[best]
	moves[best], scores[best] = moves[0], scores[0]
	l.taken++
	return m
}
