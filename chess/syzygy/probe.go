package syzygy

import (
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
)

// WDL implements [endgame.Prober].
func (t *Tables) WDL(p *chess.Position) (wdl endgame.WDL, err error) {
	if err := endgame.Check(p, t.maxMen); err != nil {
		return endgame.Draw, err
	}
	defer catchFault(debug.SetPanicOnFault(true), &err)
	return t.wdl(p, endgame.Loss, endgame.Win)
}

// Distance implements [endgame.Prober].
func (t *Tables) Distance(p *chess.Position) (r endgame.Result, err error) {
	if r.WDL, err = t.WDL(p); err != nil || r.WDL == endgame.Draw {
		return endgame.Result{}, err
	}
	defer catchFault(debug.SetPanicOnFault(true), &err)
	if r.DTZ, err = t.plies(p, r.WDL); r.WDL < endgame.Draw {
		r.DTZ = -r.DTZ
	}
	return r, err
}

// catchFault turns into an error the fault from reading a mapped file that has
// been cut short, or whose disk has gone.
func catchFault(before bool, err *error) {
	debug.SetPanicOnFault(before)
	switch cause := recover().(type) {
	case nil:
	case interface{ Addr() uintptr }:
		*err = fmt.Errorf("%w: a Syzygy file that was open can no longer be read", endgame.ErrDamaged)
	default:
		panic(cause)
	}
}

// wdl searches the captures, between two bounds. Where one is best the file holds
// whatever packed well, so long as it is no better; and it knows no en passant.
func (t *Tables) wdl(p *chess.Position, least, most endgame.WDL) (endgame.WDL, error) {
	if p.Occupied().Count() == 2 {
		return endgame.Draw, nil
	}
	if !mayCapture(p) {
		stored, err := t.storedWDL(p)
		return max(least, stored), err
	}
	var buffer [64]chess.Move
	var next chess.Position
	enPassants := 0
	for _, m := range p.AppendCaptures(buffer[:0]) {
		if !m.IsCapture() {
			continue
		}
		if m.IsEnPassant() {
			enPassants++
		}
		next = *p
		next.Make(m)
		after, err := t.wdl(&next, -most, -least)
		if err != nil || -after >= most {
			return -after, err
		}
		least = max(least, -after)
	}
	if enPassants > 0 && enPassants == p.CountMoves() {
		return least, nil
	}
	stored, err := t.storedWDL(p)
	return max(least, stored), err
}

// mayCapture is false for most positions, and quicker than listing the captures.
func mayCapture(p *chess.Position) bool {
	ours := p.ByColour(p.Turn())
	for prey := p.Occupied() &^ ours &^ p.ByType(chess.King); prey != 0; prey &= prey - 1 {
		if p.Attackers(prey.First(), p.Occupied())&ours != 0 {
			return true
		}
	}
	return p.EnPassant() != chess.NoSquare
}

func (t *Tables) storedWDL(p *chess.Position) (endgame.WDL, error) {
	f, swapped, err := t.find(p, wdlFile)
	if err != nil {
		return endgame.Draw, err
	}
	part, v := f.partFor(p, swapped)
	value, ok := part.at(part.index(&v))
	if !ok || value > int(endgame.Win-endgame.Loss) {
		return endgame.Draw, f.damage(errCode)
	}
	return endgame.Loss + endgame.WDL(value), nil
}

// zeroingPlies is the size of the DTZ of a capture or pawn move that wins or loses.
func zeroingPlies(wdl endgame.WDL) int {
	if wdl.Sign() == 0 {
		return 101
	}
	return 1
}

// plies returns the size of the DTZ of a position that is won or lost.
func (t *Tables) plies(p *chess.Position, wdl endgame.WDL) (int, error) {
	if wdl < endgame.Draw && !p.HasMoves() {
		return 0, nil
	}
	if wdl > endgame.Draw {
		// The file's value means nothing where a capture or a pawn's move is best.
		if found, err := t.zeroingKeeps(p, wdl); found || err != nil {
			return zeroingPlies(wdl), err
		}
	}
	f, swapped, err := t.find(p, dtzFile)
	if err != nil {
		return 0, err
	}
	part, v := f.partFor(p, swapped)
	either := f.material == f.material.Swapped() && !part.hasPawns()
	if p.EnPassant() != chess.NoSquare || !either && v.turn() != chess.Colour(part.flags&blackToMove) {
		return t.searchPlies(p, wdl)
	}
	plies, ok := part.plies(part.index(&v), wdl)
	if !ok {
		return 0, f.damage(errCode)
	}
	return plies, nil
}

func (t *Tables) zeroingKeeps(p *chess.Position, wdl endgame.WDL) (bool, error) {
	var buffer [chess.MaxMoves]chess.Move
	var next chess.Position
	for _, m := range p.AppendMoves(buffer[:0]) {
		if !m.IsCapture() && p.PieceAt(m.From()).Type() != chess.Pawn {
			continue
		}
		next = p.After(m)
		if after, err := t.wdl(&next, -wdl, -wdl+1); err != nil || -after >= wdl {
			return true, err
		}
	}
	return false, nil
}

func (p *part) plies(index uint64, wdl endgame.WDL) (int, bool) {
	value, ok := p.at(index)
	if p.flags&mapped != 0 {
		distances := p.maps[[...]int{1, 3, 0, 2, 0}[wdl-endgame.Loss]]
		if value >= len(distances) {
			return 0, false
		}
		value = int(distances[value])
	}
	inPlies := wdl == endgame.Win && p.flags&winsInPlies != 0 || wdl == endgame.Loss && p.flags&lossesInPlies != 0
	if !inPlies {
		value *= 2
	}
	return value + zeroingPlies(wdl), ok
}

// searchPlies serves the side to move that a .rtbz file leaves out.
func (t *Tables) searchPlies(p *chess.Position, wdl endgame.WDL) (int, error) {
	var lengths []int
	for _, m := range p.Moves() {
		next := p.After(m)
		after, err := t.wdl(&next, endgame.Loss, endgame.Win)
		plies := zeroingPlies(after) - 1
		if err == nil && wdl > endgame.Draw && after >= endgame.Draw {
			continue
		}
		if err == nil && next.HalfmoveClock() != 0 {
			plies, err = t.plies(&next, after)
		}
		if err != nil {
			return 0, err
		}
		lengths = append(lengths, plies+1)
	}
	if len(lengths) == 0 {
		return 0, fmt.Errorf("%w: the Syzygy files call %v won, but no move wins", endgame.ErrDamaged, p)
	}
	if wdl > endgame.Draw {
		return slices.Min(lengths), nil
	}
	return slices.Max(lengths), nil
}
