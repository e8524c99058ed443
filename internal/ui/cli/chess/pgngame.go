package chess

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/opening"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/lib/textfile"
)

// gameForm is how the pgn verb shows a game.
type gameForm struct{ json, list, bare, openings bool }

// gameWriter writes the games of the pgn verb on one thread.
type gameWriter struct {
	gameForm
	cleaner pgn.Cleaner
	game    *pgn.Game
	hashes  []uint64 // of the main line's positions
}

func (a *gameWriter) append(buf []byte, entry pgn.Entry) (_ []byte, mended []*pgn.ParseError, err error) {
	if !a.json && !a.list && !a.openings {
		return a.cleaner.Append(buf, entry)
	}
	read := entry.Parse
	if a.bare {
		read = entry.Salvage
	}
	if a.game, err = read(); err != nil {
		return buf, nil, err
	}
	switch {
	case a.json:
		buf = a.appendJSON(buf)
	case a.list:
		buf = a.appendListed(buf)
	default:
		buf, err = a.appendNamed(buf)
	}
	return buf, a.game.Mended, err
}

func (a *gameWriter) opening() (opening.Opening, bool) {
	return opening.Of(a.game.Start, a.game.History())
}

// appendNamed appends clean PGN with the opening's tags. A game's own are kept.
func (a *gameWriter) appendNamed(buf []byte) ([]byte, error) {
	if name, ok := a.opening(); ok {
		for _, tag := range []pgn.Tag{{Name: "ECO", Value: name.ECO}, {Name: "Opening", Value: name.Name}} {
			if strings.Trim(a.game.Tags.Get(tag.Name), "? ") == "" {
				a.game.Tags.Set(tag.Name, tag.Value)
			}
		}
	}
	if a.bare {
		a.game.Strip()
	}
	a.game.Standardise()
	return a.game.AppendText(buf)
}

func (a *gameWriter) appendListed(buf []byte) []byte {
	tag := func(name string) string { return textfile.Plain(cmp.Or(a.game.Tags.Get(name), "?")) }
	last := tag("Event")
	if a.openings {
		name, _ := a.opening()
		last = fmt.Sprintf("%-22.22s  %s", last, cmp.Or(name.String(), "?"))
	}
	return fmt.Appendf(buf, "%-10.10s  %-22.22s  %-22.22s  %-7v %3d  %s\n",
		tag("Date"), tag("White"), tag("Black"), a.game.Result, (len(a.game.Main.Moves)+1)/2, last)
}

func (a *gameWriter) appendJSON(buf []byte) []byte {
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
	buf = fmt.Appendf(buf, `],"plies":%d,"result":"%v","fen":"%s","status":"%s"`,
		len(a.game.Main.Moves), a.game.Result, pos.FEN(), finalStatus(&pos, a.hashes))
	if a.openings {
		buf = a.appendOpeningJSON(append(buf, `,"opening":`...))
	}
	if len(a.game.Mended) > 0 {
		buf = append(buf, `,"mended":[`...)
		for _, m := range a.game.Mended {
			buf = append(appendJSONString(buf, m.Error()), ',')
		}
		buf[len(buf)-1] = ']'
	}
	return append(buf, "}\n"...)
}

func (a *gameWriter) appendOpeningJSON(buf []byte) []byte {
	name, ok := a.opening()
	if !ok {
		return append(buf, "null"...)
	}
	buf = appendJSONString(append(buf, `{"eco":`...), name.ECO)
	return append(appendJSONString(append(buf, `,"name":`...), name.Name), '}')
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
