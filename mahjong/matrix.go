package mahjong

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong/internal/cells"
)

// A matrix file numbers the kinds from 1, and so an unseen tile 37.
const matrixUnseen = int(NoKind) + 1

// The usual size of a matrix, in half tiles, which holds every built-in layout.
const matrixWidth, matrixHeight = 30, 16

// IsMatrixRow reports whether a line is a row of integers, perhaps with a slip
// among them. A file that starts with such a line is meant as a matrix file.
func IsMatrixRow(line string) bool { return cells.MostlyIntegers(cells.Split(line)) }

// ReadMatrix reads a position, with its layout, from a matrix of integers for
// each layer: the bottom one first, and a blank line between them. A tile fills
// two by two cells with its number: 1–9 characters, 10–18 dots, 19–27 bamboo,
// 28–34 winds and dragons, 35 a flower, 36 a season, 37 unseen; 0 is empty.
func ReadMatrix(r io.Reader) (Position, error) {
	lines := textfile.NewReader(r)
	return readMatrix(lines, lines.Next)
}

// readMatrix reads each line that next moves the reader to.
func readMatrix(lines *textfile.Reader, next func() bool) (Position, error) {
	layers, err := readLayers(lines, next)
	if err != nil {
		return Position{}, err
	}
	var slots []Slot
	var tiles []Tile
	var used [NumKinds + 1]int
	for z, layer := range layers {
		if len(layer) != len(layers[0]) {
			return Position{}, textfile.Errorf(layer[0].line, "this layer has %d rows, but the first has %d", len(layer), len(layers[0]))
		}
		for y, row := range layer {
			for x, number := range row.numbers {
				if number == 0 {
					continue
				}
				if err := layer.claim(x, y); err != nil {
					return Position{}, err
				}
				if len(slots) == MaxSlots {
					return Position{}, textfile.Errorf(row.line, "the matrix is %w of %d tiles", ErrLimit, MaxSlots)
				}
				k := Kind(number - 1)
				slots, tiles = append(slots, Slot{x, y, z}), append(tiles, k.nth(used[k]))
				used[k]++
			}
		}
	}
	layout, err := NewLayout("", slots) // reading order is slot order
	if err != nil {
		return Position{}, err
	}
	p := Position{layout, tiles}
	if err := p.Validate(); err != nil {
		return Position{}, err
	}
	return p, nil
}

type matrixLayer []matrixRow

type matrixRow struct {
	line    int
	numbers []uint8
}

// claim clears the four cells of the tile whose top left is at x, y.
func (layer matrixLayer) claim(x, y int) error {
	number := layer[y].numbers[x]
	for q := range 4 {
		qx, qy := x+q%2, y+q/2
		if qy >= len(layer) || qx >= len(layer[qy].numbers) || layer[qy].numbers[qx] != number {
			return textfile.Errorf(layer[y].line, "the tile %d in column %d does not fill two by two cells", number, x+1)
		}
		layer[qy].numbers[qx] = 0
	}
	return nil
}

func readLayers(lines *textfile.Reader, next func() bool) ([]matrixLayer, error) {
	var layers []matrixLayer
	between := true
	for next() {
		text := cells.Split(lines.Text())
		if len(text) == 0 || between && cells.IsHeading(text) {
			between = between || !bytes.Contains(lines.Bytes(), []byte("#"))
			continue
		}
		if between {
			layers, between = append(layers, nil), false
		}
		top := &layers[len(layers)-1]
		if len(layers) > MaxLayers || len(*top) == MaxExtent || len(text) > MaxExtent {
			return nil, textfile.Errorf(lines.Line(), "the matrix is %w of %d layers of %d by %[3]d cells", ErrLimit, MaxLayers, MaxExtent)
		}
		row := matrixRow{lines.Line(), make([]uint8, len(text))}
		for x, cell := range text {
			n, ok := cells.Integer(cell)
			if !ok || n < 0 || n > matrixUnseen {
				return nil, textfile.Errorf(row.line, "%s in column %d is not a tile's number, from 0 to %d", textfile.Quote(cell), x+1, matrixUnseen)
			}
			row.numbers[x] = uint8(n)
		}
		*top = append(*top, row)
	}
	if lines.Err() == nil && len(layers) == 0 {
		return nil, errors.New("there is no row of integers")
	}
	return layers, lines.Err()
}

// WriteMatrix writes the tiles on the board as [ReadMatrix] reads them, in at
// least 30 by 16 cells. The format keeps no removed tiles, and does not tell
// one flower or season from another.
func (p Position) WriteMatrix(w io.Writer) error {
	if err := p.fits(); err != nil {
		return err
	}
	width, height, layers := p.Layout.Size()
	width, height = max(width, matrixWidth), max(height, matrixHeight)
	numbers := make([]uint8, width*height*layers)
	for i, s := range p.Layout.slots {
		for q := range 4 {
			if p.Tiles[i].Present() {
				numbers[(s.Z*height+s.Y+q/2)*width+s.X+q%2] = uint8(p.Tiles[i].Kind()) + 1
			}
		}
	}
	var text []byte
	for i, n := range numbers {
		if i > 0 && i%(width*height) == 0 {
			text = append(text, '\n')
		}
		text = fmt.Appendf(text, "%2d ", n)
		if i%width == width-1 {
			text[len(text)-1] = '\n'
		}
	}
	_, err := w.Write(text)
	return err
}
