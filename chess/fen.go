package chess

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// ErrInvalidFEN marks text that is not a position.
var ErrInvalidFEN = errors.New("invalid FEN")

// maxFEN bounds the text of one position, in bytes. A FEN needs about 100.
const maxFEN = 1024

// ParseFEN reads and validates a position of standard chess. Castling rights
// given as files, as in Shredder-FEN's "HAha", make it one of Chess960. The
// error wraps [ErrInvalidFEN] or [ErrImpossible].
func ParseFEN(fen string) (Position, error) { return parsePosition(fen, false) }

// ParseFEN960 reads and validates a position of Chess960 in X-FEN, where K and
// Q name the outermost rooks, or in Shredder-FEN.
func ParseFEN960(fen string) (Position, error) { return parsePosition(fen, true) }

func parsePosition(fen string, chess960 bool) (Position, error) {
	s, err := ParseSetup(fen)
	if err != nil {
		return Position{}, err
	}
	s.Chess960 = s.Chess960 || chess960
	return s.Position()
}

// ParseSetup reads FEN, X-FEN or Shredder-FEN without asking whether the
// position is possible. Fields left off the end count as "w - - 0 1".
func ParseSetup(fen string) (Setup, error) {
	s := Setup{EnPassant: NoSquare, MoveNumber: 1}
	if err := s.readFields(fen); err != nil {
		return Setup{}, fmt.Errorf("%w: %w", ErrInvalidFEN, err)
	}
	return s, nil
}

func (s *Setup) readFields(fen string) error {
	if len(fen) > maxFEN {
		return fmt.Errorf("it is longer than the limit of %d bytes", maxFEN)
	}
	fields := strings.Fields(fen)
	if len(fields) == 0 {
		return errors.New("it is empty")
	}
	readers := [...]func(string) error{s.readBoard, s.readTurn, s.readCastling, s.readEnPassant, s.readClock, s.readMoveNumber}
	for i, field := range fields {
		if i == len(readers) {
			return fmt.Errorf("%s follows the move number", quote(field))
		}
		if err := readers[i](field); err != nil {
			return err
		}
	}
	return nil
}

func (s *Setup) readBoard(field string) error {
	ranks := strings.Split(strings.TrimSuffix(field, "/"), "/")
	if len(ranks) == 1 {
		return fmt.Errorf("%s is not a board, which is 8 ranks with / between them", quote(field))
	}
	if len(ranks) != 8 {
		return fmt.Errorf("the board has %d ranks, not 8", len(ranks))
	}
	for i, text := range ranks {
		if err := s.readRank(7-i, text); err != nil {
			return err
		}
	}
	return nil
}

func (s *Setup) readRank(rank int, text string) error {
	file := 0
	for _, c := range text {
		if '1' <= c && c <= '9' {
			file += int(c - '0')
			continue
		}
		piece := pieceOfLetter(byte(c))
		if piece == NoPiece || c >= utf8.RuneSelf {
			return fmt.Errorf("%q on rank %d is not a piece (one of KQRBNP or kqrbnp)", c, rank+1)
		}
		if file < 8 {
			s.Board[NewSquare(file, rank)] = piece
		}
		file++
	}
	if file != 8 {
		return fmt.Errorf("rank %d has %d squares, not 8", rank+1, file)
	}
	return nil
}

func (s *Setup) readTurn(field string) error {
	switch field {
	case "w", "W":
		s.Turn = White
	case "b", "B":
		s.Turn = Black
	default:
		return fmt.Errorf("the side to move is %s, not w or b", quote(field))
	}
	return nil
}

// isDash also accepts what a word processor makes of a hyphen between spaces.
func isDash(field string) bool { return field == "-" || field == "–" || field == "—" }

func (s *Setup) readCastling(field string) error {
	if isDash(field) {
		return nil
	}
	for _, c := range []byte(field) {
		letter, side := lower(c), Black
		if letter != c {
			side = White
		}
		switch {
		case letter == 'k' || letter == 'q':
			s.Castling |= s.outerRook(side, letter == 'k')
		case 'a' <= letter && letter <= 'h':
			s.Castling |= fileA << (letter - 'a') & side.homeRank()
			s.Chess960 = true
		case letter != '-': // some editors write "K--q"
			return fmt.Errorf("the castling rights are %s, not some of KQkq, the rooks' files or -", quote(field))
		}
	}
	return nil
}

// outerRook returns the square that K or Q means in X-FEN: the outermost rook's
// on that wing, or the corner for lack of one.
func (s *Setup) outerRook(c Colour, short bool) Bitboard {
	var rooks Bitboard
	king := E1.onRankOf(c.homeRank().First())
	for square := range c.homeRank().Squares() {
		switch s.Board[square] {
		case NewPiece(c, Rook):
			rooks |= square.Bitboard()
		case NewPiece(c, King):
			king = square
		}
	}
	if rook := outermost(rooks, king, short); rook != 0 {
		return rook
	}
	return outermost(c.homeRank(), king, short)
}

func (s *Setup) readEnPassant(field string) (err error) {
	if isDash(field) {
		return nil
	}
	if s.EnPassant, err = ParseSquare(field); err != nil {
		return fmt.Errorf("the en-passant field is %s, not a square or -", quote(field))
	}
	return nil
}

func (s *Setup) readClock(field string) (err error) {
	s.HalfmoveClock, err = parseCounter("halfmove clock", field)
	return err
}

func (s *Setup) readMoveNumber(field string) (err error) {
	s.MoveNumber, err = parseCounter("move number", field)
	return err
}

func parseCounter(name, field string) (int, error) {
	if isDash(field) {
		return 0, nil
	}
	n, err := strconv.Atoi(field)
	if err != nil || n < 0 || n > maxCounter {
		return 0, fmt.Errorf("the %s is %s, not a number from 0 to %d", name, quote(field), maxCounter)
	}
	return n, nil
}
