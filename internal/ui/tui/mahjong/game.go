// Package mahjong is this game's side of package tui.
package mahjong

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/mahjong"
	"github.com/petak/petak/internal/app/words"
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
			{Input: t.T("a to z"), Meaning: t.T("pick the free tile with that label; or click it")},
			{Input: t.T("arrows, Enter"), Meaning: t.T("point at a free tile, and pick it")},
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
		{Name: "moves", Help: t.T("list the pairs that can be taken"), Run: g.moves},
		{Name: "hint", Help: t.T("show the best pair, by the faces in sight"), Run: g.hint, Key: "tab", Button: !lost && !v.Won},
		{Name: "winnable", Help: t.T("tell whether the game can still be won (peeks)"), Run: g.peeking(g.winnable), Key: "ctrl+w", Button: !lost && !v.Won},
		{Name: "rewind", Help: t.T("go back to just before the losing move (peeks)"), Run: g.peeking(g.rewind), Key: "ctrl+e", Button: lost},
		{Name: "locks", Help: t.T("show the tiles that lock each other (peeks)"), Run: g.peeking(g.locks)},
		{Name: "review", Help: t.T("tell a blunder from bad luck (peeks)"), Run: g.peeking(g.review), Key: "ctrl+g", Button: lost || v.Won},
		{Name: "reshuffle", Help: t.T("rearrange the tiles left, so that they can be cleared"), Run: t.Send(mahjong.Reshuffle.Name), Key: "ctrl+f", Button: v.Stuck},
		{Name: "restart", Help: t.T("take back every move"), Run: t.Send(mahjong.Restart.Name)},
		{Name: "undo", Args: "[N]", Help: t.T("take back a move, or N"), Run: t.Send(mahjong.Undo.Name), Key: "ctrl+u", Button: true},
		t.NewCommand(t.T("[LAYOUT]"), t.T("deal again; also \"new dragon easy\", \"new 42\", \"new daily\"")),
	}
}

func (g *game) Move(line string) error {
	names := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,-+", r) })
	var pair rules.Move
	if len(names) != len(pair) || line[0] == '-' {
		return words.Errorf("%s is not a move: name two tiles by their labels or slot numbers, or type \"help\"", textfile.Quote(line))
	}
	for i, word := range names {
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
	return words.Errorf("no free tile has the label %s", textfile.Quote(label))
}

func (g *game) take(pair rules.Move) error { return g.table.Do(fmt.Sprintf("%d %d", pair[0], pair[1])) }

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
		return words.Errorf("no pair is free")
	}
	var rows []tui.Row
	for _, m := range g.view.Moves {
		name := g.view.Tiles[m[0]].Name
		if a, b := g.view.Tiles[m[0]], g.view.Tiles[m[1]]; a.Face != b.Face {
			name = words.Say("tiles|%s and %s", a.Name, b.Name)
		}
		rows = append(rows, tui.Row{Input: g.naming(m), Meaning: g.table.T("%s (slots %d %d)", name, m[0], m[1])})
	}
	g.table.List(g.table.T("Free pairs"), rows)
	return nil
}

func (g *game) Another(typed []string) (any, error) {
	options := g.view.Another
	var name []string
	for _, word := range typed {
		number, err := strconv.ParseUint(word, 10, 64)
		switch band := g.termTyped(word, difficulty, "easy", "medium", "hard", "any"); {
		case err == nil:
			options.Deal = &number
		case band != "":
			options.Difficulty, options.Unchecked, options.Puzzle = band, false, false
		case g.spells(word, words.Say("new deal|daily")):
			options.Daily = time.Now().Format(time.DateOnly)
		case g.spells(word, words.Say("new deal|puzzle")):
			options.Puzzle = true
		default:
			name = append(name, word)
		}
	}
	if layout := strings.Join(name, " "); layout != "" {
		options.Layout, options.File, options.Puzzle = cmp.Or(g.termTyped(layout, layoutName, rules.LayoutNames()...), layout), nil, false
	}
	return options, nil
}

func difficulty(term string) words.Phrase { return words.Term("difficulty", term) }
func layoutName(term string) words.Phrase { return words.Term("layout", term) }

// spells reports whether a phrase was typed, in English or in the person's language.
func (g *game) spells(typed string, phrase words.Phrase) bool {
	return strings.EqualFold(typed, phrase.String()) || strings.EqualFold(typed, g.table.Word(phrase))
}

// termTyped returns the English of the one of some terms that was typed, or "".
func (g *game) termTyped(typed string, phrase func(string) words.Phrase, terms ...string) string {
	for _, term := range terms {
		if g.spells(typed, phrase(term)) {
			return term
		}
	}
	return ""
}

func (g *game) Variants() (rows []tui.Row) {
	t := g.table
	layouts, _ := mahjong.BuiltIn.Use(t.Context(), t.Library(), play.None{}) // a list that fails is left out
	kept, _ := mahjong.Kept.Use(t.Context(), t.Library(), mahjong.KeptQuery{})
	for _, p := range append(layouts, kept.Layouts...) {
		// Dashes keep a number in a name from being taken for the deal's.
		rows = append(rows, tui.Row{Input: strings.ReplaceAll(p.Name, " ", "-"), Meaning: t.T("%s, %d tiles", p.Title, p.Tiles)})
	}
	return append(rows,
		tui.Row{Input: "easy", Meaning: t.T("This layout, and a deal that simple players often win")},
		tui.Row{Input: "hard", Meaning: t.T("This layout, and a deal that they hardly ever win")},
		tui.Row{Input: "daily", Meaning: t.T("Deal of the day")},
		tui.Row{Input: "puzzle", Meaning: t.T("A late position in which only one pair wins")})
}
