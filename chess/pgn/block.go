package pgn

import (
	"bytes"
	"errors"
	"io"
	"iter"

	"github.com/petak/petak/internal/lib/textfile"
)

// blockSize is about a millisecond of work, beside which passing a block to
// another goroutine costs nothing.
const blockSize = 128 << 10

// Block is a run of whole games from a large file.
type Block struct {
	text []byte
	line int

	// A text that cannot be cut at a glance is split in full, into these.
	entries []Entry
	err     error
}

// Blocks is [Scan] for many cores. It cuts r into blocks of about 128 KiB at
// almost no cost, and leaves even the finding of each game to whoever calls
// [Block.Scan]. Unlike Scan, it waits for a whole block of input.
//
// The blocks in order yield what Scan would. Since Scan ends at its first
// error, a caller who meets one should ignore the later blocks.
func Blocks(r io.Reader) iter.Seq[Block] {
	return func(yield func(Block) bool) {
		if text, err := openText(r); err != nil {
			yield(Block{err: err})
		} else {
			cutBlocks(text, blockSize, yield)
		}
	}
}

// Scan yields the block's games, with their lines in the whole file. It may be
// called from any goroutine. An Entry that is kept may keep the whole block in memory.
func (b Block) Scan() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for entry, err := range b.splitter().entries {
			if !errors.Is(err, ErrNoGame) && !yield(entry, err) { // the next block has one
				return
			}
		}
		for _, entry := range b.entries {
			if !yield(entry, nil) {
				return
			}
		}
		if b.err != nil {
			yield(Entry{}, b.err)
		}
	}
}

// splitter works on the block's own bytes where it can, since taking them line
// by line is a third of the time that checking a game takes.
func (b Block) splitter() *splitter {
	if lines, ok := textfile.Tidy(b.text); ok {
		return &splitter{buffer: buffer{text: lines, line: b.line}}
	}
	return newSplitter(bytes.NewReader(b.text), b.line)
}

func cutBlocks(r io.Reader, size int, yield func(Block) bool) {
	var (
		text []byte
		err  error
	)
	for line := 1; ; {
		held := len(text)
		text = append(make([]byte, 0, held+size), text...)
		for len(text) < cap(text) && err == nil {
			var n int
			n, err = r.Read(text[len(text):cap(text)])
			text = text[:len(text)+n]
		}
		cut := lastCut(text)
		if cut > 0 {
			if !yield(Block{text: text[:cut], line: line}) {
				return
			}
			text, line = text[cut:], line+countLines(text[:cut])
		}
		if err != nil {
			r = failing{err}
		}
		if err != nil || len(text) > 4*size {
			bundle(newSplitter(io.MultiReader(bytes.NewReader(text), r), line).entries, size, yield)
			return
		}
	}
}

// failing stands for a reader that has given its last error, which may be io.EOF.
type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

// lastCut returns the last place at which a game surely begins, whatever came
// before the text; or 0. That is a tag at the start of a line, outside any
// comment, after a line of moves that ends as a result does.
func lastCut(text []byte) int {
	// A file in which few places will do is not worth searching to its start.
	const tries = 100
	for end, try := len(text), 0; try < tries; try++ {
		if end = bytes.LastIndex(text[:end], []byte("\n[Event \"")); end < 0 {
			break
		}
		before := bytes.TrimRight(text[:end], " \r\n")
		last := before[1+bytes.LastIndexAny(before, "\r\n"):]
		if endsMoves(last) && !opensComment(before) {
			return end + 1
		}
	}
	return 0
}

// endsMoves reports whether a line ends in a result that no tag, escape or
// comment on that line can be hiding.
func endsMoves(line []byte) bool {
	word := line[1+bytes.LastIndexByte(line, ' '):]
	if _, size := cutResult(word); size == 0 || size < len(word) {
		return false
	}
	return line[0]-'!' <= '~'-'!' && line[0] != '%' && !bytes.ContainsAny(line, `;"`) &&
		bytes.LastIndexByte(line, '[') <= bytes.LastIndexByte(line, ']')
}

// opensComment reports whether the last brace of a text is an opening one.
func opensComment(text []byte) bool {
	if bytes.IndexByte(text, '{') < 0 { // searching forwards is far faster
		return false
	}
	return text[bytes.LastIndexAny(text, "{}")] == '{'
}

func countLines(text []byte) int {
	count := bytes.Count(text, []byte("\n"))
	if returns := bytes.Count(text, []byte("\r")); returns > 0 {
		count += returns - bytes.Count(text, []byte("\r\n"))
	}
	return count
}

// bundle groups games that are already split into blocks of about the given size.
func bundle(entries iter.Seq2[Entry, error], size int, yield func(Block) bool) {
	const overhead = 64 // bytes that an Entry holds beside its text
	var block Block
	held := 0
	for entry, err := range entries {
		if block.err = err; err != nil {
			break
		}
		block.entries = append(block.entries, entry)
		if held += entry.Len() + overhead; held >= size {
			if !yield(block) {
				return
			}
			block, held = Block{}, 0
		}
	}
	if held > 0 || block.err != nil {
		yield(block)
	}
}
