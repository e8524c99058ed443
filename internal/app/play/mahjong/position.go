package mahjong

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
)

// PositionError tells a fault in [Options].Position from one in the layout's file.
type PositionError struct{ Err error }

func (e *PositionError) Error() string { return e.Err.Error() }
func (e *PositionError) Unwrap() error { return e.Err }

// readPosition returns the first position of a file. A title may stand above it.
func readPosition(file []byte, layout *mahjong.Layout) (mahjong.Position, error) {
	var fault error
	lines := textfile.NewReader(bytes.NewReader(file))
	for lines.Next() {
		switch line := strings.TrimSpace(lines.Text()); {
		case line == "" || line[0] == '#':
		case mahjong.IsMatrixRow(line):
			return mahjong.ReadMatrix(bytes.NewReader(file))
		case strings.HasPrefix(line, "mahjong-game"):
			game, err := mahjong.ReadGame(bytes.NewReader(file), layout)
			if err != nil {
				return mahjong.Position{}, err
			}
			return game.Position(), nil
		default:
			p, err := mahjong.ParsePosition(line, layout)
			if err == nil {
				return p, nil
			}
			if fault = (&textfile.Error{Line: lines.Line(), Err: err}); endsInFace(line) {
				return mahjong.Position{}, fault
			}
		}
	}
	return mahjong.Position{}, cmp.Or(lines.Err(), fault, errors.New("the file holds no position"))
}

// endsInFace tells a faulty position from a title.
func endsInFace(line string) bool {
	_, err := mahjong.ParseTile(line[strings.LastIndexAny(line, " \t,;")+1:])
	return err == nil
}

// playable gives every tile of a position a face.
func playable(p mahjong.Position, seed uint64) (mahjong.Position, error) {
	switch {
	case p.Remaining() == 0:
		return p, errors.New("the position has no tiles left")
	case p.HasUnseen():
		return p.DrawUnseen(seed)
	}
	return p, nil
}
