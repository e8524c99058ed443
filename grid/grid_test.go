package grid_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math"
	"slices"
	"testing"

	"github.com/petak/petak/grid"
)

func Example() {
	m, err := grid.New(4, 2)
	if err != nil {
		log.Fatal(err)
	}
	seen := m.Version()
	_ = m.SetWall(grid.Cell{X: 1, Y: 0}, true)
	fmt.Print(m)
	fmt.Println(m.EditsSince(seen))

	m.SetWrap(true)
	fmt.Println(m.Step(grid.Cell{}, grid.Right))
	fmt.Println(m.Step(grid.Cell{}, grid.Left))
	// Output:
	// .#..
	// ....
	// [1,0] true
	// 0,0 false
	// 3,0 true
}

func newMap(t *testing.T, width, height int, walls ...grid.Cell) *grid.Map {
	m, err := grid.New(width, height)
	for _, c := range walls {
		err = errors.Join(err, m.SetWall(c, true))
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestSizes(t *testing.T) {
	for _, size := range [][2]int{{0, 1}, {1, -1}, {grid.MaxSide + 1, 1}, {4097, 4096}, {math.MaxInt, math.MaxInt}} {
		if _, err := grid.New(size[0], size[1]); !errors.Is(err, grid.ErrSize) {
			t.Errorf("%v: got %v", size, err)
		}
	}
	for _, width := range []int{1, 63, 64, 65, 128} {
		last := grid.Cell{X: width - 1, Y: 1}
		m := newMap(t, width, 2, last)
		floor := slices.Collect(m.Floor())
		if len(floor) != 2*width-1 || m.FloorCount() != len(floor) || slices.Contains(floor, last) || m.Open(grid.Cell{X: width}) {
			t.Errorf("width %d: the floor is %v", width, floor)
		}
	}
}

func TestStep(t *testing.T) {
	m := newMap(t, 3, 3, grid.Cell{X: 1, Y: 0})
	for _, test := range []struct {
		wrap bool
		d    grid.Direction
		want string
	}{
		{false, grid.Stay, "0,0 true"}, {false, grid.Down, "0,1 true"}, {false, grid.Right, "0,0 false"},
		{false, grid.Up, "0,0 false"}, {false, grid.DownRight, "0,0 false"},
		{true, grid.Up, "0,2 true"}, {true, grid.UpLeft, "2,2 true"}, {true, grid.UpRight, "0,0 false"},
	} {
		m.SetWrap(test.wrap)
		if to, ok := m.Step(grid.Cell{}, test.d); fmt.Sprint(to, ok) != test.want {
			t.Errorf("%v, wrap %v: got %v, %v; want %s", test.d, test.wrap, to, ok, test.want)
		}
	}
}

func TestDirections(t *testing.T) {
	for d := grid.Stay; d <= grid.DownRight; d++ {
		var read grid.Direction
		text, _ := json.Marshal(d)
		if err := json.Unmarshal(text, &read); err != nil || read != d || (grid.Cell{}).Add(d).Add(d.Reverse()) != (grid.Cell{}) {
			t.Errorf("%v: read %v, %v; its reverse is %v", d, read, err, d.Reverse())
		}
	}
	if d, err := grid.ParseDirection(" LEFT "); d != grid.Left || err != nil {
		t.Errorf("got %v, %v", d, err)
	}
	if _, err := grid.ParseDirection("sideways"); err == nil {
		t.Error("sideways was accepted")
	}
}

func TestCellText(t *testing.T) {
	for text, good := range map[string]bool{"3,-5": true, " [3, -5] ": true, "(3,-5)": true, "": false, "3": false, "3,-5,1": false, "3.0,-5": false} {
		if c, err := grid.ParseCell(text); (err == nil) != good || good && c != (grid.Cell{X: 3, Y: -5}) {
			t.Errorf("%q: got %v, %v", text, c, err)
		}
	}
	for text, good := range map[string]bool{"[3,-5]": true, "[3.0, -5e0]": true, "[1e30,1]": false, "[3]": false, "[3,-5,1]": false, "[3,null]": false, "[3.5,1]": false, `"3,5"`: false} {
		var c grid.Cell
		err := json.Unmarshal([]byte(text), &c)
		if written, _ := json.Marshal(c); (err == nil) != good || good && string(written) != "[3,-5]" {
			t.Errorf("%s: got %v, %v", text, c, err)
		}
	}
}

func TestWeights(t *testing.T) {
	m, c := newMap(t, 2, 2), grid.Cell{X: 1}
	for _, weight := range []int{grid.MaxWeight, 2, 1} {
		if err := m.SetWeight(c, weight); err != nil || m.Weight(c) != weight || m.Weighted() != (weight > 1) {
			t.Errorf("weight %d: got %d, %v, weighted %v", weight, m.Weight(c), err, m.Weighted())
		}
	}
	outside := grid.Cell{X: 2}
	if m.SetWeight(c, 0) == nil || m.SetWeight(c, grid.MaxWeight+1) == nil ||
		!errors.Is(m.SetWeight(outside, 2), grid.ErrOutside) || !errors.Is(m.SetWall(outside, true), grid.ErrOutside) {
		t.Error("a bad edit was accepted")
	}
}

func TestEditsSince(t *testing.T) {
	m := newMap(t, 50, 50)
	clone, cells := m.Clone(), slices.Collect(m.Floor())
	for i, c := range cells {
		_ = m.SetWall(c, true)
		_ = m.SetWall(c, true) // no change, so no edit
		first := max(i+1-512, 0)
		if got, ok := m.EditsSince(uint64(first)); !ok || !slices.Equal(got, cells[first:i+1]) {
			t.Fatalf("after %d edits: got %d of them, %v", i+1, len(got), ok)
		}
	}
	before := m.Version()
	m.SetWrap(true)
	for _, version := range []uint64{0, before, before + 2} {
		if _, ok := m.EditsSince(version); ok {
			t.Errorf("the map claims to know the edits since version %d", version)
		}
	}
	if clone.FloorCount() != len(cells) || clone.Wraps() {
		t.Error("the clone changed with its original")
	}
}
