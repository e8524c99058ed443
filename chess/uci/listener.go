package uci

import (
	"fmt"
	"slices"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
)

// listener gathers what an engine says during one search.
type listener struct {
	position chess.Position
	lines    int // asked for
	progress func(engine.Result)

	result engine.Result
	best   string
}

func (l *listener) hear(words []string) {
	switch {
	case words[0] == "bestmove" && len(words) > 1:
		l.best = words[1]
	case words[0] == "info":
		words, _ = cut(words, "string")
		l.hearInfo(words)
	}
}

func (l *listener) hearInfo(words []string) {
	const mostUnits = 20_000 // keeps centipawns clear of the scores that mean mate
	field := func(name string) (int64, bool) {
		_, after := cut(words, name)
		return numberAt(after, 0)
	}
	small := func(name string) (int, bool) {
		n, ok := field(name)
		return int(max(-mostUnits, min(n, mostUnits))), ok
	}
	if n, ok := field("nodes"); ok {
		l.result.Nodes = n
	}
	if n, ok := field("time"); ok {
		l.result.Time = time.Duration(n) * time.Millisecond
	}

	var line engine.Line
	if cp, ok := small("cp"); ok {
		line.Score = engine.Score(cp)
	} else if moves, ok := small("mate"); ok {
		line.Score = engine.MateIn(moves)
	} else {
		return
	}
	_, texts := cut(words, "pv")
	line.Moves = parseLine(texts, l.position)
	rank, _ := small("multipv")
	index := max(rank, 1) - 1
	bound := slices.Contains(words, "lowerbound") || slices.Contains(words, "upperbound")
	switch known := l.result.Lines; {
	case index >= l.lines || index > len(known):
		return
	case index == len(known):
		l.result.Lines = append(known, line)
	case bound && (len(line.Moves) == 0 || slices.Index(known[index].Moves, line.Moves[0]) == 0):
		return // the exact score of the depth before says more
	default:
		known[index] = line
	}
	l.result.Depth, _ = small("depth")
	l.result.SelDepth, _ = small("seldepth")
	if l.progress != nil && !bound && index+1 == min(l.lines, len(l.position.Moves())) {
		report := l.result
		report.Lines = slices.Clone(report.Lines)
		l.progress(report)
	}
}

func parseLine(texts []string, p chess.Position) (moves []chess.Move) {
	for _, text := range texts {
		m, err := p.ParseMove(text)
		if err != nil || m == chess.NoMove {
			break
		}
		moves = append(moves, m)
		p.Make(m)
	}
	return moves
}

// conclude returns the result, whose first line starts with the engine's best
// move even if it announced another.
func (l *listener) conclude() (engine.Result, error) {
	best, err := l.position.ParseMove(l.best)
	if err != nil {
		return engine.Result{}, fmt.Errorf("the engine's move: %w", err)
	}
	if r := &l.result; r.Move() != best {
		r.Lines = append([]engine.Line{{Score: r.Score(), Moves: []chess.Move{best}}}, r.Lines[min(1, len(r.Lines)):]...)
	}
	return l.result, nil
}
