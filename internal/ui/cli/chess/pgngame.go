package chess

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/lib/textfile"
)

// gameForm is how the pgn verb shows a game.
type gameForm struct{ json, list, bare bool }

// gameAnswer is one game of the pgn verb. A thread reuses it from game to game.
type gameAnswer struct {
	form   gameForm
	game   *pgn.Game
	text   []byte   // the clean PGN
	hashes []uint64 // of the main line's positions
}

func (a *gameAnswer) read(entry pgn.Entry) (err error) {
	if a.game, err = entry.Parse(); err != nil || a.form.json || a.form.list {
		return err
	}
	if a.form.bare {
		a.game.Main.Comments = nil
		for i, m := range a.game.Main.Moves {
			a.game.Main.Moves[i] = pgn.Move{Move: m.Move}
		}
	}
	a.game.Standardise()
	a.text, err = a.game.AppendText(a.text[:0])
	return err
}

func (a *gameAnswer) WriteText(w io.Writer) {
	if !a.form.list {
		_, _ = w.Write(a.text)
		return
	}
	tag := func(name string) string { return textfile.Plain(cmp.Or(a.game.Tags.Get(name), "?")) }
	fmt.Fprintf(w, "%-10.10s  %-22.22s  %-22.22s  %-7v %3d  %s\n",
		tag("Date"), tag("White"), tag("Black"), a.game.Result, (len(a.game.Main.Moves)+1)/2, tag("Event"))
}

func (a *gameAnswer) AppendJSON(buf []byte) []byte {
	buf = append(appendTagsJSON(append(buf, `{"tags":`...), a.game.Tags), `,"moves":[`...)
	pos := a.game.Start
	a.hashes = append(a.hashes[:0], pos.Hash())
	for i, m := range a.game.Main.Moves {
		if i > 0 {
			buf = append(buf, ',')
		}
		buf = append(pos.AppendSAN(append(buf, '"'), m.Move), '"')
		if m.Move == chess.NoMove {
			pos.MakeNull()
		} else {
			pos.Make(m.Move)
		}
		a.hashes = append(a.hashes, pos.Hash())
	}
	return fmt.Appendf(buf, `],"plies":%d,"result":"%v","fen":"%s","status":"%s"}`,
		len(a.game.Main.Moves), a.game.Result, pos.FEN(), finalStatus(&pos, a.hashes))
}

// appendTagsJSON keeps the order of the file. Of a name that comes twice it keeps the last.
func appendTagsJSON(buf []byte, tags pgn.Tags) []byte {
	buf = append(buf, '{')
	for i, tag := range tags {
		if slices.ContainsFunc(tags[i+1:], func(later pgn.Tag) bool { return later.Name == tag.Name }) {
			continue
		}
		buf = appendJSONString(append(appendJSONString(buf, tag.Name), ':'), tag.Value)
		if i < len(tags)-1 {
			buf = append(buf, ',')
		}
	}
	return append(buf, '}')
}

// appendJSONString quotes text that is valid UTF-8.
func appendJSONString(buf []byte, text string) []byte {
	buf = append(buf, '"')
	for _, c := range []byte(text) {
		switch {
		case c == '"', c == '\\':
			buf = append(buf, '\\', c)
		case c < ' ':
			buf = fmt.Appendf(buf, `\u%04x`, c)
		default:
			buf = append(buf, c)
		}
	}
	return append(buf, '"')
}

// finalStatus judges the last of the positions whose hashes are given.
func finalStatus(pos *chess.Position, hashes []uint64) string {
	times := 0
	for _, hash := range hashes {
		if hash == pos.Hash() {
			times++
		}
	}
	switch {
	case pos.IsCheckmate():
		return "checkmate"
	case pos.IsStalemate():
		return "stalemate"
	case pos.InsufficientMaterial():
		return "insufficient-material"
	case pos.HalfmoveClock() >= 2*50:
		return "fifty-moves"
	case times >= 3:
		return "repetition"
	}
	return "ongoing"
}
