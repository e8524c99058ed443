package engine

import (
	"math"

	"github.com/petak/petak/chess"
)

// This file holds every tunable number of the search. Margins are in the
// evaluation's units and depths in plies. Most are round estimates, from the worth
// of a pawn and from how far a score moves in a ply. Change one only after a match.

// The root's window, and the hash table.
const (
	aspirationDepth  = 4  // the first depth searched with a narrow window
	aspirationWindow = 16 // its half width
	aspirationShare  = 16 // to which the score over this is added
	aspirationGrowth = 2  // a failure adds the width over this
	aspirationSlack  = 3  // the most plies that failing high takes off

	trustedPlies  = 90 // without a capture or a pawn move, while the table is believed
	keptDepth     = 4  // an entry this much deeper than a new one is kept
	keptPrincipal = 2  // and this much more, against one from the best line
	ageDepth      = 4  // the plies that an entry loses in worth with each search
)

// Pruning a node.
const (
	reverseFutilityDepth  = 8
	reverseFutilityMargin = 70 // for each ply
	reverseFutilityLeast  = 17
	reverseFutilityDoubt  = 2 // an unusual correction over this widens the margin

	razorDepth  = 3
	razorMargin = 280 // for each ply
	razorScore  = 1500

	nullDepth       = 3
	nullReduction   = 4
	nullDepthShare  = 3   // and a ply for every so many of depth
	nullSurplus     = 200 // and one for this much above beta
	nullMostSurplus = 3
	nullVerifyDepth = 10
)

// Pruning a move.
const (
	lateMoveBase   = 3 // quiet moves after this many plus depth squared are skipped
	futilityDepth  = 8
	futilityBase   = 120
	futilityMargin = 100 // for each ply
	historyDepth   = 4
	historyMargin  = 2000 // for each ply

	captureFutilityDepth  = 5
	captureFutilityBase   = 100
	captureFutilityMargin = 110 // for each ply

	quietExchangeMargin   = 25  // times depth squared
	captureExchangeMargin = 100 // times depth
	quiescenceMargin      = 150
	quiescenceMoves       = 2 // after so many, only recaptures and checks
)

// Extending and reducing.
const (
	singularDepth      = 6
	singularSlack      = 3  // by which the table's entry may be shallower
	singularMargin     = 20 // in sixteenths, for each ply
	doubleMargin       = 20 // so far below the singular bound, a move is extended twice
	singularShortening = 2  // for a move that is one good one among several

	reductionBase         = 0.63
	reductionDivisor      = 2.4
	reductionHistory      = 6000 // this much history is worth a ply
	reductionDoubt        = 100  // and so is this much correction beyond the usual
	reductionCapture      = onePly
	reductionExpectCut    = onePly * 3 / 2
	reductionWorsening    = onePly / 2
	reductionNullWindow   = onePly / 2
	reductionWasPrincipal = onePly
	reductionHashCaptures = onePly * 2 / 3
	reductionRefuted      = onePly * 2 / 3 // after more than manyCutoffs among the children
	manyCutoffs           = 2

	deeperMargin   = 50  // a reduced move this far ahead is searched a ply deeper
	regretPlies    = 3   // so is one reduced this much that raises the evaluation
	hopelessMargin = 100 // and one that lowers it by this, a ply less deep
)

// Ordering moves, and learning.
const (
	historyLimit    = 8192
	historyPerPly   = 160
	historyOffset   = 53
	historyMaxBonus = 1400
	surpriseMargin  = 70 // a score this far from what was expected teaches more

	tempoMargin  = 30 // what an ordinary move loses in evaluation, by handing over the turn
	gainWeight   = 5  // the history that a unit of evaluation gained is worth
	gainMaxBonus = 600

	checkBonus          = 6000 // for a check from a safe square
	gainOrder           = 8    // the rank that a unit of material is worth
	captureHistoryGrain = 64   // this much of a capture's history is worth such a unit

	correctionLimit    = 1024 // an entry's bound
	correctionMaxBonus = 256
	correctionDepth    = 8  // an error counts in full at this depth
	correctionGrain    = 16 // entries add up to this many times the correction
	usualCorrection    = 19

	fadePlies = 256 // an evaluation would fade to nothing over so many plies without progress
)

// The clock.
const (
	clockMoves      = 22  // the clock is shared out as if this many moves remained
	clockIncrement  = 0.8 // the share of the increment that is planned for
	clockStretch    = 5   // a move may take this many times its share
	clockMostOfRest = 0.6 // but no more than this share of the clock
	clockLastStart  = 0.7 // no iteration begins after this much of a share, times these:

	effortBase, effortWeight = 2.2, 1.7   // by the best move's part of the nodes
	stableBase, stableWeight = 1.35, 0.08 // by the iterations for which it has stood
	stableMost               = 6
	fallWeight               = 0.01 // by how far its score has fallen
	fallLeast, fallMost      = -10, 50
)

// exchangeValue is the customary worth of each type of piece, in centipawns.
var exchangeValue = [8]int{chess.Pawn: 100, chess.Knight: 320, chess.Bishop: 320, chess.Rook: 500, chess.Queen: 950}

// escapeBonus, in ordering, is for leaving the attack of a cheaper piece, and
// against entering it.
var escapeBonus = [8]int{chess.Knight: 4000, chess.Bishop: 4000, chess.Rook: 5000, chess.Queen: 6000}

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
	2: {"Novice", 1250, handicap{2, 200, 240, 280}},
	3: {"Casual", 1600, handicap{3, 400, 120, 180}},
	4: {"Improver", 1800, handicap{4, 1000, 55, 120}},
	5: {"Club player", 1975, handicap{6, 2500, 28, 80}},
	6: {"Expert", 2075, handicap{8, 6000, 12, 50}},
	7: {"Master", 2250, handicap{12, 20_000, 3, 25}},
	8: {"Full strength", MaxElo, handicap{24, 40_000, 0, 0}},
}

// A level's oversight is multiplied by a move's obscurity, and counts in full from
// obscurePlies on.
const (
	plainObscurity     = 3
	backwardObscurity  = 3
	longObscurity      = 3 // beyond shortMove squares
	knightObscurity    = 2
	recaptureObscurity = 1 // in place of all those
	shortMove          = 3
	obscurePlies       = 8
	mostOversight      = 850 // in thousandths
)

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
