package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/lib/halt"
)

// Puzzle is a position of a game in which one move alone wins or saves.
type Puzzle struct {
	Position chess.Position
	// Solution begins and ends with a move of the side to move, and each of that
	// side's moves is the only good one.
	Solution []chess.Move
	Ply      int  // of the game, before the solution
	Wins     bool // else it saves
	// Missed says that the side to move played something else, and Allowed that
	// the other side had just erred. At least one holds.
	Missed, Allowed bool
}

// In chances: a move wins from two pawns up, and holds to about one pawn down.
// The next best must be clearly short of that, and clearly worse.
const (
	wins, winsNot   = 0.35, 0.27
	holds, holdsNot = -0.2, -0.33
	clearGap        = 0.3
	// leeway widens all of those for the first, short search.
	leeway = 0.12
	// With fewPieces or fewer, not counting kings and pawns, an edge is often too
	// small to win and the engine cannot tell. So it must be larger by endingMargin.
	fewPieces, endingMargin = 4, 0.25
	// puzzleLoss is the least that a move must have lost to be looked into.
	puzzleLoss = 0.15
)

const (
	screeningNodes  = 60_000
	confirmingNodes = 400_000
	maxPuzzleMoves  = 3
)

// Puzzles finds the positions around the game's errors that have one right
// answer. It uses the Engine and the Tables of options. If ctx ends first, the
// error is its own.
func (r *Report) Puzzles(ctx context.Context, options Options) ([]Puzzle, error) {
	options = options.withEngine()
	var puzzles []Puzzle
	pos := r.Start
	for ply := 0; ply <= len(r.Moves); ply++ {
		p, err := r.puzzleAt(ctx, options, pos, ply)
		if err != nil {
			return nil, err
		}
		if p.Missed || p.Allowed {
			puzzles = append(puzzles, p)
		}
		if ply == len(r.Moves) || !pos.IsLegal(r.Moves[ply].Move) {
			break
		}
		pos.Make(r.Moves[ply].Move)
	}
	return puzzles, nil
}

// puzzleAt returns the zero Puzzle if there is none.
func (r *Report) puzzleAt(ctx context.Context, o Options, pos chess.Position, ply int) (Puzzle, error) {
	p := Puzzle{Position: pos, Ply: ply}
	p.Missed = ply < len(r.Moves) && r.Moves[ply].Loss >= puzzleLoss
	p.Allowed = ply > 0 && r.Moves[ply-1].Loss >= puzzleLoss
	if !p.Missed && !p.Allowed {
		return Puzzle{}, nil
	}
	best, only, err := onlyMove(ctx, o, pos)
	if !only {
		return Puzzle{}, err
	}
	first := best.Moves[0]
	p.Wins, p.Missed = Chances(best.Score) >= wins, ply < len(r.Moves) && r.Moves[ply].Move != first
	if !p.Missed && !p.Wins && ply > 0 && takesBack(r.Moves[ply-1].Move, first) {
		return Puzzle{}, nil // nobody needs to practise that
	}
	p.Solution, err = solution(ctx, o, pos, best)
	return p, err
}

func takesBack(last, m chess.Move) bool { return last.IsCapture() && last.To() == m.To() }

// solution follows a winning line for as long as the winner has no choice.
func solution(ctx context.Context, o Options, pos chess.Position, best engine.Line) ([]chess.Move, error) {
	moves := []chess.Move{best.Moves[0]}
	for len(moves) < 2*maxPuzzleMoves-1 && len(best.Moves) > 2 && Chances(best.Score) >= wins {
		reply := best.Moves[1]
		pos.Make(best.Moves[0])
		pos.Make(reply)
		next, only, err := onlyMove(ctx, o, pos)
		if !only || Chances(next.Score) < wins {
			return moves, err
		}
		moves, best = append(moves, reply, next.Moves[0]), next
	}
	return moves, nil
}

// onlyMove returns the best line, if no other move wins or saves as it does.
// A short search must agree with a long one, or the answer is too fine to ask for,
// and the move must stand up to a search for its refutation.
func onlyMove(ctx context.Context, o Options, pos chess.Position) (best engine.Line, only bool, err error) {
	if pos.CountMoves() < 2 || pos.InsufficientMaterial() || pos.HalfmoveClock() >= 100 {
		return best, false, nil
	}
	if moves, ok := exactMoves(ctx, o.Tables, &pos); ok {
		best, _ = exactLine(ctx, o.Tables, pos)
		return best, len(best.Moves) > 0 && moves[0].WDL.Sign() > moves[1].WDL.Sign(), halt.Err(ctx)
	}
	first, err := topLines(ctx, o.Engine, pos, screeningNodes, 2)
	if len(first) < 2 || !standsAlone(&pos, first[0].Score, first[1].Score, leeway) {
		return best, false, err
	}
	lines, err := topLines(ctx, o.Engine, pos, confirmingNodes, 2)
	if len(lines) < 2 || lines[0].Moves[0] != first[0].Moves[0] || !standsAlone(&pos, lines[0].Score, lines[1].Score, 0) {
		return best, false, err
	}
	best = lines[0]
	replies, err := topLines(ctx, o.Engine, pos.After(best.Moves[0]), confirmingNodes, 1)
	if len(replies) == 0 { // the move ends the game
		return best, err == nil, err
	}
	return best, standsAlone(&pos, -replies[0].Score, lines[1].Score, leeway/2), nil
}

// topLines returns the best lines, none of which is empty.
func topLines(ctx context.Context, e Engine, pos chess.Position, nodes int64, count int) ([]engine.Line, error) {
	found, err := e.Search(ctx, pos, nil, engine.Limits{Nodes: nodes, SoftNodes: nodes * 2 / 3, Lines: count})
	if err = cmp.Or(halt.Err(ctx), err); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(found.Lines, func(line engine.Line) bool { return len(line.Moves) == 0 }), nil
}

// standsAlone reports whether the best move wins or saves, and the second does not.
func standsAlone(pos *chess.Position, bestScore, secondScore engine.Score, slack float64) bool {
	var margin float64
	if pieces := pos.Occupied() &^ pos.ByType(chess.Pawn) &^ pos.ByType(chess.King); pieces.Count() <= fewPieces {
		margin = endingMargin
	}
	best, second := Chances(bestScore)+slack, Chances(secondScore)-slack
	decides := best >= wins+margin && second <= winsNot || best >= holds && second <= holdsNot-margin
	return decides && best-second >= clearGap+slack
}
