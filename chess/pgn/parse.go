package pgn

import (
	"bytes"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/textfile"
)

// A parser reads one game. This file has its tags and comments, and
// movetext.go its moves.
type parser struct {
	Entry
	at    int
	keep  bool // build the game, rather than only check it
	game  Game
	plies int // of the main line

	language int  // an index into languages
	foreign  bool // a move has been read by a letter that English lacks

	forfeit      bool // the Result tag is 0-0: both players lost
	fen, variant string
	setupAt      int // the place of the last of those two tags
}

func (p *parser) parseOnce() (err error) {
	if at := bytes.IndexByte(p.text, lostByte); at >= 0 {
		return p.errorf(at, "the game is damaged: it holds a zero byte")
	}
	if err := p.header(); err != nil {
		return err
	}
	if p.game.Start, err = startOf(p.fen, p.variant); err != nil {
		return p.errorf(p.setupAt, "%w", err)
	}
	main := branch{line: p.game.Main, pos: p.game.Start, forks: bytes.IndexByte(p.text[p.at:], '(') >= 0}
	if p.keep {
		// A ply and its number take about six bytes; comments take far more.
		main.line.Moves = make([]Move, 0, min((len(p.text)-p.at)/5, 128))
	}
	if err := p.moves(&main); err != nil {
		return err
	}
	if p.game.Main, p.plies = main.line, main.plies; main.plies == 0 {
		p.game.Main.Moves = nil
	}
	if tagged := resultOf(p.game.Tags.Get("Result")); tagged != chess.NoResult {
		p.game.Result = tagged
	}
	return nil
}

func (p *parser) errorf(at int, format string, args ...any) error {
	return textfile.Errorf(p.line+bytes.Count(p.text[:at], []byte{'\n'}), format, args...)
}

// header reads the tags, and the comments among them.
func (p *parser) header() error {
	for p.at < len(p.text) {
		var err error
		switch c := p.text[p.at]; {
		case c <= ' ':
			p.at++
		case c == '[':
			err = p.tag()
		case c == '{', c == ';':
			err = p.comment(&p.game.Main.Comments)
		case !p.skipNoise():
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) tag() error {
	name, value, size := cutTag(p.text[p.at:])
	if size == 0 {
		return p.errorf(p.at, `%s is not a tag, which is written [Name "value"] on one line`,
			textfile.Quote(string(p.text[p.at:lineEnd(p.text, p.at)])))
	}
	if isName(name, "FEN") {
		p.fen, p.setupAt = string(value), p.at
	} else if isName(name, "Variant") {
		if p.variant = string(value); p.fen == "" {
			p.setupAt = p.at
		}
	} else if isName(name, "Result") {
		p.forfeit = string(value) == "0-0"
	}
	if p.keep {
		if p.game.Tags == nil {
			p.game.Tags = make(Tags, 0, 16)
		}
		p.game.Tags = append(p.game.Tags, Tag{nameString(name), unescape(string(value))})
	}
	p.at += size
	return nil
}

func isName(name []byte, want string) bool {
	return len(name) == len(want) && strings.EqualFold(string(name), want)
}

// nameString saves an allocation on the names that every game has.
func nameString(name []byte) string {
	for _, tag := range roster {
		if tag.Name == string(name) {
			return tag.Name
		}
	}
	return string(name)
}

// comment reads a comment in braces, or from a semicolon to the end of the line.
func (p *parser) comment(comments *[]string) error {
	start, end := p.at+1, 0
	if p.text[p.at] == ';' {
		end = lineEnd(p.text, start)
		p.at = end
	} else {
		size := bytes.IndexByte(p.text[start:], '}')
		if size < 0 {
			return p.errorf(p.at, "this comment is not closed by }")
		}
		end = start + size
		p.at = end + 1
	}
	if p.keep {
		if text := bytes.TrimSpace(p.text[start:end]); len(text) > 0 {
			*comments = append(*comments, string(text))
		}
	}
	return nil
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
