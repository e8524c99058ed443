package mate

import (
	"cmp"
	"slices"

	"github.com/petak/petak/chess"
)

// The mate search is an AND/OR tree. The attacker needs one move that works,
// and the defender one that refutes; nothing is pruned on a guess. All of its
// speed is in trying the right move first, and in not asking twice.

// A try is a first move, with the nodes that its last refutation took.
type try struct {
	move   chess.Move
	effort int64
}

func newTries(pos *chess.Position) (tries []try) {
	for _, m := range pos.Moves() {
		tries = append(tries, try{move: m})
	}
	return tries
}

// findKey returns a first move that mates in n, given that none mates sooner.
// The moves that were hardest to refute with a move less come first.
func (s *Solver) findKey(tries []try, n int) chess.Move {
	if n == 1 {
		return s.net.mateInOne(&s.frames[0].pos)
	}
	slices.SortStableFunc(tries, func(a, b try) int { return cmp.Compare(b.effort, a.effort) })
	for i, t := range tries {
		before := s.nodes
		s.play(0, t.move)
		if !s.defend(1, n-1) {
			return t.move
		}
		tries[i].effort = s.nodes - before
	}
	return chess.NoMove
}

// attack returns a move that mates within n, or NoMove. It looks for the
// shorter mates first, since most defences lose sooner than they need to.
func (s *Solver) attack(ply, n int) chess.Move {
	pos := &s.frames[ply].pos
	if n == 1 {
		return s.net.mateInOne(pos)
	}
	known := s.table.find(pos.Hash())
	if known.mates != 0 && int(known.mates) <= n {
		return known.move
	}
	if int(known.refuted) >= n || known.mates != 0 {
		return chess.NoMove
	}
	for int(known.refuted) < n && known.mates == 0 {
		depth, found := known.refuted+1, false
		if depth == 1 {
			known.move = s.net.mateInOne(pos)
			found = known.move != chess.NoMove
		} else {
			known.move, found = s.tryAttacks(ply, int(depth), known.move)
		}
		if s.stopped() {
			return chess.NoMove
		}
		if found {
			known.mates = depth
		} else {
			known.refuted = depth
		}
	}
	s.table.store(known)
	if known.mates == 0 {
		return chess.NoMove
	}
	return known.move
}

// tryAttacks returns a move that mates in n, or else the one that was hardest to refute.
func (s *Solver) tryAttacks(ply, n int, first chess.Move) (best chess.Move, mates bool) {
	f := &s.frames[ply]
	f.list.generate(&f.pos)
	s.orderAttacks(f, first)
	var hardest int64
	for m := f.list.next(); m != chess.NoMove; m = f.list.next() {
		before := s.nodes
		s.play(ply, m)
		if !s.defend(ply+1, n-1) {
			f.remember(m)
			mates := &s.history[m.From()][m.To()]
			*mates = min(*mates+int32(n*n), maxHistory)
			return m, true
		}
		if s.err != nil {
			break
		}
		if effort := s.nodes - before; effort > hardest {
			best, hardest = m, effort
		}
	}
	return best, false
}

// defend reports whether the side to move can avoid mate in n more moves.
func (s *Solver) defend(ply, n int) bool {
	if n == 1 {
		return s.defendOnce(ply)
	}
	f := &s.frames[ply]
	known := s.table.find(f.pos.Hash())
	if int(known.refuted) >= n || known.mates != 0 && int(known.mates) <= n {
		return int(known.refuted) >= n
	}
	f.list.generate(&f.pos)
	if f.list.size == 0 {
		return !f.pos.InCheck()
	}
	s.orderDefences(ply, n, known.move)
	for m := f.list.next(); m != chess.NoMove; m = f.list.next() {
		s.play(ply, m)
		if s.attack(ply+1, n) != chess.NoMove {
			continue
		}
		if !s.stopped() {
			known.move, known.refuted = m, uint8(n)
			s.table.store(known)
			f.remember(m)
		}
		return true
	}
	if !s.stopped() {
		known.mates = uint8(n)
		s.table.store(known)
	}
	return false
}

// defendOnce reports whether the side to move can avoid mate on the next move.
// What worked against the attacker's other moves nearly always works again, and
// then no moves are generated.
func (s *Solver) defendOnce(ply int) bool {
	f := &s.frames[ply]
	killers := f.killers
	for _, m := range killers {
		if f.pos.IsLegal(m) && s.net.mateInOne(s.play(ply, m)) == chess.NoMove {
			f.remember(m)
			return true
		}
	}
	moves := f.pos.AppendMoves(f.list.moves[:0])
	for _, m := range slices.Backward(moves) { // the king's moves are generated last
		if m != killers[0] && m != killers[1] && s.net.mateInOne(s.play(ply, m)) == chess.NoMove {
			if !f.pos.InCheck() {
				f.remember(m)
			}
			return true
		}
	}
	return len(moves) == 0 && !f.pos.InCheck()
}

func (f *frame) remember(m chess.Move) {
	if m != f.killers[0] {
		f.killers = [2]chess.Move{m, f.killers[0]}
	}
}
