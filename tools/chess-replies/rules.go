package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/reg"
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
	moves = xor(moves, k.field("turnOver"))
	from, to := bit(shift(moves, -fromShift)), bit(moves)
	both := or(from, to)
	after := func(name string) set {
		pieces := k.field(name)
		return xor(pieces, without(both, ifEmpty(and(pieces, from))))
	}
	k.to = k.spill(to)
	k.enemy = k.spill(xor(k.field("enemy"), both))
	k.empty = xor(or(k.field("own"), k.enemy), constant(^uint64(0)))
	for i, kind := range sliders {
		k.enemySliders[i] = k.spill(after(kind.enemy))
	}

	pawns, knights := after("enemyPawns"), after("enemyKnights")
	k.checkers = inRegister(or(
		and(pawns, k.field("pawnChecks")),
		and(knights, k.field("knightChecks"))))
	k.attacked = inRegister(or(
		or(shift(sideways(pawns), -north), knightAttacks(knights)),
		kingZone(after("enemyKing"))))
}

// findThreats adds the attacks, checks and pins of the enemy's sliders.
func (k *kernel) findThreats() {
	none := zero()
	for line := range k.inLine {
		k.inLine[line] = k.spill(none)
	}
	for i, kind := range sliders {
		build.Comment("Attacks, checks and pins by " + kind.enemy + ".")
		k.ifAny(kind.enemy, func() {
			for _, line := range kind.lines {
				k.findThreatsAlong(line, inRegister(k.enemySliders[i]))
			}
		})
	}
}

func (k *kernel) findThreatsAlong(line int, enemies set) {
	var seen set
	if king := k.field("king"); line == alongRank {
		seen = slideBothWays(king, k.empty, line)
	} else {
		seen = look(king, k.empty, broadcast(address(k.parent.Field("kingLines").Index(line))))
	}
	attacks := slideBothWays(enemies, k.empty, line)
	build.VMOVDQU(and(attacks, seen), k.inLine[line])
	checker := and(seen, enemies)
	include(k.checkers, checker)
	// A checker also guards the line behind the king.
	include(k.attacked, or(attacks, without(xor(seen, checker), ifEmpty(checker))))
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
	notOwn := or(k.empty, k.enemy)
	r := replies{kernel: k}
	r.byRank = inRegister(countByRank(without(and(notOwn, k.field("kingSteps")), k.attacked)))
	r.castle()

	build.Comment("One checker must be captured or blocked; two leave only the king's moves.")
	inLine := or(or(k.inLine[0], k.inLine[1]), or(k.inLine[2], k.inLine[3]))
	atMostOne := ifEmpty(and(k.checkers, minus(k.checkers, constant(1))))
	r.allowed = and(and(notOwn, atMostOne), or(or(k.checkers, ifEmpty(k.checkers)), and(inLine, k.empty)))
	r.stuck = or(inLine, k.to)

	r.pawns()
	r.knights()
	r.sliders()
	return sumBytes(r.byRank)
}

func (r *replies) add(counts set) { build.VPADDB(counts, r.byRank, r.byRank) }

func (r *replies) count(targets set) set { return countByRank(and(targets, r.allowed)) }

// freeAlong returns those of the own pieces that may move parallel to a line.
func (r *replies) freeAlong(line int, pieces set) set {
	return without(pieces, or(xor(r.stuck, r.inLine[line]), r.to))
}

func (r *replies) castle() {
	build.Comment("Castling. In Chess960 the rook may be pinned along the rank.")
	r.forEach("wings", "wingCount", "rook", func(wing func(string) set) {
		hindered := or(without(wing("empty"), r.empty), and(wing("safe"), r.attacked))
		lost := and(wing("rook"), or(r.to, r.inLine[alongRank]))
		r.add(and(ifEmpty(or(hindered, lost)), constant(1)))
	})
}

func (r *replies) pawns() {
	build.Comment("Pawn moves. Those to the last rank count four times.")
	pawns := r.field("pawns")
	single := and(shift(r.freeAlong(alongFile, pawns), north), r.empty)
	double := and(shift(and(single, constant(rank3)), north), r.empty)
	counts := r.count(or(single, double))
	for _, line := range []int{alongDiagonal, alongAntidiagonal} {
		counts = plusBytes(counts, r.count(and(move(r.freeAlong(line, pawns), steps[line]), r.enemy)))
	}
	promotions := and(counts, constant(rank8))
	r.add(or(xor(counts, promotions), shift(promotions, 2)))
}

func (r *replies) knights() {
	build.Comment("Knight moves.")
	r.forEach("knights", "knightCount", "square", func(knight func(string) set) {
		r.add(r.count(and(knight("attacks"), ifEmpty(and(knight("square"), r.stuck)))))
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
