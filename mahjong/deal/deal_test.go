package deal

import (
	"context"
	"errors"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/boardtest"
	"github.com/petak/petak/mahjong/solver"
)

func mustWin(t *testing.T, deal Deal, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	result, err := solver.Solve(t.Context(), deal.Position)
	if err != nil || result.Verdict != solver.Winnable {
		t.Fatalf("%v is %v: %v", deal.Position, result.Verdict, err)
	}
	boardtest.Replay(t, deal.Position, result.Moves)
}

func sameTiles(a, b mahjong.Position) bool {
	slotsA, tilesA := onBoard(a)
	slotsB, tilesB := onBoard(b)
	slices.Sort(tilesA)
	slices.Sort(tilesB)
	return slices.Equal(slotsA, slotsB) && slices.Equal(tilesA, tilesB)
}

// twinTowers can be won only if each layer is a pair.
func twinTowers(t *testing.T) *mahjong.Layout {
	return boardtest.Layout(t, append(boardtest.Pile(0, 0, 20), boardtest.Pile(4, 0, 20)...)...)
}

// People share deals by their seeds, so these sums must never change.
func TestSeedsAreFrozen(t *testing.T) {
	for _, c := range []struct {
		layout *mahjong.Layout
		band   Band
		seeds  uint64
		want   uint32
	}{
		{mahjong.Turtle(), Any, 200, 0x3dcdaa53},
		{mahjong.Turtle(), Easy, 10, 0xb93debef},
		{mahjong.Turtle(), Medium, 10, 0x9e852bba},
		{mahjong.Turtle(), Hard, 10, 0xb057f1ba},
		{twinTowers(t), Any, 3, 0xa0bdd4ad},
	} {
		dealer, sum := Dealer{Band: c.band}, crc32.NewIEEE()
		for seed := range c.seeds {
			deal, err := dealer.Deal(t.Context(), c.layout, seed)
			mustWin(t, deal, err)
			sum.Write([]byte(deal.Position.String()))
			if c.band == Any {
				continue
			}
			if rating, _ := Rate(deal.Position); rating.Band() != c.band {
				t.Errorf("%v deal %d is %v", c.band, seed, rating.Band())
			}
		}
		if sum.Sum32() != c.want {
			t.Errorf("%s, %v: the deals sum to %#x, want %#x", c.layout.Name(), c.band, sum.Sum32(), c.want)
		}
	}
}

// Each winnable way to put two kinds in a row of eight must be as likely as any other.
func TestNoBias(t *testing.T) {
	const deals = 6000
	row := boardtest.Layout(t, boardtest.Row(0, 8, 0)...)
	counts := map[int]float64{}
	var dealer Dealer
	for seed := range uint64(deals) {
		deal, err := dealer.Deal(t.Context(), row, seed)
		if err != nil {
			t.Fatal(err)
		}
		pattern := 0
		for slot, tile := range deal.Position.Tiles {
			if tile.Matches(deal.Position.Tiles[0]) {
				pattern |= 1 << slot
			}
		}
		if counts[pattern]++; counts[pattern] == 1 && !boardtest.Winnable(deal.Position, nil) {
			t.Fatalf("%v cannot be won", deal.Position)
		}
	}
	// Each move takes both ends, so the row is a palindrome: three patterns, up to the names of the kinds.
	if len(counts) != 3 {
		t.Fatalf("patterns %v, want three", counts)
	}
	for pattern, n := range counts {
		if math.Abs(n-deals/3) > 4*math.Sqrt(deals*2/9) {
			t.Errorf("pattern %08b came %v times in %d", pattern, n, deals)
		}
	}
}

func TestConstruction(t *testing.T) {
	layout := twinTowers(t)
	deal, err := New(t.Context(), layout, 1)
	mustWin(t, deal, err)
	if !deal.Constructed {
		t.Error("the deal does not say that it was constructed")
	}
	if deal, _ := New(t.Context(), mahjong.Turtle(), 1); deal.Constructed {
		t.Error("a Turtle was constructed")
	}
}

// A search that reaches its limit gives way to another shuffle, and then to construction.
func TestUndecidedShuffles(t *testing.T) {
	var block []mahjong.Slot
	for i := range 36 {
		block = append(block, boardtest.Pile(i%6*2, i/6*2, 8)...)
	}
	layout := boardtest.Layout(t, block...)
	if maxNodes(layout.Len()) == 0 || maxNodes(mahjong.Turtle().Len()) != 0 {
		t.Error("only a board of more than one set should have a limit")
	}
	deals := stream{solver: &solver.Solver{MaxNodes: 1}, seed: 1, shuffle: func(seed uint64) mahjong.Position {
		return mahjong.Shuffle(layout, seed)
	}}
	deal, err := deals.next(t.Context())
	if err != nil || !deal.Constructed || deals.undecided != maxUndecided {
		t.Fatalf("after %d undecided shuffles: constructed is %v, %v", deals.undecided, deal.Constructed, err)
	}
	if err := deal.Position.Validate(); err != nil {
		t.Error(err)
	}
}

// A reshuffle exists exactly when the board could be won with one face on every tile.
func TestReshuffleWheneverPossible(t *testing.T) {
	impossible := 0
	for seed := range uint64(1500) {
		random := rng.New(seed)
		layout := boardtest.Heap(t, &random, 4+2*random.IntN(7), 2+random.IntN(8), 1+random.IntN(3))
		p := boardtest.Position(&random, layout, random.IntN(2), 2, 4)
		slots, _ := onBoard(p)
		alike := arrange(p, slots, slices.Repeat([]mahjong.Tile{mahjong.Dots}, len(slots)))

		deal, err := Reshuffle(t.Context(), p, seed)
		built, builtErr := construct(t.Context(), p, seed)
		if !boardtest.Winnable(alike, nil) {
			if impossible++; !errors.Is(err, ErrUnclearable) || !errors.Is(builtErr, ErrUnclearable) {
				t.Fatalf("board %d cannot be cleared, but: %v, %v", seed, err, builtErr)
			}
			continue
		}
		mustWin(t, deal, err)
		mustWin(t, Deal{Position: built}, builtErr)
		if !sameTiles(p, deal.Position) || !sameTiles(p, built) {
			t.Fatalf("%v became %v and %v", p, deal.Position, built)
		}
	}
	if impossible < 100 || impossible > 1400 {
		t.Errorf("%d boards cannot be cleared: too lopsided to test both answers", impossible)
	}
}

func TestErrors(t *testing.T) {
	tower := boardtest.Layout(t, append(boardtest.Pile(0, 4, 42), boardtest.Row(0, 40, 0)...)...)
	if _, err := New(t.Context(), tower, 1); !errors.Is(err, ErrUnclearable) {
		t.Errorf("a tower of more than half the tiles: %v", err)
	}
	loose := boardtest.Layout(t, boardtest.Row(0, 4, 1)...)
	if _, err := (&Dealer{Band: Hard}).Deal(t.Context(), loose, 1); !errors.Is(err, ErrBand) {
		t.Errorf("a hard deal of four loose tiles: %v", err)
	}
	if _, err := (&Dealer{Band: 9}).Deal(t.Context(), loose, 1); err == nil {
		t.Error("band 9 is accepted")
	}
	if _, err := New(t.Context(), nil, 1); err == nil {
		t.Error("no layout is accepted")
	}
	if _, err := Reshuffle(t.Context(), mahjong.Shuffle(mahjong.Turtle(), 1).View(), 1); !errors.Is(err, solver.ErrUnseen) {
		t.Errorf("reshuffling unseen faces: %v", err)
	}
	late, stop := context.WithTimeout(t.Context(), 0)
	defer stop()
	if _, err := New(late, twinTowers(t), 1); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("past the deadline: %v", err)
	}
}

func TestParseBand(t *testing.T) {
	for _, band := range Bands() {
		if got, err := ParseBand(band.String()); got != band || err != nil {
			t.Errorf("%v reads as %v, %v", band, got, err)
		}
	}
	if _, err := ParseBand("fiendish"); err == nil {
		t.Error("fiendish is a band")
	}
}

func TestInterval(t *testing.T) {
	for survey, want := range map[Survey][2]float64{
		{100, 10, 0}:  {0.0552, 0.1744},
		{100, 10, 40}: {0.0552, 0.5962},
		{10, 0, 0}:    {0, 0.2775},
		{10, 10, 0}:   {0.7225, 1},
		{}:            {0, 1},
	} {
		if low, high := survey.Interval(); math.Abs(low-want[0]) > 1e-4 || math.Abs(high-want[1]) > 1e-4 {
			t.Errorf("%+v: %v to %v, want %v", survey, low, high, want)
		}
	}
}
