package main

import (
	"context"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/tools/internal/sample"
)

// Games end early once their outcome is plain, because further positions would
// cost as much and teach less.
const (
	randomPlies = 6   // and up to three more
	winScore    = 550 // for winPlies in a row
	winPlies    = 4
	drawScore   = 15 // for drawPlies in a row without a capture or a pawn move
	drawPlies   = 12
	stalePlies  = 50 // without a capture or a pawn move, whatever the score
	playOutOne  = 8  // in this many games, a win is played to the mate
)

// Neighbouring positions teach nearly the same. So a game is played at a glance,
// and only every few plies is a position studied and kept.
const (
	glanceNodes = 40
	studyPlies  = 4 // and up to two more
)

type player struct {
	searcher *engine.Searcher
	seed     uint64
	nodes    int64
}

// opening plays random moves that leave the game alive.
func opening(random *rng.Source) chess.Position {
	p := chess.Start()
	for left := randomPlies + random.IntN(4); left > 0; left-- {
		moves := p.Moves()
		if p.Make(moves[random.IntN(len(moves))]); !p.HasMoves() {
			return opening(random)
		}
	}
	return p
}

// play returns some of a game's quiet positions: those that an evaluation, which
// sees no tactics, can be asked to judge.
func (p *player) play(game uint32) ([]sample.Sample, error) {
	random := rng.New(rng.Derive(p.seed, uint64(game)))
	p.searcher.Reset()
	var samples []sample.Sample
	judge := referee{playOut: game%playOutOne == 0, seen: map[uint64]int{}}
	position := opening(&random)
	start, moves := position, []chess.Move(nil)
	search := func(nodes int64) (engine.Result, error) {
		return p.searcher.Search(context.Background(), start, moves, engine.Limits{SoftNodes: nodes, Nodes: 20 * nodes})
	}
	for wait := random.IntN(studyPlies); ; wait-- {
		found, err := search(min(glanceNodes, p.nodes))
		studied := err == nil && wait <= 0 && found.Move().IsQuiet() && !position.InCheck()
		if studied {
			wait = studyPlies + random.IntN(3)
			found, err = search(p.nodes)
		}
		if err != nil {
			return nil, err
		}
		move, score := found.Move(), int(found.Score())
		if white, over := judge.verdict(&position, score); over {
			for i := range samples {
				samples[i].SetResult(white)
			}
			return samples, nil
		}
		if _, mate := found.Score().Mate(); studied && !mate && move.IsQuiet() && judge.seen[position.Hash()] == 1 {
			samples = append(samples, sample.New(&position, score, game))
		}
		position.Make(move)
		if moves = append(moves, move); position.HalfmoveClock() == 0 {
			start, moves = position, moves[:0]
		}
	}
}

type referee struct {
	playOut    bool
	seen       map[uint64]int
	won, level int // plies in a row with such a score
}

// verdict returns White's half points if the game ends at a position with this score.
func (r *referee) verdict(p *chess.Position, score int) (white int, over bool) {
	r.seen[p.Hash()]++
	size := max(score, -score)
	if r.won++; size < winScore {
		r.won = 0
	}
	if r.level++; size > drawScore || p.HalfmoveClock() == 0 {
		r.level = 0
	}
	stale := p.HalfmoveClock() >= 100 || p.HalfmoveClock() >= stalePlies && size < winScore
	switch {
	case p.IsCheckmate() || r.won >= winPlies && !r.playOut:
		if (score > 0) == (p.Turn() == chess.White) {
			return 2, true
		}
		return 0, true
	case stale || r.level >= drawPlies || r.seen[p.Hash()] >= 3 || p.InsufficientMaterial() || !p.HasMoves():
		return 1, true
	}
	return 0, false
}
