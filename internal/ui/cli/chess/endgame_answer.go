package chess

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/internal/ui/cli/verb"
)

type exactResult struct {
	WDL  endgame.WDL `json:"wdl"`
	DTZ  int         `json:"dtz"`
	Mate *int        `json:"mate"`
}

func newExactResult(r endgame.Result) exactResult {
	result := exactResult{WDL: r.WDL, DTZ: r.DTZ}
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
	exactResult
}

type endgameAnswer struct {
	exactResult
	Move  *string     `json:"move"`
	FEN   string      `json:"fen"`
	Moves []exactMove `json:"moves"`

	position chess.Position
}

func lookUp(tables endgame.Prober, p *chess.Position) (*endgameAnswer, error) {
	result, err := endgame.Probe(tables, p)
	if err != nil {
		return nil, err
	}
	moves, err := endgame.Moves(tables, p)
	if err != nil {
		return nil, err
	}
	a := &endgameAnswer{exactResult: newExactResult(result), FEN: p.FEN(), Moves: []exactMove{}, position: *p}
	for _, m := range moves {
		a.Moves = append(a.Moves, exactMove{p.UCI(m.Move), p.SAN(m.Move), newExactResult(m.Result)})
	}
	if len(moves) > 0 {
		a.Move = &a.Moves[0].Move
	}
	return a, nil
}

func (a *endgameAnswer) WriteText(w io.Writer) {
	writeBoard(w, &a.position)
	if len(a.Moves) > 0 {
		fmt.Fprintln(w, a.sentence())
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, m := range a.Moves {
		fmt.Fprintf(table, "  %s\t%s\n", m.SAN, m.columns())
	}
	table.Flush()
	fmt.Fprintln(w)
}

func (a *endgameAnswer) sentence() string {
	winner := a.position.Turn()
	if a.WDL < endgame.Draw {
		winner = winner.Other()
	}
	next := verb.Plural(max(a.DTZ, -a.DTZ), "ply", "plies")
	switch {
	case a.WDL == endgame.Draw:
		return "It is a draw."
	case a.WDL.Sign() == 0:
		return fmt.Sprintf("It is a draw by the fifty-move rule, without which %v would win.", winner)
	case a.Mate != nil:
		return fmt.Sprintf("%v wins: mate in %d, and a capture, pawn move or mate in %s.", winner, max(*a.Mate, -*a.Mate), next)
	}
	return fmt.Sprintf("%v wins: a capture, pawn move or mate comes in %s.", winner, next)
}

func (r exactResult) columns() string {
	if r.WDL == endgame.Draw {
		return "draws"
	}
	words := [...]string{"loses", "draws by the fifty-move rule, or would lose", "", "draws by the fifty-move rule, or would win", "wins"}
	columns := fmt.Sprintf("%s\tDTZ %d", words[r.WDL-endgame.Loss], max(r.DTZ, -r.DTZ))
	switch {
	case r.Mate == nil:
		return columns
	case *r.Mate < 0:
		return fmt.Sprintf("%s\tmated in %d", columns, -*r.Mate)
	}
	return fmt.Sprintf("%s\tmate in %d", columns, *r.Mate)
}
