package hint

import (
	"github.com/petak/petak/internal/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/playout"
)

// worldsPerDraw is how many worlds shuffle one draw of the unseen tiles. With a
// standard set every draw holds the same tiles, and a shuffle is far cheaper.
const worldsPerDraw = 32

// worlds makes guesses at a position's unseen faces, and plays moves out in them.
type worlds struct {
	view   mahjong.Position
	random rng.Source
	kinds  []mahjong.Kind // of the unseen tiles
	count  uint64         // of the worlds made from this view

	root, world, game playout.Board

	// Two moves often lead to the same position a few moves on, and the policy
	// plays it the same way, so a playout ends where it meets an earlier one.
	met  [1 << 10]visit
	salt uint64 // sets this world's visits apart from all earlier ones
	won  []bool // by each runner in this world
}

type visit struct {
	hash   uint64
	runner int
}

func (w *worlds) start(view mahjong.Position, seed uint64) {
	w.view, w.random, w.count = view, rng.New(seed), 0
	w.root.Set(view)
	clear(w.met[:])
}

// next makes a new world.
func (w *worlds) next() {
	if w.count%worldsPerDraw == 0 {
		drawn, _ := w.view.DrawUnseen(w.random.Uint64()) // the view is valid
		w.kinds = w.kinds[:0]
		for i, t := range w.view.Tiles {
			if t == mahjong.Unseen {
				w.kinds = append(w.kinds, drawn.Tiles[i].Kind())
			}
		}
	}
	w.count++
	w.salt = w.random.Uint64()
	rng.Shuffle(&w.random, w.kinds)
	w.world.CopyFrom(&w.root)
	w.world.Deal(w.kinds)
	w.world.Prepare(playout.Learned())
}

// try plays each runner's move out in one new world.
func (w *worlds) try(runners []runner) {
	w.next()
	w.won = w.won[:0]
	for i := range runners {
		r := &runners[i]
		w.won = append(w.won, w.playOut(r.move))
		r.playouts++
		if w.won[i] {
			r.wins++
		}
	}
}

func (w *worlds) playOut(first mahjong.Move) bool {
	w.game.CopyFrom(&w.world)
	w.game.Play(first)
	for w.game.Settle() {
		hash := w.game.Hash() ^ w.salt
		v := &w.met[hash%uint64(len(w.met))]
		if v.hash == hash && v.runner < len(w.won) {
			return w.won[v.runner]
		}
		*v = visit{hash, len(w.won)}
		w.game.PlayBest(playout.Learned())
	}
	return w.game.Won()
}
