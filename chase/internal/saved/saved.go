// Package saved writes and reads the state of a team: a line that names the
// format, numbers as varints, and a CRC-32 of all that.
//
// One function lists a state's fields for both directions, so that what is
// written and what is read cannot drift apart. The order of its calls is the
// format, which is kept for good: a change needs a new first line.
package saved

import (
	"bytes"
	"encoding"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/petak/petak/grid"
)

// ErrState marks a state that cannot be restored.
var ErrState = errors.New("the saved state cannot be restored")

// Codec passes over the fields of a state, writing them or reading them.
type Codec struct {
	data    []byte // what is written so far, or is left to read
	reading bool
	err     error
}

// Append appends a state to buf.
func Append(buf []byte, format string, fields func(*Codec)) []byte {
	c := Codec{data: append(append(buf, format...), '\n')}
	fields(&c)
	return binary.LittleEndian.AppendUint32(c.data, crc32.ChecksumIEEE(c.data[len(buf):]))
}

// Restore reads a state. If it fails, the fields are as they were.
func Restore(data []byte, format string, fields func(*Codec)) error {
	end := len(data) - crc32.Size
	switch {
	case !bytes.HasPrefix(data, []byte(format+"\n")):
		return fmt.Errorf("%w: it does not begin with %q", ErrState, format)
	case end <= len(format) || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]):
		return fmt.Errorf("%w: it is damaged or cut short", ErrState)
	}
	var before Codec
	fields(&before)
	c := Codec{data: data[len(format)+1 : end], reading: true}
	fields(&c)
	if len(c.data) > 0 {
		c.Failf("it is too long")
	}
	if c.err != nil {
		fields(&Codec{data: before.data, reading: true})
	}
	return c.err
}

// Reading reports whether the fields are being replaced.
func (c *Codec) Reading() bool { return c.reading }

// Failf refuses the state, unless an earlier field has. From then on no field changes.
func (c *Codec) Failf(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf("%w: %s", ErrState, fmt.Sprintf(format, args...))
	}
}

// Word passes over any 64 bits.
func (c *Codec) Word(word *uint64) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, *word)
		return
	}
	value, size := binary.Uvarint(c.data)
	if size <= 0 {
		c.Failf("it is cut short")
	}
	if c.err == nil {
		*word, c.data = value, c.data[size:]
	}
}

// Int passes over a number from least to most.
func Int[T ~int | ~uint8 | ~uint16](c *Codec, n *T, least, most T) {
	word := uint64(int64(*n) - int64(least))
	c.Word(&word)
	if c.reading && word > uint64(int64(most)-int64(least)) {
		c.Failf("a number in it is out of range")
	}
	if c.reading && c.err == nil {
		*n = T(int64(word) + int64(least))
	}
}

// Bool passes over a yes or no.
func (c *Codec) Bool(b *bool) {
	n := 0
	if *b {
		n = 1
	}
	Int(c, &n, 0, 1)
	*b = n == 1
}

// Same passes over a number that must be the same where the state is restored.
func (c *Codec) Same(what string, n int) {
	word := uint64(n)
	if c.Word(&word); word != uint64(n) {
		c.Failf("it is for another team: %s is %d there and %d here", what, word, n)
	}
}

// Size passes over the size of the map, which must be the same.
func (c *Codec) Size(m *grid.Map) {
	c.Same("the map's width", m.Width())
	c.Same("the map's height", m.Height())
}

// Direction passes over a direction.
func (c *Codec) Direction(d *grid.Direction) { Int(c, d, grid.Stay, grid.DownRight) }

// Cell passes over a cell of the map.
func (c *Codec) Cell(m *grid.Map, cell *grid.Cell) {
	Int(c, &cell.X, 0, m.Width()-1)
	Int(c, &cell.Y, 0, m.Height()-1)
}

// Cells passes over at most so many cells of the map.
func (c *Codec) Cells(m *grid.Map, cells *[]grid.Cell, most int) {
	n := len(*cells)
	Int(c, &n, 0, most)
	for i := 0; i < n && c.err == nil; i++ {
		if i == len(*cells) {
			*cells = append(*cells, grid.Cell{})
		}
		c.Cell(m, &(*cells)[i])
	}
	*cells = (*cells)[:min(n, len(*cells))]
}

// Words passes over a fixed number of words, as runs of equal ones.
func (c *Codec) Words(words []uint64) {
	for len(words) > 0 && c.err == nil {
		word, run := words[0], 1
		for !c.reading && run < len(words) && words[run] == word {
			run++
		}
		c.Word(&word)
		Int(c, &run, 1, len(words))
		for i := range run {
			words[i] = word
		}
		words = words[run:]
	}
}

// State is something that saves itself.
type State interface {
	encoding.BinaryAppender
	encoding.BinaryUnmarshaler
}

// Nested passes over the state of something else, which must be the last field.
func (c *Codec) Nested(s State) {
	switch {
	case !c.reading:
		c.data, c.err = s.AppendBinary(c.data)
	case c.err == nil:
		c.data, c.err = nil, s.UnmarshalBinary(c.data)
	}
}
