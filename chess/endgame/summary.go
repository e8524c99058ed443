package endgame

import (
	"context"
	"fmt"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/halt"
)

// Summary describes an ending with one side to move, from a halfmove clock of zero.
type Summary struct {
	// Positions counts the legal placings by result, from Loss to Win.
	Positions [5]int64
	// Longest is a win with the greatest DTZ, and LongestMate one with the most
	// moves to mate. Each is nil if there is none, or none that the table knows of.
	Longest, LongestMate *chess.Position
}

// Share returns the part of the positions, from 0 to 1, that have a result.
func (s *Summary) Share(w WDL) float64 {
	var all int64
	for _, n := range s.Positions {
		all += n
	}
	if all == 0 || w < Loss || w > Win {
		return 0
	}
	return float64(s.Positions[w-Loss]) / float64(all)
}

// Summarise builds an ending if need be, and describes it with one side to move.
func (t *Tables) Summarise(ctx context.Context, m Material, turn chess.Colour) (Summary, error) {
	if turn > chess.Black {
		return Summary{}, fmt.Errorf("the value %d is no side to move", turn)
	}
	if err := t.Build(ctx, m); err != nil {
		return Summary{}, err
	}
	m, swapped := m.canonical()
	found, err := t.find(m)
	if err != nil {
		return Summary{}, err
	}
	if swapped {
		turn = turn.Other()
	}
	s := Summary{Longest: found.longestWin(wdlMetric, turn, swapped), LongestMate: found.longestWin(mateMetric, turn, swapped)}
	s.Positions, err = found.count(ctx, turn)
	return s, err
}

func (t *table) longestWin(m metric, winner chess.Colour, swapped bool) *chess.Position {
	win := t.longest[m][winner]
	if win.Plies == 0 {
		return nil
	}
	setup := t.men.setup(&win.At, winner)
	if swapped {
		board := setup.Board
		setup = chess.Setup{Turn: winner.Other()}
		for square, man := range board {
			if man != chess.NoPiece {
				setup.Board[square^56] = chess.NewPiece(man.Colour().Other(), man.Type())
			}
		}
	}
	p, err := setup.Position()
	if err != nil {
		return nil
	}
	return &p
}

func (t *table) count(ctx context.Context, turn chess.Colour) (positions [5]int64, err error) {
	var legal row
	for r := range t.rowsInAll() {
		slice, within := r/t.rowsInSlice(), r%t.rowsInSlice()
		planes, err := t.readRow(sectionOf(wdlMetric, turn), r)
		if err == nil {
			err = halt.Err(ctx)
		}
		if err != nil {
			return positions, err
		}
		t.legalRow(slice, within, turn, &legal)
		images := int64(t.slices.sizes[slice]) * int64(t.rows.sizes[within])
		for i, kings := range &legal {
			scores := codes{planes.bit(0)[i], planes.bit(1)[i], planes.bit(2)[i]}
			for kings != 0 {
				c, alike := scores.first(kings, wdlMetric.depth())
				positions[c.wdl()-Loss] += images * int64(alike.Count())
				kings &^= alike
			}
		}
	}
	for i := range positions {
		positions[i] /= t.men.likeOrders()
	}
	return positions, nil
}

// likeOrders counts the ways to exchange like men, none of which changes a position.
func (men *roster) likeOrders() int64 {
	orders := int64(1)
	var seen [16]int64
	for _, man := range men {
		if man != chess.NoPiece {
			seen[man]++
			orders *= seen[man]
		}
	}
	return orders
}
