package pgn

import (
	"bytes"
	"io"

	"github.com/petak/petak/internal/lib/textfile"
)

// lostByte stands for a zero byte, which textfile would refuse along with the
// rest of the file. Zeros pad files that were later joined, and fill what a
// crash lost: between games they are white space, and they spoil only a game
// that holds them. This is ASCII's "cancel".
const lostByte = '\x18'

// binaryHead is how soon a zero byte shows a file not to be text at all.
// Pictures, programs and databases have one in their first few fields.
const binaryHead = 32

// openText returns the text of r, unpacked and decoded.
func openText(r io.Reader) (io.Reader, error) {
	unpacked, err := textfile.Unpack(r, unpack)
	if err != nil {
		return nil, err
	}
	return &zeroMarker{text: textfile.Decode(unpacked), head: binaryHead}, nil
}

// A zeroMarker turns each zero byte after the head of a text into lostByte.
type zeroMarker struct {
	text io.Reader
	head int // bytes of the head that are still to come
}

func (z *zeroMarker) Read(p []byte) (int, error) {
	n, err := z.text.Read(p)
	rest := p[min(z.head, n):n]
	z.head = max(z.head-n, 0)
	for i := bytes.IndexByte(rest, 0); i >= 0; i = bytes.IndexByte(rest, 0) {
		rest[i], rest = lostByte, rest[i+1:]
	}
	return n, err
}
