package chess

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/fentext"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

var errNeither = words.Errorf("this holds neither a game in PGN nor a position in FEN")

// source is what a game starts from: a record, or else a position.
type source struct {
	record   *pgn.Game
	position chess.Position
	// castlingLost says that the FEN has castling rights that only Chess960 can use.
	castlingLost bool
}

// Preview is what a person should know of some [Options] before a game starts from them.
type Preview struct {
	// Several says that the file holds more than one game. Nothing else is given
	// then, unless the options choose one.
	Several bool `json:"several"`
	// Record says that the start is a game and not only a position, and Named that
	// the game has a player's name.
	Record bool  `json:"record"`
	Named  bool  `json:"named"`
	Frame  Frame `json:"frame"` // the last position
	// CastlingLost says that the FEN has castling rights that need Options.Chess960.
	CastlingLost bool `json:"castlingLost"`
	// Warnings tell of that, and of each fault that the reader put right.
	Warnings []words.Phrase `json:"warnings,omitempty"`
}

func preview(_ context.Context, _ *play.Library, o Options) (Preview, error) {
	p := Preview{Several: HoldsSeveral(o.File)}
	if p.Several && o.Game == 0 {
		return p, nil
	}
	from, err := o.source()
	if err != nil {
		return p, err
	}
	if record := from.record; record != nil {
		from.position, p.Record = record.End(), true
		p.Named = isKnown(record.Tags.Get("White")) || isKnown(record.Tags.Get("Black"))
		for _, fault := range record.Mended {
			p.Warnings = append(p.Warnings, words.Of(fault))
		}
	}
	if p.CastlingLost = from.castlingLost; p.CastlingLost {
		p.Warnings = append(p.Warnings, words.Say("this position has castling rights that hold only in Chess960"))
	}
	p.Frame = Frame{}.showing(&from.position)
	return p, nil
}

// HoldsSeveral reports whether a file has more than one game.
func HoldsSeveral(file []byte) bool {
	_, err := nthEntry(file, 2)
	return err == nil
}

func nthEntry(file []byte, number int) (pgn.Entry, error) {
	games := 0
	for entry, err := range pgn.Scan(bytes.NewReader(file)) {
		if games++; err != nil || games == number {
			return entry, err
		}
	}
	if games == 0 {
		return pgn.Entry{}, pgn.ErrNoGame
	}
	return pgn.Entry{}, words.Errorf("there is no game %d here: the last is game %d", number, games)
}

func (o Options) source() (from source, err error) {
	switch {
	case o.FEN != "" && o.File != nil, o.Number != nil && (o.FEN != "" || o.File != nil):
		err = words.Errorf("start from a FEN, a file or a Chess960 number, but only one of them")
	case o.File != nil:
		return o.readFile()
	case o.FEN != "":
		return readPosition(o.FEN, o.Chess960)
	case o.Number != nil:
		from.position, err = chess.Start960(*o.Number)
	case o.Chess960:
		from.position, err = chess.Start960(rand.IntN(chess.Starts960))
	default:
		from.position = chess.Start()
	}
	return from, err
}

func (o Options) readFile() (source, error) {
	var record *pgn.Game
	entry, err := nthEntry(o.File, max(1, o.Game))
	if err == nil {
		record, err = entry.Salvage()
	}
	if err == nil && (len(record.Tags) > 0 || len(record.Main.Moves) > 0) {
		return source{record: record}, nil
	}
	for lines := textfile.NewReader(bytes.NewReader(o.File)); lines.Next(); {
		line := strings.TrimSpace(lines.Text())
		if strings.HasPrefix(line, "[") || strings.HasPrefix(line, "1.") {
			break
		}
		if fentext.HasBoard(line) {
			return readPosition(line, o.Chess960)
		}
	}
	if err == nil || errors.Is(err, pgn.ErrNoGame) {
		err = errNeither
	}
	return source{}, err
}

// readPosition takes a shuffled first array that claims to castle for Chess960,
// as the PGN reader does. Later in a game such a claim may be a board editor's slip.
func readPosition(fen string, chess960 bool) (source, error) {
	p, err := fentext.Parse(fen, chess960)
	if err != nil {
		return source{}, refusalOf(err)
	}
	shuffled, err := fentext.Parse(fen, true)
	lost := err == nil && shuffled.CastlingRights().Count() > p.CastlingRights().Count()
	if lost && p.Occupied() == new(chess.Start()).Occupied() {
		return source{position: shuffled}, nil
	}
	return source{position: p, castlingLost: lost}, nil
}
