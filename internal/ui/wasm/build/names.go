package build

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// tableMagic begins the runtime's table of functions. Words of eight bytes follow,
// of which the fourth and the fifth say where the names begin and end.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// blankNames overwrites the names of functions, which serve only for stack traces
// and are 2% of the download. A trace still has its files and lines. The runtime
// tells its own functions by their names, so those stay. The program's data must
// be in one segment.
func blankNames(program []byte) error {
	if bytes.Count(program, []byte(tableMagic)) != 1 {
		return errors.New("the linker's table of functions is not as expected")
	}
	table := program[bytes.Index(program, []byte(tableMagic)):]
	word := func(n int) uint64 { return binary.LittleEndian.Uint64(table[8*n:]) }
	for name := range bytes.SplitSeq(table[word(4):word(5)], []byte{0}) {
		if !bytes.Contains(name, []byte("runtime")) {
			clear(name)
		}
	}
	return nil
}
