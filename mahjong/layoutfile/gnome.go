package layoutfile

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
)

// maxNesting is far more than the four levels of elements that the format has.
const maxNesting = 32

// gnomeRanges names the attributes that give each element's left, right, top and bottom.
var gnomeRanges = map[string][4]string{
	"tile":   {"x", "x", "y", "y"},
	"row":    {"left", "right", "y", "y"},
	"column": {"x", "x", "top", "bottom"},
	"block":  {"left", "right", "top", "bottom"},
}

// A gnome reads the XML of GNOME Mahjongg, whose lengths are in whole tiles.
type gnome struct {
	drafts  []draft
	started bool // a <mahjongg> element was seen
	inMap   bool
	layer   int
	depth   int
}

func startsGNOME(line string) bool { return line[0] == '<' }

func readGNOME(text string) ([]draft, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is in UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var g gnome
	for {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		switch token := token.(type) {
		case xml.StartElement:
			err = g.start(token, line)
		case xml.EndElement:
			g.end(token.Name.Local)
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, textfile.Errorf(syntax.Line, "broken XML: %.200s", syntax.Msg)
		}
		switch {
		case errors.Is(err, io.EOF) && !g.started:
			return nil, ErrFormat
		case errors.Is(err, io.EOF):
			return g.drafts, nil
		case err != nil:
			return nil, &textfile.Error{Line: line, Err: err}
		}
	}
}

func (g *gnome) start(e xml.StartElement, line int) (err error) {
	if g.depth++; g.depth > maxNesting {
		return fmt.Errorf("the XML is %w of %d nested elements", mahjong.ErrLimit, maxNesting)
	}
	switch name := e.Name.Local; {
	case name == "mahjongg":
		g.started = true
	case name == "map" && g.started:
		if len(g.drafts) == MaxLayouts {
			return errTooMany
		}
		g.drafts, g.inMap = append(g.drafts, draft{name: cmp.Or(attribute(e, "name"), attribute(e, "_name")), line: line}), true
	case name == "layer" && g.inMap:
		g.layer, err = g.layerOf(e)
	case g.inMap:
		err = g.place(e)
	}
	return err
}

func (g *gnome) end(name string) {
	g.depth--
	switch name {
	case "map":
		g.inMap = false
	case "layer":
		g.layer = 0
	}
}

// place adds the tiles of a <tile>, <row>, <column> or <block>.
func (g *gnome) place(e xml.StartElement) error {
	names, ok := gnomeRanges[e.Name.Local]
	if !ok {
		return nil
	}
	z, err := g.layerOf(e)
	var edges [4]int
	for i := 0; i < len(edges) && err == nil; i++ {
		edges[i], err = halves(e, names[i])
	}
	if err != nil {
		return err
	}
	left, right, top, bottom := edges[0], edges[1], edges[2], edges[3]
	if left > right || top > bottom {
		return fmt.Errorf("the <%s> ends before it starts", e.Name.Local)
	}
	for y := top; y <= bottom; y += 2 {
		for x := left; x <= right; x += 2 {
			if err := g.drafts[len(g.drafts)-1].add(x, y, z); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *gnome) layerOf(e xml.StartElement) (int, error) {
	text := attribute(e, "z")
	if text == "" {
		return g.layer, nil
	}
	z, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("z=%s is not a whole number", textfile.Quote(text))
	}
	return z, nil
}

// halves reads a length in tiles, and returns it in half tiles. As in the game
// itself, one that is left out is 0.
func halves(e xml.StartElement, name string) (int, error) {
	text := cmp.Or(attribute(e, name), "0")
	n, err := strconv.ParseFloat(text, 64)
	if n *= 2; err != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32/2 {
		return 0, fmt.Errorf("%s=%s is not a whole or half number of tiles", name, textfile.Quote(text))
	}
	return int(n), nil
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}
