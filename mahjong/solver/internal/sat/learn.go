package sat

// propagate draws the consequences of the trail. It returns a clause whose
// literals have all failed, or nil.
func (s *Solver) propagate() []literal {
	for ; s.head < len(s.trail); s.head++ {
		l := s.trail[s.head]
		if l&1 == 0 {
			if conflict := s.excludeRivals(l.of()); conflict != nil {
				return conflict
			}
		}
		if conflict := s.wake(l.not()); conflict != nil {
			return conflict
		}
	}
	return nil
}

// excludeRivals rules out the choices that share a resource with v.
func (s *Solver) excludeRivals(v Var) []literal {
	for _, resource := range s.vars[v].uses {
		for _, rival := range s.users[resource] {
			switch out := chosen(rival).not(); {
			case rival == v || s.holds[out]:
			case s.holds[out.not()]:
				s.clash = [2]literal{out, chosen(v).not()}
				return s.clash[:]
			default:
				s.assign(out, ^reason(v))
			}
		}
	}
	return nil
}

// wake visits the clauses that watch a literal which has just failed. The
// literal that a clause implies is always its first.
func (s *Solver) wake(failed literal) []literal {
	watches, holds := s.watches[failed], s.holds
	kept := watches[:0]
next:
	for i, w := range watches {
		if holds[w.blocker] {
			kept = append(kept, w)
			continue
		}
		clause := s.clause(w.clause)
		other := clause[0] ^ clause[1] ^ failed
		w.blocker = other
		if holds[other] {
			kept = append(kept, w)
			continue
		}
		clause[0], clause[1] = other, failed
		for j := 2; j < len(clause); j++ {
			if l := clause[j]; !holds[l.not()] {
				clause[1], clause[j] = l, failed
				s.watches[l] = append(s.watches[l], w)
				continue next
			}
		}
		kept = append(kept, w)
		if holds[other.not()] {
			s.watches[failed] = append(kept, watches[i+1:]...)
			return clause
		}
		s.assign(other, w.clause)
	}
	s.watches[failed] = kept
	return nil
}

// learn turns a conflict into a clause and jumps back to where it applies.
func (s *Solver) learn(conflict []literal) {
	s.Conflicts++
	if len(s.levels) == 0 {
		s.broken = true
		return
	}
	clause := s.analyse(conflict)
	for _, v := range s.touched {
		s.vars[v].seen = false
		s.theory.Blame(v)
	}
	s.touched = s.touched[:0]
	if len(clause) == 1 {
		s.backtrack(0)
		s.assign(clause[0], 0)
		return
	}
	s.latestTo(clause, 1)
	s.backtrack(int(s.vars[clause[1].of()].level))
	s.assign(clause[0], s.attach(clause))
}

// analyse resolves a conflict until one literal of the last decision's level
// is left, and puts that one first. It leaves the variables met in touched.
func (s *Solver) analyse(conflict []literal) []literal {
	clause := append(s.learnt[:0], 0)
	open, at := 0, len(s.trail)
	for {
		for _, l := range conflict {
			v := &s.vars[l.of()]
			if v.seen || v.level == 0 {
				continue
			}
			v.seen = true
			s.touched = append(s.touched, l.of())
			if int(v.level) == len(s.levels) {
				open++
			} else {
				clause = append(clause, l)
			}
		}
		for at--; !s.vars[s.trail[at].of()].seen; {
			at--
		}
		if open--; open == 0 {
			clause[0], s.learnt = s.trail[at].not(), clause
			return clause
		}
		conflict = s.causes(s.trail[at].of())
	}
}

// causes returns the failed literals that forced the value of v.
func (s *Solver) causes(v Var) []literal {
	switch why := s.vars[v].reason; {
	case why >= 0:
		return s.clause(why)[1:]
	case why == byTheory:
		clause := s.clauseOf(append(s.given[:0], chosen(v).not()), s.theory.Explain(v))
		if len(clause) > 1 {
			s.latestTo(clause, 1)
			s.attach(clause)
		}
		return clause[1:]
	default:
		s.clash[0] = chosen(Var(^why)).not()
		return s.clash[:1]
	}
}
