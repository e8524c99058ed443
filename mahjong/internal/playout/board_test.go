package playout

import (
	"cmp"
	"slices"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
)

// someDeals returns deals on the built-in layouts, and on scattered tiles that
// overlap by halves, float, and come more than four to a kind.
func someDeals(t *testing.T, random *rng.Source) []mahjong.Position {
	t.Helper()
	layouts := mahjong.Layouts()[:8]
	for _, n := range []int{6, 30, 30, 74, 74, 200} {
		var slots []mahjong.Slot
		for len(slots) < n {
			s := mahjong.Slot{X: random.IntN(4 + n/4), Y: random.IntN(9), Z: random.IntN(4)}
			if !slices.ContainsFunc(slots, func(o mahjong.Slot) bool {
				return o.Z == s.Z && max(o.X-s.X, s.X-o.X, o.Y-s.Y, s.Y-o.Y) < 2
			}) {
				slots = append(slots, s)
			}
		}
		l, err := mahjong.NewLayout("", slots)
		if err != nil {
			t.Fatal(err)
		}
		layouts = append(layouts, l)
	}
	var deals []mahjong.Position
	for _, l := range layouts {
		for range 4 {
			deals = append(deals, mahjong.Shuffle(l, random.Uint64()))
		}
	}
	return deals
}

func randomWeights(random *rng.Source) *Weights {
	w := new(Weights)
	for i := range w.Flat() {
		w.Flat()[i] = int16(random.IntN(20_000) - 10_000)
	}
	return w
}

func sortedMoves(b *Board) []mahjong.Move {
	moves := b.AppendMoves(nil)
	slices.SortFunc(moves, func(m, n mahjong.Move) int { return cmp.Or(m[0]-n[0], m[1]-n[1]) })
	return moves
}

func TestBoardFollowsTheRules(t *testing.T) {
	random := rng.New(1)
	b, fresh := new(Board), new(Board)
	for _, p := range someDeals(t, &random) {
		b.Start(p)
		for moves := p.Moves(); ; moves = p.Moves() {
			fresh.Start(p)
			if !slices.Equal(sortedMoves(b), moves) || !slices.Equal(sortedMoves(fresh), moves) || b.Won() != (p.Remaining() == 0) {
				t.Fatalf("%v has the moves %v, not %v", p, moves, sortedMoves(b))
			}
			for i, tile := range p.Tiles {
				if tile.Present() && p.Seen(i) != (b.tiles[i].shown != hidden) {
					t.Fatalf("slot %d of %v: seen is %v", i, p, p.Seen(i))
				}
			}
			if len(moves) == 0 {
				break
			}
			m := moves[random.IntN(len(moves))]
			if b.Play(m); p.Play(m) != nil {
				t.Fatalf("%v is illegal", m)
			}
		}
	}
}

func TestScoresIgnoreHiddenFaces(t *testing.T) {
	random := rng.New(2)
	w, b, other := randomWeights(&random), new(Board), new(Board)
	for _, p := range someDeals(t, &random) {
		if len(p.Tiles) != 144 {
			continue // only with a full set does the view tell how many of a kind are left
		}
		for moves := p.Moves(); len(moves) > 0; moves = p.Moves() {
			guess, err := p.View().DrawUnseen(random.Uint64())
			if err != nil {
				t.Fatal(err)
			}
			b.Start(p)
			other.Start(guess)
			for _, m := range moves {
				var features []uint16
				if b.Score(w, m, &features) != other.Score(w, m, nil) || int(slices.Max(features)) >= NumWeights {
					t.Fatalf("%v in %v has the features %v", m, p, features)
				}
			}
			if err := p.Play(moves[random.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestShuffledBoardPlaysLikeOneSetAfresh(t *testing.T) {
	random := rng.New(4)
	b, fresh := new(Board), new(Board)
	for _, p := range someDeals(t, &random) {
		var unseen []int
		for i := range p.Tiles {
			if !p.Seen(i) {
				unseen = append(unseen, i)
			}
		}
		b.Start(p)
		b.Shuffle(unseen, &random)
		for _, i := range unseen {
			p.Tiles[i] = mahjong.Kind(b.tiles[i].kind).Tile()
		}
		for fresh.Start(p); len(sortedMoves(fresh)) > 0; {
			moves := sortedMoves(fresh)
			if !slices.Equal(sortedMoves(b), moves) {
				t.Fatalf("%v: %v, not %v", p, sortedMoves(b), moves)
			}
			b.Play(moves[0])
			fresh.Play(moves[0])
		}
	}
}

func TestKeptOffersAreTheBestMoves(t *testing.T) {
	random := rng.New(3)
	w, b, scratch := randomWeights(&random), new(Board), new(Board)
	clear(w.takenStage[:]) // the stage may lag
	clear(w.keptStage[:])
	for _, p := range someDeals(t, &random) {
		for b.Start(p); b.Settle(); b.PlayBest(w) {
			b.Prepare(w)
			scratch.CopyFrom(b) // scoring notes its readers, which would hide a missing one
			best := map[uint8]int{}
			for _, m := range b.AppendMoves(nil) {
				k, score := b.tiles[m[0]].kind, scratch.Score(w, m, nil)
				if old, ok := best[k]; !ok || score > old {
					best[k] = score
				}
			}
			for k, score := range best {
				if b.groups[k].left == 4 && int(b.offers[k].score) != score {
					t.Fatalf("%v: kind %d offers %d, not %d", p, k, b.offers[k].score, score)
				}
			}
		}
	}
}
