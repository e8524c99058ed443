package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/petak/petak/chess"
)

// These mirror constants of package chess.
const (
	captures, quiets = 1, 2
	moveBytes        = 2
	squareBytes      = 128 // of a geometry, and of a square's fans

	alongRank, alongFile, alongDiagonal, alongAntidiagonal = 0, 1, 2, 3
	knightFan, kingFan, slantingFan, straightFan           = 0, 1, 2, 3
)

// overrun is the most moves that are stored between two looks at the room left.
const overrun = 16

const giveUp = operand.LabelRef("giveUp")

// lister holds what the stages of the code share.
type lister struct {
	p, tables, squares     place
	out, occupied, allowed register
	// On the stack: the last address at which a store may begin, and so on.
	limit, king, own, enemy, targets, attacked operand.Mem
	which                                      operand.Op
}

func parameter(c gotypes.Component) operand.Mem {
	b, err := c.Resolve()
	if err != nil {
		panic(err)
	}
	return b.Addr
}

func spill(a register) operand.Mem {
	slot := build.AllocLocal(8)
	build.MOVQ(a, slot)
	return slot
}

func (l *lister) pieces(t chess.PieceType) operand.Mem { return l.p.field("types").at(int(t)).Mem }

func (l *lister) ifWanted(which uint8, body func()) {
	build.TESTB(operand.U8(which), l.which)
	unless(build.JE, body)
}

// listMoves follows Position.list.
func listMoves() {
	build.TEXT("listVector", build.NOSPLIT, "func(p *byte, room []uint16, which uint8) int")
	l := &lister{which: parameter(build.Param("which"))}
	l.begin()
	l.findAttacked()
	l.listPawns()
	build.ANDQ(l.targets, l.allowed)
	knights := without(and(l.own, l.pieces(chess.Knight)), load(l.p.field("pinned").Mem))
	forEach(knights, func(from register) { l.storeEight(l.lookUp(times(from, squareBytes), knightFan, l.allowed)) })
	l.listSliders()
	l.listKing()

	build.SUBQ(parameter(build.Param("room").Base()), l.out)
	build.SHRQ(operand.U8(1), l.out)
	build.Store(l.out, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()

	build.Label(string(giveUp))
	build.Store(load(operand.I32(-1)), build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
}

func (l *lister) begin() {
	build.CMPB(symbol("useVectors"), operand.U8(0))
	unless(build.JNE, func() { // giveUp itself needs AVX
		build.Store(load(operand.I32(-1)), build.ReturnIndex(0))
		build.RET()
	})
	l.p, l.tables, l.squares = argument("p", "Position"), global("listing"), global("squares")
	l.out = load(parameter(build.Param("room").Base()))
	room := load(parameter(build.Param("room").Len()))
	build.SUBQ(operand.U8(overrun), room)
	build.JL(giveUp)
	l.limit = spill(address(operand.Mem{Base: l.out, Index: room, Scale: moveBytes}))

	turn := loadByte(l.p.field("turn").Mem)
	king := loadByte(l.p.field("kings").by(turn).Mem)
	build.SUBQ(operand.U8(chess.NoSquare), king)
	build.JL(giveUp)
	l.king = spill(king)
	l.own = spill(load(l.p.field("colours").by(turn).Mem))
	build.XORQ(operand.U8(1), turn)
	l.enemy = spill(load(l.p.field("colours").by(turn).Mem))
	l.occupied = load(l.pieces(chess.NoPieceType))
	targets := zero()
	l.ifWanted(quiets, func() {
		build.MOVQ(l.occupied, targets)
		build.NOTQ(targets)
	})
	l.ifWanted(captures, func() { build.ORQ(l.enemy, targets) })
	l.targets = spill(targets)

	l.allowed = load(operand.I32(-1))
	checkers := load(l.p.field("checkers").Mem)
	ifAny(checkers, checkers, func() {
		build.MOVQ(global("between").by(king).by(first(checkers)).Mem, l.allowed)
		build.ORQ(checkers, l.allowed)
		none := zero()
		build.BLSRQ(checkers, checkers)
		build.CMOVQNE(none, l.allowed)
	})
}

func (l *lister) checkRoom() {
	build.CMPQ(l.out, l.limit)
	build.JHI(giveUp)
}

func (l *lister) end() operand.Mem { return operand.Mem{Base: l.out} }

// fan is a piece's moves on an empty board, and which of them it has.
type fan struct {
	moves  reg.VecVirtual
	chosen register
}

// listSliders stores each piece's moves only after it has looked up the next's.
// Where a store goes depends on all moves before it, and a processor may hold back
// every later load until it knows.
func (l *lister) listSliders() {
	waiting := fan{build.YMM(), zero()}
	build.VPXOR(waiting.moves, waiting.moves, waiting.moves)
	for _, kind := range []struct {
		piece chess.PieceType
		fan   int
		lines [2]int
	}{
		{chess.Bishop, slantingFan, [2]int{alongDiagonal, alongAntidiagonal}},
		{chess.Rook, straightFan, [2]int{alongRank, alongFile}},
	} {
		forEach(and(or(l.pieces(kind.piece), l.pieces(chess.Queen)), l.own), func(from register) {
			at := times(from, squareBytes)
			allowed := load(l.allowed)
			build.BTQ(from, load(l.p.field("pinned").Mem))
			unless(build.JCC, func() { build.ANDQ(global("through").by(from).by(load(l.king)).Mem, allowed) })
			build.ANDQ(l.slide(at, kind.lines), allowed)
			next := l.lookUp(at, kind.fan, allowed)
			l.storeSixteen(waiting)
			build.VMOVDQA(next.moves, waiting.moves)
			build.MOVQ(next.chosen, waiting.chosen)
		})
	}
	l.storeSixteen(waiting)
}

// slide returns the attacks along two lines, as BishopAttacks and RookAttacks do.
func (l *lister) slide(at register, lines [2]int) register {
	slides := global("slides")
	_, lineBytes := slides.element()
	g, row := l.squares.byScaled(at, squareBytes), slides.at(0).byScaled(at, squareBytes)
	row.Mem = operand.Mem{Base: address(row.Mem)}
	var reached [2]register
	for i, line := range lines {
		gather := l.tables.field("gatherFiles")
		if line == alongFile {
			gather = g.field("gatherFile")
		}
		reached[i] = and(g.field("blockers").at(line).Mem, l.occupied)
		build.IMULQ(gather.Mem, reached[i])
		build.SHRQ(operand.U8(58), reached[i])
		build.MOVQ(row.by(reached[i]).Offset(line*lineBytes), reached[i])
	}
	build.ORQ(reached[1], reached[0])
	return reached[0]
}

// lookUp returns the fan of a piece with some targets, its captures marked.
func (l *lister) lookUp(at register, kind int, targets register) fan {
	all := l.squares.byScaled(at, squareBytes).field([...]string{"knight", "king", "slanting", "straight"}[kind]).Mem
	f := fan{build.YMM(), extract(targets, all)}
	build.VMOVD(extract(l.occupied, all).As32(), f.moves.AsX())
	build.VPBROADCASTW(f.moves.AsX(), f.moves)
	build.VPMULLW(l.tables.field("toCapture").Mem, f.moves, f.moves)
	build.VPAND(l.tables.field("captures").Mem, f.moves, f.moves)
	build.VPOR(l.tables.field("fans").byScaled(at, squareBytes).at(kind).Mem, f.moves, f.moves)
	return f
}

// pack moves the chosen ones of eight moves to the front, and returns their number.
func (l *lister) pack(moves reg.Register, chosen register) register {
	n := count(chosen)
	build.ADDQ(chosen, chosen)
	build.VPSHUFB(l.tables.field("pack").byScaled(chosen, 2).Mem, moves, moves)
	return n
}

func (l *lister) store(moves reg.Register, n register) {
	build.VMOVDQU(moves, l.end())
	build.LEAQ(l.end().Idx(n, moveBytes), l.out)
}

func (l *lister) storeEight(f fan) {
	l.checkRoom()
	l.store(f.moves.AsX(), l.pack(f.moves.AsX(), f.chosen))
}

func (l *lister) storeSixteen(f fan) {
	l.checkRoom()
	lower, upper := f.moves.AsX(), build.XMM()
	build.VEXTRACTI128(operand.U8(1), f.moves, upper)
	inLower := l.pack(lower, loadByte(f.chosen.As8()))
	build.SHRQ(operand.U8(8), f.chosen)
	inUpper := l.pack(upper, f.chosen)
	l.store(lower, inLower)
	l.store(upper, inUpper)
}
