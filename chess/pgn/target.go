package pgn

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/textfile"
)

// Target is a position, or a kind of ending, to look for with [Entry.Reaches].
type Target struct {
	hash      uint64
	armies    [2]army // of an ending
	isEnding  bool
	mostMen   int
	fewestMen int

	// No move gives any of these back, so a game that lacks one can be left.
	men       [2]int
	homePawns [2]chess.Bitboard
	castling  chess.Bitboard
}

// An army is how many men of each type a side may have.
type army [chess.King]struct{ least, most int }

const maxMen = 16

// PositionTarget looks for a position, by any order of moves. Its counters do not matter.
func PositionTarget(pos chess.Position) Target {
	t := Target{hash: pos.Hash(), castling: pos.CastlingRights()}
	for c, secondRank := range [2]chess.Bitboard{0xff << 8, 0xff << 48} {
		t.men[c] = pos.ByColour(chess.Colour(c)).Count()
		t.homePawns[c] = pos.Pieces(chess.Colour(c), chess.Pawn) & secondRank
	}
	return t
}

// MaterialTarget looks for an ending such as "KRPvKR", whichever colour has
// which men. A star after a letter allows any number of that man, or none: all
// rook endings are "KRP*vKRP*".
func MaterialTarget(material string) (Target, error) {
	const side = `K?((?:[QRBNP]\*?){0,15})`
	sides := regexp.MustCompile(`^` + side + `(?:VS?|-)` + side + `$`).
		FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(material), "")))
	if sides == nil {
		return Target{}, fmt.Errorf("%s is not an ending such as KRPvKR or KRP*vKRP*", textfile.Quote(material))
	}
	t := Target{isEnding: true, mostMen: 2, fewestMen: 2}
	for i, letters := range sides[1:] {
		for at, letter := range letters {
			if letter == '*' {
				continue
			}
			least, most := 1, 1
			if strings.HasPrefix(letters[at+1:], "*") {
				least, most = 0, maxMen
			}
			count := &t.armies[i][chess.Pawn+chess.PieceType(strings.IndexRune("PNBRQ", letter))]
			count.least, count.most = count.least+least, count.most+most
			t.fewestMen, t.mostMen = t.fewestMen+least, t.mostMen+most
		}
	}
	return t, nil
}

// matches reports whether a position is what t looks for.
func (t *Target) matches(pos *chess.Position) bool {
	if !t.isEnding {
		return pos.Hash() == t.hash
	}
	return pos.Occupied().Count() <= t.mostMen &&
		(t.armies[0].is(pos, chess.White) && t.armies[1].is(pos, chess.Black) ||
			t.armies[0].is(pos, chess.Black) && t.armies[1].is(pos, chess.White))
}

func (a *army) is(pos *chess.Position, c chess.Colour) bool {
	for kind := chess.Queen; kind >= chess.Pawn; kind-- {
		if n := pos.Pieces(c, kind).Count(); n < a[kind].least || n > a[kind].most {
			return false
		}
	}
	return true
}

// outOfReach reports whether no moves can lead from a position to a match.
func (t *Target) outOfReach(pos *chess.Position) bool {
	if t.isEnding {
		return pos.Occupied().Count() < t.fewestMen
	}
	lost := t.homePawns[chess.White]&^pos.Pieces(chess.White, chess.Pawn) |
		t.homePawns[chess.Black]&^pos.Pieces(chess.Black, chess.Pawn) | t.castling&^pos.CastlingRights()
	return lost != 0 || pos.ByColour(chess.White).Count() < t.men[chess.White] ||
		pos.ByColour(chess.Black).Count() < t.men[chess.Black]
}

// seek stops the parser at a position that settles its search.
func (p *parser) seek(pos *chess.Position) {
	p.reached = p.target.matches(pos)
	p.stopped = p.reached || p.target.outOfReach(pos)
}

// Reaches reports whether the main line comes to a target, and after how many
// plies it first does. It reads no further than it must, and so may not meet a
// fault that the game has.
func (e Entry) Reaches(target *Target) (ply int, reached bool, err error) {
	p := parser{Entry: e, task: task{target: target, sideLines: skipSideLines}}
	if err := p.parse(); err != nil || !p.reached {
		return 0, false, err
	}
	return p.plies, true, nil
}
