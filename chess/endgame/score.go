package endgame

import "github.com/petak/petak/chess"

// metric is what a section of a table says of each position. Those that decide
// who wins are scores: the top bit is set in a win, a draw is 0, and inverting
// the other bits orders them from worst to best.
type metric uint8

const (
	wdlMetric  metric = iota
	mateMetric        // the moves to mate in a win; in a loss, their complement
	dtzMetric         // no score: the plies, less 100 where the fifty-move rule bites
)

// code is one position's value in a metric.
type code uint8

const (
	codeBlessed code = 0b001
	codeLoss    code = 0b010
	codeWin     code = 0b100
	codeCursed  code = 0b101

	mateWin  code = 1 << 6
	mateMask      = mateWin - 1 // no mate with four men takes more than 43 moves

	// maxLevel is the greatest distance in plies that a code holds.
	maxLevel = clockLimit + 255
)

var depths = [4]uint8{wdlMetric: 3, mateMetric: 7, dtzMetric: 8}

// depth returns the bits of a code.
func (m metric) depth() int { return int(depths[m&3]) }

func (m metric) wins(c code) bool { return c>>(m.depth()-1) != 0 }

// rank orders scores from worst to best.
func (m metric) rank(c code) code { return c ^ (1<<(m.depth()-1) - 1) }

// encode returns the code of a win or a loss at a distance in plies.
func (m metric) encode(win bool, level int) code {
	late := level > clockLimit
	switch {
	case m == mateMetric && win:
		return mateWin | code((level+1)/2)
	case m == mateMetric:
		return mateMask ^ code(level/2)
	case m == dtzMetric && late:
		return code(level - clockLimit)
	case m == dtzMetric:
		return code(level)
	case win && late:
		return codeCursed
	case win:
		return codeWin
	case late:
		return codeBlessed
	}
	return codeLoss
}

// levelBefore returns the distance in plies of the capture or pawn move that
// leads to a win or a loss with this score.
func (m metric) levelBefore(c code) int {
	switch {
	case m == wdlMetric:
		return zeroingPlies(c.wdl())
	case m.wins(c):
		return 2 * c.mate()
	}
	return 1 - 2*c.mate()
}

// before returns the score of the capture or pawn move that leads to this one.
func (m metric) before(c code) code {
	if c == 0 {
		return 0
	}
	return m.encode(!m.wins(c), m.levelBefore(c))
}

func (c code) wdl() WDL {
	return [8]WDL{codeLoss: Loss, codeBlessed: BlessedLoss, codeCursed: CursedWin, codeWin: Win}[c&7]
}

func (c code) mate() int {
	if c&mateWin != 0 {
		return int(c & mateMask)
	}
	return -int(c ^ mateMask)
}

// codes holds one for each square of the black king: word i has their bits i.
type codes [8]chess.Bitboard

func (cs *codes) set(squares chess.Bitboard, c code) {
	for i := 0; c != 0; i, c = i+1, c>>1 {
		cs[i&7] |= squares & -chess.Bitboard(c&1)
	}
}

// first returns the code of the lowest of some squares, and those of them that have it.
func (cs *codes) first(squares chess.Bitboard, depth int) (c code, alike chess.Bitboard) {
	lowest := squares.First() & 63
	for i, word := range cs[:depth] {
		bit := word >> lowest & 1
		c |= code(bit) << (i & 7)
		squares &^= word ^ -bit
	}
	return c, squares
}

// least keeps, for each square of the black king, the worst of the scores offered.
type least struct {
	scores  codes
	offered chess.Bitboard
}

func (l *least) offer(scores *codes, squares chess.Bitboard, depth int) {
	var worse chess.Bitboard
	top := (depth - 1) & 7
	for i := range top {
		worse = scores[i]&^l.scores[i] | worse&^(scores[i]^l.scores[i])
	}
	worse = l.scores[top]&^scores[top] | worse&^(scores[top]^l.scores[top])
	taken := squares & (worse | ^l.offered)
	for i := range top + 1 {
		l.scores[i] ^= (l.scores[i] ^ scores[i]) & taken
	}
	l.offered |= squares
}
