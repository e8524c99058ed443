package layoutfile

import (
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/cells"
)

func startsNumbers(line string) bool { return cells.MostlyIntegers(cells.Split(line)) }

// readNumbers reads xmahjongg's format, a line "row column layer" for each
// tile, or a matrix file if the first row is longer.
func readNumbers(text string) ([]draft, error) {
	var d draft
	number := 0
	for line := range strings.Lines(text) {
		number++
		row := cells.Split(strings.TrimSpace(line))
		first := len(d.slots) == 0
		if len(row) == 0 {
			continue
		}
		switch n, ok := cells.Integers(row); {
		case ok && len(n) == 3:
			if err := d.add(n[1], n[0], n[2]); err != nil {
				return nil, &textfile.Error{Line: number, Err: err}
			}
		case ok && first && len(n) > 3:
			return readMatrix(text)
		case !ok && first && len(row) != 3:
			return nil, ErrFormat
		default:
			return nil, textfile.Errorf(number, "%s is not three integers: row, column and layer", textfile.Quote(strings.TrimSpace(line)))
		}
	}
	return []draft{d}, nil
}

func readMatrix(text string) ([]draft, error) {
	p, err := mahjong.ReadMatrix(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return []draft{{slots: p.Layout.Slots()}}, nil
}
