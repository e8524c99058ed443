package chess

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/playtest"
)

const (
	annotatedTags  = `[White "Ana"] [Black "Budi"] [Site "?"] [Mine "x"] [Mine "y"] `
	annotatedMoves = `{Notes} 1. e4 $1 {Best by test [%clk 0:05:00] [%cal Ge2e4]} 1... e5 ({Or} 1... c5 2. -- d6) 2. Nf3`
	annotated      = annotatedTags + annotatedMoves + " *"
	wonOnTime      = `[Result "1-0"] [Termination "Time forfeit"] 1. e4 e5 2. Nf3 {Flag} 1-0`
)

func opened(text string) Options { return Options{File: []byte(text)} }

func exportOf(t *testing.T, session *play.Session, path string) string {
	t.Helper()
	return strings.Join(strings.Fields(playtest.AskText[string](t, session, "pgn "+path)), " ")
}

// typed turns an edit as it is saved into its command, and leaves any other command alone.
func typed(saved string) string {
	name, rest, _ := strings.Cut(saved, " ")
	if edits[name] == nil {
		return saved
	}
	node, text, _ := strings.Cut(rest, " ")
	return fmt.Sprintf(`%s {"node":%s,"text":%q}`, name, node, text)
}

func movesOf(text string) string {
	for strings.HasPrefix(text, "[") {
		_, text, _ = strings.Cut(text, `"] `)
	}
	return text
}

func TestAFileComesBackAsItWas(t *testing.T) {
	const fivefold = `1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6 6. Ng1 Ng8 7. Nf3 Nf6 8. Ng1 Ng8 9. e4 1-0`
	for _, text := range []string{annotated, wonOnTime, fivefold, `1. e4 -- 2. d4 *`, `[FEN "7k/8/8/8/8/8/r7/KN6 w - - 0 1"] 1. Kxa2 Kg7 1-0`} {
		session := begin(t, opened(text))
		equal(t, "opened", exportOf(t, session, ""), text)
		result := view(session).Result
		playtest.Do(t, session, "undo", "undo", "undo")
		equal(t, "after undo", exportOf(t, session, ""), text)
		playtest.Do(t, session, "redo", "redo")
		if view(session).CanRedo {
			playtest.Do(t, session, "redo")
		}
		equal(t, "the result after redo", view(session).Result, result)
	}
}

func TestPlayingOnAndEditing(t *testing.T) {
	const plain = "1. e4 e5 2. Nf3 1-0"
	for _, c := range []struct{ file, commands, want string }{
		{annotated, "Nc6", annotatedMoves + " Nc6 *"},
		{annotated, "Nc6,undo,d6", annotatedMoves + " d6 *"},
		{annotated, "undo,f4", strings.Replace(annotatedMoves, "2. Nf3", "2. f4 (2. Nf3) *", 1)},
		{wonOnTime, "undo,undo,f4", "1. e4 e5 2. f4 (2. Nf3 {Flag} {White wins on time, 1-0 (Time forfeit)}) *"},
		{plain, "undo,undo,resign", "1. e4 e5 {Black wins by resignation} (1... e5 2. Nf3 {White wins, 1-0}) 0-1"},
		{plain, "add 1 c5 Nf3,add 1 c5 c3", "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 1-0"},
		{plain, "add 2 Nf3 Nc6,add 3 d6", "1. e4 e5 2. Nf3 (2. Nf3 Nc6 (2... d6)) 1-0"},
		{plain, "add 1 c5 Nf3,add 4 c3,promote 6", "1. e4 e5 (1... c5 2. c3 (2. Nf3)) 2. Nf3 1-0"},
		{plain, "add 1 c5,mainline 4,d4", "1. e4 c5 (1... e5 2. Nf3 {White wins, 1-0}) 2. d4 *"},
		{plain, "add 1 c5,delete 4", plain},
		{plain, "delete 2,c5", "1. e4 c5 *"},
		{plain, "glyph 1 2,glyph 1 16,glyph 1 1,glyph 2 4,glyph 2 4", "1. e4 $1 $16 e5 2. Nf3 1-0"},
		{plain, "mark 0 Rd5,mark 1 Ge2e4,mark 1 Gd2d4,mark 1 Be2e4,mark 1 Gd2d4", "{[%csl Rd5]} 1. e4 {[%cal Be2e4]} 1... e5 2. Nf3 1-0"},
		{annotated, "comment 1 Mine,before 4,delete 5", "{Notes} 1. e4 $1 {Mine [%clk 0:05:00] [%cal Ge2e4]} 1... e5 (1... c5) 2. Nf3 *"},
		{"", "e4,e5,comment 2 Solid,undo,c5", "1. e4 c5 (1... e5 {Solid}) *"},
		{"", "e4,e5,comment 2 Solid,undo", "1. e4 (1. e4 e5 {Solid}) *"},
		{"", "e4,resign,add 0 d4,mainline 2", "1. d4 (1. e4 {White wins by resignation}) *"},
	} {
		var options Options
		if c.file != "" {
			options = opened(c.file)
		}
		session := begin(t, options)
		for command := range strings.SplitSeq(c.commands, ",") {
			playtest.Do(t, session, typed(command))
		}
		equal(t, c.commands, movesOf(exportOf(t, session, "")), c.want)
	}
}

func TestBadEditsAreRefused(t *testing.T) {
	session := begin(t, opened(annotated), typed("delete 6"))
	for command, why := range map[string]string{
		"add 1 c5 c4 c4": "illegal move", "add 1": "no move to add", "comment 6 x": "no move with the ID", "delete 0": "the start",
		"promote 2": "main line", "glyph 1 256": "0 to 255", "mark 1 e2e4": "not an arrow", "comment 1 " + strings.Repeat("x", maxCommentBytes+1): "at most",
	} {
		refused(t, session, typed(command), why)
	}
	refused(t, begin(t, Options{}), typed("add 0 e4"), "none yet")
}

func TestTheViewHasTheNotes(t *testing.T) {
	tree := view(begin(t, opened(annotated))).Tree
	e4 := tree[1]
	equal(t, "a move", fmt.Sprint(e4.SAN, e4.Children, e4.Glyphs, e4.Comment, *e4.Clock, e4.Marks), "e4[2 4] [{1 !}]Best by test300000 [{e2 e4 G}]")
	equal(t, "before a variation", tree[4].Before, "Or")
}

func TestPlayingOnFromAVariation(t *testing.T) {
	text := exportOf(t, begin(t, opened(annotated)), "#4 Nc3")
	equal(t, "the moves", movesOf(text), `{Notes} 1. e4 $1 {Best by test [%clk 0:05:00] [%cal Ge2e4]} {Or} 1... c5 (1... e5 2. Nf3) 2. Nc3 (2. -- d6) *`)
	synctest.Test(t, func(t *testing.T) {
		session := begin(t, Options{File: []byte(text), Plies: new(3), Level: 1, Colour: "white"})
		time.Sleep(time.Second)
		equal(t, "the players", session.State().Title.String(), "Ana v Budi")
		equal(t, "the note", strings.Contains(exportOf(t, session, ""), "2. Nc3 {From here Petak level 1 plays Black.}"), true)
	})
}

func TestARecordedEndingIsNotInvented(t *testing.T) {
	for termination, want := range map[string]string{
		"Ana won on time": "White wins on time", "abandoned": "White wins by abandonment", "adjudication": "White wins by adjudication", "": "White wins",
	} {
		equal(t, termination, view(begin(t, opened(`[Termination "`+termination+`"] 1. e4 1-0`))).Outcome.String(), want)
	}
}

func TestResigningToASideThatCannotMate(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/8/3QK3 w - - 0 1"
	equal(t, "today", view(begin(t, Options{FEN: fen}, "resign")).Result, "1/2-1/2")
	g, err := start{FEN: fen}.game()
	if err == nil {
		err = g.Replay("resign white", 0)
	}
	equal(t, "a result that was saved", fmt.Sprint(g.outcome().Result, g.Format(), err), "0-1 1 <nil>")
}

func TestClaimingWithAMove(t *testing.T) {
	session := begin(t, Options{Level: 1, FEN: "r3k3/8/8/8/8/8/P7/4K3 w - - 99 80"})
	equal(t, "the moves", strings.Join(view(session).ClaimWith, " "), "Kd1 Kf1 Kd2 Ke2 Kf2")
	refused(t, session, "draw a3", "no draw can be claimed")
	playtest.Do(t, session, "draw Kd2")
	equal(t, "the ending", view(session).Outcome.String(), "Draw by the fifty-move rule")
}

func TestAMoveTypedWhileTheComputerThinks(t *testing.T) {
	for move, want := range map[string]string{"Nf6": "3 Nf6", "Ke6": "2 After that reply, Ke6 could not be played."} {
		synctest.Test(t, func(t *testing.T) {
			v := view(begin(t, Options{Level: 1, Colour: "black"}, move))
			got := fmt.Sprint(len(v.Frames), " ", v.Dropped)
			if len(v.Frames) > 2 {
				got = "3 " + v.Frames[2].Move.SAN
			}
			equal(t, move, got, want)
		})
	}
}

func TestAnEditedGameConforms(t *testing.T) {
	playtest.Conform(t, Kind, Options{File: []byte(annotated), Seconds: 3600}, 150, func(state play.State) []string {
		v := state.View.(View)
		commands := []string{"undo", "undo", "redo", "resign"}
		for _, frame := range v.Legal[:min(len(v.Legal), 8)] {
			commands = append(commands, frame.Move.SAN)
		}
		id := v.Tree[state.Revision%len(v.Tree)].ID
		for _, edit := range []string{"add %d h3", "add %d h6", "add %d a3 a6", "add %d a6 a3", "promote %d", "mainline %d", "delete %d", "comment %d a}b"} {
			commands = append(commands, typed(fmt.Sprintf(edit, id)))
		}
		return commands
	})
}

func TestANoteDoesNotStartPausedClocks(t *testing.T) {
	session := begin(t, Options{Seconds: 60}, "e4", "e5")
	session.Pause(true)
	playtest.Do(t, session, Comment.With(Edit{Node: 1, Text: "best by test"}), Add.With(Edit{Node: 1, Text: "c5"}))
	equal(t, "paused after notes", session.State().Paused, true)
	playtest.Do(t, session, "Nf3")
	equal(t, "paused after a move", session.State().Paused, false)
}
