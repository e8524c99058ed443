package mahjong

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
)

// spell writes a layout as one word, such as Two+rows[0.0.0x4/0.2.0x4/3.1.1]:
// its name as in a web address, and then each run of tiles side by side as
// X.Y.Z of the first, with their number if there are several.
func spell(name string, slots []Slot) string {
	var runs []string
	for len(slots) > 0 {
		first, n := slots[0], 1
		for n < len(slots) && slots[n] == (Slot{first.X + 2*n, first.Y, first.Z}) {
			n++
		}
		run := fmt.Sprintf("%d.%d.%d", first.X, first.Y, first.Z)
		if n > 1 {
			run += "x" + strconv.Itoa(n)
		}
		runs, slots = append(runs, run), slots[n:]
	}
	return url.QueryEscape(name) + "[" + strings.Join(runs, "/") + "]"
}

// layoutOfPrefix returns the layout that stands before a position's colon.
func layoutOfPrefix(prefix string, given *Layout) (*Layout, error) {
	isGiven := given != nil && (prefix == given.prefix || strings.EqualFold(prefix, given.name))
	if i := builtinIndex(prefix); i >= 0 && (i < reservedNames || !isGiven) {
		return builtin(i), nil
	}
	if isGiven {
		return given, nil
	}
	escaped, runs, opened := strings.Cut(prefix, "[")
	runs, closed := strings.CutSuffix(runs, "]")
	name, err := url.QueryUnescape(escaped)
	if !opened || !closed || err != nil {
		return nil, fmt.Errorf("%s is not a layout (%s)", textfile.Quote(prefix), strings.Join(LayoutNames(), ", "))
	}
	slots, err := parseRuns(runs)
	if err != nil {
		return nil, err
	}
	return NewLayout(textfile.Plain(name), slots)
}

func parseRuns(text string) (slots []Slot, err error) {
	for run := range strings.SplitSeq(text, "/") {
		numbers := strings.NewReplacer(".", " ", "x", " ").Replace(run)
		if !strings.Contains(run, "x") {
			numbers += " 1"
		}
		n, ok := parseIntegers(numbers, 4)
		if !ok || n[3] < 1 {
			return nil, fmt.Errorf("%s is not a run of slots, such as 0.2.0 or 0.2.0x6", textfile.Quote(run))
		}
		if n[3] > MaxSlots-len(slots) {
			return nil, fmt.Errorf("the layout is %w of %d tiles", ErrLimit, MaxSlots)
		}
		for i := range n[3] {
			slots = append(slots, Slot{n[0] + 2*i, n[1], n[2]})
		}
		// Faces go by slot order, so runs in any other would put them on the wrong tiles.
		if first := len(slots) - n[3]; first > 0 && compareSlots(slots[first-1], slots[first]) > 0 {
			return nil, fmt.Errorf("the run %s is out of order: slots go by z, then y, then x", run)
		}
	}
	return slots, nil
}
