package hint

import (
	"context"
	"errors"
	"math"
	"testing"
	"time"

	"github.com/petak/petak/mahjong"
)

// stacks returns a position on piles of the given heights, far apart.
func stacks(t *testing.T, faces string, heights ...int) mahjong.Position {
	t.Helper()
	var slots []mahjong.Slot
	for x, height := range heights {
		for z := range height {
			slots = append(slots, mahjong.Slot{X: 4 * x, Z: z})
		}
	}
	layout, err := mahjong.NewLayout("", slots)
	if err != nil {
		t.Fatal(err)
	}
	p, err := mahjong.ParsePosition(faces, layout)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAdviceWithEveryFaceKnownIsExact(t *testing.T) {
	for want, p := range map[Advice]mahjong.Position{
		{Win: 1}: stacks(t, "-- --", 1, 1),
		{}:       stacks(t, "1m 1m", 2),
		{Found: true, Move: mahjong.Move{0, 1}, Win: 1, Safe: true, Reason: AllFree}: stacks(t, "1m 1m", 1, 1),
		{Found: true, Move: mahjong.Move{0, 1}, Safe: true, Reason: AllFree}:         stacks(t, "1m 1m 2m 2m", 1, 1, 2),
	} {
		if got, err := Advise(t.Context(), p); got != want || err != nil {
			t.Errorf("%v: %+v, %v; want %+v", p, got, err, want)
		}
	}
}

// A 7p and a 1m lie hidden under a 7p and a 1m. Taking the two 7p on the table
// loses either way; taking the one on top wins unless 1m lies on 1m.
func TestAdviceAvoidsAGamble(t *testing.T) {
	p := stacks(t, "7p 7p ?? ?? -1m -1m 7p 1m", 1, 1, 2, 2, 1, 1)
	var a Adviser
	chances, err := a.Compare(t.Context(), p, mahjong.Move{0, 1}, mahjong.Move{0, 6})
	if err != nil || chances[0] > 0.01 || math.Abs(chances[1]-0.55) > 0.15 {
		t.Errorf("the chances are %v, %v", chances, err)
	}
	if advice, err := a.Advise(t.Context(), p); err != nil || advice.Move[1] != 6 || advice.Safe {
		t.Errorf("the advice is %+v, %v", advice, err)
	}
	if _, err := a.Compare(t.Context(), p, mahjong.Move{0, 7}); !errors.Is(err, mahjong.ErrIllegal) {
		t.Errorf("an illegal move was compared: %v", err)
	}
}

func TestAdviceRepeats(t *testing.T) {
	view := mahjong.Shuffle(mahjong.Turtle(), 5).View()
	used := Adviser{Playouts: 300}
	if _, err := used.Advise(t.Context(), mahjong.Shuffle(mahjong.Layouts()[1], 1).View()); err != nil {
		t.Fatal(err)
	}
	again, _ := used.Advise(t.Context(), view)
	if first, err := (&Adviser{Playouts: 300}).Advise(t.Context(), view); first != again || err != nil || view.Check(first.Move) != nil {
		t.Errorf("%+v, then %+v, %v", first, again, err)
	}
}

func TestADeadlineGivesAMoveAndCancellingDoesNot(t *testing.T) {
	endless := Adviser{Playouts: math.MaxInt}
	ctx, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	deal := mahjong.Shuffle(mahjong.Turtle(), 5)
	for _, p := range []mahjong.Position{deal, deal.View()} {
		if advice, err := endless.Advise(ctx, p); err != nil || p.Check(advice.Move) != nil {
			t.Errorf("past the deadline: %+v, %v", advice, err)
		}
	}
	ctx, cancel = context.WithCancel(t.Context())
	cancel()
	if _, err := endless.Advise(ctx, deal.View()); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := Advise(t.Context(), mahjong.Position{}); err == nil {
		t.Error("advice was given without a layout")
	}
}

func TestSharingPlayoutsChangesLittle(t *testing.T) {
	view := mahjong.Shuffle(mahjong.Turtle(), 5).View()
	together, alone := new(worlds), new(worlds)
	together.start(view, 1)
	runners := together.judgeAll(view.Moves())[:4]
	const rounds = 200
	for range rounds {
		together.try(runners)
	}
	for _, r := range runners {
		single := []runner{{move: r.move, firstLook: r.firstLook}}
		alone.start(view, 1)
		for range rounds {
			alone.try(single)
		}
		if gap := odds(view, single[0]) - odds(view, r); math.Abs(gap) > 0.03 {
			t.Errorf("alone, the odds of %v differ by %.3f", r.move, gap)
		}
	}
}

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		line   string
		move   mahjong.Move
		reason Reason
		count  int
	}{
		{"[0.0.0x4]: 1m 1m 1m 1m", mahjong.Move{0, 3}, OnlyMove, 0},
		{"[0.0.0x4/0.4.0x4]: 1m 2m 2m 1m 1m 3m 3m 1m", mahjong.Move{0, 3}, FreesSafePair, 0},
		{"[0.0.0x6/0.4.0/0.8.0]: 1m 2m 3m 2m 3m 1m 1m 1m", mahjong.Move{0, 5}, LeavesSafePair, 0},
		{"[0.0.0x6/0.4.0x6]: 1m 2m 3m 2m 3m 1m 1m 3m 2m 3m 2m 1m", mahjong.Move{0, 6}, FreesTiles, 2},
	} {
		p, err := mahjong.ParsePosition(c.line, nil)
		if err != nil {
			t.Fatal(err)
		}
		if reason, count := explain(p, c.move, nil); reason != c.reason || count != c.count {
			t.Errorf("%s: %v %d, want %v %d", c.line, reason, count, c.reason, c.count)
		}
	}
	// Taking the two on the table would leave the last 1m under its own partner.
	p := stacks(t, "1m 1m 1m 1m", 1, 1, 2)
	if advice, err := Advise(t.Context(), p); err != nil || advice.Reason != AvoidsLock || advice.Move[1] != 3 {
		t.Errorf("%+v, %v", advice, err)
	}
}

func TestEachPlayerBeatsTheOneBefore(t *testing.T) {
	const deals = 1000
	var wins [Learned + 1]int
	for seed := range uint64(deals) {
		for s := range Learned + 1 {
			n, err := Wins(t.Context(), mahjong.Shuffle(mahjong.Turtle(), seed), s, 1, seed)
			if err != nil {
				t.Fatal(err)
			}
			wins[s] += n
		}
	}
	// The first two are frozen: the difficulty of a deal rests on them.
	if wins[Random] != 50 || wins[Rules] != 167 || wins[Learned] < deals/4 {
		t.Errorf("wins: %v", wins)
	}
	if _, err := Wins(t.Context(), mahjong.Shuffle(mahjong.Turtle(), 1).View(), Rules, 1, 1); err == nil {
		t.Error("a deal with unseen faces was played")
	}
}

func TestHintsAreLegalToTheEndOnEveryLayout(t *testing.T) {
	a := Adviser{Playouts: 4}
	for _, layout := range mahjong.Layouts() {
		for p := mahjong.Shuffle(layout, 1); len(p.Moves()) > 0; {
			advice, err := a.Advise(t.Context(), p.View())
			if err != nil || p.Play(advice.Move) != nil || !(0 <= advice.Win && advice.Win <= 1) {
				t.Fatalf("%v: %+v, %v", p, advice, err)
			}
		}
	}
}
