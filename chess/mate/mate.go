// Package mate finds forced mates in chess exactly: the shortest one within a
// number of moves, or the proof that there is none.
//
// An engine prunes the moves that look bad, and the key of a composed problem
// nearly always looks bad. This search prunes nothing on a guess and evaluates
// nothing, so it is quick on short mates and of no use for long ones: each
// further move costs ten to twenty times as much.
//
// A [Solver] serves one goroutine at a time. Separate Solvers share nothing.
package mate

import (
	"context"
	"fmt"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/halt"
)

// MaxMoves is the longest mate that can be asked for, in moves.
const MaxMoves = 60

// nodesPerPoll is about a tenth of a millisecond.
const nodesPerPoll = 1024

// Result is what a search for mate proved.
type Result struct {
	// Length is that of the shortest mate in moves, or 0 if none was found.
	Length int
	// Line is that mate against the longest defence, 2×Length−1 plies in all.
	Line []chess.Move
	// RuledOut is the number of moves within which there is proved to be no mate.
	RuledOut int
	// Nodes counts the positions visited.
	Nodes int64
}

// Solver finds forced mates exactly, and keeps its memory from one problem
// to the next: at most 64 MiB, taken as it is needed. The zero value is ready.
type Solver struct {
	frames  []frame // by ply
	table   proofTable
	net     net
	ctx     context.Context
	err     error
	nodes   int64
	pollAt  int64
	history [64][64]int32 // how often the attacker's move between two squares has mated
}

// A frame is the state of one ply.
type frame struct {
	pos     chess.Position
	killers [2]chess.Move // what last worked at this ply
	list    moveList
}

// Solve is [Solver.Solve] with a solver of its own.
func Solve(ctx context.Context, pos chess.Position, moves int) (Result, error) {
	return new(Solver).Solve(ctx, pos, moves)
}

// Solve looks for the shortest mate that the side to move can force within a
// number of moves. As in composed problems, no draw can be claimed by the
// fifty-move rule.
//
// A result without a mate and a nil error prove that there is none. If ctx ends
// first, Solve returns its error along with what had been ruled out by then.
func (s *Solver) Solve(ctx context.Context, pos chess.Position, moves int) (Result, error) {
	if moves < 1 || moves > MaxMoves {
		return Result{}, fmt.Errorf("a mate must be in 1 to %d moves, not %d", MaxMoves, moves)
	}
	if !pos.HasMoves() || !pos.CanMate(pos.Turn()) {
		return Result{RuledOut: moves}, nil
	}
	s.reset(ctx, pos, moves)
	tries := newTries(&pos)
	for n := 1; n <= moves; n++ {
		key := s.findKey(tries, n)
		if s.err != nil {
			return Result{RuledOut: n - 1, Nodes: s.nodes}, s.err
		}
		if key != chess.NoMove {
			return Result{Length: n, Line: s.line(key, n), RuledOut: n - 1, Nodes: s.nodes}, nil
		}
	}
	return Result{RuledOut: moves, Nodes: s.nodes}, nil
}

func (s *Solver) reset(ctx context.Context, pos chess.Position, moves int) {
	if len(s.frames) < 2*moves+1 {
		s.frames = make([]frame, 2*moves+1)
	}
	for i := range s.frames {
		s.frames[i].killers = [2]chess.Move{}
	}
	s.frames[0].pos = pos
	s.table.reset()
	clear(s.history[:])
	s.ctx, s.err, s.nodes, s.pollAt = ctx, nil, 0, nodesPerPoll
}

// play puts the position after m on the next ply.
func (s *Solver) play(ply int, m chess.Move) *chess.Position {
	next := &s.frames[ply+1].pos
	*next = s.frames[ply].pos
	next.Make(m)
	s.nodes++
	return next
}

// stopped reports whether the search must unwind. Answers given after that
// mean nothing, and none is stored.
func (s *Solver) stopped() bool {
	if s.nodes >= s.pollAt && s.err == nil {
		s.err, s.pollAt = halt.Err(s.ctx), s.nodes+nodesPerPoll
	}
	return s.err != nil
}

// line plays out a proved mate in exactly n against the longest defence. It
// retraces the proof, mostly from the table, and so does not heed the context:
// a mate that was found in time is not lost for want of its line.
func (s *Solver) line(key chess.Move, n int) []chess.Move {
	s.ctx = context.WithoutCancel(s.ctx)
	line := []chess.Move{key}
	for ply := 0; n > 1; ply += 2 {
		n--
		defender := s.play(ply, line[ply])
		// Some defence escapes mate in one move fewer, or the mate were shorter.
		for _, defence := range defender.Moves() {
			if s.play(ply+1, defence); n == 1 || s.attack(ply+2, n-1) == chess.NoMove {
				line = append(line, defence, s.attack(ply+2, n))
				break
			}
		}
	}
	return line
}
