package chess

// Sliding attacks come from Gerd Isenberg's kindergarten bitboards. A rank, a
// file or a diagonal has at most six squares on which a piece can block, and
// one multiplication gathers them in the top six bits, which index a table.
// That is two look-ups for a rook where magic bitboards need one, but the
// tables are a sixth of the size and take about 0.1 ms to fill.

// The four lines through a square.
const (
	alongRank = iota
	alongFile
	alongDiagonal     // parallel to a1-h8
	alongAntidiagonal // parallel to h1-a8
)

const (
	gatherFiles = fileA << 1                   // for a line with one square on each file
	gatherFileA = Bitboard(0x0080402010080400) // the diagonal c2-h7
)

// geometry is what is known of one square on an empty board.
type geometry struct {
	blockers   [4]Bitboard // for each line, its squares but for both ends and this one
	gatherFile Bitboard
	lines      [4]Bitboard // for each line, its squares but for this one
	knight     Bitboard
	king       Bitboard
	pawn       [2]Bitboard
	straight   Bitboard // a rook's reach
	slanting   Bitboard // a bishop's reach
	_          Bitboard // makes the size a power of two
}

// The tables are filled once, at start-up, and only read from then on.
var (
	squares [64]geometry
	slides  [4][64][64]Bitboard // by line, square and gathered blockers
	between [64][64]Bitboard    // the squares strictly between two on a line
	through [64][64]Bitboard    // the whole line through two squares
)

// PawnAttacks returns the squares on which a pawn of colour c on s captures.
func PawnAttacks(c Colour, s Square) Bitboard { return squares[s&63].pawn[c&1] }

// KnightAttacks returns the squares a knight's move from s.
func KnightAttacks(s Square) Bitboard { return squares[s&63].knight }

// KingAttacks returns the squares next to s.
func KingAttacks(s Square) Bitboard { return squares[s&63].king }

// BishopAttacks returns the squares that a bishop on s reaches, up to and
// including the first occupied one in each direction.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	s &= 63
	return slides[alongDiagonal][s][occupied&squares[s].blockers[alongDiagonal]*gatherFiles>>58] |
		slides[alongAntidiagonal][s][occupied&squares[s].blockers[alongAntidiagonal]*gatherFiles>>58]
}

// RookAttacks returns the squares that a rook on s reaches, up to and
// including the first occupied one in each direction.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	s &= 63
	return slides[alongRank][s][occupied&squares[s].blockers[alongRank]*gatherFiles>>58] |
		slides[alongFile][s][occupied&squares[s].blockers[alongFile]*squares[s].gatherFile>>58]
}

// Attacks returns the squares that a piece on s attacks.
func Attacks(piece Piece, s Square, occupied Bitboard) Bitboard {
	switch piece.Type() {
	case Pawn:
		return PawnAttacks(piece.Colour(), s)
	case Knight:
		return KnightAttacks(s)
	case Bishop:
		return BishopAttacks(s, occupied)
	case Rook:
		return RookAttacks(s, occupied)
	case Queen:
		return BishopAttacks(s, occupied) | RookAttacks(s, occupied)
	case King:
		return KingAttacks(s)
	}
	return 0
}

// Between returns the squares strictly between a and b, or the empty set when
// they share no rank, file or diagonal.
func Between(a, b Square) Bitboard { return between[a&63][b&63] }

// Line returns the whole rank, file or diagonal through a and b, or the empty
// set when there is none.
func Line(a, b Square) Bitboard { return through[a&63][b&63] }

func fillAttacks() {
	for s := range NoSquare {
		g := &squares[s]
		g.knight = leaps(s, [][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}})
		g.king = leaps(s, [][2]int{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}})
		g.pawn[White] = leaps(s, [][2]int{{-1, 1}, {1, 1}})
		g.pawn[Black] = leaps(s, [][2]int{{-1, -1}, {1, -1}})
		g.gatherFile = gatherFileA >> s.File()
		fillLine(s, alongRank, 1, 0, gatherFiles)
		fillLine(s, alongFile, 0, 1, g.gatherFile)
		fillLine(s, alongDiagonal, 1, 1, gatherFiles)
		fillLine(s, alongAntidiagonal, -1, 1, gatherFiles)
		g.straight = g.lines[alongRank] | g.lines[alongFile]
		g.slanting = g.lines[alongDiagonal] | g.lines[alongAntidiagonal]
	}
}

func leaps(from Square, steps [][2]int) (reached Bitboard) {
	for _, step := range steps {
		if to := NewSquare(from.File()+step[0], from.Rank()+step[1]); to != NoSquare {
			reached |= to.Bitboard()
		}
	}
	return reached
}

// ray returns the squares from s to the edge in one direction, and those of
// them that can block. It notes what lies between s and each.
func ray(s Square, files, ranks int) (reached, blockers Bitboard) {
	for to := s; ; {
		if to = NewSquare(to.File()+files, to.Rank()+ranks); to == NoSquare {
			return reached, blockers
		}
		between[s][to] = reached
		blockers = reached
		reached |= to.Bitboard()
	}
}

// fillLine fills the tables for one line through s, whose step leads to higher squares.
func fillLine(s Square, line, files, ranks int, gather Bitboard) {
	up, blockersUp := ray(s, files, ranks)
	down, blockersDown := ray(s, -files, -ranks)
	blockers := blockersUp | blockersDown
	squares[s].lines[line], squares[s].blockers[line] = up|down, blockers
	for to := range (up | down).Squares() {
		through[s][to] = up | down | s.Bitboard()
	}
	// Every subset of the blockers in turn. Subtracting the nearest one below s
	// from those above flips the bits from the one to the nearest of the others.
	for set := blockers; ; set = (set - 1) & blockers {
		above, nearestBelow := set&up, (set&down | 1).last().Bitboard()
		slides[line][s][set*gather>>58] = (above ^ (above - nearestBelow)) & (up | down)
		if set == 0 {
			return
		}
	}
}
