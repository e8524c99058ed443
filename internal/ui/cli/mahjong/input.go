package mahjong

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/layoutfile"
)

// layoutFlag is the value of --layout.
type layoutFlag string

func (f *layoutFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar((*string)(f), "layout", "turtle",
		"`NAME|FILE`: "+builtinNames()+", or another program's layout file (FILE#NAME if it holds several)")
	// This fails only for a flag that is missing or already has its completion.
	_ = cmd.RegisterFlagCompletionFunc("layout", cobra.FixedCompletions(mahjong.LayoutNames(), cobra.ShellCompDirectiveDefault))
}

func builtinNames() string { return strings.Join(mahjong.LayoutNames(), ", ") }

// load returns the layout that the flag names.
func (f layoutFlag) load(env *verb.Env) (*mahjong.Layout, error) {
	if layout, ok := mahjong.LayoutNamed(string(f)); ok {
		return layout, nil
	}
	path, choice := splitChoice(string(f))
	file, err := readLayoutFile(env, path)
	if err != nil {
		return nil, err
	}
	layout, err := file.Choose(choice)
	if err != nil && choice == "" && len(file.Names()) > 1 {
		err = fmt.Errorf("%w; choose one with --layout '%s#%s'", err, path, file.Names()[0])
	}
	return layout, verb.At(path, 0, err)
}

// splitChoice parts FILE#NAME, unless the whole is the name of a file.
func splitChoice(arg string) (path, choice string) {
	for end := len(arg); end > 0; end = strings.LastIndexByte(arg[:end], '#') {
		if _, err := os.Stat(arg[:end]); err == nil || arg[:end] == verb.Stdin {
			return arg[:end], strings.TrimPrefix(arg[end:], "#")
		}
	}
	return arg, ""
}

func readLayoutFile(env *verb.Env, path string) (*layoutfile.File, error) {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if path == verb.Stdin {
		name = "layout"
	}
	file, err := verb.ReadFile(env, path, func(r io.Reader) (*layoutfile.File, error) { return layoutfile.Read(r, name) })
	return file, explainMissing(path, err)
}

// explainMissing allows that a layout file which is not there was meant as a name.
func explainMissing(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return verb.At(path, 0, fmt.Errorf("there is no such file, nor such a built-in layout (%s)", builtinNames()))
	}
	return err
}

// positions returns an item for each position in the files.
func (f layoutFlag) positions(env *verb.Env, files []string) (iter.Seq[verb.Item[source]], error) {
	layout, err := f.load(env)
	if err != nil {
		return nil, err
	}
	return verb.Read(env, files, func(file string, r io.Reader) iter.Seq[verb.Item[source]] {
		return func(yield func(verb.Item[source]) bool) { splitPositions(file, r, layout, yield) }
	}), nil
}

// A source is a position as it was read. A line is parsed only when a worker
// asks, so that parsing is spread over the cores too.
type source struct {
	line   string
	layout *mahjong.Layout
	matrix mahjong.Position
}

// position returns the position, valid and the caller's own.
func (s source) position() (mahjong.Position, error) {
	if s.matrix.Layout != nil {
		return s.matrix, nil
	}
	return mahjong.ParsePosition(s.line, s.layout)
}

// maxTitleLines bounds the lines that are held back in case a matrix follows.
const maxTitleLines = 8

// splitPositions yields each line that is not blank or a comment, or the whole
// of a matrix file.
func splitPositions(file string, r io.Reader, layout *mahjong.Layout, yield func(verb.Item[source]) bool) {
	lines := textfile.NewReader(r)
	var held []verb.Item[source]
	release := func() bool {
		for _, item := range held {
			if !yield(item) {
				return false
			}
		}
		held = held[:0]
		return true
	}
	comments, positions := false, false
	for opening := true; lines.Next(); {
		text := strings.TrimSpace(lines.Text())
		if strings.Trim(text, ",;\t ") == "" || text[0] == '#' {
			comments = comments || strings.HasPrefix(text, "#")
			continue
		}
		positions = true
		if opening && mahjong.IsMatrixRow(text) {
			yield(readMatrix(lines))
			return
		}
		item := verb.Item[source]{Value: source{line: text, layout: layout}, Line: lines.Line(), Size: len(text)}
		held = append(held, item)
		// A program on a pipe waits for each answer, so only a file has a title.
		if opening = opening && file != verb.Stdin && len(held) <= maxTitleLines && !hasFaces(text); !opening && !release() {
			return
		}
	}
	switch {
	case !release():
	case lines.Err() != nil:
		yield(verb.Item[source]{Err: lines.Err()})
	case comments && !positions && file != verb.Stdin:
		yield(verb.Item[source]{Err: errors.New("there is no Mahjong position in this file: every line begins with #, as a comment does")})
	}
}

func hasFaces(line string) bool {
	for word := range strings.FieldsFuncSeq(line, func(c rune) bool { return strings.ContainsRune(" \t,;:\"", c) }) {
		if _, err := mahjong.ParseTile(word); err == nil {
			return true
		}
	}
	return false
}

// readMatrix reads a matrix file from the line that the reader is on.
func readMatrix(lines *textfile.Reader) verb.Item[source] {
	item := verb.Item[source]{Line: lines.Line()}
	text, err := restOf(lines)
	if item.Err = err; err == nil {
		item.Value.matrix, item.Err = mahjong.ReadMatrix(strings.NewReader(text))
	}
	if fault, ok := errors.AsType[*textfile.Error](item.Err); ok && err == nil {
		fault.Line += item.Line - 1
		if isLayout(text) {
			item.Err = errors.New("this is a layout, which has no faces; name it with --layout")
		}
	}
	return item
}

func isLayout(text string) bool {
	file, err := layoutfile.Read(strings.NewReader(text), "")
	if err == nil {
		_, err = file.Layout(0)
	}
	return err == nil
}

// restOf returns the text from the line that the reader is on.
func restOf(lines *textfile.Reader) (string, error) {
	var text strings.Builder
	for more := true; more; more = lines.Next() {
		if text.Len() > layoutfile.MaxBytes {
			return "", textfile.Errorf(lines.Line(), "the file is %w of %d MiB", textfile.ErrLimit, layoutfile.MaxBytes>>20)
		}
		text.Write(lines.Bytes())
		text.WriteByte('\n')
	}
	return text.String(), lines.Err()
}
