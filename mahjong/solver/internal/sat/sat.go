// Package sat holds the decisions and clauses of a conflict-driven search for pairs. Each
// variable is a choice that uses up one or two resources, and no two choices
// may use the same one.
//
// It follows MiniSat (Eén and Sörensson, 2003): two watched literals, learning
// at the first unique implication point, and backjumping. The caller makes the
// decisions and, as a [Theory], may rule choices out and give the reason only
// if it is ever needed.
package sat

import "slices"

// Var names a choice. They are numbered from 0 in the order of their creation.
type Var int32

// Theory is the caller's knowledge of what the choices mean.
type Theory interface {
	// Explain justifies a call of Forbid: it returns distinct choices, all ruled
	// out before v was, of which one must be made if v is. It must not change the solver.
	Explain(v Var) []Var
	// Blame reports a choice that took part in a conflict.
	Blame(v Var)
}

// literal is 2v for "v is chosen" and 2v+1 for "v is not".
type literal int32

func chosen(v Var) literal     { return literal(2 * v) }
func (l literal) not() literal { return l ^ 1 }
func (l literal) of() Var      { return Var(l >> 1) }

// A reason is the offset of a clause in the arena, or byTheory, or else the
// complement of the rival choice that ruled a variable out.
type reason int32

const byTheory reason = -1 << 31

type variable struct {
	uses   [2]int32 // resources
	level  int32
	time   int32 // its place in the trail
	reason reason
	seen   bool // scratch for analyse
}

// watch wakes a clause when a literal fails, unless blocker already holds.
type watch struct {
	clause  reason
	blocker literal
}

// Solver holds the decisions made, their consequences, and what was learnt from
// earlier ones. Call Reset before using it.
type Solver struct {
	theory  Theory
	vars    []variable
	holds   []bool    // by literal
	users   [][]Var   // by resource
	watches [][]watch // by literal
	arena   []literal // clauses, each its length and then its literals
	trail   []literal
	levels  []int // where each decision stands in trail
	head    int   // trail[head:] is yet to be propagated
	broken  bool  // the requirements contradict each other

	learnt, given []literal
	touched       []Var
	clash         [2]literal // stands in for the clause "not both of two rivals"

	// Conflicts counts the dead ends met since Reset.
	Conflicts int64
}

// Reset forgets everything but keeps the memory.
func (s *Solver) Reset(theory Theory, resources int) {
	s.vars, s.holds, s.watches = s.vars[:0], s.holds[:0], s.watches[:0]
	s.arena, s.trail, s.levels = s.arena[:0], s.trail[:0], s.levels[:0]
	s.users = addLists(s.users[:0], resources)
	s.theory, s.head, s.broken, s.Conflicts = theory, 0, false, 0
}

// addLists appends n empty lists, reusing those beyond the slice's length.
func addLists[T any](lists [][]T, n int) [][]T {
	start := len(lists)
	lists = slices.Grow(lists, n)[:start+n]
	for i := start; i < len(lists); i++ {
		lists[i] = lists[i][:0]
	}
	return lists
}

// Choice adds a variable that uses resources a and b, which may be the same.
// Variables are added before any is decided.
func (s *Solver) Choice(a, b int) Var {
	v := Var(len(s.vars))
	s.vars = append(s.vars, variable{uses: [2]int32{int32(a), int32(b)}})
	s.holds = append(s.holds, false, false)
	s.watches = addLists(s.watches, 2)
	s.users[a] = append(s.users[a], v)
	if b != a {
		s.users[b] = append(s.users[b], v)
	}
	return v
}

// Require demands that one of some distinct choices is made. It comes before the first Propagate.
func (s *Solver) Require(choices []Var) {
	if clause := s.clauseOf(s.given[:0], choices); len(clause) > 1 {
		s.attach(clause)
	} else if !s.holds[clause[0]] {
		s.assign(clause[0], 0)
	}
}

// Decide makes an open choice, as a guess.
func (s *Solver) Decide(v Var) {
	s.levels = append(s.levels, len(s.trail))
	s.assign(chosen(v), 0)
}

// Forbid rules out an open choice, for a reason that the theory can explain.
func (s *Solver) Forbid(v Var) { s.assign(chosen(v).not(), byTheory) }

// Refute reports a dead end: one of these distinct choices is needed, and all are ruled out.
func (s *Solver) Refute(choices []Var) {
	clause := s.clauseOf(s.given[:0], choices)
	if len(clause) == 0 {
		s.broken = true
		return
	}
	s.latestTo(clause, 0)
	s.backtrack(int(s.vars[clause[0].of()].level))
	if len(clause) > 1 {
		s.latestTo(clause, 1)
		s.attach(clause)
	}
	s.learn(clause)
}

// Propagate draws every consequence, and takes decisions back until none is
// contradictory. It returns false if the requirements cannot be met at all.
func (s *Solver) Propagate() bool {
	for !s.broken {
		conflict := s.propagate()
		if conflict == nil {
			return true
		}
		s.learn(conflict)
	}
	return false
}

// Restart takes back every decision.
func (s *Solver) Restart() { s.backtrack(0) }

// Bytes estimates the memory that the variables and clauses fill.
func (s *Solver) Bytes() int {
	const perVariable, perLiteral = 96, 8 // with their shares of the watches
	return perVariable*len(s.vars) + perLiteral*len(s.arena)
}

// Now is the present time: the number of variables that have a value.
func (s *Solver) Now() int { return len(s.trail) }

// FirstDecision is the time of the first decision. What was known before it is certain.
func (s *Solver) FirstDecision() int {
	if len(s.levels) == 0 {
		return len(s.trail)
	}
	return s.levels[0]
}

// Time tells when v got its value.
func (s *Solver) Time(v Var) int { return int(s.vars[v].time) }

// Event returns the variable that got its value at a time, and whether it was chosen.
func (s *Solver) Event(time int) (v Var, made bool) { return s.trail[time].of(), s.trail[time]&1 == 0 }

// Open reports whether v has no value yet.
func (s *Solver) Open(v Var) bool { return !s.holds[chosen(v)] && !s.holds[chosen(v).not()] }

// Uses returns the resources of a choice.
func (s *Solver) Uses(v Var) (a, b int) { return int(s.vars[v].uses[0]), int(s.vars[v].uses[1]) }

// Users returns the choices that use a resource.
func (s *Solver) Users(resource int) []Var { return s.users[resource] }

func (s *Solver) assign(l literal, why reason) {
	v := &s.vars[l.of()]
	v.level, v.time, v.reason = int32(len(s.levels)), int32(len(s.trail)), why
	s.holds[l] = true
	s.trail = append(s.trail, l)
}

func (s *Solver) backtrack(level int) {
	if len(s.levels) <= level {
		return
	}
	start := s.levels[level]
	for _, l := range s.trail[start:] {
		s.holds[l] = false
	}
	s.trail, s.levels, s.head = s.trail[:start], s.levels[:level], start
}

// clauseOf appends choices to a clause that is built in s.given.
func (s *Solver) clauseOf(clause []literal, choices []Var) []literal {
	for _, v := range choices {
		clause = append(clause, chosen(v))
	}
	s.given = clause
	return clause
}

// latestTo moves the most recently assigned literal of clause[at:] to clause[at].
func (s *Solver) latestTo(clause []literal, at int) {
	for i := at + 1; i < len(clause); i++ {
		if s.vars[clause[i].of()].time > s.vars[clause[at].of()].time {
			clause[at], clause[i] = clause[i], clause[at]
		}
	}
}

func (s *Solver) clause(at reason) []literal { return s.arena[at+1 : at+1+reason(s.arena[at])] }

// attach stores a clause and watches its first two literals.
func (s *Solver) attach(clause []literal) reason {
	at := reason(len(s.arena))
	s.arena = append(append(s.arena, literal(len(clause))), clause...)
	s.watches[clause[0]] = append(s.watches[clause[0]], watch{at, clause[1]})
	s.watches[clause[1]] = append(s.watches[clause[1]], watch{at, clause[0]})
	return at
}
