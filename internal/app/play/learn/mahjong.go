package learn

import (
	"context"
	"strings"

	"github.com/petak/petak/internal/app/art/tiles"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/trace"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver"
)

// The two Mahjong lessons.
var (
	Tree     = play.NewTool("tree", tree)
	Pairings = play.NewTool("pairings", pairings)
)

// These keep a lesson's answer to a few seconds, even as WebAssembly.
const (
	mostTiles     = 144
	bruteBytes    = 8 << 20
	fastestRounds = 20_000
)

// drawSeed is fixed, so that the same text is the same deal in both lessons, and
// in the trace verb with --seed 1.
var drawSeed = rng.Derive(1, 0)

// unseenNumber stands for an unseen tile in a matrix.
const unseenNumber = mahjong.NumKinds + 1

// Deal is a position whose unseen faces have been drawn.
type Deal struct {
	Arrangement tiles.Arrangement `json:"arrangement"`
	Tiles       []DealtTile       `json:"tiles"` // by slot

	position mahjong.Position
}

// DealtTile is a slot and what it holds.
type DealtTile struct {
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Z      int    `json:"z"`
	Face   string `json:"face"`
	Number int    `json:"number"` // in a matrix; 0 if the tile has gone
	Given  int    `json:"given"`  // the same before the draw
}

func readDeal(text string) (Deal, error) {
	given, err := parseDeal(text)
	var p mahjong.Position
	if err == nil {
		p, err = given.DrawUnseen(drawSeed)
	}
	if err != nil {
		return Deal{}, words.Errorf("that is no deal: %s", err)
	}
	if p.Layout.Len() > mostTiles {
		return Deal{}, words.Errorf("a lesson takes up to %d tiles", mostTiles)
	}
	deal := Deal{Arrangement: tiles.Arrange(p.Layout), position: p}
	for i, s := range p.Layout.Slots() {
		deal.Tiles = append(deal.Tiles, DealtTile{s.X, s.Y, s.Z, p.Tiles[i].Face().String(), numberOf(p.Tiles[i]), numberOf(given.Tiles[i])})
	}
	return deal, nil
}

// parseDeal reads a matrix, or else the line of a position.
func parseDeal(text string) (mahjong.Position, error) {
	if first, _, _ := strings.Cut(strings.TrimSpace(text), "\n"); mahjong.IsMatrixRow(first) {
		return mahjong.ReadMatrix(strings.NewReader(text))
	}
	return mahjong.ParsePosition(strings.Join(strings.Fields(text), " "), mahjong.Turtle())
}

func numberOf(t mahjong.Tile) int {
	switch {
	case !t.Present():
		return 0
	case t == mahjong.Unseen:
		return unseenNumber
	}
	return int(t.Kind()) + 1
}

// Effort is what a solver came to.
type Effort struct {
	Verdict string `json:"verdict" ts:"\"winnable\" | \"unwinnable\" | \"unknown\""`
	Nodes   int64  `json:"nodes"`
}

func effortOf(result solver.Result) Effort { return Effort{result.Verdict.String(), result.Nodes} }

// TreeLesson is the brute solver at work, beside the fast one.
type TreeLesson struct {
	Deal  Deal                 `json:"deal"`
	Trace Kept[trace.TreeStep] `json:"trace"`
	Brute Effort               `json:"brute"`
	Fast  Effort               `json:"fast"`
}

func tree(ctx context.Context, _ *play.Library, in Input) (lesson TreeLesson, err error) {
	if lesson.Deal, err = readDeal(in.Text); err != nil {
		return lesson, err
	}
	brute, err := trace.Tree(ctx, solver.Brute{MaxBytes: bruteBytes}, lesson.Deal.position, lesson.Trace.watch())
	if err != nil {
		return lesson, err
	}
	lesson.Trace.draw(in, trace.TreePicture)
	fast, err := (&solver.Solver{MaxNodes: fastestRounds}).Solve(ctx, lesson.Deal.position)
	lesson.Brute, lesson.Fast = effortOf(brute), effortOf(fast)
	return lesson, err
}

// PairingsLesson is the search by pairings at work, beside the other two.
type PairingsLesson struct {
	Deal  Deal                    `json:"deal"`
	Trace Kept[trace.PairingStep] `json:"trace"`
	Brute Effort                  `json:"brute"`
	Plain Effort                  `json:"plain"`
	Fast  Effort                  `json:"fast"`
}

func pairings(ctx context.Context, l *play.Library, in Input) (PairingsLesson, error) {
	others, err := tree(ctx, l, Input{Text: in.Text})
	if err != nil {
		return PairingsLesson{}, err
	}
	lesson := PairingsLesson{Deal: others.Deal, Brute: others.Brute, Fast: others.Fast}
	plain, err := trace.Pairings(ctx, lesson.Deal.position, lesson.Trace.watch())
	lesson.Plain = effortOf(plain)
	lesson.Trace.draw(in, trace.PairingsPicture)
	return lesson, err
}
