package nnue

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// shape is what a file holds after the line that names it: the rows of the real
// features, the bias, the heads and their biases.
type shape struct {
	magic  string
	hidden int
	// The weights are signed varints, and those of the counts follow as bytes.
	// Otherwise they are 16 bits each, little-endian, and nothing follows.
	counted bool
}

// Files are written in the first shape. A narrower network is read as one whose
// other units have no say.
var shapes = [...]shape{
	{fmt.Sprintf("petak 768x%dx%d %dx%d\n", Hidden, Heads, Tallies, Informed), Hidden, true},
	{"petak 768x128x4\n", 128, false},
}

// parts returns the 16-bit weights in the order of a file.
func (n *Network) parts(s shape) (parts [][]int16) {
	for f := range Feature(Features) {
		if Real(f) {
			parts = append(parts, n.Rows[f][:s.hidden])
		}
	}
	parts = append(parts, n.Bias[:s.hidden])
	for h := range n.Head {
		parts = append(parts, n.Head[h][0][:s.hidden], n.Head[h][1][:s.hidden])
	}
	return append(parts, n.HeadBias[:])
}

// Bytes returns the network's file.
func (n *Network) Bytes() []byte {
	data := []byte(shapes[0].magic)
	for _, part := range n.parts(shapes[0]) {
		for _, weight := range part {
			data = binary.AppendVarint(data, int64(weight))
		}
	}
	data, _ = binary.Append(data, binary.LittleEndian, &n.Counted) // an array of numbers cannot fail
	return data
}

var errDamaged = errors.New("damaged network: its weights do not fit its first line")

// Read reads what [Network.Bytes] wrote.
func Read(r io.Reader) (*Network, error) {
	const longest = 4 * Features * Hidden
	data, err := io.ReadAll(io.LimitReader(r, longest))
	if err != nil {
		return nil, err
	}
	for _, s := range shapes {
		if weights, ok := bytes.CutPrefix(data, []byte(s.magic)); ok {
			return decode(bytes.NewReader(weights), s)
		}
	}
	return nil, fmt.Errorf("not a network for this engine: it should begin with %q", shapes[0].magic)
}

func decode(data *bytes.Reader, s shape) (*Network, error) {
	n := new(Network)
	for _, part := range n.parts(s) {
		if !s.read(data, part) {
			return nil, errDamaged
		}
	}
	if s.counted && binary.Read(data, binary.LittleEndian, &n.Counted) != nil || data.Len() > 0 {
		return nil, errDamaged
	}
	n.arranged.arrange(&n.Counted)
	return n, nil
}

// read reports whether data held all the weights of a part.
func (s shape) read(data *bytes.Reader, part []int16) bool {
	if !s.counted {
		return binary.Read(data, binary.LittleEndian, part) == nil
	}
	for i := range part {
		weight, err := binary.ReadVarint(data)
		if part[i] = int16(weight); err != nil || int64(part[i]) != weight {
			return false
		}
	}
	return true
}
