package enemy

import (
	"math"
	"slices"

	"github.com/petak/petak/grid"
)

// A value says how far off the catch seems. A catch in n turns is worth about n,
// and a position short of one is worth uncaught plus its weighted measures.
//
// The weights and the limits come from games of two hunters against perfect play
// on twenty mazes and random maps.
const (
	uncaught  = 1000
	perCell   = 8   // of the player's territory
	perStep   = 6   // from each hunter to the player
	perRepeat = 256 // for each time that the position has lately been played
	infinite  = math.MaxInt32 / 2
	beam      = 8   // joint steps tried below the root, the most promising first
	tickNodes = 400 // positions expanded in a tick

	searchHunters = 3
	maxDepth      = 24
	tableBits     = 12
)

// search looks ahead by alpha-beta, deepening until its nodes are spent.
//
// The hunters may "stand pat" on a position's static value, as a chess engine
// does among captures, so a line is worth the best position that they can force
// on the way, and they prefer it sooner. Looking ahead alone still circles for
// ever wherever the way to the catch starts by giving ground. The price on
// repeated positions fills such hollows, as in Korf's learning real-time A*.
type search struct {
	arena
	history
	size      int       // hunters in a squad
	others    []node    // the other enemies, which are taken to stand still
	bystander distances // from the nearest of them
	options   [searchHunters][5]option
	joints    [maxDepth + 1][5 * 5 * 5]joint
	table     [1 << tableBits]entry
	tick      uint64 // part of each key, so that the table needs no clearing
	nodes     int    // left to spend
}

// entry bounds the value of a position with the hunters to move.
type entry struct {
	key       uint64
	low, high int32
	best      squad
	depth     uint16
}

func newSearch(m *grid.Map) *search {
	return &search{arena: newArena(m), others: make([]node, 0, arenaCells)}
}

// choose returns the best of the squad's first steps, of which there is at least one.
func (s *search) choose(moves []joint) squad {
	s.tick++
	s.nodes = tickNodes
	for i := range moves {
		bringBest(moves[i:])
	}
	for depth := 1; depth < maxDepth && s.nodes > 0; depth++ {
		if s.searchRoot(moves, depth) < uncaught {
			break
		}
	}
	s.played(s.slot(moves[0].to, 0))
	return moves[0].to
}

// searchRoot moves each better step to the front, so that a search that runs out
// of nodes halfway still leaves its best there.
func (s *search) searchRoot(moves []joint, depth int) int32 {
	least := int32(infinite)
	for i, move := range moves {
		value := s.playerToMove(move, 0, depth, 1, 0, least)
		if s.nodes < 0 {
			break
		}
		if value < least {
			least = value
			copy(moves[1:i+1], moves[:i])
			moves[0] = move
		}
	}
	return least
}

// playerToMove returns the value after a joint step, or a bound on it that lies
// outside alpha to beta.
func (s *search) playerToMove(move joint, player node, depth, ply int, alpha, beta int32) int32 {
	if move.value == 0 {
		return 0
	}
	price := perRepeat * int32(s.repeats[s.slot(move.to, player)])
	pat := move.value + price
	if depth == 0 || pat <= alpha {
		return pat
	}
	price++ // for the turn
	beta = min(beta, pat) - price
	most := int32(0)
	for _, to := range s.steps(player) {
		if slices.Contains(move.to[:s.size], to) {
			continue
		}
		if most = max(most, s.huntersToMove(move.to, to, depth, ply, max(alpha-price, most), beta)); most >= beta {
			break
		}
	}
	return min(pat, most+price)
}

func (s *search) huntersToMove(at squad, player node, depth, ply int, alpha, beta int32) int32 {
	slices.Sort(at[:s.size]) // the hunters are interchangeable
	key := s.tick<<36 | uint64(player)<<27 | uint64(at[0])<<18 | uint64(at[1])<<9 | uint64(at[2])
	e := &s.table[key*goldenRatio>>(64-tableBits)]
	if e.key == key && int(e.depth) >= depth {
		if e.low >= beta || e.low == e.high {
			return e.low
		}
		if e.high <= alpha {
			return e.high
		}
	}
	if s.nodes--; s.nodes < 0 {
		return infinite
	}
	moves := s.expand(at, player, ply)
	earlier := slices.IndexFunc(moves, func(move joint) bool { return e.key == key && move.to == e.best })
	least, best := int32(infinite), at
	for i := 0; i < min(len(moves), beam) && least > max(alpha, 0); i++ {
		if i == 0 && earlier >= 0 {
			moves[0], moves[earlier] = moves[earlier], moves[0]
		} else {
			bringBest(moves[i:])
		}
		if value := s.playerToMove(moves[i], player, depth-1, ply+1, alpha, min(beta, least)); value < least {
			least, best = value, moves[i].to
		}
	}
	*e = entry{key: key, high: infinite, best: best, depth: uint16(depth)}
	if least > alpha {
		e.low = least
	}
	if least < beta {
		e.high = least
	}
	return least
}

// slot hashes a position by its cells, since nodes are numbered anew at each tick.
func (s *search) slot(at squad, player node) uint16 {
	key := s.hash[player] * goldenRatio
	for _, n := range at[:s.size] {
		key += s.hash[n]
	}
	return uint16(key >> (64 - slotBits))
}

// goldenRatio is 2^64 over the golden ratio, the multiplier of Fibonacci hashing.
const goldenRatio = 0x9E3779B97F4A7C15

const (
	slotBits    = 14
	recentTicks = 400
)

// history is all that the search keeps from one tick to the next. Old positions
// drop out, or a chase that cannot end would come to put a price on everything.
type history struct {
	repeats [1 << slotBits]uint16 // by slot, among the recent
	recent  [recentTicks]uint16
	ticks   uint64
}

func (h *history) forget() { *h = history{} }

func (h *history) played(slot uint16) {
	oldest := &h.recent[h.ticks%recentTicks]
	if h.ticks >= recentTicks {
		h.repeats[*oldest]--
	}
	*oldest = slot
	h.repeats[slot]++
	h.ticks++
}
