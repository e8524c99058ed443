package mahjong

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestNewLayoutShiftsAndSorts(t *testing.T) {
	l := mustLayout(t, Slot{4, -1, 1}, Slot{5, -1, 0}, Slot{3, 0, 0}, Slot{1, 0, 0})
	if want := []Slot{{4, 0, 0}, {0, 1, 0}, {2, 1, 0}, {3, 0, 1}}; !slices.Equal(l.Slots(), want) {
		t.Fatalf("the slots are %v", l.Slots())
	}
	got := [][]int{l.Left(2), l.Right(2), l.Above(2), l.Below(3)}
	if !slices.EqualFunc(got, [][]int{{1}, {0}, {3}, {0, 2}}, slices.Equal) {
		t.Errorf("the neighbours are %v", got)
	}
}

func TestUnsoundLayoutsSayWhy(t *testing.T) {
	for want, slots := range map[string][]Slot{
		"no tiles":                         nil,
		"odd number of slots, 1":           {{}},
		"[0, 0, 0] and [1, 1, 0] overlap":  {{}, {1, 1, 0}},
		"under the table":                  {{}, {0, 0, -1}},
		"past the limit of 64 layers":      {{}, {0, 0, MaxLayers}},
		"past the limit of 256 half tiles": {{math.MinInt, 0, 0}, {math.MaxInt, 0, 0}},
		"past the limit of 1024 tiles":     make([]Slot, MaxSlots+2),
	} {
		if _, err := NewLayout("", slots); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}

func TestBuiltInLayoutsAreSound(t *testing.T) {
	for i, l := range Layouts() {
		width, height, _ := l.Size()
		if named, _ := LayoutNamed(strings.ToUpper(LayoutNames()[i])); named != l || i < reservedNames && l.Len() != setSize || l.Len()%4 != 0 || l.Floating() != nil || width > 30 || height > 16 {
			t.Errorf("%s has %d slots in %d by %d", l.Name(), l.Len(), width, height)
		}
		for j, s := range l.Slots() {
			if s.Z > 0 && len(l.Below(j)) == 0 {
				t.Errorf("%s: %v floats", l.Name(), s)
			}
		}
	}
}
