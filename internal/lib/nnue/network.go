// Package nnue is the arithmetic and the file format of the chess engine's
// efficiently updatable neural network (Yu Nasu, 2018).
//
// Each side has a view of the board, turned so that it plays up and mirrored so
// that its king is on the queen's side. Every piece on its square is a feature,
// and a view's accumulator is the sum of its features' rows, so a move changes
// it by two or three rows. The two accumulators, the mover's first, are clipped,
// squared and weighed by one of a few heads, chosen by the number of pieces.
//
// Everything is integer arithmetic, and gives the same numbers on every machine.
package nnue

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

//go:generate go run -C ../../../tools -tags purego ./chess-kernels -out ../internal/lib/nnue/kernels_amd64.s -pkg nnue

// The network's shape.
const (
	Features = 1024 // a quarter of them name no piece
	Hidden   = 128
	Heads    = 4
)

// The fixed-point units.
const (
	One       = 255 // 1.0 in an accumulator, and where it is clipped
	HeadOne   = 64  // 1.0 in a head's weights
	MaxWeight = 127 // of a head, so that One times a weight fits 16 bits
	// Scale turns the output, a log-odds of winning, into centipawns. It is the
	// inverse of the slope in Lichess's formula for winning chances.
	Scale = 272
)

// Row is an accumulator, or what one feature adds to it.
type Row [Hidden]int16

// Network holds the weights. It does not change once it has been read.
type Network struct {
	Rows     [Features]Row
	Bias     Row
	Head     [Heads][2]Row // for the mover's accumulator and the other
	HeadBias [Heads]int16  // in centipawns
}

// Feature is a piece on a square in some view.
type Feature = uint16

// View is how one side sees the board.
type View uint16

// NewView returns the view of a side, 0 for White or 1 for Black, whose king is
// on a square. Squares and pieces are numbered as in package chess.
func NewView(side, king uint8) View {
	const otherColour, flipRanks, flipFiles = 8 << 6, 56, 7
	return View(side&1)*(otherColour|flipRanks) | View(king>>2&1)*flipFiles
}

// Feature returns the feature of a piece on a square.
func (v View) Feature(piece, square uint8) Feature {
	return (Feature(piece)<<6 | Feature(square)) ^ Feature(v)
}

// Real reports whether a feature names a piece.
func Real(f Feature) bool { return f>>6&7 != 0 && f>>6&7 != 7 }

// HeadFor returns the head that judges a board with 2 to 32 pieces.
func HeadFor(pieces int) int { return (pieces - 1) / 8 & (Heads - 1) }

func (n *Network) row(f Feature) *Row { return &n.Rows[f%Features] }

// Refresh sets an accumulator from all its features.
func (n *Network) Refresh(acc *Row, features []Feature) {
	*acc = n.Bias
	for _, f := range features {
		add(acc, acc, n.row(f))
	}
}

// Move sets acc to before with one feature exchanged for another.
func (n *Network) Move(acc, before *Row, to, from Feature) {
	addSub(acc, before, n.row(to), n.row(from))
}

// Capture is Move that also takes a victim away.
func (n *Network) Capture(acc, before *Row, to, from, victim Feature) {
	addSubSub(acc, before, n.row(to), n.row(from), n.row(victim))
}

// Evaluate returns the worth of a position to the mover, in centipawns.
func (n *Network) Evaluate(mover, other *Row, pieces int) int {
	h := HeadFor(pieces)
	return int(int64(weigh(mover, other, &n.Head[h]))*Scale/(One*One*HeadOne)) + int(n.HeadBias[h])
}

// magic starts a file and names the shape of what follows: the rows of the real
// features, the bias, the heads and their biases, all little-endian.
var magic = fmt.Sprintf("petak 768x%dx%d\n", Hidden, Heads)

// parts returns the weights in the order of the file.
func (n *Network) parts() (parts [][]int16) {
	for f := range Feature(Features) {
		if Real(f) {
			parts = append(parts, n.Rows[f][:])
		}
	}
	parts = append(parts, n.Bias[:])
	for h := range n.Head {
		parts = append(parts, n.Head[h][0][:], n.Head[h][1][:])
	}
	return append(parts, n.HeadBias[:])
}

// Bytes returns the network's file.
func (n *Network) Bytes() []byte {
	data := []byte(magic)
	for _, part := range n.parts() {
		for _, weight := range part {
			data = binary.LittleEndian.AppendUint16(data, uint16(weight))
		}
	}
	return data
}

// Read reads what [Network.Bytes] wrote.
func Read(r io.Reader) (*Network, error) {
	size := len(magic) + 2*((768+1+2*Heads)*Hidden+Heads)
	data := make([]byte, size+1)
	got, err := io.ReadFull(r, data)
	switch {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return nil, err
	case string(data[:len(magic)]) != magic:
		return nil, fmt.Errorf("not a network for this engine: it should begin with %q", magic)
	case got != size:
		return nil, fmt.Errorf("damaged network: it should be %d bytes long", size)
	}
	n, data := new(Network), data[len(magic):]
	for _, part := range n.parts() {
		for i := range part {
			part[i] = int16(binary.LittleEndian.Uint16(data[2*i:]))
		}
		data = data[2*len(part):]
	}
	return n, nil
}
