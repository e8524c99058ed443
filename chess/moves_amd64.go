//go:build !purego

package chess

import "golang.org/x/sys/cpu"

//go:generate go run -C ../tools -tags purego ./chess-moves -out ../chess/moves_amd64.s

// Turning a set of squares into moves one at a time takes a loop whose end cannot
// be predicted. With AVX2 and BMI2 a piece takes none: its fan, which is all its
// moves on an empty board, is loaded as a vector, and one shuffle packs those that
// it really has. [Position.list] and makePlain define the results.

// useVectors says whether the assembly does the work or hands it all back.
//
//nolint:unused // the assembly reads it
var useVectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && !hasSlowPEXT()

// listVector fills room as [Position.list] does, and may spoil a few moves' worth
// more of it. It returns -1 if room is short, or for a rare position.
//
//go:noescape
func listVector(p *Position, room []Move, which selection) int

// makeMove is makePlain, to which it passes the rare moves.
//
//go:noescape
func makeMove(p *Position, m Move)

func cpuid(leaf uint32) (a, b uint32) //nolint:unused // serves useVectors

// hasSlowPEXT recognises AMD's processors before Zen 3, and Hygon's, on which that
// instruction takes hundreds of cycles.
func hasSlowPEXT() bool { //nolint:unused // serves useVectors
	const amd, hygon, zen3 = 0x68747541, 0x6F677948, 0x19 // "Auth", "Hygo"
	_, vendor := cpuid(0)
	version, _ := cpuid(1)
	return (vendor == amd || vendor == hygon) && version>>8&15+version>>20&255 < zen3
}

// listing holds what the assembly reads besides the tables of attacks.
var listing struct {
	fans      [64][4][16]Move // of a knight, a king, a bishop and a rook, in the order of their targets
	pack      [256][16]byte   // the shuffle that keeps the moves whose bits are set
	toCapture [16]Move        // the factor that takes bit i to a move's capture bit
	captures  [16]Move

	// Four directions up the board, and where they and their opposites can lead.
	slides              [3][4]uint64 // by one, two and four steps
	leaps               [4]uint64
	slideEnds, leapEnds [2][4]Bitboard

	sides   [2]pawnSide
	castles [8][8]struct { // on the first rank, by the files of king and rook
		move        Move
		empty, safe uint8
	}
	numberBits              [6]Bitboard // the squares whose number has bit i
	byteBits                [6]uint64   // bit i of every byte
	gatherFiles, innerRanks Bitboard
}

// pawnSide is how one side's pawns move. Its size is a power of two.
type pawnSide struct {
	ways [3]struct { // east, west and ahead
		from       Bitboard
		offset     int64 // added to a move from the target to itself
		step, line uint8
	}
	thirdRank, fourthRank, seventhRank Bitboard
	singleOffsets, doubles             [8]Move
}

func fillListing() {
	l := &listing
	for from := range NoSquare {
		g := &squares[from]
		for i, reach := range [4]Bitboard{g.knight, g.king, g.slanting, g.straight} {
			for n := 0; reach != 0; reach, n = reach&(reach-1), n+1 {
				l.fans[from][i][n] = newMove(from, reach.First(), 0)
			}
		}
		for i := range l.numberBits {
			l.numberBits[i] |= Bitboard(from>>i&1) << from
			l.byteBits[i] = uint64(fileA) << i
		}
		if king, rook := from/8, from%8; king != rook {
			castle := &l.castles[king][rook]
			empty, safe := castlingPaths(king, rook)
			castle.move, castle.empty, castle.safe = castlingMove(king, rook), uint8(empty), uint8(safe)
		}
	}
	for chosen := range l.pack {
		for b, n := Bitboard(chosen), 0; b != 0; b, n = b&(b-1), n+2 {
			l.pack[chosen][n], l.pack[chosen][n+1] = 2*byte(b.First()), 2*byte(b.First())+1
		}
	}
	for i := range l.captures {
		l.toCapture[i], l.captures[i] = capture>>i, capture
	}
	const fileB, fileG = fileA << 1, fileH >> 1
	l.slides = [3][4]uint64{{1, 8, 9, 7}, {2, 16, 18, 14}, {4, 32, 36, 28}}
	l.slideEnds = [2][4]Bitboard{{^fileA, everywhere, ^fileA, ^fileH}, {^fileH, everywhere, ^fileH, ^fileA}}
	l.leaps = [4]uint64{6, 10, 15, 17}
	l.leapEnds = [2][4]Bitboard{{^(fileG | fileH), ^(fileA | fileB), ^fileH, ^fileA}, {^(fileA | fileB), ^(fileG | fileH), ^fileA, ^fileH}}
	l.gatherFiles, l.innerRanks = gatherFiles, ^endRanks
	l.sides[White].fill(White, alongDiagonal, alongAntidiagonal)
	l.sides[Black].fill(Black, alongAntidiagonal, alongDiagonal)
}

func (s *pawnSide) fill(c Colour, eastLine, westLine uint8) {
	ahead := c.forward()
	way := func(i int, from Bitboard, step int, line uint8, sort Move) {
		w := &s.ways[i]
		w.from, w.offset, w.step, w.line = from, int64(sort)-int64(step<<fromShift), uint8(step&63), line
	}
	way(0, ^fileH, ahead+1, eastLine, capture)
	way(1, ^fileA, ahead-1, westLine, capture)
	way(2, everywhere, ahead, alongFile, 0)
	home := c.homeRank()
	s.thirdRank, s.fourthRank, s.seventhRank = home.shift(2*ahead), home.shift(3*ahead), home.shift(6*ahead)
	for to := range s.fourthRank.Squares() {
		s.singleOffsets[to.File()], s.doubles[to.File()] = Move(s.ways[2].offset), newMove(to-Square(2*ahead), to, 0)
	}
}
