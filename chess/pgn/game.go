package pgn

import (
	"iter"
	"slices"

	"github.com/petak/petak/chess"
)

// Game is one game with its annotations. The zero value is an unfinished game
// from the standard start, without moves.
type Game struct {
	Tags Tags
	// Start is the position before the first move. Reading takes it from the
	// FEN and Variant tags, and writing corrects those tags to match it.
	Start chess.Position
	Main  Line
	// Result is that of the Result tag or, if the tag decides nothing, the one
	// after the moves.
	Result chess.Result
	// Mended lists the faults of the text that did not cost the game, such as a
	// tag without its closing quote, with what was made of each; 20 at most.
	Mended []*ParseError
}

// Line is a sequence of moves: the main line or a variation.
type Line struct {
	Comments []string // before the first move
	Moves    []Move
	After    []string // the comments that follow a variation's closing bracket
}

// Move is a move with its annotations.
type Move struct {
	Move       chess.Move // NoMove for a pass, written "--"
	NAGs       []NAG
	Comments   []string // after the move, without the space around them
	Variations []Line   // what could have been played instead
}

// Positions yields each move of the main line with the position before it. The
// next step overwrites that position, so copy one that is to be kept.
func (g *Game) Positions() iter.Seq2[*chess.Position, *Move] {
	return func(yield func(*chess.Position, *Move) bool) {
		pos := g.start()
		for i := range g.Main.Moves {
			if !yield(&pos, &g.Main.Moves[i]) || !play(&pos, g.Main.Moves[i].Move) {
				return
			}
		}
	}
}

// History returns the moves of the main line.
func (g *Game) History() []chess.Move {
	moves := make([]chess.Move, len(g.Main.Moves))
	for i := range moves {
		moves[i] = g.Main.Moves[i].Move
	}
	return moves
}

// Strip takes out the comments, glyphs and variations.
func (g *Game) Strip() {
	g.Main.Comments, g.Main.After = nil, nil
	for i, m := range g.Main.Moves {
		g.Main.Moves[i] = Move{Move: m.Move}
	}
}

// End returns the position after the main line. If the line was changed to hold
// an illegal move, it ends before that move.
func (g *Game) End() chess.Position {
	pos := g.start()
	for i := 0; i < len(g.Main.Moves) && play(&pos, g.Main.Moves[i].Move); {
		i++
	}
	return pos
}

// play makes a move or a pass, if it is legal.
func play(pos *chess.Position, m chess.Move) bool {
	if m == chess.NoMove {
		return pos.MakeNull()
	}
	legal := pos.IsLegal(m)
	if legal {
		pos.Make(m)
	}
	return legal
}

// makeOrPass makes a move or a pass that is known to be legal.
func makeOrPass(pos *chess.Position, m chess.Move) {
	if m == chess.NoMove {
		pos.MakeNull()
	} else {
		pos.Make(m)
	}
}

func (g *Game) start() chess.Position {
	if g.Start.Occupied() == 0 {
		return chess.Start()
	}
	return g.Start
}

// roster is the standard's seven tags, in its order and with its words for "unknown".
var roster = [...]Tag{
	{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"},
	{"White", "?"}, {"Black", "?"}, {"Result", "*"},
}

// Standardise gives the game the tags that the standard requires of an archive:
// Event, Site, Date, Round, White, Black and Result come first, and no name
// comes twice.
func (g *Game) Standardise() { g.Tags = g.appendStandardTags(nil) }

func (g *Game) appendStandardTags(empty Tags) Tags {
	tags := append(empty, roster[:]...)
	for _, tag := range g.Tags {
		tags.Set(tag.Name, tag.Value)
	}
	tags.Set("Result", g.Result.String())
	if fen := tags.index("FEN"); fen >= 0 {
		if tags.index("SetUp") < 0 {
			tags = slices.Insert(tags, fen, Tag{Name: "SetUp"})
		}
		tags.Set("SetUp", "1")
	}
	return tags
}
