package uci

import (
	"errors"
	"fmt"
	"strings"

	"github.com/petak/petak/chess"
)

// game is what a "position" command describes. The zero value stands for a bad one.
type game struct {
	start, now chess.Position
	moves      []chess.Move
}

func parsePosition(words []string, chess960 bool) (game, error) {
	words, moves := cut(words, "moves")
	fen := chess.StartFEN
	switch {
	case len(words) > 0 && words[0] == "fen":
		fen = strings.Join(words[1:], " ")
	case len(words) == 0 || words[0] != "startpos":
		return game{}, errors.New("expected startpos or fen")
	}
	parse := chess.ParseFEN
	if chess960 {
		parse = chess.ParseFEN960
	}
	start, err := parse(fen)
	if err != nil {
		return game{}, err
	}
	g := game{start: start, now: start, moves: make([]chess.Move, 0, len(moves))}
	for i, text := range moves {
		m, err := g.now.ParseMove(text)
		if err != nil {
			return game{}, fmt.Errorf("ply %d: %w", i+1, err)
		}
		g.now.Make(m)
		g.moves = append(g.moves, m)
	}
	return g, nil
}

// appendLine appends legal moves from p on, each after a space, and returns
// where they lead.
func appendLine(text []byte, p chess.Position, moves []chess.Move) ([]byte, chess.Position, error) {
	for i, m := range moves {
		if !p.IsLegal(m) {
			return nil, p, fmt.Errorf("ply %d: %w: %v", i+1, chess.ErrIllegal, m)
		}
		text = append(append(text, ' '), p.UCI(m)...)
		p.Make(m)
	}
	return text, p, nil
}
