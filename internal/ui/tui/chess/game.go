// Package chess is this game's side of package tui.
package chess

import (
	"errors"
	"strconv"
	"strings"

	rules "github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/ui/tui"
)

// Kind is the game.
var Kind = tui.Kind{
	Name: chess.Kind.Name,
	New:  func(t *tui.Table) tui.Game { return &game{table: t, revision: -1} },
	Help: func(t *tui.Table) (string, []tui.Row) {
		return t.T("White's pieces are capitals. Type a move (Nf3, exd5, O-O, g1 f3), or:"), []tui.Row{
			{Input: "Nf3, g1f3", Meaning: t.T("type a move, then Enter; or click or drag a piece")},
			{Input: t.T("arrows, Enter"), Meaning: t.T("point at a piece, then at its square")},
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
	found            *chess.Move // a good move that was tried on the board

	analysing    bool
	analysis     *chess.Analysis // of the position on the board
	review       *chess.Review
	lit          bool
	exact        *chess.Exact // of the position on the board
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
	g.lit = g.lit || first && g.view.Practice != nil
	g.turnTo(g.last())
	if !g.view.Dropped.IsZero() {
		g.table.Say(g.view.Dropped)
	}
	if started, _ := g.table.Options().(warnedOptions); first && !started.warning.IsZero() {
		g.table.Say(started.warning)
	}
	if first {
		g.flipped = g.view.Bottom == "black"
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
	g.legal, g.selected, g.suggested, g.found, g.stopPosition = g.view.Legal, "", nil, nil, nil
	if g.ply < g.last() {
		// This needs no search, and a click may follow at once.
		tui.AskFor(g.table, 0, chess.Look, strconv.Itoa(g.ply), func(b chess.Branch) { g.legal = b.Legal })
	}
	if g.analysis != nil {
		// The bar stays where it was until there is news, so that it does not jump.
		g.analysis = &chess.Analysis{Eval: chess.Eval{Chances: g.analysis.Eval.Chances}}
	}
	g.askLight()
	if g.analysing {
		askAboutBoard(g, chess.Analyse, func(a chess.Analysis) { g.analysis = &a })
	}
}

// askAboutBoard puts a question on the position that is on the board.
func askAboutBoard[T any](g *game, question play.Question[string, T], take func(T), moves ...string) {
	path := strings.Join(append([]string{strconv.Itoa(g.ply)}, moves...), " ")
	if stop := tui.Ask(g.table, question, path, take); !g.table.Plain() {
		g.stopPosition = append(g.stopPosition, stop)
	}
}

func (g *game) Commands() []tui.Command {
	t, past, over := g.table, g.ply < g.last(), g.view.Result != ""
	load := t.LoadCommand()
	load.Help, load.Run = t.T("go on with a saved game or a .pgn file, or list them"), g.load
	return []tui.Command{
		{Name: "undo", Help: t.T("take back a move"), Run: g.stepOr(-1, chess.Undo), Key: "ctrl+u", Button: true},
		{Name: "redo", Help: t.T("play it again"), Run: g.stepOr(1, chess.Redo), Key: "ctrl+r"},
		{Name: "moves", Args: "[" + t.T("SQUARE") + "]", Help: t.T("list the legal moves, or one piece's"), Run: g.moves},
		{Name: "hint", Help: t.T("show the best move"), Run: g.hint, Key: "tab", Button: past || !over},
		{Name: "analyse", Help: t.T("show who stands better, and the best lines"), Run: g.analyse, Key: "ctrl+e", Button: true},
		{Name: "review", Help: t.T("find the mistakes, and graph the winning chances"), Run: g.toggleReview, Key: "ctrl+g", Button: g.last() > 0},
		{Name: "exact", Help: t.T("with five men or fewer, show who wins with best play"), Run: g.toggleLight, Key: "ctrl+w", Button: g.frame().FewMen},
		{Name: "rewind", Help: t.T("go back to the move that threw the win or the draw away"), Run: g.rewind},
		{Name: "replay", Args: "[" + t.T("MOVE") + "]", Help: t.T("play on from before a move (12, 12...) in a new game"), Run: g.replay, Key: "ctrl+t", Button: past},
		{Name: "flip", Help: t.T("turn the board round"), Run: g.flip, Key: "ctrl+f", ScreenOnly: true},
		{Name: "score", Help: t.T("count the captured pieces"), Run: g.score},
		{Name: "resign", Args: "[" + t.T("COLOUR") + "]", Help: t.T("give up the game"), Run: t.Send(chess.Resign.Name)},
		{Name: "draw", Args: "[" + t.T("MOVE") + "]", Help: t.T("claim a draw, now or with a move; or offer one"), Run: t.Send(chess.Draw.Name)},
		{Name: "comment", Args: t.T("TEXT"), Help: t.T("add a comment to the move on the board"), Run: g.comment},
		{Name: "notes", Help: t.T("show the game with its comments and variations"), Run: g.notes},
		{Name: "save", Args: t.T("NAME"), Help: t.T("keep this position under a name, or in a .pgn file"), Run: g.save, Key: "ctrl+s"},
		load,
		t.NewCommand("["+t.T("LEVEL")+"]", t.T(`start again; "new 3 black", or "new 0" for two people`)),
	}
}

// stepOr changes the game only from its present position. In an earlier one it steps.
func (g *game) stepOr(by int, command play.Command[play.None]) func(string) error {
	return func(string) error {
		if g.ply == g.last() {
			return g.table.Do(command.Name)
		}
		g.turnTo(g.ply + by)
		return nil
	}
}

func (g *game) Move(line string) error {
	if g.ply < g.last() {
		askAboutBoard(g, chess.Try, g.judge, line)
		return nil
	}
	if g.table.State().Thinking {
		return g.table.Steer(line) // it is played after the reply, whenever that comes
	}
	err := g.table.Do(line)
	if errors.Is(err, chess.ErrWhichPiece) {
		g.choosePiece(func(letter string) error { return g.table.Do(strings.TrimRight(line, "+#!?= ") + letter) })
		return nil
	}
	return err
}

// choosePiece asks what a pawn becomes, and gives promote the piece's capital letter.
func (g *game) choosePiece(promote func(letter string) error) {
	var choices []tui.Choice
	for _, kind := range []rules.PieceType{rules.Queen, rules.Rook, rules.Bishop, rules.Knight} {
		letter := rules.NewPiece(rules.White, kind).String()
		choices = append(choices, tui.Choice{Key: strings.ToLower(letter), Name: g.table.Word(chess.PieceName(kind)), Take: func() error { return promote(letter) }})
	}
	g.table.Choose(g.table.T("Promote to which piece?"), choices...)
}

func (g *game) moves(square string) error {
	g.turnTo(g.last())
	tui.Ask(g.table, chess.Moves, square, func(frames []chess.Frame) {
		var names []string
		for _, f := range frames {
			names = append(names, f.Move.SAN)
		}
		if len(names) == 0 {
			names = []string{g.table.T("moves|none")}
		}
		g.table.Sayf("Moves: %s", strings.Join(names, " "))
	})
	return nil
}

func (g *game) score(string) error {
	g.table.Say(words.Join(" ", g.frame().Taken(rules.White), g.frame().Taken(rules.Black)))
	return nil
}

func (g *game) flip(string) error {
	g.flipped = !g.flipped
	return nil
}
