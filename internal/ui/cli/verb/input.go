package verb

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"os"

	"github.com/petak/petak/internal/lib/textfile"
)

// Stdin is the file name that stands for standard input.
const Stdin = "-"

var (
	errDirectory = errors.New("this is a directory; name the files in it")
	errEmpty     = errors.New("there is nothing in this file")
)

// Item is one piece of input that gets one answer.
type Item[T any] struct {
	Value T
	Err   error  // why it could not be read; no worker sees such an item
	File  string // set by [Read]
	Line  int    // where it starts
	Index int    // its place among all the items from 0, set by [Each] and [Fold]
	Size  int    // bytes held, if that may be more than a few thousand
}

// Read returns the items that split finds in each file in turn, or in standard
// input when no file is named. A file that cannot be opened, or that holds no
// item, yields one bad item; empty standard input yields none.
func Read[T any](e *Env, files []string, split func(file string, r io.Reader) iter.Seq[Item[T]]) iter.Seq[Item[T]] {
	if len(files) == 0 {
		files = []string{Stdin}
	}
	return func(yield func(Item[T]) bool) {
		e.progress.expectFiles(files)
		for _, file := range files {
			if !readOne(e, file, split, yield) {
				return
			}
		}
	}
}

func readOne[T any](e *Env, file string, split func(string, io.Reader) iter.Seq[Item[T]], yield func(Item[T]) bool) bool {
	r, err := e.Open(file)
	if err != nil {
		return yield(Item[T]{File: file, Err: err})
	}
	defer r.Close()
	empty := true
	for item := range split(file, r) {
		item.File, empty = file, false
		if !yield(item) {
			return false
		}
	}
	if empty && file != Stdin {
		return yield(Item[T]{File: file, Err: errEmpty})
	}
	return true
}

// Lines returns an item for each line that is not blank, without the spaces
// around it.
func (e *Env) Lines(files []string) iter.Seq[Item[string]] { return Read(e, files, SplitLines) }

// SplitLines is the way that [Env.Lines] splits a file.
func SplitLines(_ string, r io.Reader) iter.Seq[Item[string]] {
	return func(yield func(Item[string]) bool) {
		lines := textfile.NewReader(r)
		for lines.Next() {
			text := bytes.TrimSpace(lines.Bytes())
			if len(text) > 0 && !yield(Item[string]{Value: string(text), Line: lines.Line(), Size: len(text)}) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield(Item[string]{Err: err})
		}
	}
}

// Whole returns an item for each file.
func Whole[T any](e *Env, files []string, read func(file string, r io.Reader) (T, error)) iter.Seq[Item[T]] {
	// A parsed file can be far larger than its text, so few may wait at once.
	const size = 1 << 30
	return Read(e, files, func(file string, r io.Reader) iter.Seq[Item[T]] {
		return func(yield func(Item[T]) bool) {
			value, err := read(file, r)
			yield(Item[T]{Value: value, Err: err, Size: size})
		}
	})
}

// One returns a single item that came from a flag; source names it in errors.
func One[T any](source string, value T) iter.Seq[Item[T]] {
	return func(yield func(Item[T]) bool) { yield(Item[T]{Value: value, File: source}) }
}

// Count returns n items whose values are the seeds from --seed upwards.
func Count(e *Env, n int) iter.Seq[Item[uint64]] {
	return func(yield func(Item[uint64]) bool) {
		e.progress.expectItems(n)
		for k := range n {
			if !yield(Item[uint64]{Value: e.Seed + uint64(k)}) {
				return
			}
		}
	}
}

// ReadFile reads one file that is not an item, such as a layout or a map. Its
// error names the file and the line.
func ReadFile[T any](e *Env, file string, read func(io.Reader) (T, error)) (value T, err error) {
	r, err := e.Open(file)
	if err != nil {
		return value, err
	}
	defer r.Close()
	value, err = read(r)
	return value, At(file, 0, err)
}

// Open opens a text file, or standard input, in the encoding of --encoding.
func (e *Env) Open(file string) (io.ReadCloser, error) {
	r, err := e.OpenBinary(file)
	if err != nil || e.encoding == nil {
		return r, err
	}
	return decodedInput{textfile.Named(r, e.encoding), r}, nil
}

type decodedInput struct {
	io.Reader
	io.Closer
}

// Unwrap is for [textfile.Unpack].
func (d decodedInput) Unwrap() io.Reader { return d.Reader }

// OpenBinary opens a file, or standard input. While a read waits, answers are
// written as soon as they are ready.
func (e *Env) OpenBinary(file string) (io.ReadCloser, error) {
	if file == Stdin {
		if IsTerminal(e.cmd.InOrStdin()) {
			e.progress.cancel()
			e.Notef("Reading what you type; Ctrl-D ends it. --help has an example.")
		}
		return &input{io.NopCloser(e.cmd.InOrStdin()), e}, nil
	}
	f, err := os.Open(file)
	if err != nil {
		return nil, At(file, 0, err)
	}
	if info, err := f.Stat(); err == nil && info.IsDir() {
		f.Close()
		return nil, At(file, 0, errDirectory)
	}
	return &input{f, e}, nil
}

type input struct {
	io.ReadCloser
	env *Env
}

func (in *input) Read(p []byte) (int, error) {
	in.env.out.setWaiting(true)
	defer in.env.out.setWaiting(false)
	n, err := in.ReadCloser.Read(p)
	in.env.progress.bytes.Add(int64(n))
	return n, err
}
