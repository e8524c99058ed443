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
	line     Line
	pos      chess.Position
	before   chess.Position // the position before lastMove; both are kept only if forks
	lastMove chess.Move
	forks    bool // the game has variations
	plies    int
	depth    int

	// What stood before the first move, and belongs to it.
	early     []NAG
	waiting   []Line
	waitingAt int // the place of the last such variation, or 0

	afterVariation bool // one has closed since the last move
}

func (b *branch) last() *Move { return &b.line.Moves[len(b.line.Moves)-1] }

// comments returns where the next comment is kept. One that begins with a
// command, such as a clock, speaks of the move wherever it stands.
func (b *branch) comments(isCommand bool) *[]string {
	switch {
	case len(b.line.Moves) == 0:
		return &b.line.Comments
	case b.afterVariation && !isCommand:
		return &b.last().Variations[len(b.last().Variations)-1].After
	}
	return &b.last().Comments
}

var moveStarts, moveEnds = byteSet("abcdefghKQRBNO"), byteSet("12345678O")

// moves reads a line to its closing bracket, or to the end of the game.
func (p *parser) moves(b *branch) error {
	opened := p.at - 1
	for p.plainMoves(b); p.at < len(p.text) && !p.stopped; p.plainMoves(b) {
		if p.text[p.at] == ')' && b.depth > 0 {
			p.at++
			return nil
		}
		if err := p.token(b); err != nil {
			return err
		}
	}
	if b.depth > 0 {
		return p.errorf(opened, "%w", errUnclosedVariation)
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
	for i+8 <= len(text) && !p.stopped {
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
			i += digits + 1
			if byte(bytes8>>(8*digits+8)) == ' ' {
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
		p.play(b, m, text[i:i+size])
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

// play makes a move. word is its spelling, if that is known to be English.
func (p *parser) play(b *branch, m chess.Move, word []byte) {
	if b.forks {
		b.before, b.lastMove = b.pos, m
	}
	b.plies++
	if p.transcript != nil {
		p.transcript.play(&b.pos, m, word)
		return
	}
	makeOrPass(&b.pos, m)
	switch {
	case p.keep:
		b.line.Moves = append(b.line.Moves, Move{Move: m, NAGs: b.early, Variations: b.waiting})
		b.early, b.waiting, b.afterVariation = nil, nil, false
	case p.record != nil:
		*p.record = append(*p.record, m)
	case p.target != nil:
		p.seek(&b.pos)
	}
}

// token reads any one thing that can stand among the moves.
func (p *parser) token(b *branch) error {
	rest := p.text[p.at:]
	switch rest[0] {
	case '{', ';':
		text, err := p.comment()
		p.keepComment(b.comments(hasPrefix(text, "[%")), text)
		return err
	case '(':
		return p.variation(b)
	case '}', ')', ']':
		p.skipStray()
		return nil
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
		p.at += size
		if b.depth == 0 && p.game.Result == chess.NoResult {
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
	p.at += size
	switch {
	case p.transcript != nil:
		p.stopped = !p.transcript.glyph(nag)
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
	p.play(b, m, nil)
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
