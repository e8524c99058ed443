package pgn

import (
	"bytes"
	"errors"
	"strconv"

	"github.com/petak/petak/chess"
)

// sideLines says what a parser does with variations.
type sideLines uint8

const (
	replaySideLines  sideLines = iota // and a fault in one spoils the game
	salvageSideLines                  // what follows a fault in one becomes a comment
	skipSideLines
)

// variation reads the side line at p.at.
func (p *parser) variation(b *branch) error {
	opened := p.at
	switch {
	case b.depth == MaxDepth:
		return p.errorf(opened, "%w", errTooDeep)
	case p.transcript != nil:
		p.stopped = true
		return nil
	case p.sideLines == skipSideLines:
		return p.skipVariation()
	}
	p.at++
	sub := branch{pos: b.before, forks: true, depth: b.depth + 1}
	if b.plies == 0 {
		sub.pos = b.pos
		p.mend(opened, "a variation that stood before its move is put after it")
	} else if p.continues(b) {
		p.play(&sub, b.lastMove, nil)
		p.mend(opened, "a continuation in brackets is kept as a variation that repeats the move before it")
	}
	err := p.moves(&sub)
	if err != nil && p.sideLines == salvageSideLines {
		err = p.salvage(&sub, err)
	}
	if err == nil {
		p.attach(b, &sub, opened)
	}
	return err
}

// attach gives a variation that has been read to the move that it replaces.
func (p *parser) attach(b, sub *branch, opened int) {
	lines := sub.waiting // of "((1. d4))", which has no move of its own
	if p.keep && (sub.plies > 0 || len(sub.line.Comments) > 0) {
		lines = append(lines, sub.line)
	}
	switch {
	case b.plies == 0:
		b.waiting, b.waitingAt = append(b.waiting, lines...), opened+1
	case len(lines) > 0:
		b.last().Variations = append(b.last().Variations, lines...)
		b.afterVariation = true
	}
}

// continues reports whether the variation at p.at goes on from the last move,
// and does not replace it. Its first move tells, or if both sides could play
// that, its number.
func (p *parser) continues(b *branch) bool {
	at := skipFiller(p.text, p.at)
	digits, dots, size := cutNumber(p.text[at:])
	if dots > 0 {
		at = skipFiller(p.text, at+size)
	}
	rest := p.text[at:]
	word := wordSize(rest)
	if word == 0 {
		return false
	}
	number, _ := strconv.Atoi(string(digits[:len(digits)*min(dots, 1)]))
	numberedSo := number == b.pos.MoveNumber() && (dots > 1) == (b.pos.Turn() == chess.Black)
	if _, _, err := p.cutMove(&b.before, rest, word); err == nil && !numberedSo {
		return false
	}
	_, _, err := p.cutMove(&b.pos, rest, word)
	return err == nil
}

// salvage ends a variation at its fault, and keeps the rest of it as a comment.
func (p *parser) salvage(sub *branch, err error) error {
	fault, ok := errors.AsType[*ParseError](err)
	end := variationEnd(p.text, p.at)
	if !ok || errors.Is(err, ErrLimit) || end == len(p.text) {
		return err
	}
	p.mend(p.at, "a side line is not played past its fault: %w", fault.Err)
	if p.keep {
		comments := sub.comments(false)
		*comments = append(*comments, string(bytes.TrimSpace(p.text[p.at:end])))
	}
	p.at = end + 1
	return nil
}

func (p *parser) skipVariation() error {
	end := variationEnd(p.text, p.at+1)
	if end == len(p.text) {
		return p.errorf(p.at, "%w", errUnclosedVariation)
	}
	p.at = end + 1
	return nil
}

// variationEnd returns the place of the bracket that closes the variation in
// which at lies, or the end of the text.
func variationEnd(text []byte, at int) int {
	depth := 0
	for at = skipFiller(text, at); at < len(text); at = skipFiller(text, at+1) {
		switch text[at] {
		case '(':
			depth++
		case ')':
			if depth == 0 {
				return at
			}
			depth--
		}
	}
	return len(text)
}

// skipFiller returns the first place from at on that is no space, comment,
// numbered glyph or asterisk.
func skipFiller(text []byte, at int) int {
	for at < len(text) {
		switch c := text[at]; {
		case c == '{':
			size := bytes.IndexByte(text[at:], '}')
			if size < 0 {
				return len(text)
			}
			at += size + 1
		case c == ';', isEscape(text, at):
			at = lineEnd(text, at)
		case c == '$':
			at += 1 + len(text[at+1:]) - len(bytes.TrimLeft(text[at+1:], "0123456789"))
		case c == '*':
			at++
		case spaceSize(text[at:]) > 0:
			at += spaceSize(text[at:])
		default:
			return at
		}
	}
	return len(text)
}
