package uci

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// MaxLine is the length in bytes of the longest line that either end reads,
// several times what the longest possible game needs. A longer one is skipped.
const MaxLine = 1 << 20

// lineReader reads in the background, so that waiting for a line can be given up.
type lineReader struct {
	lines chan string // closed at the end of input
	err   error       // other than io.EOF; set before lines is closed
}

// readLines reads r until it ends or, at the latest one line later, until done
// is closed. Unlike a file's reader it never looks ahead, and outlives a long line.
func readLines(r io.Reader, done <-chan struct{}) *lineReader {
	lr := &lineReader{lines: make(chan string, 64)}
	go func() {
		defer close(lr.lines)
		for buffered := bufio.NewReader(r); ; {
			line, err := readLine(buffered)
			select {
			case lr.lines <- strings.TrimPrefix(line, "\uFEFF"):
			case <-done:
				return
			}
			if err != nil {
				if !errors.Is(err, io.EOF) {
					lr.err = err
				}
				return
			}
		}
	}()
	return lr
}

func readLine(r *bufio.Reader) (string, error) {
	var line []byte
	for {
		piece, err := r.ReadSlice('\n')
		if len(line) <= MaxLine {
			line = append(line, piece...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if len(line) > MaxLine {
			line = nil
		}
		return string(line), err
	}
}
