package opening

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"

	"github.com/petak/petak/chess"
)

const (
	// entrySize is that of a key, a move, a weight and four unused bytes, all big-endian.
	entrySize = 16
	// maxBookSize is several times that of the largest books in use.
	maxBookSize = 1 << 30
)

// ErrNotBook is wrapped by the error for a file that is not a whole Polyglot book.
var ErrNotBook = errors.New("this is not a Polyglot book")

// Book holds moves to choose from, by position. The zero value is empty.
type Book struct {
	entries []byte // as in the file, in order of key
}

// BookMove is a move of a book. It is meant to be played in proportion to its weight.
type BookMove struct {
	Move   chess.Move
	Weight int
}

// ReadBook reads a Polyglot book of up to 1 GiB.
func ReadBook(r io.Reader) (*Book, error) {
	entries, err := io.ReadAll(io.LimitReader(r, maxBookSize+1))
	switch {
	case err != nil:
		return nil, err
	case len(entries) > maxBookSize:
		return nil, errors.New("the book is past the limit of 1 GiB")
	case len(entries)%entrySize != 0:
		return nil, fmt.Errorf("%w, or it is cut short: its %d bytes are no whole number of entries", ErrNotBook, len(entries))
	}
	b := &Book{entries}
	for i := 1; i < b.Len(); i++ {
		if b.key(i) < b.key(i-1) {
			return nil, fmt.Errorf("%w: entry %d is out of order", ErrNotBook, i+1)
		}
	}
	return b, nil
}

// WriteTo writes the book as a Polyglot file.
func (b *Book) WriteTo(w io.Writer) (int64, error) {
	n, err := w.Write(b.entries)
	return int64(n), err
}

// Len returns the number of moves in the whole book.
func (b *Book) Len() int { return len(b.entries) / entrySize }

func (b *Book) key(i int) uint64 { return binary.BigEndian.Uint64(b.entries[i*entrySize:]) }

// Moves returns the book's legal moves for a position, the heaviest first.
func (b *Book) Moves(pos chess.Position) []BookMove {
	var found []BookMove
	key, legal := Key(pos), pos.Moves()
	first := sort.Search(b.Len(), func(i int) bool { return b.key(i) >= key })
	for i := first; i < b.Len() && b.key(i) == key; i++ {
		entry := b.entries[i*entrySize:]
		code, weight := binary.BigEndian.Uint16(entry[8:]), int(binary.BigEndian.Uint16(entry[10:]))
		m, ok := decodeMove(&pos, legal, code)
		if !ok {
			continue
		}
		// Books that were joined may hold a move twice.
		if j := slices.IndexFunc(found, func(f BookMove) bool { return f.Move == m }); j >= 0 {
			found[j].Weight += weight
		} else {
			found = append(found, BookMove{m, weight})
		}
	}
	slices.SortStableFunc(found, func(a, b BookMove) int { return b.Weight - a.Weight })
	return found
}

// Pick chooses among the book's moves by their weights and a random number. It
// returns NoMove where the book has none that weighs anything.
func (b *Book) Pick(pos *chess.Position, draw uint64) chess.Move {
	if pos == nil {
		return chess.NoMove
	}
	moves := b.Moves(*pos)
	var total uint64
	for _, m := range moves {
		total += uint64(m.Weight)
	}
	draw %= max(total, 1)
	for _, m := range moves {
		if draw < uint64(m.Weight) {
			return m.Move
		}
		draw -= uint64(m.Weight)
	}
	return chess.NoMove
}

// encodeMove gives a move the format's 16 bits, in which the king castles onto its rook.
func encodeMove(pos *chess.Position, m chess.Move) uint16 {
	to := m.To()
	if m.IsCastling() {
		to, _ = pos.CastlingRook(m)
	}
	code := uint16(m.From())<<6 | uint16(to)
	if t := m.Promotion(); t != chess.NoPieceType {
		code |= uint16(t-chess.Pawn) << 12
	}
	return code
}

func decodeMove(pos *chess.Position, legal []chess.Move, code uint16) (chess.Move, bool) {
	for _, m := range legal {
		// Some books have castling as e1g1, which in standard chess can mean nothing else.
		asTwoSteps := m.IsCastling() && !pos.Chess960() && code == uint16(m.From())<<6|uint16(m.To())
		if asTwoSteps || encodeMove(pos, m) == code {
			return m, true
		}
	}
	return chess.NoMove, false
}
