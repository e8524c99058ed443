package mahjong

import (
	"fmt"
	"strconv"

	"github.com/petak/petak/internal/lib/textfile"
)

// A Tile is what a slot holds: one of the 42 faces or [Unseen], on the board
// or removed from it.
type Tile uint8

// The first face of each suit. The others follow it in order of rank, so
// Dots+4 is the five of dots.
const (
	Unseen     Tile = 0  // "??": a tile whose face is not known
	Characters Tile = 1  // 1m–9m
	Dots       Tile = 10 // 1p–9p
	Bamboo     Tile = 19 // 1s–9s
	Winds      Tile = 28 // 1z–4z: east, south, west, north
	Dragons    Tile = 32 // 5z–7z: white, green, red
	Flowers    Tile = 35 // 1f–4f: plum, orchid, chrysanthemum, bamboo
	Seasons    Tile = 39 // 5f–8f: spring, summer, autumn, winter

	// Removed is a flag: Removed|t is the tile t after it has left the board.
	// Alone it is "--", a removed tile whose face is not known.
	Removed Tile = 0x80
)

const (
	// NumFaces counts the faces, which are the tiles 1 to NumFaces.
	NumFaces = 42
	// NumKinds counts the kinds, which are numbered from 0.
	NumKinds = 36
	// NoKind is the kind of a tile whose face is not known.
	NoKind Kind = NumKinds

	// A standard set has four tiles of each kind.
	groupSize = 4
	setSize   = NumKinds * groupSize
)

// A Kind is what two tiles must share to match. Each face is a kind of its
// own, except that the flowers are one kind and the seasons another.
type Kind uint8

const (
	flowerKind Kind = 34
	seasonKind Kind = 35
)

// faceCodes holds the two letters of each face, in order from Unseen.
const faceCodes = "??" +
	"1m2m3m4m5m6m7m8m9m" + "1p2p3p4p5p6p7p8p9p" + "1s2s3s4s5s6s7s8s9s" +
	"1z2z3z4z5z6z7z" + "1f2f3f4f5f6f7f8f"

// Face returns the tile without its [Removed] flag.
func (t Tile) Face() Tile { return t &^ Removed }

// Present reports whether the tile is still on the board.
func (t Tile) Present() bool { return t&Removed == 0 }

// Kind returns the kind of the tile's face, removed or not.
func (t Tile) Kind() Kind {
	switch face := t.Face(); {
	case face == Unseen || face > NumFaces:
		return NoKind
	case face < Flowers:
		return Kind(face - 1)
	case face < Seasons:
		return flowerKind
	default:
		return seasonKind
	}
}

// Matches reports whether two tiles have known faces of one kind.
func (t Tile) Matches(u Tile) bool { return t.Kind() == u.Kind() && t.Kind() != NoKind }

// Suit returns the first face of the tile's suit, from [Characters] to
// [Seasons], or [Unseen].
func (t Tile) Suit() Tile {
	for _, suit := range [...]Tile{Seasons, Flowers, Dragons, Winds, Bamboo, Dots, Characters} {
		if suit <= t.Face() && t.Face() <= NumFaces {
			return suit
		}
	}
	return Unseen
}

// Rank returns the tile's place in its suit, from 1, or 0 if it is unseen.
func (t Tile) Rank() int {
	if t.Suit() == Unseen {
		return 0
	}
	return int(t.Face()-t.Suit()) + 1
}

// String returns the tile as [ParseTile] reads it: "3p", "??", "-3p" or "--".
func (t Tile) String() string {
	face := int(t.Face())
	switch {
	case face > NumFaces:
		return "Tile(" + strconv.Itoa(int(t)) + ")"
	case t == Removed:
		return "--"
	case !t.Present():
		return "-" + faceCodes[2*face:2*face+2]
	}
	return faceCodes[2*face : 2*face+2]
}

var honourNames = [...]string{
	"east wind", "south wind", "west wind", "north wind",
	"white dragon", "green dragon", "red dragon",
	"plum flower", "orchid flower", "chrysanthemum flower", "bamboo flower",
	"spring season", "summer season", "autumn season", "winter season",
}

// Name returns the face in English, such as "3 of dots" or "red dragon".
func (t Tile) Name() string {
	rank := strconv.Itoa(t.Rank())
	switch t.Suit() {
	case Unseen:
		return "unseen tile"
	case Characters:
		return rank + " of characters"
	case Dots:
		return rank + " of dots"
	case Bamboo:
		return rank + " of bamboo"
	}
	return honourNames[t.Face()-Winds]
}

// ParseTile reads a tile such as "3p", "??", "-3p" or "--", in either case.
func ParseTile(s string) (Tile, error) {
	t, ok := Unseen, false
	switch {
	case s == "--":
		t, ok = Removed, true
	case len(s) == 2:
		t, ok = parseFace(s[0], s[1])
	case len(s) == 3 && s[0] == '-':
		t, ok = parseFace(s[1], s[2])
		t |= Removed
	}
	if !ok {
		return Unseen, fmt.Errorf("%s is not a face (1m–9m, 1p–9p, 1s–9s, 1z–7z, 1f–8f, ?? or --)", textfile.Quote(s))
	}
	return t, nil
}

// suitLetters gives each letter's first face and number of ranks. A table,
// since the suits of a shuffled deal defeat the branch predictor.
var suitLetters = [256]struct{ first, ranks uint8 }{
	'm': {uint8(Characters), 9}, 'p': {uint8(Dots), 9}, 's': {uint8(Bamboo), 9}, 'z': {uint8(Winds), 7}, 'f': {uint8(Flowers), 8},
	'M': {uint8(Characters), 9}, 'P': {uint8(Dots), 9}, 'S': {uint8(Bamboo), 9}, 'Z': {uint8(Winds), 7}, 'F': {uint8(Flowers), 8},
}

func parseFace(rank, letter byte) (Tile, bool) {
	if suit := suitLetters[letter]; rank-'1' < suit.ranks {
		return Tile(suit.first + rank - '1'), true
	}
	return Unseen, rank == '?' && letter == '?'
}

// Tile returns the kind's first face, or [Unseen] for [NoKind].
func (k Kind) Tile() Tile {
	switch {
	case k >= NumKinds:
		return Unseen
	case k == seasonKind:
		return Seasons
	}
	return Tile(k + 1)
}

// String returns the kind's face, such as "3p", or "flowers" or "seasons".
func (k Kind) String() string {
	switch k {
	case flowerKind:
		return "flowers"
	case seasonKind:
		return "seasons"
	}
	return k.Tile().String()
}

// nth returns the face of the kind's n-th tile in a set, from 0.
func (k Kind) nth(n int) Tile {
	if k == flowerKind || k == seasonKind {
		return k.Tile() + Tile(n%groupSize)
	}
	return k.Tile()
}
