package pgn

import (
	"slices"

	"github.com/petak/petak/chess"
)

// Cleaner writes games again as clean PGN: what [Entry.Parse], [Game.Standardise]
// and [Write] give, but several times as fast for a game without variations. It
// reuses its memory, and serves one goroutine at a time.
type Cleaner struct {
	// Bare leaves out comments, glyphs and variations. A fault in a variation
	// then does not cost the game.
	Bare bool

	transcript transcript
	tags       Tags
}

// Append appends a game to dst, and returns what had to be mended in it.
func (c *Cleaner) Append(dst []byte, e Entry) (text []byte, mended []*ParseError, err error) {
	c.transcript.bare = c.Bare
	p := parser{Entry: e, task: task{keepTags: true, transcript: &c.transcript}}
	if err := p.parse(); err != nil || p.stopped {
		return c.appendSlowly(dst, e)
	}
	c.tags = p.game.correctTags(p.game.appendStandardTags(c.tags[:0]))
	w := writer{text: dst}
	if err := w.tags(c.tags); err != nil {
		return dst, nil, err
	}
	c.transcript.result(p.game.Result)
	return append(w.text, c.transcript.text...), p.game.Mended, nil
}

// appendSlowly builds the game, and so defines what Append gives.
func (c *Cleaner) appendSlowly(dst []byte, e Entry) (text []byte, mended []*ParseError, err error) {
	read := e.Parse
	if c.Bare {
		read = e.Salvage
	}
	game, err := read()
	if err != nil {
		return dst, nil, err
	}
	if c.Bare {
		game.Strip()
	}
	game.Standardise()
	text, err = game.AppendText(dst)
	return text, game.Mended, err
}

// A transcript writes a main line while the parser reads it, so that no move is
// replayed twice. The parser stops at anything that would have to be reordered.
type transcript struct {
	writer
	bare      bool
	moved     bool
	commented bool // since the last move
}

func (t *transcript) reset() {
	if t != nil {
		*t = transcript{writer: writer{text: t.text[:0]}, bare: t.bare}
	}
}

func (t *transcript) comment(text []byte) {
	if !t.bare {
		writeComment(&t.writer, text)
		t.commented = true
	}
}

// glyph reports false for one that does not follow its move directly.
func (t *transcript) glyph(nag NAG) bool {
	if !t.bare {
		t.nag(nag)
	}
	return t.bare || t.moved && !t.commented
}

// play writes a move and makes it. word is how the file spelt it, or nil.
func (t *transcript) play(pos *chess.Position, m chess.Move, word []byte) {
	const longest = len(" 1234567890... Qa1xb2#")
	text := slices.Grow(t.text, longest)
	gap := len(text)
	if t.column > 0 {
		text = append(text, ' ')
	}
	if pos.Turn() == chess.White || t.commented || !t.moved {
		text = append(appendNumber(text, pos), ' ')
	}
	if namesNoOrigin(word) && !m.IsCastling() && m.Promotion() == chess.NoPieceType {
		text = appendShortSAN(text, pos, m)
		pos.Make(m)
		if pos.InCheck() {
			text = append(text, "+#"[one(!pos.HasMoves())])
		}
	} else {
		text = pos.AppendSAN(text, m)
		makeOrPass(pos, m)
	}
	size := len(text) - gap
	if t.column > 0 && t.column+size > lineWidth {
		text[gap], t.column = '\n', -1
	}
	t.text, t.column, t.moved, t.commented = text, t.column+size, true, false
}

// namesNoOrigin reports whether a word has the shape of e4, exd5, Nf3 or Nxf3.
// If such a word was understood, no rival piece needs telling apart.
func namesNoOrigin(word []byte) bool { return len(word) >= 2 && len(word)-one(word[1] == 'x') <= 3 }

// appendShortSAN appends such a move without its check. Which piece moves and
// whether it captures cannot be predicted, so neither takes a branch.
func appendShortSAN(dst []byte, pos *chess.Position, m chess.Move) []byte {
	at, from, to := len(dst), m.From(), m.To()
	kind, captures := pos.PieceAt(from).Type(), one(m.IsCapture())
	pawn := one(kind == chess.Pawn)
	dst = dst[:at+4]
	dst[at] = " aNBRQK "[kind&7] + byte(pawn*from.File())
	at += 1 - pawn | captures
	dst[at] = 'x'
	at += captures
	dst[at], dst[at+1] = 'a'+byte(to.File()), '1'+byte(to.Rank())
	return dst[:at+2]
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
