package chess

import (
	"errors"
	"slices"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// ErrWhichPiece is wrapped by the refusal of a move that lacks only the piece
// that a pawn becomes: ask, and append the letter.
var ErrWhichPiece = words.Errorf("add the piece that the pawn becomes: Q, R, B or N")

func parseMove(p *chess.Position, text string) (chess.Move, error) {
	m, err := p.ParseMove(text)
	return m, refusalOf(err)
}

// refusalOf words the library's refusal of a move or a position.
func refusalOf(err error) error {
	if errors.Is(err, chess.ErrImpossible) {
		if why, ok := errors.AsType[reasoned](err); ok {
			return words.Errorf("impossible position: %s", reasonOf(why))
		}
	}
	refused, ok := errors.AsType[*chess.MoveError](err)
	if !ok {
		return err
	}
	switch move := textfile.Quote(refused.Text); {
	case errors.Is(err, chess.ErrInvalid):
		return words.Errorf("invalid move %s: write a move like e4, Nf3, O-O or g1f3", move)
	case errors.Is(err, chess.ErrNoPromotion):
		return words.Errorf("ambiguous move %s: %s", move, ErrWhichPiece)
	case errors.Is(err, chess.ErrAmbiguous):
		return words.Errorf("ambiguous move %s: %s", move, reasonOf(refused))
	default:
		return words.Errorf("illegal move %s: %s", move, reasonOf(refused))
	}
}

// reasoned is an error of package chess that keeps the parts of its reason.
type reasoned interface {
	error
	ReasonParts() (format string, args []any)
}

func reasonOf(err reasoned) words.Phrase {
	format, args := err.ReasonParts()
	worded := slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case chess.Colour:
			worded[i] = SideName(arg)
		case chess.PieceType:
			worded[i] = PieceName(arg)
		case string: // moves stand as they are
			worded[i] = words.Term("chess colour", arg)
		}
	}
	return words.Term("chess reason", format, worded...)
}

func errOver(o chess.Outcome) error { return words.Errorf("the game is over (%s)", outcomePhrase(o)) }
