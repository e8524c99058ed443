package hint

import (
	"fmt"
	"slices"

	"github.com/petak/petak/mahjong"
)

// A Reason is the plainest thing that speaks for a move, by the faces given. The
// move is chosen by its odds; the reason is what a player can learn from it.
type Reason uint8

// The reasons, of which the first that holds is given. N is [Advice.Count].
const (
	NoReason       Reason = iota // no pair is free
	AllFree                      // every tile left of the kind is free, so nothing can be lost
	OnlyMove                     // no other pair is free
	AvoidsLock                   // another pair of the same kind would lose the game for certain
	FreesSafePair                // it frees the last tiles of another kind, which can then go at no risk
	LeavesSafePair               // the two of the kind that stay block nothing
	FreesTiles                   // it frees N tiles
	UncoversTiles                // it uncovers N faces
	ShortensRow                  // it works on a row of N tiles
	BestOdds                     // none of these
)

// String returns a name such as "frees-tiles".
func (r Reason) String() string {
	if r > BestOdds {
		return fmt.Sprintf("Reason(%d)", uint8(r))
	}
	return [...]string{
		"none", "all-free", "only-move", "avoids-lock", "frees-safe-pair", "leaves-safe-pair",
		"frees-tiles", "uncovers-tiles", "shortens-row", "best-odds",
	}[r]
}

// longRow is the length from which a row is worth working on for its own sake.
const longRow = 4

// explain gives the reason for a move that is not safe. lost lists the legal
// moves after which the board locks whatever the unseen faces are.
func explain(view mahjong.Position, move mahjong.Move, lost []mahjong.Move) (Reason, int) {
	after := view.Clone()
	_ = after.Play(move) // it is legal
	kind := view.Tiles[move[0]].Kind()
	freed, uncovered := 0, 0
	for slot := range view.Tiles {
		if after.Free(slot) && !view.Free(slot) {
			freed++
		}
		if after.Seen(slot) && !view.Seen(slot) {
			uncovered++
		}
	}
	ofKind := func(m mahjong.Move) bool { return view.Tiles[m[0]].Kind() == kind }
	row := max(rowLength(view, move[0]), rowLength(view, move[1]))
	_, safeFollows := safeMove(after, slices.DeleteFunc(after.Moves(), ofKind))
	switch {
	case len(view.Moves()) == 1:
		return OnlyMove, 0
	case slices.ContainsFunc(lost, ofKind) && !slices.Contains(lost, move):
		return AvoidsLock, 0
	case safeFollows:
		return FreesSafePair, 0
	case staysOutOfTheWay(after, kind):
		return LeavesSafePair, 0
	case freed > 1 && freed >= uncovered:
		return FreesTiles, freed
	case uncovered > 0:
		return UncoversTiles, uncovered
	case row >= longRow:
		return ShortensRow, row
	case freed > 0:
		return FreesTiles, freed
	}
	return BestOdds, 0
}

// staysOutOfTheWay reports whether the last two tiles of a kind are known, and
// neither covers a tile nor shuts one in.
func staysOutOfTheWay(p mahjong.Position, kind mahjong.Kind) bool {
	present := func(slot int) bool { return p.Tiles[slot].Present() }
	shutsIn := func(slot int, side func(int) []int) bool {
		return slices.ContainsFunc(side(slot), func(next int) bool { return present(next) && slices.ContainsFunc(side(next), present) })
	}
	left, known := 0, 0
	for slot, t := range p.Tiles {
		if t.Kind() != kind {
			continue
		}
		if known++; !t.Present() {
			continue
		}
		left++
		if slices.ContainsFunc(p.Layout.Below(slot), present) || shutsIn(slot, p.Layout.Left) || shutsIn(slot, p.Layout.Right) {
			return false
		}
	}
	return left == 2 && (known >= tilesPerKind(p) || !p.HasUnseen())
}

// rowLength counts a tile and those that follow it side by side, either way.
func rowLength(p mahjong.Position, slot int) int {
	length := 1
	for _, side := range [...]func(int) []int{p.Layout.Left, p.Layout.Right} {
		for at := slot; ; length++ {
			next := slices.IndexFunc(side(at), func(i int) bool { return p.Tiles[i].Present() })
			if next < 0 {
				break
			}
			at = side(at)[next]
		}
	}
	return length
}

// tilesPerKind is how many tiles of a kind the sets of a layout hold at most.
func tilesPerKind(p mahjong.Position) int {
	const group, set = 4, 4 * mahjong.NumKinds
	return (len(p.Tiles) + set - 1) / set * group
}

// safeMove finds a move of a kind that can have no tile left but free ones.
func safeMove(view mahjong.Position, moves []mahjong.Move) (mahjong.Move, bool) {
	var blocked [mahjong.NumKinds + 1]bool
	var known [mahjong.NumKinds + 1]int
	for i, t := range view.Tiles {
		known[t.Kind()]++
		blocked[t.Kind()] = blocked[t.Kind()] || t.Present() && !view.Free(i)
	}
	for _, m := range moves {
		if k := view.Tiles[m[0]].Kind(); !blocked[k] && (known[k] >= tilesPerKind(view) || !blocked[mahjong.NoKind]) {
			return m, true
		}
	}
	return mahjong.Move{}, false
}
