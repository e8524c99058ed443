package mahjong

import (
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/inspect"
)

// Layout is an answer of layouts.
type Layout struct {
	Name      string        `json:"name"`
	Slots     [][3]int      `json:"slots"`
	Clearable bool          `json:"clearable"`
	Floating  []int         `json:"floating"`
	Shuffles  *shufflesJSON `json:"shuffles,omitempty"`
}

type shufflesJSON struct {
	Deals      int    `json:"deals"`
	Unwinnable int    `json:"unwinnable"`
	Unknown    int    `json:"unknown"`
	FairWins   int    `json:"fairWins"`
	Difficulty string `json:"difficulty"`
	Locked     []int  `json:"locked"`
}

// NewLayout describes a layout, with what was found of it.
func NewLayout(layout *mahjong.Layout, f inspect.Findings) Layout {
	answer := Layout{Name: layout.Name(), Clearable: f.Clearable, Floating: append([]int{}, layout.Floating()...)}
	for _, s := range layout.Slots() {
		answer.Slots = append(answer.Slots, [3]int{s.X, s.Y, s.Z})
	}
	if f.Survey.Deals > 0 {
		answer.Shuffles = &shufflesJSON{f.Survey.Deals, f.Survey.Unwinnable, f.Survey.Unknown, f.FairWins, f.Band().String(), f.Locked}
	}
	return answer
}
