// Package chess is this game's side of package tui.
package chess

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	rules "github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/lib/english"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/tui"
)

// Kind is the game.
var Kind = tui.Kind{
	Name: chess.Kind.Name,
	New:  func(t *tui.Table) tui.Game { return &game{table: t, revision: -1} },
	Help: func(t *tui.Table) (string, []tui.Row) {
		return t.T("White's pieces are capitals. Type a move (Nf3, exd5, O-O, g1 f3), or:"), []tui.Row{
			{Input: "Nf3, g1f3", Meaning: t.T("type a move, then Enter; or click or drag a piece")},
			{Input: "arrows, Enter", Meaning: t.T("point at a piece, then at its square")},
			{Input: ", .  Home End", Meaning: t.T("step through the game; a move there is only tried")},
		}
	},
}

// game is a [tui.Game].
type game struct {
	table    *tui.Table
	view     chess.View
	revision int
	printed  []chess.Frame // the game as the prompt last told it

	// ply is the position on the board, which may be an earlier one, and legal its moves.
	ply   int
	legal []chess.Frame

	flipped          bool
	cursor, selected string      // squares, or ""
	suggested        *chess.Move // by a hint

	analysing    bool
	analysis     *chess.Analysis // of the position on the board
	review       *chess.Review
	stopReview   func()
	stopPosition []func() // the questions about the position on the board
}

func (g *game) Show(state play.State) {
	first := g.revision < 0
	g.view = state.View.(chess.View)
	if state.Revision == g.revision {
		return
	}
	g.revision, g.review = state.Revision, nil
	g.turnTo(g.last())
	if first {
		g.flipped = g.view.Computer == "white"
		if state.Paused && g.table.Plain() {
			g.table.Pause(false)
		}
	}
}

func (g *game) last() int { return len(g.view.Frames) - 1 }

func (g *game) frame() chess.Frame { return g.view.Frames[g.ply] }

// turnTo puts a position of the game on the board.
func (g *game) turnTo(ply int) {
	for _, stop := range g.stopPosition {
		stop()
	}
	g.ply = max(0, min(ply, g.last()))
	g.legal, g.selected, g.suggested, g.stopPosition = g.view.Legal, "", nil, nil
	if g.ply < g.last() {
		// This needs no search, and a click may follow at once.
		tui.AskTextFor(g.table, 0, fmt.Sprint("look ", g.ply), func(b chess.Branch) { g.legal = b.Legal })
	}
	if g.analysis != nil {
		// The bar stays where it was until there is news, so that it does not jump.
		g.analysis = &chess.Analysis{Eval: chess.Eval{Chances: g.analysis.Eval.Chances}}
	}
	if g.analysing {
		askAboutBoard(g, "analyse", func(a chess.Analysis) { g.analysis = &a })
	}
}

// askAboutBoard puts a question on the position that is on the board.
func askAboutBoard[T any](g *game, topic string, take func(T), moves ...string) {
	question := strings.Join(append([]string{topic, strconv.Itoa(g.ply)}, moves...), " ")
	if stop := tui.AskText(g.table, question, take); !g.table.Plain() {
		g.stopPosition = append(g.stopPosition, stop)
	}
}

func (g *game) Commands() []tui.Command {
	t, past, over := g.table, g.ply < g.last(), g.view.Result != ""
	load := t.LoadCommand()
	load.Help, load.Run = "go on with a saved game or a .pgn file, or list them", g.load
	return []tui.Command{
		{Name: "moves", Args: "[SQUARE]", Help: "list the legal moves, or one piece's", Run: g.moves},
		{Name: "hint", Help: "show the best move", Run: g.hint, Key: "tab", Button: past || !over},
		{Name: "analyse", Help: "show who stands better, and the best lines", Run: g.analyse, Key: "ctrl+e", Button: true},
		{Name: "review", Help: "find the mistakes, and graph the winning chances", Run: g.toggleReview, Key: "ctrl+g", Button: g.last() > 0},
		{Name: "replay", Args: "[MOVE]", Help: "play on from before a move (12, 12...) in a new game", Run: g.replay, Key: "ctrl+t", Button: past},
		{Name: "flip", Help: "turn the board round", Run: g.flip, Key: "ctrl+f", ScreenOnly: true},
		{Name: "score", Help: "count the captured pieces", Run: g.score},
		{Name: "resign", Args: "[COLOUR]", Help: "give up the game", Run: t.Send("resign")},
		{Name: "draw", Help: "claim a draw, or offer one", Run: t.Send("draw")},
		{Name: "save", Args: "NAME", Help: "keep this position under a name, or in a .pgn file", Run: g.save, Key: "ctrl+s"},
		load,
		t.NewCommand("[LEVEL]", `start again; "new 3 black", or "new 0" for two people`),
	}
}

func (g *game) Move(line string) error {
	if g.ply < g.last() {
		askAboutBoard(g, "try", g.judge, line)
		return nil
	}
	err := g.table.Do(line)
	if errors.Is(err, rules.ErrNoPromotion) {
		g.choosePiece(func(letter string) error { return g.table.Do(strings.TrimRight(line, "+#!?= ") + letter) })
		return nil
	}
	return err
}

// choosePiece asks what a pawn becomes, and gives promote the piece's capital letter.
func (g *game) choosePiece(promote func(letter string) error) {
	choices := []tui.Choice{{Key: "q", Name: "queen"}, {Key: "r", Name: "rook"}, {Key: "b", Name: "bishop"}, {Key: "n", Name: "knight"}}
	for i, choice := range choices {
		choices[i].Take = func() error { return promote(strings.ToUpper(choice.Key)) }
	}
	g.table.Choose("Promote to which piece?", choices...)
}

func (g *game) moves(square string) error {
	g.turnTo(g.last())
	tui.AskText(g.table, "moves "+square, func(frames []chess.Frame) {
		var names []string
		for _, f := range frames {
			names = append(names, f.Move.SAN)
		}
		if len(names) == 0 {
			names = []string{"none"}
		}
		g.table.Sayf("Moves: %s", strings.Join(names, " "))
	})
	return nil
}

func (g *game) score(string) error {
	f := g.frame()
	var sides []string
	for side, name := range sideNames {
		sides = append(sides, fmt.Sprintf("%s has captured %s (%s).", name, capturedInWords(f.Captured[side]), english.Count(f.Score[side], "point")))
	}
	g.table.Sayf("%s", strings.Join(sides, " "))
	return nil
}

func (g *game) flip(string) error {
	g.flipped = !g.flipped
	return nil
}

// like returns the options that give another game these players and clocks.
func (g *game) like() chess.Options {
	options := chess.Options{Level: g.view.Level}
	if clocks := g.view.Clocks; clocks != nil {
		options.Seconds, options.Increment = clocks.Seconds, clocks.Increment
	}
	return options
}

func (g *game) Another(words []string) (any, error) {
	options := g.like()
	options.Chess960 = g.view.Chess960
	options.Colour = map[string]string{"white": "black", "black": "white"}[g.view.Computer]
	for _, word := range words {
		if level, err := strconv.Atoi(word); err == nil {
			options.Level = level
		} else if word == "white" || word == "black" || word == "random" {
			options.Colour = word
		} else {
			return nil, fmt.Errorf("%s is neither a level nor a colour", textfile.Quote(word))
		}
	}
	return options, nil
}

func (g *game) Variants() []tui.Row {
	rows := []tui.Row{{Input: "0", Meaning: "Two people"}}
	answer, err := g.table.Library().UseTool(g.table.Context(), chess.Kind.Name, "levels", nil)
	g.table.Report(err)
	levels, _ := answer.([]chess.Level)
	for _, level := range levels {
		rows = append(rows, tui.Row{Input: strconv.Itoa(level.Level), Meaning: "Against the computer: " + level.Name})
	}
	return rows
}
