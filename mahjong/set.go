package mahjong

import (
	"errors"
	"fmt"
	"slices"

	"github.com/petak/petak/internal/lib/rng"
)

// Shuffle returns the deal of a seed: a uniformly random one, which may not be
// winnable, and is the same on every machine and in every release.
//
// A layout of 144 slots gets the standard set. Any other gets as many groups
// of four as fit, and one pair if two slots remain; the kinds are chosen at
// random, and none is used again before all have been. A nil layout gives the
// zero Position, which every solver refuses.
func Shuffle(layout *Layout, seed uint64) Position {
	if layout == nil {
		return Position{}
	}
	random := rng.New(seed)
	tiles := make([]Tile, layout.Len())
	kinds := allKinds()
	if len(tiles)%setSize != 0 {
		rng.Shuffle(&random, kinds[:])
	}
	for i := range tiles {
		tiles[i] = kinds[i/groupSize%NumKinds].nth(i)
	}
	rng.Shuffle(&random, tiles)
	return Position{layout, tiles}
}

func allKinds() (kinds [NumKinds]Kind) {
	for k := range kinds {
		kinds[k] = Kind(k)
	}
	return kinds
}

// DrawUnseen returns a copy of the position in which each unseen face is drawn
// at random from the tiles that are neither seen nor removed, so that every
// kind left can pair up.
func (p Position) DrawUnseen(seed uint64) (Position, error) {
	if err := p.Validate(); err != nil {
		return Position{}, err
	}
	var c census
	_ = c.count(p.Tiles) // Validate has counted them without fault
	random := rng.New(seed)
	kinds := c.drawKinds(&random)
	drawn := p.Clone()
	for i, t := range drawn.Tiles {
		if t == Unseen {
			drawn.Tiles[i], kinds = c.takeFace(kinds[0], &random), kinds[1:]
		}
	}
	return drawn, nil
}

// A census counts what is known of a position's tiles. Its entries for NoKind
// count the unknown faces.
type census struct {
	left, gone [NumKinds + 1]int
	faces      [NumFaces + 1]int
	perKind    int // how many of a kind the layout's sets hold
}

func (c *census) count(tiles []Tile) error {
	c.perKind = (len(tiles) + setSize - 1) / setSize * groupSize
	for i, t := range tiles {
		if t.Face() > NumFaces {
			return fmt.Errorf("slot %d: %v is not a face", i, t)
		}
		c.faces[t.Face()]++
		if !t.Present() {
			c.gone[t.Kind()]++
		}
	}
	for face := range c.faces {
		c.left[Tile(face).Kind()] += c.faces[face]
	}
	for k, n := range c.gone {
		c.left[k] -= n
	}
	return nil
}

func (c *census) check() error {
	unseen, unpaired, sparePairs := c.left[NoKind], 0, 0
	for k := range Kind(NumKinds) {
		odd, known := c.left[k]%2, c.left[k]+c.gone[k]
		switch {
		case unseen == 0 && odd == 0:
		case unseen > 0 && known > c.perKind:
			return fmt.Errorf("%v occurs %d times, but where faces are unseen a kind has %d tiles", k, known, c.perKind)
		case unseen == 0 || known+odd > c.perKind:
			return fmt.Errorf("%v cannot pair up: the board has %d of that kind", k, c.left[k])
		default:
			unpaired += odd
			sparePairs += (c.perKind - known - odd) / 2
		}
	}
	switch {
	case unpaired > unseen:
		return fmt.Errorf("%d kinds lack a partner, but only %d faces are unseen", unpaired, unseen)
	case (unseen-unpaired)%2 != 0:
		return errors.New("an odd number of tiles is left, so they cannot all pair up")
	case unseen-unpaired > 2*sparePairs:
		return fmt.Errorf("%d faces are unseen, but only %d tiles of the set can be there", unseen, unpaired+2*sparePairs)
	}
	return nil
}

// drawKinds returns a kind for each unseen tile, in random order: a partner
// for each kind that lacks one, and then pairs.
func (c *census) drawKinds(random *rng.Source) []Kind {
	kinds := make([]Kind, 0, c.left[NoKind])
	var used [NumKinds]int
	unaccounted := c.left[NoKind] + c.gone[NoKind]
	for k := range Kind(NumKinds) {
		if c.left[k]%2 != 0 {
			kinds = append(kinds, k)
		}
		used[k] = c.left[k] + c.left[k]%2 + c.gone[k] + c.gone[k]%2
		unaccounted -= used[k] - c.left[k] - c.gone[k]
	}
	need := (c.left[NoKind] - len(kinds)) / 2
	pairs := c.missingPairs(used, max(need, unaccounted/2), random)
	rng.Shuffle(random, pairs) // those past need were removed without showing their faces
	kinds = slices.Concat(kinds, pairs[:need], pairs[:need])
	rng.Shuffle(random, kinds)
	return kinds
}

// missingPairs returns n pairs that complete a set as Shuffle makes them:
// groups of four that are begun are filled before another is opened.
func (c *census) missingPairs(used [NumKinds]int, n int, random *rng.Source) []Kind {
	order := allKinds()
	rng.Shuffle(random, order[:])
	var pairs []Kind
	for full := groupSize; full <= c.perKind; full += groupSize {
		for _, least := range [...]int{full - 2, full - groupSize} {
			for _, k := range order {
				for ; least <= used[k] && used[k] < full && len(pairs) < n; used[k] += 2 {
					pairs = append(pairs, k)
				}
			}
		}
	}
	return pairs
}

// takeFace returns a face of the kind that has been used least.
func (c *census) takeFace(k Kind, random *rng.Source) Tile {
	first := random.IntN(groupSize)
	face := k.nth(first)
	for n := first + 1; n < first+groupSize; n++ {
		if c.faces[k.nth(n)] < c.faces[face] {
			face = k.nth(n)
		}
	}
	c.faces[face]++
	return face
}
