package pgn

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// NAG is a numeric annotation glyph: a judgement of a move or a position.
type NAG uint8

// The glyphs that judge a move. The standard defines the others, up to 139.
const (
	Good        NAG = 1 + iota // !
	Mistake                    // ?
	Brilliant                  // !!
	Blunder                    // ??
	Interesting                // !?
	Dubious                    // ?!
)

// symbols are what people type in place of a glyph's number, the usual one first.
var symbols = [...]struct {
	text string
	nag  NAG
}{
	{"!", Good}, {"?", Mistake}, {"!!", Brilliant}, {"??", Blunder}, {"!?", Interesting}, {"?!", Dubious},
	{"□", 7}, {"=", 10}, {"∞", 13}, {"~", 13},
	{"⩲", 14}, {"+=", 14}, {"+/=", 14}, {"⩱", 15}, {"=+", 15}, {"=/+", 15},
	{"±", 16}, {"+/-", 16}, {"+/−", 16}, {"∓", 17}, {"-/+", 17}, {"−/+", 17},
	{"+-", 18}, {"+−", 18}, {"+–", 18}, {"-+", 19}, {"−+", 19}, {"–+", 19},
	{"+--", 20}, {"--+", 21}, {"⨀", 22}, {"⊙", 22}, {"○", 26}, {"⟳", 32}, {"↑", 36}, {"→", 40},
	{"=/∞", 44}, {"=∞", 44}, {"⇆", 132}, {"⇄", 132}, {"⊕", 138}, {"∆", 140}, {"Δ", 140}, {"⌓", 142},
	{"N", 146}, {"TN", 146},
}

// Symbol returns the glyph as people write it, such as "?!" or "±", or else as
// PGN does, such as "$50".
func (n NAG) Symbol() string {
	for _, symbol := range symbols {
		if symbol.nag == n {
			return symbol.text
		}
	}
	return "$" + strconv.Itoa(int(n))
}

func nagOf(text []byte) (NAG, bool) {
	for _, symbol := range symbols {
		if symbol.text == string(text) {
			return symbol.nag, true
		}
	}
	return 0, false
}

// Command returns the argument of a command embedded in the move's comments:
// "0.31" for the name "eval" and the comment "[%eval 0.31]".
func (m *Move) Command(name string) (argument string, ok bool) {
	i, start, end := m.findCommand(name)
	if i < 0 {
		return "", false
	}
	return strings.TrimSpace(m.Comments[i][start:end]), true
}

// SetCommand changes the argument of an embedded command, or adds the command
// to the last comment.
func (m *Move) SetCommand(name, argument string) {
	if i, start, end := m.findCommand(name); i >= 0 {
		m.Comments[i] = m.Comments[i][:start] + " " + argument + m.Comments[i][end:]
	} else if command := "[%" + name + " " + argument + "]"; len(m.Comments) == 0 {
		m.Comments = []string{command}
	} else {
		m.Comments[len(m.Comments)-1] += " " + command
	}
}

// findCommand returns which comment has a command, or -1, and where its argument lies.
func (m *Move) findCommand(name string) (index, start, end int) {
	opening := "[%" + name
	for i, comment := range m.Comments {
		for rest, found := comment, true; found; {
			_, rest, found = strings.Cut(rest, opening)
			if rest == "" || rest[0] > ' ' { // only the start of a longer name
				continue
			}
			if size := strings.IndexByte(rest, ']'); size >= 0 {
				start = len(comment) - len(rest)
				return i, start, start + size
			}
			break
		}
	}
	return -1, 0, 0
}

// Clock returns the time that the player had left after the move, from a
// comment such as "[%clk 1:05:23]".
func (m *Move) Clock() (left time.Duration, ok bool) {
	argument, _ := m.Command("clk")
	const most = 1e9 // seconds: thirty years, and far from overflow
	var seconds float64
	for field := range strings.SplitSeq(argument, ":") {
		part, err := strconv.ParseFloat(field, 64)
		if seconds = 60*seconds + part; err != nil || !(part >= 0 && seconds <= most) {
			return 0, false
		}
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, true
}

// SetClock records the time left after the move, to the millisecond.
func (m *Move) SetClock(left time.Duration) {
	ms := max(left, 0).Round(time.Millisecond).Milliseconds()
	text := fmt.Sprintf("%d:%02d:%02d.%03d", ms/3_600_000, ms/60_000%60, ms/1000%60, ms%1000)
	m.SetCommand("clk", strings.TrimSuffix(strings.TrimRight(text, "0"), "."))
}
