package endgame

import "github.com/petak/petak/chess"

// maxMoves bounds the legal moves with five men: three queens and a king.
const maxMoves = 3*27 + 8

// finder returns the table of a canonical material.
type finder func(Material) (*table, error)

// locate finds a position's table, its squares there, and the side to move there.
func (find finder) locate(p *chess.Position) (*table, placing, chess.Colour, error) {
	m, swapped := MaterialOf(p).canonical()
	if m == m.Swapped() {
		swapped = p.Turn() == chess.Black // which spares the DTZ a search
	}
	t, err := find(m)
	if err != nil {
		return nil, placing{}, 0, err
	}
	turn := p.Turn()
	if swapped {
		turn = turn.Other()
	}
	return t, t.placingIn(p, swapped), turn, nil
}

func (find finder) score(p *chess.Position, m metric) (code, error) {
	if p.InsufficientMaterial() {
		return 0, nil
	}
	t, at, turn, err := find.locate(p)
	if err != nil {
		return 0, err
	}
	stored, err := t.code(sectionOf(m, turn), &at)
	if err != nil || p.EnPassant() == chess.NoSquare {
		return stored, err
	}
	return find.scoreEnPassant(p, m, stored)
}

// scoreEnPassant adds the captures en passant to the score of the other moves.
func (find finder) scoreEnPassant(p *chess.Position, m metric, others code) (code, error) {
	var best code // as a rank
	var buffer [maxMoves]chess.Move
	for _, move := range p.AppendMoves(buffer[:0]) {
		c := others
		if move.IsEnPassant() {
			next := p.After(move)
			after, err := find.score(&next, m)
			if err != nil {
				return 0, err
			}
			c = m.before(after)
		}
		best = max(best, m.rank(c))
	}
	return m.rank(best), nil
}

func (find finder) wdl(p *chess.Position) (WDL, error) {
	c, err := find.score(p, wdlMetric)
	return c.wdl(), err
}

func (find finder) distance(p *chess.Position) (Result, error) {
	wdl, err := find.wdl(p)
	if err != nil || wdl == Draw {
		return Result{}, err
	}
	r := Result{WDL: wdl}
	if r.DTZ, err = find.plies(p, wdl); err != nil {
		return Result{}, err
	}
	if wdl < Draw {
		r.DTZ = -r.DTZ
	}
	if p.Occupied().Count() <= maxMateMen {
		c, err := find.score(p, mateMetric)
		if err != nil {
			return Result{}, err
		}
		r.Mate, r.HasMate = c.mate(), true
	}
	return r, nil
}

// plies returns the size of the DTZ of a position that is won or lost.
func (find finder) plies(p *chess.Position, wdl WDL) (int, error) {
	t, at, turn, err := find.locate(p)
	if err != nil {
		return 0, err
	}
	if turn == chess.Black || p.EnPassant() != chess.NoSquare {
		return find.searchPlies(p, wdl)
	}
	c, err := t.code(dtzSection, &at)
	return int(c) + zeroingPlies(wdl) - 1, err
}

// searchPlies is plies from the moves: the least of a winner's, the most of a loser's.
func (find finder) searchPlies(p *chess.Position, wdl WDL) (best int, err error) {
	var buffer [maxMoves]chess.Move
	var next chess.Position
	for _, move := range p.AppendMoves(buffer[:0]) {
		next = p.After(move)
		after, err := find.wdl(&next)
		if err != nil {
			return 0, err
		}
		if wdl > Draw && after >= Draw {
			continue
		}
		plies := zeroingPlies(after)
		if next.HalfmoveClock() != 0 {
			if plies, err = find.plies(&next, after); err != nil {
				return 0, err
			}
			plies++
		}
		if best == 0 || (plies < best) == (wdl > Draw) {
			best = plies
		}
	}
	return best, nil
}
