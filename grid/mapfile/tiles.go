package mapfile

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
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
}

func (t *tileReader) close() {
	if t.zstd != nil {
		t.zstd.Close()
	}
}

// each calls visit with every tile in a chunk that is not empty. It
// stops at the first tile too many, however far the data would swell.
func (t *tileReader) each(c chunk, visit func(x, y int, id uint32)) error {
	count, want := 0, c.width*c.height
	tile := func(id uint32) error {
		if count == want {
			return fmt.Errorf("it has more tiles than the %d of its size, %d×%d", want, c.width, c.height)
		}
		if id&tileID != 0 {
			visit(c.x+count%c.width, c.y+count/c.width, id&tileID)
		}
		count++
		return nil
	}
	var err error
	switch t.encoding {
	case "", "csv":
		err = readNumbers(c.data, tile)
	case "base64":
		err = t.readPacked(c.data, tile)
	default:
		err = fmt.Errorf("its encoding is %s, not csv or base64", textfile.Quote(t.encoding))
	}
	if err == nil && count < want {
		return fmt.Errorf("it has %d tiles, but its size is %d×%d", count, c.width, c.height)
	}
	return err
}

// readNumbers reads CSV, or a JSON array.
func readNumbers(data []byte, tile func(uint32) error) error {
	for field := range bytes.FieldsFuncSeq(bytes.Trim(data, "[]"), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		// Some exporters write flipped tiles as negative 32-bit numbers.
		id, err := strconv.ParseInt(string(field), 10, 64)
		if err != nil || id < -1<<31 || id >= 1<<32 {
			return fmt.Errorf("%s is not the number of a tile", textfile.Quote(string(field)))
		}
		if err := tile(uint32(id)); err != nil {
			return err
		}
	}
	return nil
}

func (t *tileReader) readPacked(data []byte, tile func(uint32) error) error {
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
	var block [1024]byte
	for filled := 0; err == nil; {
		var n int
		n, err = r.Read(block[filled:])
		ids := block[:filled+n]
		for ; len(ids) >= 4; ids = ids[4:] {
			if err := tile(binary.LittleEndian.Uint32(ids)); err != nil {
				return err
			}
		}
		if filled = copy(block[:], ids); errors.Is(err, io.EOF) && filled == 0 {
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
