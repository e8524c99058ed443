package learn

import (
	"context"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/minimax"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/trace"
	"github.com/petak/petak/internal/lib/halt"
)

// Search is the lesson of minimax and alpha-beta.
var Search = play.NewTool("search", search)

const (
	// countedNodes bounds a search whose leaves are counted.
	countedNodes = 250_000
	// budgetNodes is what each search may visit, to show how far it sees.
	budgetNodes = 20_000
)

// SearchInput describes the search. Order is for the trace of alpha-beta.
type SearchInput struct {
	ChessInput
	Depth int           `json:"depth"`
	Order minimax.Order `json:"order"`
}

// SearchLesson is the same tree searched twice, and what the other searches would cost.
type SearchLesson struct {
	Setting   Setting                `json:"setting"`
	Minimax   Kept[trace.SearchStep] `json:"minimax"`
	AlphaBeta Kept[trace.SearchStep] `json:"alphaBeta"`
	// Leaves is for minimax, and then alpha-beta with the worst first, as listed, and the best first.
	Leaves [4]Leaves `json:"leaves"`
	// Depths is how far minimax, alpha-beta and the engine see within Budget positions.
	Depths [3]int `json:"depths"`
	Budget int    `json:"budget"`
}

// Leaves counts the positions that a search judged.
type Leaves struct {
	Count   int64 `json:"count"`
	Stopped bool  `json:"stopped"` // there would have been more
}

func search(ctx context.Context, _ *play.Library, in SearchInput) (lesson SearchLesson, err error) {
	if lesson.Setting, err = in.read(); err != nil {
		return lesson, err
	}
	p := lesson.Setting.position
	for i, s := range []minimax.Search{
		{Depth: in.Depth},
		{Depth: in.Depth, AlphaBeta: true, Order: minimax.WorstFirst},
		{Depth: in.Depth, AlphaBeta: true, Order: minimax.AsListed},
		{Depth: in.Depth, AlphaBeta: true, Order: minimax.BestFirst},
	} {
		if lesson.Leaves[i], err = countLeaves(ctx, s, p, countedNodes); err != nil {
			return lesson, err
		}
	}
	lesson.Minimax = keepSearch(ctx, in.Input, minimax.Search{Depth: in.Depth, Order: in.Order}, p)
	lesson.AlphaBeta = keepSearch(ctx, in.Input, minimax.Search{Depth: in.Depth, AlphaBeta: true, Order: in.Order}, p)
	lesson.Budget = budgetNodes
	lesson.Depths, err = depths(ctx, p)
	return lesson, err
}

// keepSearch ends a search once its steps are no longer kept. Its only other error is the context's.
func keepSearch(ctx context.Context, in Input, s minimax.Search, p chess.Position) (kept Kept[trace.SearchStep]) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	keep := kept.watch()
	result, _ := trace.Search(ctx, s, p, func(step trace.SearchStep) bool {
		wanted := keep(step)
		if !wanted {
			stop()
		}
		return wanted
	})
	kept.draw(in, func(steps []trace.SearchStep) []byte {
		var line []string
		for _, m := range result.Line {
			line = append(line, p.UCI(m))
			p.Make(m)
		}
		return trace.SearchPicture(steps, line)
	})
	return kept
}

func countLeaves(ctx context.Context, s minimax.Search, p chess.Position, mostNodes int) (Leaves, error) {
	bounded, stop := context.WithCancel(ctx)
	defer stop()
	s.Watch = func(step minimax.Step) {
		if step.Event == minimax.Entered || step.Event == minimax.Judged {
			mostNodes--
		}
		if mostNodes == 0 {
			stop()
		}
	}
	result, err := s.Run(bounded, p)
	if err != nil && bounded.Err() != nil {
		return Leaves{result.Leaves, true}, halt.Err(ctx)
	}
	return Leaves{Count: result.Leaves}, err
}

func depths(ctx context.Context, p chess.Position) (depths [3]int, err error) {
	if !p.HasMoves() {
		return depths, halt.Err(ctx)
	}
	for i, s := range []minimax.Search{{}, {AlphaBeta: true, Order: minimax.BestFirst}} {
		for s.Depth = 1; s.Depth <= minimax.MaxDepth; s.Depth++ {
			leaves, err := countLeaves(ctx, s, p, budgetNodes)
			if err != nil {
				return depths, err
			}
			if leaves.Stopped {
				break
			}
			depths[i] = s.Depth
		}
	}
	result, err := engine.NewSearcher(engine.Options{Hash: 1}).Search(ctx, p, nil, engine.Limits{Nodes: budgetNodes})
	depths[2] = result.Depth
	return depths, err
}
