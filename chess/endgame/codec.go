package endgame

import (
	"encoding/binary"
	"runtime"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/petak/petak/chess"
)

const inBrowser = runtime.GOOS == "js"

// codec compresses the rows of a block.
type codec interface {
	// pack returns bytes that are in the buffers.
	pack(rows []row, p *buffers) []byte
	// unpack reports whether the bytes filled the rows exactly.
	unpack(packed []byte, rows []row, p *buffers) bool
}

// buffers is one thread's memory for packing or unpacking.
type buffers struct{ plain, packed [maxBlockBytes]byte }

func newCodec(threads int) codec {
	if inBrowser {
		return changesCodec{}
	}
	// These fail only on options that are out of range.
	return zstdCodec{
		encoder: sync.OnceValue(func() *zstd.Encoder {
			encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(threads),
				zstd.WithEncoderCRC(false), zstd.WithWindowSize(1<<17), zstd.WithAllLitEntropyCompression(true))
			return encoder
		}),
		decoder: sync.OnceValue(func() *zstd.Decoder {
			decoder, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(0), zstd.WithDecodeAllCapLimit(true))
			return decoder
		}),
	}
}

type zstdCodec struct {
	encoder func() *zstd.Encoder
	decoder func() *zstd.Decoder
}

func (c zstdCodec) pack(rows []row, p *buffers) []byte {
	for i := range rows {
		target := (*[rowBytes]byte)(p.plain[i*rowBytes:])
		for j, word := range &rows[i] {
			binary.LittleEndian.PutUint64(target[8*j:], uint64(word))
		}
	}
	return c.encoder().EncodeAll(p.plain[:len(rows)*rowBytes], p.packed[:0])
}

func (c zstdCodec) unpack(packed []byte, rows []row, p *buffers) bool {
	plain, err := c.decoder().DecodeAll(packed, p.plain[:0])
	if err != nil || len(plain) != len(rows)*rowBytes {
		return false
	}
	for i := range rows {
		source := (*[rowBytes]byte)(plain[i*rowBytes:])
		for j := range rows[i] {
			rows[i][j] = chess.Bitboard(binary.LittleEndian.Uint64(source[8*j:]))
		}
	}
	return true
}

// changesCodec gives each row as the set of its words that differ from the one
// before, and then those words. It serves in a browser, where tables never leave
// memory, and Zstandard's encoder would be a twentieth of the download.
type changesCodec struct{}

func (changesCodec) pack(rows []row, p *buffers) []byte {
	packed := p.packed[:0]
	for i := range rows {
		var changes, before chess.Bitboard
		start := len(packed)
		packed = packed[:start+8]
		for j, word := range &rows[i] {
			if word != before {
				changes, before = changes|1<<j, word
				packed = binary.LittleEndian.AppendUint64(packed, uint64(word))
			}
		}
		binary.LittleEndian.PutUint64(packed[start:], uint64(changes))
	}
	return packed
}

func (changesCodec) unpack(packed []byte, rows []row, _ *buffers) bool {
	for i := range rows {
		var word chess.Bitboard
		changes := binary.LittleEndian.Uint64(packed)
		packed = packed[8:]
		for j := range rows[i] {
			if changes>>j&1 != 0 {
				word, packed = chess.Bitboard(binary.LittleEndian.Uint64(packed)), packed[8:]
			}
			rows[i][j] = word
		}
	}
	return len(packed) == 0
}
