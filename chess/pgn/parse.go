package pgn

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/textfile"
)

// maxMended bounds the mends that are listed for one game.
const maxMended = 20

// A task says what a parser is to make of a game. The zero value checks it.
type task struct {
	keep       bool // build the game's lines
	keepTags   bool
	sideLines  sideLines
	record     *[]chess.Move // takes the moves, where side lines are skipped
	target     *Target       // stops the parser once it is reached or out of reach
	transcript *transcript   // takes the game as clean PGN
}

// A parser reads one game. This file has its tags and comments, and
// movetext.go its moves.
type parser struct {
	Entry
	task
	at      int
	game    Game
	plies   int  // of the main line
	stopped bool // before the end, though without a fault
	reached bool // the target

	language int  // an index into languages
	foreign  bool // a move has been read by a letter that English lacks

	head         string // the text of the tags, of which their names and values are parts
	forfeit      bool   // the Result tag is 0-0: both players lost
	fen, variant string
	setupAt      int // the place of the last of those two tags
}

func (p *parser) parseOnce() (err error) {
	if at := bytes.IndexByte(p.text, lostByte); at >= 0 {
		return p.errorf(at, "the game is damaged: it holds a zero byte")
	}
	p.transcript.reset()
	if p.record != nil {
		*p.record = (*p.record)[:0]
	}
	if err := p.header(); err != nil {
		return err
	}
	if p.game.Start, err = startOf(p.fen, p.variant); err != nil {
		return p.errorf(p.setupAt, "%w", err)
	}
	if p.fen != "" && !isWholeFEN(p.fen, &p.game.Start) {
		p.mend(p.setupAt, "the FEN tag %s is read as %q", textfile.Quote(p.fen), p.game.Start.FEN())
	}
	if err := p.mainLine(); err != nil {
		return err
	}
	if tagged := resultOf(p.game.Tags.Get("Result")); tagged != chess.NoResult {
		p.game.Result = tagged
	}
	return nil
}

func (p *parser) mainLine() error {
	main := branch{line: p.game.Main, pos: p.game.Start}
	main.forks = p.sideLines != skipSideLines && bytes.IndexByte(p.text[p.at:], '(') >= 0
	if p.keep {
		// A ply and its number take about six bytes; comments take far more.
		main.line.Moves = make([]Move, 0, min((len(p.text)-p.at)/5, 128))
	}
	if p.target != nil {
		p.seek(&main.pos)
	}
	if err := p.moves(&main); err != nil {
		return err
	}
	p.game.Main, p.plies = main.line, main.plies
	if main.plies > 0 {
		return nil
	}
	p.game.Main.Moves = nil
	if main.waitingAt > 0 {
		return p.errorf(main.waitingAt, "a variation must follow the move that it replaces")
	}
	return nil
}

func (p *parser) lineOf(at int) int { return p.line + bytes.Count(p.text[:at], []byte{'\n'}) }

func (p *parser) errorf(at int, format string, args ...any) error {
	return textfile.Errorf(p.lineOf(at), format, args...)
}

// mend records a fault that does not cost the game.
func (p *parser) mend(at int, format string, args ...any) {
	if len(p.game.Mended) < maxMended {
		p.game.Mended = append(p.game.Mended, &ParseError{Line: p.lineOf(at), Err: fmt.Errorf(format, args...)})
	}
}

// header reads the tags, and the comments among them.
func (p *parser) header() error {
	if p.keepTags {
		p.head = string(p.text[:p.tagsEnd])
	} else if p.plainTags {
		p.at = p.tagsEnd
	}
	for p.at < len(p.text) {
		switch c := p.text[p.at]; {
		case c <= ' ':
			p.at++
		case c == '[', lacksOpeningBracket(p.text[p.at:]):
			p.tag()
		case c == '{', c == ';':
			text, err := p.comment()
			if err != nil {
				return err
			}
			p.keepComment(&p.game.Main.Comments, text)
		case strays[c]:
			p.skipStray()
		case !p.skipNoise():
			return nil
		}
	}
	return nil
}

func (p *parser) tag() {
	name, value, size := cutTag(p.text[p.at:])
	if size == 0 {
		p.brokenTag()
		return
	}
	p.noteTag(name, value)
	if p.keepTags {
		p.addTag(p.partOfHead(name), p.partOfHead(value))
	}
	p.at += size
}

// partOfHead turns a part of the text into a string, without a copy if it lies among the tags.
func (p *parser) partOfHead(part []byte) string {
	if at := cap(p.text) - cap(part); len(part) > 0 && at+len(part) <= len(p.head) {
		return p.head[at : at+len(part)]
	}
	return string(part)
}

func (p *parser) addTag(name, value string) {
	if p.game.Tags == nil {
		p.game.Tags = make(Tags, 0, 16)
	}
	p.game.Tags = append(p.game.Tags, Tag{name, unescape(value)})
}

// brokenTag reads what it can of a malformed tag, and keeps one without a name as a comment.
func (p *parser) brokenTag() {
	rest := p.text[p.at:]
	name, value, size := cutBrokenTag(rest)
	if wrapped, _ := wrappedTagSize(rest); wrapped > 0 {
		name, value, _ = cutTag(joinLines(rest[:wrapped]))
		size = wrapped
	}
	if written := textfile.Quote(string(rest[:size])); len(name) == 0 {
		p.mend(p.at, "%s is not a tag, and is kept as a comment", written)
		p.keepComment(&p.game.Main.Comments, rest[:size])
	} else {
		p.mend(p.at, "the tag %s is read as [%s %s]", written, string(name), textfile.Quote(string(value)))
		p.noteTag(name, value)
		if p.keepTags {
			p.addTag(string(name), string(value))
		}
	}
	p.at += size
}

// noteTag remembers the tags that bear on the moves.
func (p *parser) noteTag(name, value []byte) {
	switch {
	case isName(name, "FEN"):
		p.fen, p.setupAt = string(value), p.at
	case isName(name, "Variant"):
		p.variant = string(value)
		if p.fen == "" {
			p.setupAt = p.at
		}
	case isName(name, "Result"):
		p.forfeit = string(value) == "0-0"
	}
}

// bearsOnMoves reports whether noteTag would make anything of a tag.
func bearsOnMoves(name, value []byte) bool {
	return isName(name, "FEN") || isName(name, "Variant") || string(value) == "0-0"
}

func isName(name []byte, want string) bool {
	return len(name) == len(want) && name[0]|0x20 == want[0]|0x20 && strings.EqualFold(string(name), want)
}

// comment reads a comment in braces, or from a semicolon to the end of the line.
func (p *parser) comment() (text []byte, err error) {
	start := p.at + 1
	if p.text[p.at] == ';' {
		p.at = lineEnd(p.text, start)
		return bytes.TrimSpace(p.text[start:p.at]), nil
	}
	size := bytes.IndexByte(p.text[start:], '}')
	if size < 0 {
		return nil, p.errorf(p.at, "this comment is not closed by }")
	}
	if bytes.IndexByte(p.text[start:start+size], '{') >= 0 {
		if whole := nestedCommentSize(p.text[start:], size); whole > size {
			p.mend(p.at, "a comment within a comment is kept as part of it")
			size = whole
		}
	}
	p.at = start + size + 1
	return bytes.TrimSpace(p.text[start : start+size]), nil
}

// nestedCommentSize returns where the braces of a comment balance, or 0 if they
// do not do so soon. By the standard the comment ends at its first closing brace.
func nestedCommentSize(text []byte, first int) int {
	const reach = 2000
	depth := 1
	for i, c := range text[:min(len(text), first+reach)] {
		switch {
		case c == ';' && i > first: // a comment of the other form, which may hold any brace
			return 0
		case c == '{':
			depth++
		case c == '}':
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return 0
}

func (p *parser) keepComment(comments *[]string, text []byte) {
	switch {
	case len(text) == 0:
	case p.keep:
		*comments = append(*comments, string(text))
	case p.transcript != nil:
		p.transcript.comment(text)
	}
}

// strays are the closing brackets, where nothing is open.
var strays = byteSet("})]")

func (p *parser) skipStray() {
	p.mend(p.at, "a stray %c is left out", p.text[p.at])
	p.at++
}

// skipNoise passes one unusual space or an escape line, and reports whether it did.
func (p *parser) skipNoise() bool {
	if isEscape(p.text, p.at) {
		p.at = lineEnd(p.text, p.at)
		return true
	}
	size := spaceSize(p.text[p.at:])
	p.at += size
	return size > 0
}
