// Package inspect tells the maker of a Mahjong solitaire layout how it plays:
// whether it can be cleared at all, which tiles float, how many of its shuffles
// can be won, how hard they are without peeking, and which slots cause the losses.
//
// [Layout] is safe to call from several goroutines.
package inspect

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/internal/playout"
	"github.com/petak/petak/mahjong/solver"
)

// DefaultShuffles gives each share to within three points or so, in about half a
// second for 144 tiles.
const DefaultShuffles = 1000

// Options say which shuffles are tried: those of [mahjong.Shuffle] from Seed upwards.
type Options struct {
	Shuffles int // 0 means DefaultShuffles
	Seed     uint64
}

// Findings are what is known of a layout. If it cannot be cleared, no shuffle is tried.
type Findings struct {
	// Clearable says that the slots can be emptied in pairs, given the right faces.
	Clearable bool
	// Floating lists the slots that rest on nothing.
	Floating []int
	// Survey counts the shuffles tried, and those that nobody could win.
	Survey deal.Survey
	// FairWins counts those that the learned player of package hint won, which neither peeks nor looks ahead.
	FairWins int
	// Locked counts, for each slot, the games of that player which ended with its
	// tile among the few that locked each other.
	Locked []int
}

// effort bounds the nodes times the tiles of one search, to a tenth of a second or so.
const effort = 400_000

// Layout examines a layout. At the context's deadline it returns what it has
// found so far, or the context's error if that is nothing yet.
func Layout(ctx context.Context, layout *mahjong.Layout, options Options) (Findings, error) {
	clearable, err := deal.Clearable(ctx, layout)
	if err != nil {
		return Findings{}, err
	}
	f := Findings{Clearable: clearable, Floating: layout.Floating(), Locked: make([]int, layout.Len())}
	if !clearable {
		return f, nil
	}
	t := &trial{solver: solver.Solver{MaxNodes: effort / int64(layout.Len())}}
	for n := range uint64(cmp.Or(max(options.Shuffles, 0), DefaultShuffles)) {
		if err = t.run(ctx, mahjong.Shuffle(layout, options.Seed+n), &f); err != nil {
			break
		}
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = nil
	}
	return f, err
}

type trial struct {
	solver solver.Solver
	board  playout.Board
}

// run adds one shuffle to the findings, unless the context ends first.
func (t *trial) run(ctx context.Context, p mahjong.Position, f *Findings) error {
	if err := halt.Err(ctx); err != nil {
		return err
	}
	t.board.Start(p)
	if t.board.FinishByPolicy(playout.Learned()); t.board.Won() {
		f.Survey.Add(solver.Winnable)
		f.FairWins++
		return nil
	}
	result, _ := t.solver.Solve(ctx, p) // a shuffle is valid, so only the context can fail
	t.board.MarkTaken(p)
	proof, _ := t.solver.Prove(ctx, p) // a lock too deep to prove within the effort blames no slot
	if err := halt.Err(ctx); err != nil {
		return err
	}
	f.Survey.Add(result.Verdict)
	var locked []int
	for _, lock := range proof.Locks {
		locked = append(append(locked, lock.Slot), lock.By...)
	}
	slices.Sort(locked)
	for _, slot := range slices.Compact(locked) {
		f.Locked[slot]++
	}
	return nil
}

// Winnable returns the share of the shuffles tried that are known to be winnable.
func (f Findings) Winnable() float64 {
	return float64(f.Survey.Deals-f.Survey.Unwinnable-f.Survey.Unknown) / float64(max(f.Survey.Deals, 1))
}

// Fair returns the share of the shuffles tried that were won without peeking.
func (f Findings) Fair() float64 { return float64(f.FairWins) / float64(max(f.Survey.Deals, 1)) }

// Band is Easy where the fair player wins half the shuffles, Medium from a
// fifth, and Hard below that. It is Any if none was tried.
func (f Findings) Band() deal.Band {
	switch {
	case f.Survey.Deals == 0:
		return deal.Any
	case f.Fair() >= 0.5:
		return deal.Easy
	case f.Fair() >= 0.2:
		return deal.Medium
	}
	return deal.Hard
}

// Blame returns the share of the fair player's losses in which a slot was locked.
func (f Findings) Blame(slot int) float64 {
	if slot < 0 || slot >= len(f.Locked) {
		return 0
	}
	return float64(f.Locked[slot]) / float64(max(f.Survey.Deals-f.FairWins, 1))
}

// Worst returns up to n slots that were locked in some loss, the most often first.
func (f Findings) Worst(n int) []int {
	var slots []int
	for slot, losses := range f.Locked {
		if losses > 0 {
			slots = append(slots, slot)
		}
	}
	slices.SortStableFunc(slots, func(a, b int) int { return cmp.Compare(f.Locked[b], f.Locked[a]) })
	return slots[:max(0, min(n, len(slots)))]
}
