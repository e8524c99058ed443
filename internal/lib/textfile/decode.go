// Package textfile reads text as people save it, for every format in Petak:
// UTF-8 or UTF-16 with or without a byte-order mark, Windows-1252 (and so
// Latin-1), and lines that end in LF, CRLF or CR.
//
// It never reads further than the caller needs, so that two programs can
// converse line by line over a pipe.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	utf8Mark   = []byte("\uFEFF")
	errNotText = errors.New("this is not a text file: it holds a zero byte")
)

// Decode returns the text of r without its byte-order mark, and in UTF-8 if it
// was in UTF-16. Line ends and other bytes pass unchanged: a stream cannot know
// that it is Latin-1 before it ends, so give each piece that is kept to [UTF8].
func Decode(r io.Reader) io.Reader { return &decoder{source: r} }

// decoder puts off looking at the source until the first read.
type decoder struct{ source, text io.Reader }

func (d *decoder) Read(p []byte) (int, error) {
	if d.text == nil {
		d.text = decoded(bufio.NewReader(d.source))
	}
	return d.text.Read(p)
}

func decoded(r *bufio.Reader) io.Reader {
	switch head, _ := r.Peek(2); {
	case len(head) < 2:
		return r
	case head[0] >= utf8.RuneSelf: // not always: BOMOverride waits for a third byte, which "u\n" lacks
		return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	case (head[0] == 0) != (head[1] == 0): // every format begins in ASCII, so this is UTF-16 with no mark
		return unicode.UTF16(unicode.Endianness(head[0] != 0), unicode.IgnoreBOM).NewDecoder().Reader(r)
	}
	return r
}

// Named returns the text of r, which a person has said to be in an encoding, in
// UTF-8. A byte-order mark overrules them.
func Named(r io.Reader, e encoding.Encoding) io.Reader {
	return &named{transform.NewReader(r, unicode.BOMOverride(e.NewDecoder())), r, e}
}

type named struct {
	io.Reader
	source   io.Reader
	encoding encoding.Encoding
}

// Unpack applies unpack, such as a decompressor, to the bytes of r. If r came
// from [Named] and is unread, that happens before they are decoded.
func Unpack(r io.Reader, unpack func(io.Reader) (io.Reader, error)) (io.Reader, error) {
	if closer, ok := r.(interface{ Unwrap() io.Reader }); ok {
		r = closer.Unwrap()
	}
	n, ok := r.(*named)
	if !ok {
		return unpack(r)
	}
	unpacked, err := unpack(n.source)
	return Named(unpacked, n.encoding), err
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
