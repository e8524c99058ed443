package build

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// The parts of WebAssembly's binary format that joinSegments needs.
const (
	preambleBytes = 8
	dataSection   = 11
	opI32Const    = 0x41
	opEnd         = 0x0b
)

var errFormat = errors.New("the linker's data section is not as expected")

// joinSegments rewrites a program's data as one segment. The linker leaves out
// every run of zeros, and so makes 100,000 segments whose addresses take more
// room after compression than the zeros do.
func joinSegments(program []byte) ([]byte, error) {
	joined := bytes.Clone(program[:preambleBytes])
	for r := bytes.NewReader(program[preambleBytes:]); r.Len() > 0; {
		id, _ := r.ReadByte()
		section, err := readVector(r)
		if err == nil && id == dataSection {
			section, err = joinData(bytes.NewReader(section))
		}
		if err != nil {
			return nil, err
		}
		joined = appendVector(append(joined, id), section)
	}
	return joined, nil
}

func joinData(r *bytes.Reader) ([]byte, error) {
	var memory []byte
	count, err := binary.ReadUvarint(r)
	for ; err == nil && count > 0; count-- {
		kind, _ := r.ReadByte()
		op, _ := r.ReadByte()
		address, _ := binary.ReadUvarint(r) // it is signed, but never negative
		if end, _ := r.ReadByte(); kind != 0 || op != opI32Const || end != opEnd {
			return nil, errFormat
		}
		var data []byte
		data, err = readVector(r)
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return appendVector([]byte{1, 0, opI32Const, 0, opEnd}, memory), err
}

func readVector(r *bytes.Reader) ([]byte, error) {
	size, err := binary.ReadUvarint(r)
	if err != nil || size > uint64(r.Len()) {
		return nil, errFormat
	}
	data := make([]byte, size)
	_, err = io.ReadFull(r, data)
	return data, err
}

func appendVector(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}
