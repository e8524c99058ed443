package endgame

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"sync"
	"sync/atomic"

	"github.com/petak/petak/chess"
)

const (
	rowsInBlock = 16
	rowBytes    = 64 * 8
	// cacheBytes bounds the blocks that are kept unpacked.
	cacheBytes = 64 << 20
)

func blocksFor(rows int) int { return (rows + rowsInBlock - 1) / rowsInBlock }

// block is the unit of compression: the lowest bits of some rows' codes, then the next, and so on.
type block struct {
	rows   atomic.Pointer[[]row] // nil unless unpacked
	packed []byte                // nil if it is in the table's file
	offset int64
	extent
}

type extent struct{ Size, Checksum uint32 }

// planes is a block from one of its rows on.
type planes []row

// bit returns the row of one bit of the codes.
func (p planes) bit(i int) *row { return &p[i*rowsInBlock] }

// fill makes the bits that are not legal follow the word before, where that
// leaves a word the same; and otherwise the most of the word's other bits.
func (p planes) fill(depth int, legal *row) {
	for i := range depth {
		words, before := p.bit(i), chess.Bitboard(0)
		if *words == (row{}) {
			continue
		}
		for j, word := range words {
			switch {
			case before&legal[j] == word:
				word = before
			case 2*word.Count() > legal[j].Count():
				word |= ^legal[j]
			}
			words[j], before = word, word
		}
	}
}

func (c *cache) pack(b *block, rows []row) {
	p := c.buffers.Get().(*buffers)
	defer c.buffers.Put(p)
	b.packed = bytes.Clone(c.codec.pack(rows, p))
	b.extent = extent{uint32(len(b.packed)), crc32.ChecksumIEEE(b.packed)}
}

// packedBytes returns a block as it was packed, in buffer if it comes from the file.
func (t *table) packedBytes(b *block, buffer *[maxBlockBytes]byte) ([]byte, error) {
	if b.packed != nil {
		return b.packed, nil
	}
	packed := buffer[:b.Size]
	if _, err := t.file.ReadAt(packed, b.offset); err != nil {
		return nil, t.damage(err)
	}
	if crc32.ChecksumIEEE(packed) != b.Checksum {
		return nil, t.damage(errChecksum)
	}
	return packed, nil
}

// maxBlockBytes bounds a block, packed or not.
const maxBlockBytes = len(codes{})*rowsInBlock*rowBytes + 1024

func (t *table) unpack(b *block, depth int) (*[]row, error) {
	p := t.cache.buffers.Get().(*buffers)
	defer t.cache.buffers.Put(p)
	packed, err := t.packedBytes(b, &p.packed)
	if err != nil {
		return nil, err
	}
	rows := make([]row, depth*rowsInBlock)
	if !t.cache.codec.unpack(packed, rows, p) {
		return nil, t.damage(errPacking)
	}
	t.cache.keep(b, &rows)
	return &rows, nil
}

// damage withdraws a table, so that it is built again.
func (t *table) damage(cause error) error {
	t.damaged.Store(true)
	return fmt.Errorf("%w: %v: %w", ErrDamaged, t.material, cause)
}

// cache bounds the unpacked blocks of all tables. The oldest goes first, so
// that reading a block takes no lock and writes nothing.
type cache struct {
	codec   codec
	buffers sync.Pool

	mutex sync.Mutex
	queue []*block
	bytes int
}

func newCache(threads int) *cache {
	return &cache{codec: newCodec(threads), buffers: sync.Pool{New: func() any { return new(buffers) }}}
}

func (c *cache) keep(b *block, rows *[]row) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if !b.rows.CompareAndSwap(nil, rows) {
		return
	}
	c.queue = append(c.queue, b)
	c.bytes += len(*rows) * rowBytes
	for c.bytes > cacheBytes {
		c.bytes -= len(*c.queue[0].rows.Swap(nil)) * rowBytes
		c.queue[0], c.queue = nil, c.queue[1:]
	}
}
