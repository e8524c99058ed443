package chess

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/internal/app/endings"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
)

// Exact is what the endgame tables say.
type Exact struct {
	// Result is the person's against the computer, and otherwise the winner's. It
	// is empty until the table is there.
	Result string       `json:"result" ts:"\"win\" | \"draw\" | \"loss\" | \"\""`
	Title  words.Phrase `json:"title,omitzero"`
	Detail words.Phrase `json:"detail,omitzero"`
	// Thrown names the last move that lost something which has not come back.
	Thrown  words.Phrase `json:"thrown,omitzero"`
	Working words.Phrase `json:"working,omitzero"`
}

// exactLine is the positions on the way to a place, copied from the game.
type exactLine struct {
	tables    *endings.Tables
	positions []chess.Position
	moves     []chess.Move
	person    *chess.Colour // nil for two people
}

func (g *game) exactLine(at place) (*exactLine, error) {
	line := &exactLine{tables: tablesOf(g.library), moves: append(movesTo(at.node), at.moves...)}
	line.positions = append(line.positions, *at.node.Path()[0].Position())
	for i, m := range line.moves {
		line.positions = append(line.positions, after(line.positions[i], m))
	}
	if g.computer != nil {
		line.person = new(g.computer.colour.Other())
	}
	if err := g.tree.Tags.CheckRules(); err != nil {
		return nil, err
	}
	switch err := endgame.Check(&line.positions[len(line.moves)], line.tables.MaxMen()); {
	case errors.Is(err, endgame.ErrCastling):
		return nil, words.Errorf("there is no exact result while a side may still castle")
	case err != nil && play.InBrowser:
		return nil, words.Errorf("in this browser exact results go up to %d men, kings included", line.tables.MaxMen())
	case err != nil:
		return nil, words.Errorf("exact results go up to %d men, kings included", line.tables.MaxMen())
	}
	return line, nil
}

func (g *game) exact(path string) (play.Advice[Exact], error) {
	at, err := g.find(strings.Fields(path))
	if err != nil {
		return nil, err
	}
	line, err := g.exactLine(at)
	if err != nil {
		return nil, err
	}
	return line.advise, nil
}

func (l *exactLine) advise(ctx context.Context, report func(Exact)) error {
	var answer Exact
	await := func(m endgame.Material) error {
		return l.tables.Await(ctx, m, func(p endgame.Progress) {
			meanwhile := answer
			meanwhile.Working = working(p)
			report(meanwhile)
		})
	}
	now, err := l.result(len(l.moves), await)
	if err != nil {
		return err
	}
	answer = l.describe(now)
	throw, err := l.findThrow(await)
	if err != nil {
		return err
	}
	if throw != nil {
		move := words.Raw(describe(&l.positions[throw.ply], l.moves[throw.ply]).String())
		answer.Thrown = words.Say("%s threw the draw away.", move)
		if throw.won {
			answer.Thrown = words.Say("%s threw the win away.", move)
		}
	}
	report(answer)
	return nil
}

// result is that of the side to move at a ply. In a position that has stood
// three times, whoever would lose claims a draw.
func (l *exactLine) result(ply int, await func(endgame.Material) error) (endgame.Result, error) {
	p, seen := &l.positions[ply], 0
	for i := range l.positions[:ply+1] {
		if l.positions[i].Hash() == p.Hash() {
			seen++
		}
	}
	if seen >= 3 {
		return endgame.Result{}, nil
	}
	if err := await(endgame.MaterialOf(p)); err != nil {
		return endgame.Result{}, err
	}
	return endgame.Probe(l.tables, p)
}

// standing is 1, 0 or -1 as a side wins, draws or loses at a ply.
func (l *exactLine) standing(side chess.Colour, ply int, await func(endgame.Material) error) (int, error) {
	r, err := l.result(ply, await)
	if l.positions[ply].Turn() != side {
		return -r.WDL.Sign(), err
	}
	return r.WDL.Sign(), err
}

type throw struct {
	ply int // of the position before the move
	won bool
}

// findThrow returns the last move by a person before which they stood better
// than they do now, or nil. It looks back as far as there are tables.
func (l *exactLine) findThrow(await func(endgame.Material) error) (*throw, error) {
	for ply := len(l.moves) - 1; ply >= 0 && endgame.Check(&l.positions[ply], l.tables.MaxMen()) == nil; ply-- {
		mover := l.positions[ply].Turn()
		if l.person != nil && mover != *l.person {
			continue
		}
		now, err := l.standing(mover, len(l.moves), await)
		if err != nil {
			return nil, err
		}
		if now > 0 {
			continue
		}
		if then, err := l.standing(mover, ply, await); err != nil || then > now {
			return &throw{ply, then > 0}, err
		}
	}
	return nil, nil
}

func (l *exactLine) describe(r endgame.Result) Exact {
	p := &l.positions[len(l.moves)]
	winner := p.Turn()
	if r.WDL < endgame.Draw {
		winner = winner.Other()
	}
	e := Exact{Result: "win", Detail: distanceInWords(r, p)}
	switch {
	case r.WDL.Sign() == 0:
		e.Result, e.Title = "draw", words.Say("Drawn with best play")
	case l.person == nil && winner == chess.White:
		e.Title = words.Say("White wins with best play")
	case l.person == nil:
		e.Title = words.Say("Black wins with best play")
	case *l.person == winner:
		e.Title = words.Say("You win with best play")
	default:
		e.Result, e.Title = "loss", words.Say("You lose against best play")
	}
	if outcome := chess.NewGameFrom(*p).Outcome(); outcome.Over() {
		e.Title = outcomePhrase(outcome)
	}
	return e
}

func distanceInWords(r endgame.Result, p *chess.Position) words.Phrase {
	switch {
	case r.DTZ == 0:
		return words.Phrase{}
	case r.WDL.Sign() == 0:
		return words.Say("The win would take too long for the fifty-move rule.")
	case r.HasMate && p.HalfmoveClock()+2*max(r.Mate, -r.Mate) <= 101:
		return words.Say("Mate in %d moves.", max(r.Mate, -r.Mate))
	}
	return words.Say("The next capture, pawn move or mate comes within %d moves.", (max(r.DTZ, -r.DTZ)+1)/2)
}

// rewind uses only the tables that are there, since the game waits for it.
func (g *game) rewind(_ context.Context, _ play.None) ([]string, error) {
	line, err := g.exactLine(place{node: g.at})
	if err != nil {
		return nil, err
	}
	throw, err := line.findThrow(func(endgame.Material) error { return nil })
	switch {
	case errors.Is(err, endgame.ErrMissing):
		return nil, words.Errorf("the table for this ending is not ready yet")
	case err != nil:
		return nil, err
	case throw == nil:
		return nil, words.Errorf("no move of this ending has thrown a win or a draw away")
	}
	steps := g.at.Ply() - throw.ply
	if g.declared.Over() {
		steps++
	}
	return slices.Repeat([]string{"undo"}, steps), nil
}
