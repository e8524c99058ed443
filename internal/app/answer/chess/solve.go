// Package chess works out the chess answers that the command line and the npm
// package share, and gives their JSON.
package chess

import (
	"context"
	"errors"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/mate"
)

const (
	// MaxDepth is the most plies that can be asked of the engine.
	MaxDepth = 100
	// defaultNodes ends a search that was given no limit, after about a second.
	// A count, unlike a time, gives the same answer on every machine.
	defaultNodes = 1_000_000
)

// Solver is one thread's memory for solving. Its zero value is ready to use.
type Solver struct {
	Depth int  // plies for the engine to look ahead, or 0
	Timed bool // the context has a deadline

	mates    mate.Solver
	searcher *engine.Searcher
}

// Variation is the part that both kinds of answer have.
type Variation struct {
	Move *string  `json:"move"`
	Line []string `json:"line"`
	SAN  []string `json:"san"`

	Position chess.Position `json:"-"`
}

// NewVariation writes down some moves from a position.
func NewVariation(start chess.Position, moves []chess.Move) Variation {
	l := Variation{Line: []string{}, SAN: []string{}, Position: start}
	for _, m := range moves {
		l.Line, l.SAN = append(l.Line, start.UCI(m)), append(l.SAN, start.SAN(m))
		start.Make(m)
	}
	if len(moves) > 0 {
		l.Move = &l.Line[0]
	}
	return l
}

// Search is the engine's answer.
type Search struct {
	Variation
	Mate       *int `json:"mate,omitempty"`
	Centipawns *int `json:"cp,omitempty"`
	Depth      int  `json:"depth"`
}

// Search asks the engine for the best move.
func (s *Solver) Search(ctx context.Context, pos chess.Position) (a Search, err error) {
	limits := engine.Limits{Depth: s.Depth}
	if s.Depth == 0 && !s.Timed {
		limits.Nodes = defaultNodes
	}
	if s.searcher == nil {
		s.searcher = engine.NewSearcher(engine.Options{})
	}
	s.searcher.Reset() // so that no answer depends on which thread gave it
	result, err := s.searcher.Search(ctx, pos, nil, limits)
	if err != nil {
		return a, err
	}
	a = Search{Variation: NewVariation(pos, result.Lines[0].Moves), Depth: result.Depth}
	if moves, ok := result.Score().Mate(); ok {
		a.Mate = &moves
	} else {
		a.Centipawns = new(int(result.Score()))
	}
	return a, nil
}

// Proof is the mate solver's answer.
type Proof struct {
	Variation
	Mate     *int   `json:"mate"`
	Verdict  string `json:"verdict"`
	RuledOut int    `json:"ruled_out"`

	Best *Search `json:"-"`
}

// Prove finds the shortest mate within some moves. Where it finds none and the
// solver has a depth, the engine gives the line.
func (s *Solver) Prove(ctx context.Context, pos chess.Position, within int) (Proof, error) {
	result, err := s.mates.Solve(ctx, pos, within)
	a := Proof{Variation: NewVariation(pos, result.Line), Verdict: "none", RuledOut: result.RuledOut}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		a.Verdict, err = "unknown", nil
	case result.Length > 0:
		a.Mate, a.Verdict = &result.Length, "mate"
	case pos.IsCheckmate():
		a.Mate = new(0)
	}
	if err != nil || a.Mate != nil || s.Depth == 0 {
		return a, err
	}
	best, err := s.Search(ctx, pos)
	a.Variation, a.Best = best.Variation, &best
	return a, err
}
