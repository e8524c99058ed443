package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/reg"

	"github.com/petak/petak/tools/internal/vec"
)

// sliders lists the two kinds of slider, with the names of their fields and
// the lines along which they move.
var sliders = []struct {
	own, enemy string
	lines      [2]int
}{
	{"straight", "enemyStraight", [2]int{alongRank, alongFile}},
	{"slanting", "enemySlanting", [2]int{alongDiagonal, alongAntidiagonal}},
}

// makeMoves plays one enemy move in each lane, and finds what the enemy's pawns,
// knights and king then attack.
func (k *kernel) makeMoves(moves set) {
	build.Comment("Make the moves.")
	moves = vec.Xor(moves, k.field("turnOver"))
	from, to := vec.Bit(vec.Shift(moves, -fromShift)), vec.Bit(moves)
	both := vec.Or(from, to)
	after := func(name string) set {
		pieces := k.field(name)
		return vec.Xor(pieces, vec.Without(both, vec.IfEmpty(vec.And(pieces, from))))
	}
	k.to = k.stack.Spill(to)
	k.enemy = k.stack.Spill(vec.Xor(k.field("enemy"), both))
	k.empty = vec.Xor(vec.Or(k.field("own"), k.enemy), vec.Constant(^uint64(0)))
	for i, kind := range sliders {
		k.enemySliders[i] = k.stack.Spill(after(kind.enemy))
	}

	pawns, knights := after("enemyPawns"), after("enemyKnights")
	k.checkers = vec.InRegister(vec.Or(
		vec.And(pawns, k.field("pawnChecks")),
		vec.And(knights, k.field("knightChecks"))))
	k.attacked = vec.InRegister(vec.Or(
		vec.Or(vec.Shift(sideways(pawns), -north), knightAttacks(knights)),
		kingZone(after("enemyKing"))))
}

// findThreats adds the attacks, checks and pins of the enemy's sliders.
func (k *kernel) findThreats() {
	none := vec.Zero()
	for line := range k.inLine {
		k.inLine[line] = k.stack.Spill(none)
	}
	for i, kind := range sliders {
		build.Comment("Attacks, checks and pins by " + kind.enemy + ".")
		k.ifAny(kind.enemy, func() {
			for _, line := range kind.lines {
				k.findThreatsAlong(line, vec.InRegister(k.enemySliders[i]))
			}
		})
	}
}

func (k *kernel) findThreatsAlong(line int, enemies set) {
	var seen set
	if king := k.field("king"); line == alongRank {
		seen = slideBothWays(king, k.empty, line)
	} else {
		seen = look(king, k.empty, vec.Broadcast(address(k.parent.Field("kingLines").Index(line))))
	}
	attacks := slideBothWays(enemies, k.empty, line)
	build.VMOVDQU(vec.And(attacks, seen), k.inLine[line])
	checker := vec.And(seen, enemies)
	vec.Include(k.checkers, checker)
	// A checker also guards the line behind the king.
	vec.Include(k.attacked, vec.Or(attacks, vec.Without(vec.Xor(seen, checker), vec.IfEmpty(checker))))
}

// replies is the state of the count.
type replies struct {
	*kernel
	allowed set            // where a piece other than the king may land
	stuck   set            // the pinned pieces, and one that has been captured
	byRank  reg.VecVirtual // the count so far, a byte for each rank
}

// countReplies returns the number of legal moves in each lane.
func (k *kernel) countReplies() set {
	build.Comment("King moves.")
	notOwn := vec.Or(k.empty, k.enemy)
	r := replies{kernel: k}
	r.byRank = vec.InRegister(vec.CountByRank(vec.Without(vec.And(notOwn, k.field("kingSteps")), k.attacked)))
	r.castle()

	build.Comment("One checker must be captured or blocked; two leave only the king's moves.")
	inLine := vec.Or(vec.Or(k.inLine[0], k.inLine[1]), vec.Or(k.inLine[2], k.inLine[3]))
	atMostOne := vec.IfEmpty(vec.And(k.checkers, vec.Minus(k.checkers, vec.Constant(1))))
	r.allowed = vec.And(vec.And(notOwn, atMostOne), vec.Or(vec.Or(k.checkers, vec.IfEmpty(k.checkers)), vec.And(inLine, k.empty)))
	r.stuck = vec.Or(inLine, k.to)

	r.pawns()
	r.knights()
	r.sliders()
	return vec.SumBytes(r.byRank)
}

func (r *replies) add(counts set) { build.VPADDB(counts, r.byRank, r.byRank) }

func (r *replies) count(targets set) set { return vec.CountByRank(vec.And(targets, r.allowed)) }

// freeAlong returns those of the own pieces that may move parallel to a line.
func (r *replies) freeAlong(line int, pieces set) set {
	return vec.Without(pieces, vec.Or(vec.Xor(r.stuck, r.inLine[line]), r.to))
}

func (r *replies) castle() {
	build.Comment("Castling. In Chess960 the rook may be pinned along the rank.")
	r.forEach("wings", "wingCount", "rook", func(wing func(string) set) {
		hindered := vec.Or(vec.Without(wing("empty"), r.empty), vec.And(wing("safe"), r.attacked))
		lost := vec.And(wing("rook"), vec.Or(r.to, r.inLine[alongRank]))
		r.add(vec.And(vec.IfEmpty(vec.Or(hindered, lost)), vec.Constant(1)))
	})
}

func (r *replies) pawns() {
	build.Comment("Pawn moves. Those to the last rank count four times.")
	pawns := r.field("pawns")
	single := vec.And(vec.Shift(r.freeAlong(alongFile, pawns), north), r.empty)
	double := vec.And(vec.Shift(vec.And(single, vec.Constant(rank3)), north), r.empty)
	counts := r.count(vec.Or(single, double))
	for _, line := range []int{alongDiagonal, alongAntidiagonal} {
		counts = vec.PlusBytes(counts, r.count(vec.And(move(r.freeAlong(line, pawns), steps[line]), r.enemy)))
	}
	promotions := vec.And(counts, vec.Constant(rank8))
	r.add(vec.Or(vec.Xor(counts, promotions), vec.Shift(promotions, 2)))
}

func (r *replies) knights() {
	build.Comment("Knight moves.")
	r.forEach("knights", "knightCount", "square", func(knight func(string) set) {
		r.add(r.count(vec.And(knight("attacks"), vec.IfEmpty(vec.And(knight("square"), r.stuck)))))
	})
}

func (r *replies) sliders() {
	for _, kind := range sliders {
		build.Comment("Moves of the " + kind.own + " sliders.")
		r.ifAny(kind.own, func() {
			for _, line := range kind.lines {
				free := r.freeAlong(line, r.field(kind.own))
				r.add(r.count(slide(free, r.empty, steps[line])))
				r.add(r.count(slide(free, r.empty, -steps[line])))
			}
		})
	}
}
