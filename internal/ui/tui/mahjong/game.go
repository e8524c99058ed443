// Package mahjong is this game's side of package tui.
package mahjong

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/mahjong"
	"github.com/petak/petak/internal/lib/english"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/tui"
	rules "github.com/petak/petak/mahjong"
)

// Kind is the game.
var Kind = tui.Kind{
	Name: mahjong.Kind.Name,
	New:  func(t *tui.Table) tui.Game { return &game{table: t, revision: -1, cursor: none} },
	Help: func(t *tui.Table) (string, []tui.Row) {
		return t.T("Type the labels of two free tiles that match (a k), their slot numbers, or:"), []tui.Row{
			{Input: "a to z", Meaning: t.T("pick the free tile with that label; or click it")},
			{Input: "arrows, Enter", Meaning: t.T("point at a free tile, and pick it")},
		}
	},
}

// none stands for no slot.
const none = -1

// game is a [tui.Game].
type game struct {
	table    *tui.Table
	view     mahjong.View
	revision int
	labels   labels
	printed  string // the position that the prompt showed last

	cursor, selected int    // slots
	focus            int    // the slot that must show when the board is larger than the screen
	prefix           string // the first letters of a longer label
	lit              []int  // the slots that the last advice is about

	watching bool // the light is on
	verdict  *mahjong.Verdict
}

func (g *game) Show(state play.State) {
	g.view = state.View.(mahjong.View)
	if state.Revision == g.revision {
		return
	}
	g.revision, g.selected, g.prefix, g.lit, g.verdict = state.Revision, none, "", nil, nil
	g.labels.update(g.view)
	if g.cursor != none && !g.view.Tiles[g.cursor].Free {
		g.cursor = g.nearestFree(g.cursor, 0, 0)
	}
	g.watch()
}

func (g *game) Commands() []tui.Command {
	t, v := g.table, g.view
	lost := v.Stuck || g.verdict != nil && !g.verdict.Winnable
	return []tui.Command{
		{Name: "moves", Help: "list the pairs that can be taken", Run: g.moves},
		{Name: "hint", Help: "show the best pair, by the faces in sight", Run: g.hint, Key: "tab", Button: !lost && !v.Won},
		{Name: "winnable", Help: "tell whether the game can still be won (peeks)", Run: g.peeking(g.winnable), Key: "ctrl+w", Button: !lost && !v.Won},
		{Name: "rewind", Help: "go back to just before the losing move (peeks)", Run: g.peeking(g.rewind), Key: "ctrl+e", Button: lost},
		{Name: "locks", Help: "show the tiles that lock each other (peeks)", Run: g.peeking(g.locks)},
		{Name: "review", Help: "tell a blunder from bad luck (peeks)", Run: g.peeking(g.review), Key: "ctrl+g", Button: lost || v.Won},
		{Name: "reshuffle", Help: "rearrange the tiles left, so that they can be cleared", Run: t.Send("reshuffle"), Key: "ctrl+f", Button: v.Stuck},
		{Name: "restart", Help: "take back every move", Run: t.Send("restart")},
		{Name: "undo", Args: "[N]", Help: "take back a move, or N", Run: t.Send("undo"), Key: "ctrl+u", Button: true},
		t.NewCommand("[LAYOUT]", `deal again; also "new dragon easy", "new 42"`),
	}
}

func (g *game) Move(line string) error {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,-+", r) })
	var pair rules.Move
	if len(words) != len(pair) || line[0] == '-' {
		return fmt.Errorf(`%s is not a move: name two tiles by their labels or slot numbers, or type "help"`, textfile.Quote(line))
	}
	for i, word := range words {
		slot, err := strconv.Atoi(word)
		if err != nil {
			if slot = g.labels.slotOf(strings.ToLower(word)); slot == none {
				return noSuchLabel(word)
			}
		}
		pair[i] = slot
	}
	return g.take(pair)
}

func noSuchLabel(label string) error {
	return fmt.Errorf("no free tile has the label %s", textfile.Quote(label))
}

func (g *game) take(pair rules.Move) error {
	err := g.table.Do(fmt.Sprintf("%d %d", pair[0], pair[1]))
	if err != nil && pair[0] != pair[1] && g.isFree(pair[0]) && g.isFree(pair[1]) && !slices.Contains(g.partners(pair[0]), pair[1]) {
		// The game's own words name the faces as files do, which is not how they are shown.
		return fmt.Errorf("the %s and the %s do not match", g.view.Tiles[pair[0]].Name, g.view.Tiles[pair[1]].Name)
	}
	return err
}

func (g *game) isFree(slot int) bool {
	return slot >= 0 && slot < len(g.view.Tiles) && g.view.Tiles[slot].Free
}

// partners returns the slots that can be taken with one.
func (g *game) partners(slot int) (slots []int) {
	for _, m := range g.view.Moves {
		if i := slices.Index(m[:], slot); i >= 0 {
			slots = append(slots, m[1-i])
		}
	}
	return slots
}

// naming returns what to type for a pair.
func (g *game) naming(m rules.Move) string { return g.labels.of(m[0]) + " " + g.labels.of(m[1]) }

func (g *game) moves(string) error {
	if len(g.view.Moves) == 0 {
		return errors.New("no pair is free")
	}
	var rows []tui.Row
	for _, m := range g.view.Moves {
		names := slices.Compact([]string{g.view.Tiles[m[0]].Name, g.view.Tiles[m[1]].Name})
		rows = append(rows, tui.Row{Input: g.naming(m), Meaning: fmt.Sprintf("%s (slots %d %d)", strings.Join(names, " and "), m[0], m[1])})
	}
	g.table.List("Free pairs", rows)
	return nil
}

func (g *game) Another(words []string) (any, error) {
	options, _ := g.table.Options().(mahjong.Options)
	if g.view.Another != nil {
		options = *g.view.Another
	}
	options.Deal, options.Position = nil, nil
	for _, word := range words {
		number, err := strconv.ParseUint(word, 10, 64)
		switch {
		case err == nil:
			options.Deal = &number
		case slices.Contains([]string{"easy", "medium", "hard", "any"}, word):
			options.Difficulty, options.Unchecked = word, false
		default:
			options.Layout, options.File = word, nil
		}
	}
	return options, nil
}

func (g *game) Variants() (rows []tui.Row) {
	for _, name := range rules.LayoutNames() {
		rows = append(rows, tui.Row{Input: name, Meaning: "The " + english.Capital(name)})
	}
	return append(rows,
		tui.Row{Input: "easy", Meaning: "This layout, and a deal that simple players often win"},
		tui.Row{Input: "hard", Meaning: "This layout, and a deal that they hardly ever win"})
}
