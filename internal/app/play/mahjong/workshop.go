package mahjong

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/inspect"
	"github.com/petak/petak/mahjong/layoutfile"
)

// examineTime is as long as someone who is drawing will wait. Fewer shuffles are then tried.
const examineTime = 2 * time.Second

// Findings answers [Examine]. A tile goes by its place in the drawing's list.
type Findings struct {
	Playable bool           `json:"playable"`
	Lines    []words.Phrase `json:"lines"`
	Floating []int          `json:"floating"`
	// Blame has for each tile the share of the losses in which it was locked, and
	// Worst the few tiles with the most. Both are empty if no game was lost.
	Blame []float64 `json:"blame"`
	Worst []int     `json:"worst"`
}

const worstShown = 6

func examine(ctx context.Context, _ *play.Library, d Drawing) (Findings, error) {
	answer := Findings{Floating: d.floating(), Blame: []float64{}, Worst: []int{}}
	layout, err := d.layout()
	if err != nil {
		answer.Lines = []words.Phrase{words.Say("sentence|%s.", words.Of(err).Capital())}
	} else {
		ctx, cancel := context.WithTimeout(ctx, examineTime)
		defer cancel()
		found, err := inspect.Layout(ctx, layout, inspect.Options{})
		if err != nil {
			return Findings{}, inTime(err)
		}
		answer.Playable, answer.Lines = found.Clearable, DescribeFindings(found)
		answer.addBlame(found, d.order())
	}
	if n := len(answer.Floating); n > 0 {
		answer.Lines = append(answer.Lines, words.Say("%d tiles float, with nothing beneath.", n))
	}
	return answer, nil
}

func (f *Findings) addBlame(found inspect.Findings, order []int) {
	for _, slot := range found.Worst(worstShown) {
		f.Worst = append(f.Worst, order[slot])
	}
	if len(f.Worst) > 0 {
		f.Blame = make([]float64, len(order))
		for slot, place := range order {
			f.Blame[place] = found.Blame(slot)
		}
	}
}

// DescribeFindings words what was found of a layout's shuffles.
func DescribeFindings(f inspect.Findings) []words.Phrase {
	switch {
	case !f.Clearable:
		return []words.Phrase{words.Say("These slots cannot be cleared in pairs, whatever the faces.")}
	case f.Survey.Deals == 0:
		return []words.Phrase{words.Say("It can be cleared.")}
	}
	lines := []words.Phrase{words.Say("It can be cleared. Of %d shuffles, %.1f%% can be won.", f.Survey.Deals, 100*f.Winnable())}
	if f.Survey.Unknown > 0 {
		lines = append(lines, words.Say("%d more were too hard to decide.", f.Survey.Unknown))
	}
	return append(lines, words.Say("A player who neither peeks nor looks ahead wins %d%%: the layout is %s.", wholePercent(f.Fair()), bandName(f.Band().String())))
}

// order returns the place in the drawing's list of each slot of its layout.
func (d Drawing) order() []int {
	places := make([]int, len(d.Slots))
	for i := range places {
		places[i] = i
	}
	slices.SortFunc(places, func(i, j int) int {
		a, b := d.Slots[i], d.Slots[j]
		return cmp.Or(a[2]-b[2], a[1]-b[1], a[0]-b[0])
	})
	return places
}

// floating also serves a drawing of an odd number of tiles, by adding one that
// is on the table, and beside all the others.
func (d Drawing) floating() []int {
	even := Drawing{Slots: slices.Clone(d.Slots)}
	if len(d.Slots)%2 != 0 {
		right := slices.MaxFunc(d.Slots, func(a, b [3]int) int { return cmp.Compare(a[0], b[0]) })
		even.Slots = append(even.Slots, [3]int{right[0] + 2, right[1], 0})
	}
	places := []int{}
	if layout, err := even.layout(); err == nil {
		order := even.order()
		for _, slot := range layout.Floating() {
			places = append(places, order[slot])
		}
	}
	return places
}

// ExportRequest is a drawing and the program to write it for.
type ExportRequest struct {
	Drawing
	Format layoutfile.Format `json:"format" ts:"\"kmahjongg\" | \"gnome\" | \"xmahjongg\" | \"mah\""`
}

// Exported answers [Export].
type Exported struct {
	FileName string `json:"fileName"`
	Text     string `json:"text"`
}

func export(_ context.Context, _ *play.Library, r ExportRequest) (Exported, error) {
	layout, err := r.layout()
	if err != nil {
		return Exported{}, err
	}
	var text strings.Builder
	err = layoutfile.Write(&text, r.Format, layout)
	return Exported{cmp.Or(searchable(layout.Name()), "layout") + r.Format.Extension(), text.String()}, err
}

// OptionsFor returns the options that name a layout, and need nothing that is kept.
func OptionsFor(layout *mahjong.Layout) Options {
	if builtIn(layout) {
		return Options{Layout: layout.Name()}
	}
	var file strings.Builder
	_ = layoutfile.Write(&file, layoutfile.XMahjongg, layout) // that format holds any layout
	return Options{File: []byte(file.String())}
}
