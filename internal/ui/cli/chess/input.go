package chess

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/fentext"
	"github.com/petak/petak/internal/ui/cli/verb"
)

var errPGN = errors.New(`this is PGN, where positions in FEN or EPD are wanted; "petak chess pgn" reads games`)

// maxTitleLines bounds the lines above a file's first position that count as its title.
const maxTitleLines = 4

// positionFlags says where a verb's positions come from.
type positionFlags struct {
	fen      string
	chess960 bool
	start    int
	// orStart makes a verb that is given no input take the start position, and
	// not read standard input.
	orStart bool
}

func (f *positionFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.fen, "fen", "", "one position in `FEN`, or startpos, in place of a file")
	cmd.Flags().BoolVar(&f.chess960, "chess960", false, "castle as in Chess960, and read KQkq as the outermost rooks")
	verb.IntFlag(cmd, &f.start, "start", 0, 0, chess.Starts960-1, "the Chess960 start with this number, in place of a file")
}

// positions returns an item for each position in the files, or the one that the
// flags give. Its error is one of usage.
func (f *positionFlags) positions(env *verb.Env, files []string) (iter.Seq[verb.Item[chess.Position]], error) {
	fen, start := env.Given("fen"), env.Given("start")
	switch {
	case fen && start || (fen || start) && len(files) > 0:
		return nil, verb.Usagef("give files, --fen (in quotes) or --start, but only one of them")
	case start:
		p, err := chess.Start960(f.start)
		return verb.One("--start", p), err
	case fen:
		return f.single("--fen", f.fen), nil
	case f.orStart && len(files) == 0:
		return f.single("", chess.StartFEN), nil
	}
	return verb.Read(env, files, func(file string, r io.Reader) iter.Seq[verb.Item[chess.Position]] {
		return func(yield func(verb.Item[chess.Position]) bool) { f.split(env, file, r, yield) }
	}), nil
}

func (f *positionFlags) single(source, text string) iter.Seq[verb.Item[chess.Position]] {
	return func(yield func(verb.Item[chess.Position]) bool) {
		yield(f.parseItem(verb.Item[string]{Value: text, File: source}))
	}
}

// split yields each line that is not a remark. Lines without a board above the
// first position of a file are its title; a program on a pipe waits for each
// answer, so standard input has none. A file of games gets one error, and not one
// for every line.
func (f *positionFlags) split(env *verb.Env, file string, r io.Reader, yield func(verb.Item[chess.Position]) bool) {
	var held []verb.Item[string]
	release := func() bool {
		for _, line := range held {
			if !yield(f.parseItem(line)) {
				return false
			}
		}
		held = held[:0]
		return true
	}
	opening, first := file != verb.Stdin, true
	for line := range verb.SplitLines(file, r) {
		switch text := line.Value; {
		case line.Err != nil:
			opening = false
		case isRemark(text):
			continue
		case first && strings.HasPrefix(text, "[Event "):
			yield(verb.Item[chess.Position]{Line: line.Line, Err: errPGN})
			return
		case opening && fentext.HasBoard(text):
			for _, title := range held {
				env.Notef("%s:%d: skipped as a title", file, title.Line)
			}
			held, opening = held[:0], false
		}
		held, first = append(held, line), first && !fentext.HasBoard(line.Value)
		if opening = opening && len(held) <= maxTitleLines; !opening && !release() {
			return
		}
	}
	release()
}

func isRemark(line string) bool {
	return strings.ContainsRune("#;%", rune(line[0])) || strings.HasPrefix(line, "//")
}

func (f *positionFlags) parseItem(line verb.Item[string]) verb.Item[chess.Position] {
	item := verb.Item[chess.Position]{File: line.File, Line: line.Line, Err: line.Err}
	if item.Err != nil {
		return item
	}
	item.Value, item.Err = fentext.Parse(line.Value, f.chess960)
	if item.Err != nil && strings.HasPrefix(line.Value, "1.") && !fentext.HasBoard(line.Value) {
		item.Err = errPGN
	}
	return item
}
