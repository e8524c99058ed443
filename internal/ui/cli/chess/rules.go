package chess

import (
	"context"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/mailbox"
)

// rules is one of the two boards, as perft and compare use it.
type rules interface {
	// branches returns each legal move with the position after it.
	branches(p *chess.Position) ([]branch, error)
	perft(ctx context.Context, p *chess.Position, depth int) (uint64, error)
}

type branch struct {
	move  string // in UCI
	after chess.Position
}

var boards = map[string]rules{"bitboard": bitboardRules{}, "mailbox": mailboxRules{}}

type bitboardRules struct{}

func (bitboardRules) branches(p *chess.Position) (all []branch, _ error) {
	for _, m := range p.Moves() {
		all = append(all, branch{p.UCI(m), p.After(m)})
	}
	return all, nil
}

func (bitboardRules) perft(ctx context.Context, p *chess.Position, depth int) (uint64, error) {
	return p.Perft(ctx, depth)
}

type mailboxRules struct{}

func (mailboxRules) branches(p *chess.Position) (all []branch, _ error) {
	board := mailbox.New(*p)
	for _, m := range board.Moves() {
		if err := board.Play(m); err != nil {
			return nil, err
		}
		setup := board.Setup()
		board.Undo()
		after, err := setup.Position()
		if err != nil {
			return nil, err
		}
		if p.Chess960() && m.Rook != 0 {
			m.To = m.Rook
		}
		all = append(all, branch{m.String(), after})
	}
	return all, nil
}

func (mailboxRules) perft(ctx context.Context, p *chess.Position, depth int) (uint64, error) {
	return mailbox.New(*p).Perft(ctx, depth)
}
