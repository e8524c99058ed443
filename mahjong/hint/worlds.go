package hint

import (
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/playout"
	"github.com/petak/petak/mahjong/internal/value"
)

// worldsPerDraw is how many worlds shuffle one draw of the unseen tiles. With a
// standard set every draw holds the same tiles, and a shuffle is far cheaper.
const worldsPerDraw = 64

// playoutChoices are the lengths of the playouts, which the worlds take in turn. A
// short one has less noise, and a long one finds what the network overlooks.
var playoutChoices = [...]int{4, 9, 16}

// worlds makes guesses at a position's unseen faces, and plays moves out in them.
type worlds struct {
	view               mahjong.Position
	random             rng.Source
	hidden             []int // the slots of the unseen tiles
	count, redrawEvery int   // in worlds

	world, game playout.Board
	judge       playout.Judge

	// Two moves often lead to the same position a few moves on, and the policy
	// plays it the same way, so a playout ends where it meets an earlier one.
	met     [1 << 10]visit
	salt    uint64 // sets this world's visits apart from all earlier ones
	chances []int  // of each runner in this world
}

type visit struct {
	hash   uint64
	runner int
}

func (w *worlds) start(view mahjong.Position, seed uint64) {
	w.view, w.random, w.count = view, rng.New(seed), 0
	w.hidden, w.redrawEvery = w.hidden[:0], worldsPerDraw
	for i, t := range view.Tiles {
		switch {
		case t == mahjong.Unseen && view.Free(i):
			w.redrawEvery = 1 // a player would look at it, so no shuffle may move it
		case t == mahjong.Unseen:
			w.hidden = append(w.hidden, i)
		}
	}
	w.judge.Network = value.Learned()
	clear(w.met[:])
	w.next()
}

// next makes a new world.
func (w *worlds) next() {
	if w.count%w.redrawEvery == 0 {
		truth, _ := w.view.DrawUnseen(w.random.Uint64()) // the view is valid
		w.world.Set(w.view, truth)
		w.world.Prepare(playout.Learned())
	} else {
		w.world.Shuffle(w.hidden, &w.random)
	}
	w.count++
	w.salt = w.random.Uint64()
}

// try plays each runner's move out in one new world.
func (w *worlds) try(runners []runner) {
	w.next()
	w.chances = w.chances[:0]
	for i := range runners {
		r := &runners[i]
		w.chances = append(w.chances, w.playOut(r.move))
		r.playouts++
		r.sum += int64(w.chances[i])
	}
}

// playOut makes a move, lets the policy make the next few choices, and returns
// the network's chance for where they lead.
func (w *worlds) playOut(first mahjong.Move) int {
	w.game.CopyFrom(&w.world)
	w.game.Play(first)
	for choice := 1; w.game.Settle(); choice++ {
		hash := w.game.Hash() ^ w.salt
		v := &w.met[hash%uint64(len(w.met))]
		if v.hash == hash && v.runner < len(w.chances) {
			return w.chances[v.runner]
		}
		*v = visit{hash, len(w.chances)}
		if choice == playoutChoices[w.count%len(playoutChoices)] {
			return w.judge.Chance(&w.game, w.game.Best(playout.Learned()))
		}
		w.game.PlayBest(playout.Learned())
	}
	if w.game.Won() {
		return value.Certain
	}
	return 0
}
