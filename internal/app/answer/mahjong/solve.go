package mahjong

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver"
)

// Solver is one thread's memory for solving.
type Solver struct {
	Learning solver.Solver
	Brute    bool // the textbook solver gives the verdict, within the memory of Learning
	Prove    bool // a loss comes with its proof
}

// Solution is the answer of solve.
type Solution struct {
	solver.Result
	Position mahjong.Position
	Proof    solver.Proof
	Drawn    bool // some faces were unseen
	Late     bool // it was the time that ran out, not the memory
}

// Complete returns a position with any unseen faces drawn, and whether there were any.
// The index is its place in a batch.
func Complete(p mahjong.Position, seed uint64, index int) (_ mahjong.Position, drawn bool, err error) {
	if !p.HasUnseen() {
		return p, false, nil
	}
	p, err = p.DrawUnseen(rng.Derive(seed, uint64(index)))
	return p, true, err
}

// Solve gives the verdict on a position, after [Complete].
func (s *Solver) Solve(ctx context.Context, p mahjong.Position, seed uint64, index int) (a Solution, err error) {
	if a.Position, a.Drawn, err = Complete(p, seed, index); err != nil {
		return a, err
	}
	solve := s.Learning.Solve
	if s.Brute {
		solve = solver.Brute{MaxBytes: s.Learning.MaxBytes}.Solve
	}
	if a.Result, err = solve(ctx, a.Position); err != nil {
		return a, err
	}
	a.Late = a.Verdict == solver.Unknown && halt.Err(ctx) != nil
	if a.Verdict == solver.Unwinnable && s.Prove {
		// The verdict stands even if its proof runs out of time or memory.
		if a.Proof, err = s.Learning.Prove(ctx, a.Position); errors.Is(err, context.Canceled) {
			return a, err
		}
	}
	return a, nil
}

// AppendJSON appends the answer as one object.
func (a *Solution) AppendJSON(buf []byte) []byte {
	buf = append(append(buf, `{"verdict":"`...), a.Verdict.String()...)
	buf = append(buf, `","moves":[`...)
	for i, move := range a.Moves {
		if i > 0 {
			buf = append(buf, ',')
		}
		buf = strconv.AppendInt(append(buf, '['), int64(move[0]), 10)
		buf = append(strconv.AppendInt(append(buf, ','), int64(move[1]), 10), ']')
	}
	buf = strconv.AppendInt(append(buf, `],"nodes":`...), a.Nodes, 10)
	if a.Drawn {
		buf = appendField(buf, "position", a.Position.Line())
	}
	if a.Proof.Kinds != nil {
		buf = appendField(buf, "proof", a.proofJSON())
	}
	return append(buf, '}')
}

// appendField adds to an open object a value made of strings and integers, which cannot fail to encode.
func appendField(buf []byte, name string, value any) []byte {
	encoded, _ := json.Marshal(value)
	return fmt.Appendf(buf, ",%q:%s", name, encoded)
}

func (a *Solution) proofJSON() any {
	kinds := make([]string, len(a.Proof.Kinds))
	for i, kind := range a.Proof.Kinds {
		kinds[i] = kind.String()
	}
	return map[string]any{"kinds": kinds, "slots": a.Proof.Slots, "text": a.Proof.String()}
}
