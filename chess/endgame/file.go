package endgame

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"os"
)

// A table's file holds, in little-endian order: the header; each block's
// extent, section by section; the CRC-32 of those two; and the blocks.

// fileMagic changes with the format, the layout or any value in a table.
const fileMagic = "petak endgame 1\n"

type header struct {
	Magic    [len(fileMagic)]byte
	Material [2]uint32
	Longest  [2][2]longest
}

var (
	errVersion  = errors.New("it is not a table of this version")
	errChecksum = errors.New("a checksum is wrong")
	errLength   = errors.New("the file has the wrong length")
	errPacking  = errors.New("a block cannot be unpacked")
)

// blocks yields them in the file's order.
func (t *table) blocks(yield func(*block) bool) {
	for _, blocks := range t.sections {
		for i := range blocks {
			if !yield(&blocks[i]) {
				return
			}
		}
	}
}

// index returns all that comes before the blocks.
func (t *table) index() []byte {
	// This fails only for a type of no fixed size.
	index, _ := binary.Append(nil, binary.LittleEndian, header{[len(fileMagic)]byte([]byte(fileMagic)), t.material.sides, t.longest})
	for b := range t.blocks {
		index = binary.LittleEndian.AppendUint32(index, b.Size)
		index = binary.LittleEndian.AppendUint32(index, b.Checksum)
	}
	return binary.LittleEndian.AppendUint32(index, crc32.ChecksumIEEE(index))
}

func (t *table) fileSize() int64 {
	size := int64(len(t.index()))
	for b := range t.blocks {
		size += int64(b.Size)
	}
	return size
}

// writeTo writes a table that is in memory.
func (t *table) writeTo(w io.Writer) error {
	out := bufio.NewWriterSize(w, 1<<20)
	_, _ = out.Write(t.index()) // Flush reports any error
	for b := range t.blocks {
		_, _ = out.Write(b.packed)
	}
	return out.Flush()
}

// openTable reads and checks a file's index. Each block is checked when it is read.
func openTable(path string, m Material, c *cache) (*table, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	t := newTable(m, c)
	t.file = file
	if err := t.readIndex(); err != nil {
		file.Close()
		return nil, t.damage(err)
	}
	return t, nil
}

func (t *table) readIndex() error {
	index := t.index()
	if _, err := io.ReadFull(t.file, index); err != nil {
		return errLength
	}
	var head header
	at, err := binary.Decode(index, binary.LittleEndian, &head)
	if err != nil || string(head.Magic[:]) != fileMagic {
		return errVersion
	}
	t.longest = head.Longest
	offset := int64(len(index))
	for b := range t.blocks {
		b.extent = extent{binary.LittleEndian.Uint32(index[at:]), binary.LittleEndian.Uint32(index[at+4:])}
		if b.Size > uint32(maxBlockBytes) {
			return errChecksum
		}
		b.offset = offset
		at, offset = at+8, offset+int64(b.Size)
	}
	if !bytes.Equal(index, t.index()) { // the material as well as the checksum
		return errChecksum
	}
	if info, err := t.file.Stat(); err != nil || info.Size() != offset {
		return errLength
	}
	return nil
}

// verify checks every block, once.
func (t *table) verify() error {
	if t.verified.Load() {
		return nil
	}
	buffer := new([maxBlockBytes]byte)
	for b := range t.blocks {
		if _, err := t.packedBytes(b, buffer); err != nil {
			return err
		}
	}
	t.verified.Store(true)
	return nil
}

func (t *table) close() {
	if t != nil && t.file != nil {
		t.file.Close() // it was only read
	}
}
