package syzygy

import (
	"encoding/binary"
	"slices"

	"github.com/petak/petak/chess"
)

// The tests write their own small files, with the plainest code that has two
// lengths and a pair: a one stands for two zeros, and 0xxxxxx for a value.
const (
	testBlockBits = 5
	testSpanBits  = 10
	testValues    = 64
)

var le = binary.LittleEndian

// testPart is a part's values, and then their encoding.
type testPart struct {
	values                 []byte
	guide, lengths, blocks []byte
}

// unwritten returns a file of White's men against a bare king, with every value 0.
func unwritten(men []chess.Piece, k kind) (*file, []testPart) {
	m, _ := materialOf(men)
	f := &file{}
	if err := f.readMen(&cursor{data: header(men, k)[len(magics[k]):]}, k, m); err != nil {
		panic(err)
	}
	parts := make([]testPart, len(f.parts))
	for i := range parts {
		parts[i].values = make([]byte, f.parts[i].size)
	}
	return f, parts
}

func header(men []chess.Piece, k kind) []byte {
	flags, pawnFiles := byte(sidesDiffer), 1
	if men[0] == chess.WhitePawn {
		flags, pawnFiles = flags|hasPawns, 4
	}
	data := append([]byte(magics[k]), flags)
	for range pawnFiles {
		data = append(data, 0)
		for _, man := range men {
			data = append(data, byte(man|man<<4))
		}
	}
	return data
}

func pad(data []byte, to int) []byte { return append(data, make([]byte, -len(data)&(to-1))...) }

// written returns the bytes of a file. A .rtbz counts wins in moves, and maps a value to one less.
func written(men []chess.Piece, k kind, parts []testPart) []byte {
	data := pad(header(men, k), 2)
	for i := range parts {
		parts[i].encode()
		data = parts[i].appendCode(append(data, byte(k)*mapped))
	}
	for range len(parts) * int(k) {
		data = append(data, testValues, 0)
		for value := range byte(testValues - 1) {
			data = append(data, value)
		}
		data = append(data, 0, 0, 0)
	}
	data = pad(data, 2)
	for _, p := range parts {
		data = append(data, p.guide...)
	}
	for _, p := range parts {
		data = append(data, p.lengths...)
	}
	for _, p := range parts {
		data = append(pad(data, alignment), p.blocks...)
	}
	return sealed(pad(data, alignment))
}

func sealed(body []byte) []byte {
	sum := checksum(body)
	return le.AppendUint64(le.AppendUint64(slices.Clip(body), sum[0]), sum[1])
}

func (p *testPart) appendCode(data []byte) []byte {
	data = le.AppendUint32(append(data, testBlockBits, testSpanBits, 0), uint32(len(p.lengths)/2))
	data = append(data, 7, 1)
	for range 6 {
		data = le.AppendUint16(data, testValues)
	}
	data = le.AppendUint16(le.AppendUint16(data, 0), testValues+1)
	for value := range byte(testValues) {
		data = append(data, value, 0xF0, 0xFF)
	}
	return append(data, 0, 0, 0, 0)
}

func (p *testPart) encode() {
	const span = 1 << testSpanBits
	values := pad(p.values, span)
	for at, middle := 0, span/2; at < len(values); {
		block, start := make([]byte, 1<<testBlockBits), at
		for bit := 0; at < len(values) && bit+7 <= 8*len(block); {
			code, bits, run := values[at], 7, 1
			if at+1 < len(values) && values[at]|values[at+1] == 0 {
				code, bits, run = 1, 1, 2
			}
			for ; bits > 0; bits, bit = bits-1, bit+1 {
				block[bit/8] |= code >> (bits - 1) & 1 << (7 - bit%8)
			}
			at += run
		}
		for ; middle < at; middle += span {
			p.guide = le.AppendUint16(le.AppendUint32(p.guide, uint32(len(p.lengths)/2)), uint16(middle-start))
		}
		p.lengths, p.blocks = le.AppendUint16(p.lengths, uint16(at-start-1)), append(p.blocks, block...)
	}
}
