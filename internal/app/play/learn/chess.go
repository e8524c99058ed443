package learn

import (
	"context"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/mailbox"
	"github.com/petak/petak/internal/app/fentext"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/trace"
	"github.com/petak/petak/internal/app/words"
)

// Board is the lesson of the 10×12 board.
var Board = play.NewTool("board", board)

// ChessInput is a position in FEN, and moves played from it.
type ChessInput struct {
	Input
	Moves []string `json:"moves"`
}

// Playable is a legal move.
type Playable struct {
	UCI string `json:"uci"`
	SAN string `json:"san"`
}

// Setting is the position that a lesson of chess is about.
type Setting struct {
	FEN    string     `json:"fen"`
	Legal  []Playable `json:"legal"`
	Played []string   `json:"played"` // in SAN

	position chess.Position
	board    *mailbox.Board // with the moves on its stack
}

func (in ChessInput) read() (Setting, error) {
	p, err := fentext.Parse(strings.TrimSpace(in.Text), false)
	if err != nil {
		return Setting{}, words.Errorf("that is no position: %s", err)
	}
	s := Setting{Legal: []Playable{}, Played: []string{}, board: mailbox.New(p)}
	for _, text := range in.Moves {
		m, err := p.ParseMove(text)
		if err == nil {
			err = s.board.Play(inMailbox(&p, m))
		}
		if err != nil {
			return Setting{}, err
		}
		s.Played = append(s.Played, p.SAN(m))
		p.Make(m)
	}
	s.FEN, s.position = p.FEN(), p
	for _, m := range p.Moves() {
		s.Legal = append(s.Legal, Playable{p.UCI(m), p.SAN(m)})
	}
	slices.SortFunc(s.Legal, func(a, b Playable) int { return strings.Compare(a.SAN, b.SAN) })
	return s, nil
}

func inMailbox(p *chess.Position, m chess.Move) mailbox.Move {
	move := mailbox.Move{From: mailbox.CellOf(m.From()), To: mailbox.CellOf(m.To()), Promotion: m.Promotion()}
	if m.IsCastling() {
		rook, _ := p.CastlingRook(m)
		move.Rook = mailbox.CellOf(rook)
	}
	return move
}

// BoardLesson is one position's moves, found on both boards.
type BoardLesson struct {
	Setting   Setting                  `json:"setting"`
	Start     trace.Mailbox            `json:"start"`
	Mailbox   Kept[trace.BoardStep]    `json:"mailbox"`
	Bitboards Kept[trace.BitboardStep] `json:"bitboards"`
}

func board(_ context.Context, _ *play.Library, in ChessInput) (lesson BoardLesson, err error) {
	if lesson.Setting, err = in.read(); err != nil {
		return lesson, err
	}
	lesson.Start = *trace.Contents(lesson.Setting.board)
	trace.Moves(lesson.Setting.board, lesson.Mailbox.watch())
	trace.Bitboards(&lesson.Setting.position, lesson.Bitboards.watch())
	lesson.Mailbox.draw(in.Input, func(steps []trace.BoardStep) []byte { return trace.BoardPicture(&lesson.Start, steps) })
	lesson.Bitboards.draw(in.Input, trace.BitboardPicture)
	return lesson, nil
}
