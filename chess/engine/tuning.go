package engine

import "math"

// The search's tunable numbers. Margins are in the evaluation's units and depths
// in plies. They are round first estimates, from the worth of a pawn and from
// how far a score moves in a ply, changed only where a match preferred another.
const (
	aspirationDepth  = 4  // the first depth searched with a narrow window
	aspirationWindow = 16 // its half width, which grows by half at each failure

	reverseFutilityDepth  = 8
	reverseFutilityMargin = 70 // for each ply

	razorDepth  = 3
	razorMargin = 280 // for each ply

	nullDepth       = 3
	nullReduction   = 4   // and a ply for every three of depth
	nullSurplus     = 200 // and one, up to three, for this much above beta
	nullVerifyDepth = 10

	lateMoveBase   = 3 // quiet moves after this many plus depth squared are skipped
	futilityDepth  = 8
	futilityBase   = 120
	futilityMargin = 100 // for each ply
	historyDepth   = 4
	historyMargin  = 2000 // for each ply

	quietExchangeMargin   = 25  // times depth squared
	captureExchangeMargin = 100 // times depth
	quiescenceMargin      = 150

	singularDepth  = 6
	singularMargin = 20 // in sixteenths, for each ply
	doubleMargin   = 20 // so far below the singular bound, a move is extended twice

	reductionBase    = 0.8
	reductionDivisor = 2.4
	reductionHistory = 6000 // this much history is worth a ply
	deeperMargin     = 50   // a reduced move this far ahead is searched a ply deeper

	historyLimit    = 8192
	historyPerPly   = 160
	historyMaxBonus = 1400
	checkBonus      = 6000 // in ordering, for a check from a safe square

	correctionLimit = 1024 // an entry's bound
	correctionGrain = 16   // entries add up to this many times the correction

	clockMoves      = 22  // the clock is shared out as if this many moves remained
	clockIncrement  = 0.8 // the share of the increment that is planned for
	clockStretch    = 5   // a move may take this many times its share
	clockMostOfRest = 0.6 // but no more than this share of the clock
)

// Full strength varies its first moves among those that are about as good.
const (
	openingDepth = 8 // for that, and for the score of a move from the book
	variedMoves  = 4
	variedMen    = 30
	variedLines  = 4
	variedMargin = 20
	variedScore  = 150 // beyond this, something is to be won or saved
)

// levels holds each level's estimate, from matches, and its handicap. That of the
// last is only what [Options.Elo] ends at.
var levels = [MaxLevel + 1]levelRow{
	1: {"Beginner", MinElo, handicap{1, 100, 450, 400}},
	2: {"Novice", 750, handicap{2, 200, 240, 280}},
	3: {"Casual", 1150, handicap{3, 400, 120, 180}},
	4: {"Improver", 1500, handicap{4, 1000, 55, 120}},
	5: {"Club player", 1900, handicap{6, 2500, 28, 80}},
	6: {"Expert", 2300, handicap{8, 6000, 12, 50}},
	7: {"Master", 2750, handicap{12, 20_000, 3, 25}},
	8: {"Full strength", MaxElo, handicap{24, 40_000, 0, 0}},
}

// mostOversight, in thousandths, is the greatest chance of missing a move.
const mostOversight = 850

// onePly is the unit in which reductions add up before they are rounded.
const onePly = 1024

// reductionTable holds the plain reduction by depth and by the move's rank.
type reductionTable [64][64]int16

func (t *reductionTable) fill() {
	var logs [64]float64
	for i := 1; i < 64; i++ {
		// Rounding keeps the last bit of a platform's logarithm out of the search.
		logs[i] = math.Round(math.Log(float64(i)) * 256)
	}
	for depth := range t {
		for rank := range t[depth] {
			t[depth][rank] = int16(math.Round(reductionBase*onePly)) + int16(logs[depth]*logs[rank]/(reductionDivisor*256*256/onePly))
		}
	}
}
