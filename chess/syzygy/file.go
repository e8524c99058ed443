package syzygy

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
)

// A file holds, in this order: its magic and flags; each part's men; each
// part's code; in a .rtbz the maps of distances; each part's guide to its
// blocks; their lengths; the blocks; and a checksum.

var magics = [...]string{wdlFile: "\x71\xE8\x23\x5D", dtzFile: "\xD7\x66\x0C\xA5"}

const (
	alignment     = 64
	checksumBytes = 16
)

// The flags of a file.
const (
	sidesDiffer = 1 << iota
	hasPawns
)

// The flags of a part.
const (
	blackToMove = 1 << iota // in a .rtbz, which has one side only
	mapped
	winsInPlies
	lossesInPlies
	wideMaps
	constant = 1 << 7
)

var (
	errLength   = errors.New("it is cut short, or too long")
	errMagic    = errors.New("it is not a Syzygy file of this kind")
	errChecksum = errors.New("its checksum is wrong")
	errMen      = errors.New("its men are not those of its name")
	errCode     = errors.New("its compressed values make no sense")
)

type file struct {
	name     string
	material endgame.Material // with the colours that it stores
	// parts has one for each side to move that is stored, and with pawns that for
	// each of the files a to d on which the leading one may stand.
	parts []part
	sides int
}

type part struct {
	indexer
	values
	flags byte
	maps  [4][]uint16 // from value to distance: for a win, a loss, a cursed win, a blessed loss
}

func (f *file) damage(cause error) error {
	return fmt.Errorf("%w: %s: %w", endgame.ErrDamaged, f.name, cause)
}

// cursor reads a file from its start. Past the end it gives zeros, and sets short.
type cursor struct {
	data  []byte
	at    int
	short bool
}

func (c *cursor) take(n uint64) []byte {
	if n > uint64(len(c.data)-c.at) {
		c.short = true
		return nil
	}
	c.at += int(n)
	return c.data[c.at-int(n) : c.at]
}

// number reads an unsigned integer of up to four bytes.
func (c *cursor) number(bytes uint64) uint32 {
	var padded [4]byte
	copy(padded[:], c.take(bytes))
	return binary.LittleEndian.Uint32(padded[:])
}

func (c *cursor) align(to int) { c.take(uint64(-c.at & (to - 1))) }

func openFile(name string, data []byte, k kind, named endgame.Material) (*file, error) {
	f := &file{name: name}
	var err error
	switch {
	case len(data) >= len(magics[k]) && string(data[:len(magics[k])]) != magics[k]:
		err = errMagic
	case len(data)%alignment != checksumBytes:
		err = errLength
	case !checksumHolds(data):
		err = errChecksum
	default:
		err = f.parse(&cursor{data: data, at: len(magics[k])}, k, named)
	}
	if err != nil {
		return nil, f.damage(err)
	}
	return f, nil
}

func (f *file) parse(c *cursor, k kind, named endgame.Material) error {
	if err := f.readMen(c, k, named); err != nil {
		return err
	}
	c.align(2)
	for i := range f.parts {
		p := &f.parts[i]
		p.flags = byte(c.number(1))
		if p.flags&constant == 0 {
			if err := p.readCode(c, p.size); err != nil {
				return err
			}
		} else if only := c.number(1); k == wdlFile {
			p.only = int(only)
		}
	}
	if k == dtzFile {
		for i := range f.parts {
			f.parts[i].readMaps(c)
		}
		c.align(2)
	}
	f.readBlocks(c)
	if c.short {
		return errLength
	}
	return nil
}

func (f *file) readMen(c *cursor, k kind, named endgame.Material) error {
	flags := c.number(1)
	if (flags&sidesDiffer != 0) != (named != named.Swapped()) {
		return errMen
	}
	f.sides = 1
	if k == wdlFile && flags&sidesDiffer != 0 {
		f.sides = 2
	}
	pawnFiles := 1
	if flags&hasPawns != 0 {
		pawnFiles = 4
	}
	for pawnFile := range pawnFiles {
		// Each byte has a half for each side to move.
		orders := [2]byte{byte(c.number(1)), 0xFF}
		if bothHavePawns(named) {
			orders[1] = byte(c.number(1))
		}
		both := c.take(uint64(named.Men()))
		for side := range f.sides {
			men := make([]chess.Piece, len(both))
			for i := range men {
				men[i] = chess.Piece(both[i] >> (4 * side) & 15)
			}
			if err := f.addPart(men, pawnFile, [2]int{int(orders[0] >> (4 * side) & 15), int(orders[1] >> (4 * side) & 15)}); err != nil {
				return err
			}
		}
	}
	if f.material != named && f.material != named.Swapped() || f.parts[0].hasPawns() != (flags&hasPawns != 0) {
		return errMen
	}
	return nil
}

func (f *file) addPart(men []chess.Piece, pawnFile int, orders [2]int) error {
	m, err := materialOf(men)
	if err != nil || len(f.parts) > 0 && m != f.material {
		return errMen
	}
	x, ok := newIndexer(men, pawnFile, orders)
	if !ok || len(f.parts) > 0 && x.hasPawns() && men[0] != f.parts[0].men[0] {
		return errMen
	}
	f.material, f.parts = m, append(f.parts, part{indexer: x})
	return nil
}

func (p *part) readMaps(c *cursor) {
	if p.flags&mapped == 0 {
		return
	}
	width := uint64(1)
	if p.flags&wideMaps != 0 {
		width = 2
		c.align(2)
	}
	for i := range p.maps {
		for range c.number(width) {
			p.maps[i] = append(p.maps[i], uint16(c.number(width)))
		}
	}
}

func (f *file) readBlocks(c *cursor) {
	for i := range f.parts {
		f.parts[i].guide = c.take(f.parts[i].guideBytes)
	}
	for i := range f.parts {
		f.parts[i].lengths = c.take(f.parts[i].lengthBytes)
	}
	for i := range f.parts {
		c.align(alignment)
		// The decoder reads a little past a block, so each part runs on to the file's end.
		f.parts[i].blocks = c.data[c.at:]
		c.take(f.parts[i].blockCount << f.parts[i].blockBits)
	}
}

// materialOf refuses men that are not two kings and some others.
func materialOf(men []chess.Piece) (endgame.Material, error) {
	var kings [2]string
	var others [2]string
	for _, man := range men {
		switch letter := chess.NewPiece(chess.White, man.Type()).String(); {
		case man.Type() == chess.King:
			kings[man.Colour()] += letter
		case man.Type() == chess.NoPieceType || man.Type() > chess.King:
			return endgame.Material{}, errMen
		default:
			others[man.Colour()] += letter
		}
	}
	if kings != [2]string{"K", "K"} {
		return endgame.Material{}, errMen
	}
	return endgame.ParseMaterial("K" + others[0] + "vK" + others[1])
}

func bothHavePawns(m endgame.Material) bool {
	white, black, _ := strings.Cut(m.String(), "v")
	return strings.Contains(white, "P") && strings.Contains(black, "P")
}

// partFor returns the one that would hold a position, and the position in the file's colours.
func (f *file) partFor(p *chess.Position, swapped bool) (*part, view) {
	v := view{position: p}
	if swapped {
		v.side = 1
	}
	pawnFile := 0
	if first := &f.parts[0]; first.hasPawns() {
		v.leader = leadingPawn(v.squares(first.men[0]))
		pawnFile = min(v.leader.File(), 7-v.leader.File())
	}
	return &f.parts[pawnFile*f.sides+int(v.turn())&(f.sides-1)], v
}
