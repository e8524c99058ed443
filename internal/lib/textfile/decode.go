// Package textfile reads text as people save it, for every format in Petak:
// UTF-8 or UTF-16 with or without a byte-order mark, Windows-1252 (and so
// Latin-1), and lines that end in LF, CRLF or CR.
//
// It never reads further than the caller needs, so that two programs can
// converse line by line over a pipe.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var (
	utf8Mark     = []byte{0xEF, 0xBB, 0xBF}
	errNotText   = errors.New("this is not a text file: it holds a zero byte")
	littleEndian = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	bigEndian    = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
)

// Decode returns the text of r without its byte-order mark, and in UTF-8 if it
// was in UTF-16. Line ends and other bytes pass unchanged: a stream cannot know
// that it is Latin-1 before it ends, so give each piece that is kept to [UTF8].
func Decode(r io.Reader) io.Reader { return &decoder{source: r} }

// decoder puts off looking at the source until the first read.
type decoder struct {
	source io.Reader
	text   io.Reader
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.text == nil {
		d.text = recognise(d.source)
	}
	return d.text.Read(p)
}

// recognise tells the encoding by the first bytes. Every format here begins
// with an ASCII character, so unmarked UTF-16 shows as a zero beside it.
func recognise(r io.Reader) io.Reader {
	head := make([]byte, 3)
	n, err := io.ReadFull(r, head[:2])
	if err == nil && bytes.HasPrefix(utf8Mark, head[:2]) {
		var more int
		more, err = io.ReadFull(r, head[2:])
		n += more
	}
	if err != nil {
		r = ended{err}
	}
	whole := io.MultiReader(bytes.NewReader(head[:n]), r)
	switch a, b := head[0], head[1]; {
	case n < 2:
		return whole
	case bytes.Equal(head, utf8Mark):
		return r
	case a == 0xFF && b == 0xFE, a != 0 && b == 0:
		return littleEndian.NewDecoder().Reader(whole)
	case a == 0xFE && b == 0xFF, a == 0 && b != 0:
		return bigEndian.NewDecoder().Reader(whole)
	}
	return whole
}

// ended stands for a source that has already given its last error.
type ended struct{ err error }

func (e ended) Read([]byte) (int, error) {
	if errors.Is(e.err, io.ErrUnexpectedEOF) {
		return 0, io.EOF
	}
	return 0, e.err
}

// UTF8 returns text itself if it is valid UTF-8, and otherwise a copy decoded
// from Windows-1252.
func UTF8(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	decoded := make([]byte, 0, len(text)+len(text)/8)
	for _, b := range text {
		decoded = utf8.AppendRune(decoded, charmap.Windows1252.DecodeByte(b))
	}
	return decoded
}

// ReadAll returns a whole document in UTF-8 with LF line ends. Its lines may be
// of any length, as minified JSON needs, but it is refused with [ErrLimit] when
// it has more than limit bytes.
func ReadAll(r io.Reader, limit int) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(Decode(r), int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(text) > limit {
		return nil, Errorf(0, "the file is %w of %s", ErrLimit, Size(limit))
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	if before, _, found := bytes.Cut(text, []byte{0}); found {
		return nil, &Error{Line: 1 + bytes.Count(before, []byte("\n")), Err: errNotText}
	}
	return UTF8(bytes.TrimSuffix(text, dosEnd)), nil
}
