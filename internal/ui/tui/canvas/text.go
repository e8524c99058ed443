package canvas

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// Clean replaces whatever could act on a terminal, or reorder a line, by a space.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text)
}

// Width returns how many cells text takes.
func Width(text string) int { return ansi.StringWidth(Clean(text)) }

// Widest returns the greatest width among some lines.
func Widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, Width(line))
	}
	return width
}

// Wrap breaks text into lines no wider than width, between words where it can.
func Wrap(text string, width int) []string {
	// The library also breaks after a hyphen, which would part O-O and 1-0.
	const hyphen = "\u2011"
	text = strings.ReplaceAll(Clean(text), "-", hyphen)
	return strings.Split(strings.ReplaceAll(ansi.Wrap(text, max(1, width), ""), hyphen, "-"), "\n")
}

// toASCII stands in for the characters that the games draw with.
func toASCII(r rune) rune {
	switch r {
	case '┌', '┐', '└', '┘':
		return '+'
	case '─':
		return '-'
	case '│':
		return '|'
	case '▌':
		return '['
	case '▐':
		return ']'
	case '●':
		return 'o'
	case '·':
		return '.'
	case '█':
		return '#'
	case '♥':
		return '*'
	case '▲':
		return '^'
	case '▼':
		return 'v'
	case '►':
		return '>'
	}
	if r > unicode.MaxASCII {
		return '?'
	}
	return r
}
