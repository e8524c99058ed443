package pgn

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/internal/lib/rng"
)

// listed describes each game by its line and its meaning, up to the first error of the scan.
func listed(entries iter.Seq2[Entry, error]) (list []string) {
	for entry, err := range entries {
		if err != nil {
			return append(list, err.Error())
		}
		game, err := entry.Parse()
		list = append(list, fmt.Sprint(entry.Line(), game, err))
	}
	return list
}

// checkBlocks returns how many blocks were cut without being split.
func checkBlocks(t *testing.T, text string, size int) (quick int) {
	t.Helper()
	got := listed(func(yield func(Entry, error) bool) {
		cutBlocks(strings.NewReader(text), size, func(b Block) bool {
			quick += min(len(b.text), 1)
			for entry, err := range b.Scan() {
				if !yield(entry, err) {
					return false
				}
			}
			return true
		})
	})
	if want := listed(Scan(strings.NewReader(text))); !slices.Equal(got, want) {
		t.Fatalf("%q in blocks of %d:\n got %q\nwant %q", text, size, got, want)
	}
	return quick
}

func TestBlocksYieldWhatScanDoes(t *testing.T) {
	pieces := []string{
		"\n[Event \"a\"]\n", "\n[Event \"a\"]\n\n", "\n[Event \"a\"]\r\n\r", "\n[Site \"b\"]", "\n[Round 1", "\n[Round 1]", "\n", "\n",
		" 1-0\n", " 1-0\n\n", " *\r\n", "1. e4", " e5", " {", "}", " {[%clk 0:01]}", " ; ", "\n%", " (", ")", "title",
	}
	r, quick := rng.New(3), 0
	for range 1000 {
		var text strings.Builder
		for range 60 {
			text.WriteString(pieces[r.IntN(len(pieces))])
		}
		quick += checkBlocks(t, text.String(), 20+r.IntN(100))
	}
	if quick < 100 {
		t.Errorf("only %d blocks were cut the quick way", quick)
	}
}

func TestBlocksReportWhatEndsAScan(t *testing.T) {
	for _, text := range []string{"", "no game", "PK\x03\x04", "\xff\xfee\x004\x00", "[Event \"\"]\n*\n[Event \"\"]\n\x00"} {
		var got []string
		for block := range Blocks(strings.NewReader(text)) {
			got = append(got, listed(block.Scan())...)
		}
		if want := listed(Scan(strings.NewReader(text))); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
