package mapfile

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"unicode"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"

	"github.com/klauspost/compress/zstd"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// tileID masks off the four bits in which Tiled keeps a tile's flips.
const tileID = 1<<28 - 1

// tileReader decodes the chunks of one layer.
type tileReader struct {
	encoding, compression string
	zstd                  *zstd.Decoder // kept between chunks, since it is costly to make
	row                   []byte
	block                 [4096]byte
}

func (t *tileReader) close() {
	if t.zstd != nil {
		t.zstd.Close()
	}
}

// run is tiles of one kind that lie side by side.
type run struct {
	x, y, length int
	id           uint32
}

// each calls visit with the runs of a chunk that are not empty. It stops at the
// first tiles too many, however far the data would swell.
func (t *tileReader) each(c chunk, visit func(run)) error {
	row, y := slices.Grow(t.row[:0], 4*c.width), 0
	t.row = row
	take := func(tiles []byte) error {
		for len(tiles) > 0 {
			if y == c.height {
				return fmt.Errorf("it has more tiles than the %d of its size, %d×%d", c.width*c.height, c.width, c.height)
			}
			n := min(len(tiles), 4*c.width-len(row))
			if row, tiles = append(row, tiles[:n]...), tiles[n:]; len(row) == 4*c.width {
				splitRow(row, c.x, c.y+y, visit)
				row, y = row[:0], y+1
			}
		}
		return nil
	}
	var err error
	switch t.encoding {
	case "", "csv":
		err = readNumbers(c.data, take)
	case "base64":
		err = t.readPacked(c.data, take)
	default:
		err = fmt.Errorf("its encoding is %s, not csv or base64", textfile.Quote(t.encoding))
	}
	if err == nil && y < c.height {
		return fmt.Errorf("it has %d tiles, but its size is %d×%d", y*c.width+len(row)/4, c.width, c.height)
	}
	return err
}

// splitRow takes a row as Tiled packs it, four bytes to a tile.
func splitRow(row []byte, x, y int, visit func(run)) {
	for len(row) > 0 {
		id, end := binary.LittleEndian.Uint32(row), 4
		for end < len(row) && binary.LittleEndian.Uint32(row[end:]) == id {
			end += 4
		}
		if id&tileID != 0 {
			visit(run{x, y, end / 4, id & tileID})
		}
		row, x = row[end:], x+end/4
	}
}

// readNumbers reads CSV, or a JSON array.
func readNumbers(data []byte, take func([]byte) error) error {
	tile := make([]byte, 4)
	for field := range bytes.FieldsFuncSeq(bytes.Trim(data, "[]"), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		// Some exporters write flipped tiles as negative 32-bit numbers.
		id, err := strconv.ParseInt(string(field), 10, 64)
		if err != nil || id < -1<<31 || id >= 1<<32 {
			return fmt.Errorf("%s is not the number of a tile", textfile.Quote(string(field)))
		}
		binary.LittleEndian.PutUint32(tile, uint32(id))
		if err := take(tile); err != nil {
			return err
		}
	}
	return nil
}

func (t *tileReader) readPacked(data []byte, take func([]byte) error) error {
	data = bytes.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return r
	}, data)
	packed, err := base64.StdEncoding.AppendDecode(nil, data)
	if err != nil {
		return fmt.Errorf("its tiles are damaged: %w", err)
	}
	r, err := t.unpack(bytes.NewReader(packed))
	for err == nil {
		var n int
		n, err = r.Read(t.block[:])
		if err := take(t.block[:n]); err != nil {
			return err
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
	}
	return fmt.Errorf("its tiles cannot be unpacked: %w", err)
}

func (t *tileReader) unpack(r io.Reader) (_ io.Reader, err error) {
	switch t.compression {
	case "":
		return r, nil
	case "zlib":
		return zlib.NewReader(r)
	case "gzip":
		return gzip.NewReader(r)
	case "zstd":
		if t.zstd == nil {
			t.zstd, err = zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(4*grid.MaxCells))
			return t.zstd, err
		}
		return t.zstd, t.zstd.Reset(r)
	}
	return nil, fmt.Errorf("the compression is %s, not zlib, gzip or zstd", textfile.Quote(t.compression))
}
