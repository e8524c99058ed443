package chess

import (
	"strconv"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// A place is a position that a question is about: a node, and any moves on from
// it that the tree need not have.
type place struct {
	node  *pgn.Node
	moves []chess.Move
}

// find reads a path. An empty one is the present position.
func (g *game) find(path []string) (at place, err error) {
	if len(path) == 0 {
		return place{node: g.at}, nil
	}
	if id, isID := strings.CutPrefix(path[0], "#"); isID {
		at.node, err = g.node(id)
	} else if ply, notNumber := strconv.Atoi(path[0]); notNumber != nil {
		err = words.Errorf("%s is not the number of a ply", textfile.Quote(path[0]))
	} else {
		at.node, err = nodeAtPly(g.at, ply)
	}
	if err == nil {
		at.moves, err = parseLine(*at.node.Position(), path[1:])
	}
	return at, err
}

func parseLine(p chess.Position, line []string) ([]chess.Move, error) {
	var moves []chess.Move
	for _, text := range line {
		m, err := parseMove(&p, text)
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
		p.Make(m)
	}
	return moves, nil
}

// board returns the moves that lead to the place, as a game of its own.
func (at place) board() *chess.Game {
	board := boardAt(at.node)
	for _, m := range at.moves {
		_ = board.PlayRecorded(m) // parseLine has found it legal
	}
	return board
}

// frames returns the start, and the position after each move on the way to the place.
func (at place) frames() []Frame {
	p := *at.node.Path()[0].Position()
	all := append(make([]Frame, 0, at.node.Ply()+len(at.moves)+1), Frame{}.showing(&p))
	for i, m := range append(movesTo(at.node), at.moves...) {
		all = append(all, all[i].after(&p, m))
		p = after(p, m)
	}
	return all
}

// after returns the position after a move or a pass.
func after(p chess.Position, m chess.Move) chess.Position {
	if m == chess.NoMove {
		p.MakeNull()
	} else {
		p.Make(m)
	}
	return p
}
