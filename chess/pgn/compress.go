package pgn

import (
	"bufio"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// maxWindow is the largest Zstandard window, as in the zstd program by default.
const maxWindow = 128 << 20

// packings are known by their first bytes, so a pipe or a misnamed file works
// too. Those that cannot be opened are here to be named in the error.
var packings = []struct {
	name, magic string
	open        func(io.Reader) (io.Reader, error)
}{
	{"gzip", "\x1f\x8b", func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) }},
	{"zstd", "\x28\xb5\x2f\xfd", openZstd},
	{"zstd", "\x50\x2a\x4d\x18", openZstd}, // pzstd puts a skippable frame first
	{"bzip2", "BZh", func(r io.Reader) (io.Reader, error) { return bzip2.NewReader(r), nil }},
	{"zip", "PK\x03\x04", nil},
	{"7z", "7z\xbc\xaf", nil},
	{"RAR", "Rar!\x1a", nil},
	{"xz", "\xfd7zXZ", nil},
}

// openZstd decodes on the caller's goroutine, so there is nothing to close.
func openZstd(r io.Reader) (io.Reader, error) {
	return zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
}

// unpack returns the bytes of r, decompressed if they were compressed.
func unpack(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	if _, err := buffered.Peek(1); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	for _, packing := range packings {
		if !begins(buffered, packing.magic) {
			continue
		}
		if packing.open == nil {
			return nil, fmt.Errorf("this file is packed by %s; unpack it first", packing.name)
		}
		text, err := packing.open(buffered)
		if err != nil {
			return nil, damaged(packing.name, err)
		}
		return unpacked{text, packing.name}, nil
	}
	return buffered, nil
}

// begins looks a byte at a time, so that it never waits on a pipe for more than it needs.
func begins(r *bufio.Reader, magic string) bool {
	for n := 1; n <= len(magic); n++ {
		if head, _ := r.Peek(n); string(head) != magic[:n] {
			return false
		}
	}
	return true
}

// unpacked names the compression in its errors.
type unpacked struct {
	io.Reader
	packing string
}

func (u unpacked) Read(p []byte) (int, error) {
	n, err := u.Reader.Read(p)
	if err != nil && err != io.EOF { //nolint:errorlint // a Reader's end is never wrapped
		err = damaged(u.packing, err)
	}
	return n, err
}

func damaged(packing string, err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the %s data is cut short", packing)
	}
	return fmt.Errorf("cannot unpack the %s data: %w", packing, err)
}
