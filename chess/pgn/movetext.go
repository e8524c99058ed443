package pgn

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"strconv"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/textfile"
)

// A branch is a line that is being read.
type branch struct {
	line   Line
	pos    chess.Position
	before chess.Position // the position before the last move, kept only if forks
	forks  bool           // the game has variations
	plies  int
	depth  int
	early  []NAG // glyphs that stood before the first move, and belong to it
}

func (b *branch) last() *Move { return &b.line.Moves[len(b.line.Moves)-1] }

var moveStarts, moveEnds = byteSet("abcdefghKQRBNO"), byteSet("12345678O")

// moves reads a line to its closing bracket, or to the end of the game.
func (p *parser) moves(b *branch) error {
	opened := p.at - 1
	for p.plainMoves(b); p.at < len(p.text); p.plainMoves(b) {
		if p.text[p.at] != ')' {
			if err := p.token(b); err != nil {
				return err
			}
			continue
		}
		if b.depth == 0 {
			return p.errorf(p.at, "this ) closes no variation")
		}
		p.at++
		return nil
	}
	if b.depth > 0 {
		return p.errorf(opened, "this variation is not closed by )")
	}
	return nil
}

// plainMoves is the hot loop. It takes spaces, move numbers and well-written
// moves, and stops at anything else, which is left to token. It is only a
// shortcut: token reads these too, and the tests hold the two together.
//
// Words differ in length, so a loop over their bytes would mispredict its end
// once in every move. This finds the end of a word in eight bytes at once.
func (p *parser) plainMoves(b *branch) {
	if p.language != 0 {
		return
	}
	text, i := p.text, p.at
	for i+8 <= len(text) {
		bytes8 := binary.LittleEndian.Uint64(text[i:])
		first := byte(bytes8)
		if first <= ' ' {
			i++
			continue
		}
		if first-'1' < 9 {
			digits := before(below(bytes8^everyByte*'0', 10) ^ everyByte*0x80)
			if byte(bytes8>>(8*digits)) != '.' {
				break
			}
			if i += digits + 1; byte(bytes8>>(8*digits+8)) == ' ' {
				i++
			}
			continue
		}
		// The word must end in a rank, castling or a check, and so have no glyph joined to it.
		size := before(below(bytes8, '-'))
		if !moveStarts[first] || size > 6 || !moveEnds[text[i+size-1]] {
			break
		}
		end := i + size
		if text[end] == '+' {
			end++
		}
		if text[end] > ' ' {
			break
		}
		m, err := b.pos.ParseMoveBytes(text[i : i+size])
		if err != nil {
			break
		}
		p.play(b, m)
		i = end + 1
	}
	p.at = i
}

const everyByte = 0x0101010101010101

// below sets the top bit of each byte that is less than limit, which is at most 128.
func below(bytes8, limit uint64) uint64 {
	const tops = everyByte * 0x80
	return ^((bytes8 | tops) - everyByte*limit | bytes8) & tops
}

// before returns the number of bytes before the first that is marked.
func before(marks uint64) int { return bits.TrailingZeros64(marks) / 8 }

func (p *parser) play(b *branch, m chess.Move) {
	if b.forks {
		b.before = b.pos
	}
	if m == chess.NoMove {
		b.pos.MakeNull()
	} else {
		b.pos.Make(m)
	}
	b.plies++
	if p.keep {
		b.line.Moves = append(b.line.Moves, Move{Move: m, NAGs: b.early})
		b.early = nil
	}
}

// token reads any one thing that can stand among the moves.
func (p *parser) token(b *branch) error {
	rest := p.text[p.at:]
	switch rest[0] {
	case '{', ';':
		if p.keep && b.plies > 0 {
			return p.comment(&b.last().Comments)
		}
		return p.comment(&b.line.Comments)
	case '(':
		return p.variation(b)
	case '$':
		return p.numberedGlyph(b)
	case '!', '?':
		size := len(rest) - len(bytes.TrimLeft(rest, "!?"))
		nag, _ := nagOf(rest[:min(size, 2)])
		p.addGlyph(b, nag, size)
		return nil
	case '.', ',':
		p.at++
		return nil
	}
	if p.skipNoise() {
		return nil
	}
	if result, size := cutResult(rest); size > 0 {
		if p.at += size; b.depth == 0 && p.game.Result == chess.NoResult {
			p.game.Result = result
		}
		return nil
	}
	if _, dots, size := cutNumber(rest); dots > 0 || size > 0 && rest[0] != '0' {
		p.at += size
		return nil
	}
	return p.word(b)
}

func (p *parser) variation(b *branch) error {
	switch {
	case b.plies == 0:
		return p.errorf(p.at, "a variation must follow the move that it replaces")
	case b.depth == MaxDepth:
		return p.errorf(p.at, "%w", errTooDeep)
	}
	p.at++
	sub := branch{pos: b.before, forks: true, depth: b.depth + 1}
	if err := p.moves(&sub); err != nil {
		return err
	}
	if p.keep && (sub.plies > 0 || len(sub.line.Comments) > 0) {
		b.last().Variations = append(b.last().Variations, sub.line)
	}
	return nil
}

func (p *parser) numberedGlyph(b *branch) error {
	digits, _, _ := cutNumber(p.text[p.at+1:])
	nag, err := strconv.ParseUint(string(digits), 10, 8)
	if err != nil {
		return p.errorf(p.at, "%s is not a glyph from $0 to $255", textfile.Quote("$"+string(digits)))
	}
	p.addGlyph(b, NAG(nag), 1+len(digits))
	return nil
}

func (p *parser) addGlyph(b *branch, nag NAG, size int) {
	switch p.at += size; {
	case !p.keep:
	case b.plies == 0:
		b.early = append(b.early, nag)
	default:
		b.last().NAGs = append(b.last().NAGs, nag)
	}
}

// word reads a move in any spelling, or a symbol.
func (p *parser) word(b *branch) error {
	rest := p.text[p.at:]
	word := rest[:max(wordSize(rest), 1)]
	if nag, ok := nagOf(word); ok {
		p.addGlyph(b, nag, len(word))
		return nil
	}
	if size := remarkSize(rest); size > 0 {
		p.at += size
		return nil
	}
	if p.forfeit && string(word) == "0-0" && len(bytes.TrimSpace(rest)) == len(word) {
		p.at += len(word) // the result, which only its tag tells from castling
		return nil
	}
	m, size, err := p.cutMove(&b.pos, rest, len(word))
	if err != nil {
		return p.errorf(p.at, "%w", atMove(&b.pos, err))
	}
	p.play(b, m)
	p.at += size
	return nil
}

// remarkSize returns the size of a word that only repeats what the move before it did.
func remarkSize(text []byte) int {
	for _, remark := range [...]string{"e.p", "ep", "++", "+", "#", "‡", "†", "…", "ch", "mate", "checkmate"} {
		if hasPrefix(text, remark) && wordSize(text[len(remark):]) == 0 {
			return len(remark)
		}
	}
	return 0
}

// cutMove reads the move that begins text, whose first word has the given size.
// The move may run on past the word, as "e8(Q)" does, or end within it, as in
// "Nf3+-" and "Qh4#0-1".
func (p *parser) cutMove(pos *chess.Position, text []byte, word int) (m chess.Move, size int, err error) {
	switch string(text[:word]) {
	case "--", "Z0", "0000", "@@@@", "null", "pass":
		if pos.InCheck() {
			return 0, 0, &chess.MoveError{Text: string(text[:word]), Err: chess.ErrIllegal, Reason: "a side in check cannot pass"}
		}
		return chess.NoMove, word, nil
	}
	const longestMove = len("♘b1xc3++")
	for size := len("e4"); size < word && size <= longestMove; size++ {
		_, isGlyph := nagOf(text[size:word])
		if _, result := cutResult(text[size:]); isGlyph || result > 0 || hasPrefix(text[size:], "e.p") {
			if m, err := p.parseMove(pos, text[:size]); err == nil {
				return m, size, nil
			}
		}
	}
	if after := text[word:]; len(after) >= 3 && after[0] == '(' && isLetter(after[1]) && after[2] == ')' {
		if m, err := p.parseMove(pos, append(text[:word:word], after[1])); err == nil {
			return m, word + 3, nil
		}
	}
	m, err = p.parseMove(pos, text[:word])
	return m, word, err
}
