package chess

import (
	"strings"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play/playtest"
)

const ending = "8/8/8/4k3/8/8/4P3/4K3 b - - 0 1"

func TestSources(t *testing.T) {
	const afterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
	for name, c := range map[string]struct {
		options Options
		fen     string
	}{
		"a quoted FEN":       {Options{FEN: ` "` + ending + `" `}, ending},
		"a FEN with a title": {Options{File: []byte("\uFEFFMy ending\r\n\r\n" + ending + "\r\n")}, ending},
		"a FEN tag":          {Options{File: []byte(`[FEN "` + ending + `"]`)}, ending},
		"bare moves":         {Options{File: []byte("1. e4")}, afterE4},
		"part of a game":     {Options{File: []byte("1. e4 e5 1-0"), Plies: new(1)}, afterE4},
		"a Chess960 number":  {Options{Number: new(518)}, chess.StartFEN},
	} {
		t.Run(name, func(t *testing.T) {
			v := view(begin(t, c.options))
			equal(t, "the position", v.Now().FEN+v.Result, c.fen)
		})
	}
}

func TestBadOptions(t *testing.T) {
	for why, options := range map[string]Options{
		"no level 9":        {Level: 9},
		"white and black":   {Level: 1, Colour: "green"},
		"at least a second": {Increment: 5},
		"only one of them":  {FEN: ending, Number: new(1)},
		"impossible":        {FEN: "8/8/8/8/8/8/8/8 w"},
		"neither a game":    {File: []byte("a shopping list")},
		"nor a position":    {File: []byte{}},
		"line 2":            {File: []byte("1. e4 e5\n2. Ke3")},
		"no ply 3":          {File: []byte("1. e4 e5"), Plies: new(3)},
	} {
		if _, err := playtest.Library(t, Kind).Create(t.Context(), "chess", options); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
	}
}

func TestAFinishedGameKeepsItsPlayers(t *testing.T) {
	session := begin(t, Options{File: []byte(`[White "Ana"] [black "Budi"] 1. e4 1-0`), Level: 3, Seconds: 60})
	equal(t, "the title", session.State().Title.String(), "Ana v Budi")
}

func TestSavedForm(t *testing.T) {
	library := playtest.Library(t, Kind)
	file := "[White \"Ana\\\\ <b>\"]\n[Date \"2001.02.03\"]\n[Site \"?\"]\n\n1. e4 e5"
	session := playtest.Start(t, library, "chess", Options{File: []byte(file), Seconds: 90, Increment: 3})
	equal(t, "the title", session.State().Title.String(), `Ana\ <b> v Black, 90s+3`)
	equal(t, "imported moves add no time", view(session).Clocks.Left, [2]int64{90_000, 90_000})
	playtest.Do(t, session, "resign")
	saved, err := library.Export(session.ID())
	for _, part := range []string{`"start":{"clock":{"seconds":90,"increment":3,"after":4},"pgn":"[White `, `1. e4 e5 *`, `"resign white"`} {
		if err != nil || !strings.Contains(string(saved), part) {
			t.Errorf("no %s in %s (%v)", part, saved, err)
		}
	}
}
