package uci

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
)

// request is what a "go" command asks for.
type request struct {
	limits           engine.Limits
	infinite, ponder bool
}

// endless reports whether only "stop" would end the search.
func (r *request) endless() bool {
	return r.infinite || r.ponder || r.limits.Mate == 0 && unbounded(&r.limits)
}

func unbounded(l *engine.Limits) bool {
	return l.Depth == 0 && l.Nodes == 0 && l.Time == 0 && l.Clock == engine.Clock{}
}

// parseGo reads the words after "go". It skips those that it does not know, and
// raises a limit of zero or less to the least there is.
func parseGo(words []string, p *chess.Position, overhead time.Duration) (r request) {
	const mostPlies = 1000
	own := sideLetter(p.Turn())
	var clock engine.Clock
	for i, word := range words {
		n, isNumber := numberAt(words, i+1)
		millis := time.Duration(n) * time.Millisecond
		switch {
		case word == "infinite":
			r.infinite = true
		case word == "ponder":
			r.ponder = true
		case word == "searchmoves":
			r.limits.Only = parseChoices(words[i+1:], p)
		case !isNumber:
		case word == "depth":
			r.limits.Depth = int(max(1, min(n, mostPlies)))
		case word == "mate":
			r.limits.Mate = int(max(1, min(n, mostPlies)))
		case word == "nodes":
			r.limits.Nodes = max(1, n)
		case word == "movetime":
			r.limits.Time = max(millis-overhead, millis/2, 1)
		case word == "movestogo":
			clock.MovesToGo = int(max(0, min(n, mostPlies)))
		case word == own+"time":
			clock.Left = max(millis-overhead, millis/8, 1)
		case word == own+"inc":
			clock.Increment = millis
		}
	}
	if clock.Left > 0 {
		r.limits.Clock = clock
	}
	if r.infinite {
		r.limits = engine.Limits{Only: r.limits.Only}
	}
	return r
}

// numberAt reads a whole number, held within what a Duration of so many milliseconds can be.
func numberAt(words []string, i int) (int64, bool) {
	const most = 1 << 42
	if i >= len(words) {
		return 0, false
	}
	whole, _, _ := strings.Cut(words[i], ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	return max(-most, min(n, most)), err == nil || errors.Is(err, strconv.ErrRange)
}

// parseChoices returns the legal moves among words.
func parseChoices(words []string, p *chess.Position) (moves []chess.Move) {
	for _, word := range words {
		if m, err := p.ParseMove(word); err == nil {
			moves = append(moves, m)
		}
	}
	return moves
}

func sideLetter(c chess.Colour) string { return "wb"[c&1:][:1] }

// formatGo writes the command for some limits. The protocol has no soft limit
// on nodes, so that becomes a hard one.
func formatGo(l *engine.Limits, p *chess.Position) string {
	text := []byte("go")
	add := func(given bool, name string, n int64) {
		if given {
			text = fmt.Appendf(text, " %s %d", name, max(n, 1))
		}
	}
	add(l.Depth > 0, "depth", int64(l.Depth))
	add(l.Nodes > 0, "nodes", l.Nodes)
	add(l.Nodes <= 0 && l.SoftNodes > 0, "nodes", l.SoftNodes)
	add(l.Mate > 0, "mate", int64(l.Mate))
	add(l.Time > 0, "movetime", l.Time.Milliseconds())
	if l.Clock != (engine.Clock{}) {
		clocks := [2]engine.Clock{l.Clock, l.Clock}
		if l.Opponent != (engine.Clock{}) {
			clocks[p.Turn().Other()] = l.Opponent
		}
		for c, clock := range clocks {
			add(true, sideLetter(chess.Colour(c))+"time", clock.Left.Milliseconds())
			add(clock.Increment > 0, sideLetter(chess.Colour(c))+"inc", clock.Increment.Milliseconds())
		}
		add(l.Clock.MovesToGo > 0, "movestogo", int64(l.Clock.MovesToGo))
	}
	if string(text) == "go" {
		text = append(text, " infinite"...)
	}
	if len(l.Only) > 0 {
		text = append(text, " searchmoves"...)
		for _, m := range l.Only {
			text = append(append(text, ' '), p.UCI(m)...)
		}
	}
	return string(text)
}
