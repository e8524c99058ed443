package chess

import (
	"fmt"
	"strings"
	"unicode"
)

// maxEPD bounds a line of EPD, in bytes. The standard allows 4,096.
const maxEPD = 1 << 16

// EPD is a line of Extended Position Description: a position and what a test
// suite says about it.
type EPD struct {
	Setup      Setup
	Operations []Operation
}

// Operation is one remark in a line of EPD, such as `bm Nf3 e4` or `id "WAC 1"`.
type Operation struct {
	Opcode   string
	Operands []string // without their quotes
}

// ParseEPD reads the fields of a FEN, with or without the two counters, and the
// operations after them. The operations hmvc and fmvn set the counters. Only the
// position can be wrong, and then the error wraps [ErrInvalidFEN]: a missing
// semicolon or closing quote is taken to be at the end of the line.
func ParseEPD(line string) (EPD, error) {
	if len(line) > maxEPD {
		return EPD{}, fmt.Errorf("%w: the line is longer than the limit of %d bytes", ErrInvalidFEN, maxEPD)
	}
	end := endOfFEN(line)
	setup, err := ParseSetup(line[:end])
	if err != nil {
		return EPD{}, err
	}
	e := EPD{setup, parseOperations(line[end:])}
	e.readCounter("hmvc", &e.Setup.HalfmoveClock)
	e.readCounter("fmvn", &e.Setup.MoveNumber)
	return e, nil
}

func (e *EPD) readCounter(opcode string, counter *int) {
	if operands := e.Operands(opcode); len(operands) == 1 {
		if n, err := parseCounter(opcode, operands[0]); err == nil {
			*counter = n
		}
	}
}

// Operands returns those of the first operation with this opcode, or nil.
func (e EPD) Operands(opcode string) []string {
	for _, op := range e.Operations {
		if op.Opcode == opcode {
			return op.Operands
		}
	}
	return nil
}

// String returns the line: the first four fields of the FEN, then the operations.
func (e EPD) String() string {
	text := e.Setup.appendEPD(nil, false)
	for _, op := range e.Operations {
		text = appendWord(text, op.Opcode, !beginsWithLetter(op.Opcode)) // or it would read as a counter
		for _, operand := range op.Operands {
			text = appendWord(text, operand, takesString(op.Opcode))
		}
		text = append(text, ';')
	}
	return string(text)
}

// takesString reports whether the standard wants an opcode's operand in quotes:
// id, eco, nic, the comments c0 to c9 and the variation names v0 to v9.
func takesString(opcode string) bool {
	return opcode == "id" || opcode == "eco" || opcode == "nic" ||
		len(opcode) == 2 && (opcode[0] == 'c' || opcode[0] == 'v') && opcode[1]-'0' < 10
}

func appendWord(dst []byte, word string, quoted bool) []byte {
	dst = append(dst, ' ')
	if !quoted && word != "" && word[0] != '"' && !strings.ContainsFunc(word, endsWord) {
		return append(dst, word...)
	}
	dst = append(dst, '"')
	for _, c := range []byte(word) {
		switch c {
		case '"', '\\':
			dst = append(dst, '\\')
		case '\r', '\n':
			c = ' '
		}
		dst = append(dst, c)
	}
	return append(dst, '"')
}

func beginsWithLetter(word string) bool { return word != "" && lower(word[0])-'a' < 26 }

func endsWord(c rune) bool { return c == ';' || unicode.IsSpace(c) }

// endOfFEN returns where the operations begin: at a semicolon, or after four
// fields at the first that begins with a letter or a quote, or after six.
func endOfFEN(line string) int {
	rest := line
	for field := range 6 {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
		if rest == "" || rest[0] == ';' || field >= 4 && (beginsWithLetter(rest) || rest[0] == '"') {
			break
		}
		_, rest = cutWord(rest)
	}
	return len(line) - len(rest)
}

func parseOperations(text string) (operations []Operation) {
	open := false
	for {
		if text = strings.TrimLeftFunc(text, unicode.IsSpace); text == "" {
			return operations
		}
		var word string
		switch text[0] {
		case ';':
			text, open = text[1:], false
			continue
		case '"':
			word, text = cutQuoted(text[1:])
		default:
			word, text = cutWord(text)
		}
		if open {
			last := &operations[len(operations)-1]
			last.Operands = append(last.Operands, word)
		} else {
			operations, open = append(operations, Operation{Opcode: word}), true
		}
	}
}

func cutWord(text string) (word, rest string) {
	if end := strings.IndexFunc(text, endsWord); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

// cutQuoted reads up to the closing quote. A backslash escapes a quote or a backslash.
func cutQuoted(text string) (word, rest string) {
	var b strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			return b.String(), text[i+1:]
		}
		if text[i] == '\\' && i+1 < len(text) && (text[i+1] == '"' || text[i+1] == '\\') {
			i++
		}
		b.WriteByte(text[i])
	}
	return b.String(), ""
}
