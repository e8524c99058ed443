package chess

import (
	"context"
	"errors"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
)

// ExactResult is what best play gives the side to move.
type ExactResult struct {
	WDL  endgame.WDL `json:"wdl"`
	DTZ  int         `json:"dtz"`
	Mate *int        `json:"mate"`
}

// NewExactResult gives a result the form that Syzygy has.
func NewExactResult(r endgame.Result) ExactResult {
	result := ExactResult{WDL: r.WDL, DTZ: r.DTZ}
	if r.WDL == endgame.Loss && r.DTZ == 0 {
		result.DTZ = -1 // as Syzygy has a mate, so that only a draw is 0
	}
	if r.HasMate {
		result.Mate = &r.Mate
	}
	return result
}

type exactMove struct {
	Move string `json:"move"`
	SAN  string `json:"san"`
	ExactResult
}

// Ending is the answer of endgame for a position.
type Ending struct {
	ExactResult
	Move  *string     `json:"move"`
	FEN   string      `json:"fen"`
	Moves []exactMove `json:"moves"`

	Position chess.Position `json:"-"`
}

// LookUp gives the result of a position and of each of its moves.
func LookUp(tables endgame.Prober, p *chess.Position) (*Ending, error) {
	result, err := endgame.Probe(tables, p)
	if err != nil {
		return nil, err
	}
	moves, err := endgame.Moves(tables, p)
	if err != nil {
		return nil, err
	}
	a := &Ending{ExactResult: NewExactResult(result), FEN: p.FEN(), Moves: []exactMove{}, Position: *p}
	for _, m := range moves {
		a.Moves = append(a.Moves, exactMove{p.UCI(m.Move), p.SAN(m.Move), NewExactResult(m.Result)})
	}
	if len(moves) > 0 {
		a.Move = &a.Moves[0].Move
	}
	return a, nil
}

// BuildAndLookUp is [LookUp] after building the tables that it needs.
func BuildAndLookUp(ctx context.Context, tables *endgame.Tables, p *chess.Position) (a *Ending, err error) {
	if err := endgame.Check(p, tables.MaxMen()); err != nil {
		return nil, err
	}
	// A file that is damaged while it is open is noticed by the look-up, and built again.
	for range 2 {
		if err = tables.Build(ctx, endgame.MaterialOf(p)); err == nil {
			a, err = LookUp(tables, p)
		}
		if !errors.Is(err, endgame.ErrDamaged) && !errors.Is(err, endgame.ErrMissing) {
			break
		}
	}
	return a, err
}
