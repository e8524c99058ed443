package endgame

import (
	"os"
	"sync/atomic"

	"github.com/petak/petak/chess"
)

// maxMateMen is the most men for which tables hold the distance to mate.
const maxMateMen = 4

// section is one metric for one side to move. The DTZ is kept for White alone;
// Black's is one move away.
type section uint8

const (
	dtzSection section = iota
	wdlSections
	mateSections = wdlSections + 2
	allSections  = mateSections + 2
)

func sectionOf(m metric, turn chess.Colour) section {
	return wdlSections + 2*section(m) + section(turn)
}

func (s section) depth() int {
	if s == dtzSection {
		return dtzMetric.depth()
	}
	return metric((s - wdlSections) / 2).depth()
}

// table holds one ending, in which White is the stronger side.
type table struct {
	*layout
	material Material
	sections [][]block
	longest  [2][2]longest // by score's metric and winner
	cache    *cache
	file     *os.File // nil if the blocks are in memory

	verified, damaged atomic.Bool
}

// longest is a win, with the winner to move, that no other outlasts.
type longest struct {
	Plies uint16
	At    placing
}

func newTable(m Material, c *cache) *table {
	t := &table{layout: newLayout(m), material: m, cache: c, sections: make([][]block, allSections)}
	if !t.hasMates() {
		t.sections = t.sections[:mateSections]
	}
	for i := range t.sections {
		t.sections[i] = make([]block, blocksFor(t.rowsInAll()))
	}
	return t
}

func (t *table) hasMates() bool { return t.material.Men() <= maxMateMen }

// makeBlocks readies a range of blocks to be written, as all draws.
func (t *table) makeBlocks(from, to int) {
	for s, blocks := range t.sections {
		for i := from; i < to; i++ {
			if blocks[i].rows.Load() == nil {
				blocks[i].rows.Store(new(make([]row, section(s).depth()*rowsInBlock)))
			}
		}
	}
}

// unpackedRow is readRow for a block that is being written.
func (t *table) unpackedRow(s section, r int) planes {
	return (*t.sections[s][r/rowsInBlock].rows.Load())[r%rowsInBlock:]
}

func (t *table) readRow(s section, r int) (planes, error) {
	b := &t.sections[s][uint(r)/rowsInBlock]
	rows := b.rows.Load()
	if rows == nil {
		var err error
		if rows, err = t.unpack(b, s.depth()); err != nil {
			return nil, err
		}
	}
	return (*rows)[uint(r)%rowsInBlock:], nil
}

// code returns the value of a legal position.
func (t *table) code(s section, at *placing) (c code, err error) {
	r, sym := t.locate(at)
	planes, err := t.readRow(s, r)
	if err != nil {
		return 0, err
	}
	word, king := sym.square(at[t.rowMan]), sym.square(at[blackKing])
	for i := 0; i < len(planes); i += rowsInBlock {
		c |= code(planes[i][word]>>king&1) << (uint(i) / rowsInBlock & 7)
	}
	return c, nil
}

// codes is code for every square of the black king.
func (t *table) codes(s section, at *placing, cs *codes) error {
	r, sym := t.locate(at)
	planes, err := t.readRow(s, r)
	if err != nil {
		return err
	}
	word := sym.square(at[t.rowMan])
	for i := 0; i < len(planes); i += rowsInBlock {
		bits := planes[i][word]
		if sym != 0 && bits != 0 && ^bits != 0 {
			bits = sym.undo(bits)
		}
		cs[uint(i)/rowsInBlock&7] = bits
	}
	return nil
}
