package syzygy

import "encoding/binary"

const (
	maxCodeBits = 32
	// quickBits is how much of a code finds, in one step, the least length that it can have.
	quickBits  = 10
	guideEntry = 6
	noSymbol   = 0xFFF
	maxRun     = 256 // the most values that a symbol stands for
)

// values is a part's sequence of small numbers. Each symbol stands for one value,
// or for a pair of symbols; and the symbols are in a canonical Huffman code, in
// blocks of one size. A guide says where the middle value of each span is.
type values struct {
	only int // every value, if there are no symbols

	symbols   []symbol
	extras    []uint8    // how many values each stands for, less one
	floors    [64]uint64 // by length, the least code, at the top of the word
	bases     [64]uint32 // by length, what turns a code into its symbol
	quick     *[1 << quickBits]uint8
	blockBits uint
	spanBits  uint

	guideBytes, lengthBytes, blockCount uint64
	guide, lengths, blocks              []byte
}

// symbol is a pair, or the value in left if right is noSymbol.
type symbol struct{ left, right uint16 }

func (v *values) readCode(c *cursor, size uint64) error {
	v.blockBits, v.spanBits = uint(c.number(1)), uint(c.number(1))
	spareLengths := uint64(c.number(1))
	v.blockCount = uint64(c.number(4))
	longest, shortest := int(c.number(1)), int(c.number(1))
	if v.blockBits > 24 || v.spanBits > 30 || shortest < 1 || shortest > longest || longest > maxCodeBits {
		return errCode
	}
	v.guideBytes = guideEntry * ((size + 1<<v.spanBits - 1) >> v.spanBits)
	v.lengthBytes = 2 * (v.blockCount + spareLengths)
	v.readLengths(c, shortest, longest)

	v.symbols = make([]symbol, c.number(2))
	for i := range v.symbols {
		pair := c.number(3)
		v.symbols[i] = symbol{uint16(pair & noSymbol), uint16(pair >> 12)}
	}
	c.take(uint64(len(v.symbols) % 2))
	if len(v.symbols) == 0 {
		return errCode
	}
	runs := make([]int, len(v.symbols))
	for s := range v.symbols {
		if v.measure(s, runs) > maxRun {
			return errCode
		}
		v.extras = append(v.extras, uint8(runs[s]-1))
	}
	return nil
}

// readLengths reads the first symbol of each length of code. The longest codes
// are the lowest, and have the first symbols.
func (v *values) readLengths(c *cursor, shortest, longest int) {
	var first [maxCodeBits + 1]uint32
	for length := shortest; length <= longest; length++ {
		first[length] = c.number(2)
	}
	var floor uint32
	for length := longest; length >= shortest; length-- {
		if length < longest {
			floor = (floor + first[length] - first[length+1]) / 2
		}
		v.floors[length], v.bases[length] = uint64(floor)<<(64-length), first[length]-floor
	}
	v.quick = new([1 << quickBits]uint8)
	for top := range v.quick {
		length, greatest := shortest, uint64(top+1)<<(64-quickBits)-1
		for greatest < v.floors[length] {
			length++
		}
		v.quick[top] = uint8(length)
	}
}

// measure returns a symbol's run, which exceeds maxRun if it is not sound.
func (v *values) measure(s int, runs []int) int {
	if s >= len(v.symbols) {
		return maxRun + 1
	}
	if runs[s] == 0 {
		run := 1
		if pair := v.symbols[s]; pair.right != noSymbol {
			runs[s] = maxRun + 1 // for a symbol that contains itself
			run = min(v.measure(int(pair.left), runs)+v.measure(int(pair.right), runs), maxRun+1)
		}
		runs[s] = run
	}
	return runs[s]
}

// at returns a value, or false if the file is damaged.
func (v *values) at(index uint64) (int, bool) {
	if v.symbols == nil {
		return v.only, true
	}
	block, offset, ok := v.locate(index)
	if !ok {
		return 0, false
	}
	s, offset, ok := v.decode(v.blocks[block<<v.blockBits:], offset)
	if !ok {
		return 0, false
	}
	pair := v.symbols[s]
	for pair.right != noSymbol {
		if left := uint32(v.extras[pair.left]) + 1; offset < left {
			pair = v.symbols[pair.left]
		} else {
			pair, offset = v.symbols[pair.right], offset-left
		}
	}
	return int(pair.left), true
}

// locate walks from the middle of a value's span to its block.
func (v *values) locate(index uint64) (block uint64, offset uint32, ok bool) {
	entry := guideEntry * (index >> v.spanBits)
	if entry >= uint64(len(v.guide)) {
		return 0, 0, false
	}
	block = uint64(binary.LittleEndian.Uint32(v.guide[entry:]))
	span := uint64(1) << v.spanBits
	rest := int(binary.LittleEndian.Uint16(v.guide[entry+4:])) + int(index&(span-1)) - int(span/2)
	listed := uint64(len(v.lengths) / 2)
	for rest < 0 && block-1 < listed {
		block--
		rest += v.length(block)
	}
	for block < listed && rest >= v.length(block) {
		rest -= v.length(block)
		block++
	}
	return block, uint32(rest), rest >= 0 && block < v.blockCount
}

func (v *values) length(block uint64) int {
	return int(binary.LittleEndian.Uint16(v.lengths[2*block:])) + 1
}

// decode returns the symbol that holds a block's value, and the value's place in it.
func (v *values) decode(block []byte, offset uint32) (s, within uint32, ok bool) {
	extras, quick := v.extras, v.quick
	var window uint64
	// The window is topped up to 56 bits or more for every code, which costs less than a branch.
	for at, held := uint(0), uint(0); at+8 <= uint(len(block)); {
		window |= binary.BigEndian.Uint64(block[at:at+8]) >> (held & 63)
		at, held = at+(63-held)/8, held|56
		length := uint(quick[window>>(64-quickBits)]) & 63
		for window < v.floors[length] {
			length = (length + 1) & 63
		}
		s = uint32(window>>(-length&63)) + v.bases[length]
		if uint(s) >= uint(len(extras)) {
			break
		}
		run := uint32(extras[s]) + 1
		if offset < run {
			return s, offset, true
		}
		offset, window, held = offset-run, window<<length, held-length
	}
	return 0, 0, false
}
