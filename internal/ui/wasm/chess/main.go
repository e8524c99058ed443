//go:build js

// Chess is the program behind petak/chess in the npm package.
package main

import (
	"context"
	"errors"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/mate"
	answers "github.com/petak/petak/internal/app/answer/chess"
	"github.com/petak/petak/internal/app/fentext"
	"github.com/petak/petak/internal/ui/wasm/calls"
)

// maxMen leaves out the tables of five men, which take 0.4 GB each to build.
const maxMen = 4

// analyst is the memory that one call leaves to the next.
type analyst struct {
	solver answers.Solver
	tables *endgame.Tables
}

func main() {
	a := analyst{tables: endgame.Open(endgame.Options{MaxMen: maxMen})}
	calls.Serve(map[string]calls.Function{"solve": a.solve, "endgame": a.endgame})
}

func (a *analyst) solve(ctx context.Context, c *calls.Call) (any, error) {
	ctx, cancel := c.Think(ctx)
	defer cancel()
	within := c.Int("mate", 0, 1, mate.MaxMoves)
	a.solver.Depth, a.solver.Timed = c.Int("depth", 0, 1, answers.MaxDepth), c.Given("time")
	switch p, err := position(c); {
	case err != nil:
		return nil, err
	case within > 0:
		return a.solver.Prove(ctx, p, within)
	default:
		return a.solver.Search(ctx, p)
	}
}

func (a *analyst) endgame(ctx context.Context, c *calls.Call) (any, error) {
	ctx, cancel := c.Think(ctx)
	defer cancel()
	p, err := position(c)
	if err != nil {
		return nil, err
	}
	return answers.BuildAndLookUp(ctx, a.tables, &p)
}

// position reads the last of a call's options, and so gives their error too.
func position(c *calls.Call) (chess.Position, error) {
	chess960, fen := c.Bool("chess960"), strings.TrimSpace(c.Input)
	if err := c.Err(); err != nil {
		return chess.Position{}, err
	}
	if strings.Contains(fen, "\n") {
		return chess.Position{}, errors.New("a call takes one position in FEN or EPD, and this text has several lines")
	}
	return fentext.Parse(fen, chess960)
}
