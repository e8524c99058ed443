package chase

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/textfile"
)

// ParseError is a fault in a record, with its line.
type ParseError = textfile.Error

// ErrNotRecord marks text that does not begin as a record does.
var ErrNotRecord = errors.New("not a chase record")

const (
	recordTitle   = "petak chase"
	recordVersion = "1"
	// floorSymbols spells floor by its Item. Bare floor is not a space, which
	// editors strip from the end of a line.
	floorSymbols = "_.o"
	lineWidth    = 72
	// maxPreamble is how many lines of someone's notes may stand above the title.
	maxPreamble = 4
)

// String returns the game's record, which [ParseGame] reads: a title, the setup
// as "name: value" lines, the map and the moves. The moves come last and any
// white space parts them, so a record grows by appending.
func (g *Game) String() string {
	var text strings.Builder
	text.WriteString(recordTitle + " " + recordVersion + "\n")
	g.setup.writeHeader(&text)
	text.WriteString("map:\n")
	g.setup.writeMap(&text)
	text.WriteString("moves:\n")
	moves, column := g.History(), 0
	for n, move := range moves {
		text.WriteString(move)
		if column += len(move) + 1; n == len(moves)-1 || n%2 == 1 && column >= lineWidth {
			text.WriteByte('\n')
			column = 0
		} else {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

func (s *Setup) writeHeader(text *strings.Builder) {
	field := func(name, value string) {
		if value != "" {
			text.WriteString(name + ": " + value + "\n")
		}
	}
	field("name", s.Name)
	field("player", s.Player.String())
	cells := make([]string, len(s.Enemies))
	for i, c := range s.Enemies {
		cells[i] = c.String()
	}
	field("enemies", strings.Join(cells, " "))
	field("kinds", strings.Join(s.Kinds, " "))
	if s.Map.Wraps() {
		field("wrap", "yes")
	}
	if s.Solid {
		field("solid", "yes")
	}
	for _, setting := range s.settings() {
		if *setting.value != 0 {
			field(setting.name, strconv.Itoa(*setting.value))
		}
	}
}

func (s *Setup) writeMap(text *strings.Builder) {
	start := newState(s)
	for y := range s.Map.Height() {
		for x := range s.Map.Width() {
			if c := (grid.Cell{X: x, Y: y}); s.Map.Open(c) {
				text.WriteByte(floorSymbols[start.Item(c)])
			} else {
				text.WriteByte('#')
			}
		}
		text.WriteByte('\n')
	}
}

// ParseGame reads a record from a string.
func ParseGame(record string) (*Game, error) { return ReadGame(strings.NewReader(record)) }

// ReadGame reads a record and plays its moves. A fault is a [*ParseError].
func ReadGame(r io.Reader) (*Game, error) {
	lines := textfile.NewReader(r)
	p := recordParser{seen: map[string]bool{}}
	p.read = p.title
	for p.preamble <= maxPreamble && lines.Next() {
		if line := strings.TrimSpace(lines.Text()); line != "" {
			if err := p.read(line); err != nil {
				return nil, &ParseError{Line: lines.Line(), Err: err}
			}
		}
	}
	switch {
	case lines.Err() != nil:
		return nil, lines.Err()
	case !p.titled && p.preamble > 0:
		return nil, textfile.Errorf(1, "%w: it should begin with the line %q", ErrNotRecord, recordTitle+" "+recordVersion)
	case !p.titled:
		return nil, &ParseError{Line: 1, Err: fmt.Errorf("%w: it is empty", ErrNotRecord)}
	case p.game == nil:
		return nil, textfile.Errorf(lines.Line(), `the record ends before its "moves:" line`)
	}
	return p.game, nil
}

// recordParser takes a record a line at a time.
type recordParser struct {
	read     func(line string) error // the reader of the present section
	titled   bool
	preamble int // lines passed over before the title
	seen     map[string]bool
	setup    Setup
	wrap     bool
	rows     []string
	game     *Game
}

func (p *recordParser) title(line string) error {
	version, ok := strings.CutPrefix(strings.ToLower(strings.Join(strings.Fields(line), " ")), recordTitle+" ")
	if !ok {
		p.preamble++
		return nil
	}
	if version != recordVersion {
		return fmt.Errorf("the record has version %.20q, and this program reads version %s", version, recordVersion)
	}
	p.titled, p.read = true, p.field
	return nil
}

func (p *recordParser) field(line string) (err error) {
	name, value, ok := strings.Cut(line, ":")
	name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
	if !ok {
		return fmt.Errorf(`%.40q is not of the form "name: value"`, line)
	}
	if p.seen[name] {
		return fmt.Errorf("%q is given twice", name)
	}
	p.seen[name] = true
	switch name {
	case "name":
		p.setup.Name = value
	case "player":
		p.setup.Player, err = grid.ParseCell(value)
	case "enemies":
		p.setup.Enemies, err = parseCells(value)
	case "kinds":
		p.setup.Kinds = strings.FieldsFunc(value, isSeparator)
	case "wrap":
		p.wrap, err = parseYes(value)
	case "solid":
		p.setup.Solid, err = parseYes(value)
	case "map":
		p.read = p.row
		if value != "" {
			err = errors.New(`the map starts on the line after "map:"`)
		}
	default:
		err = p.number(name, value)
	}
	return err
}

func (p *recordParser) number(name, value string) (err error) {
	settings := p.setup.settings()
	i := slices.IndexFunc(settings, func(s setting) bool { return s.name == name })
	if i < 0 {
		return fmt.Errorf("a record has no field %.40q before its map", name)
	}
	if *settings[i].value, err = strconv.Atoi(value); err != nil {
		return fmt.Errorf("%s is %.40q, which is not a whole number", name, value)
	}
	return settings[i].check()
}

func (p *recordParser) row(line string) error {
	if name, moves, ok := strings.Cut(line, ":"); ok && strings.EqualFold(name, "moves") {
		if err := p.start(); err != nil {
			return err
		}
		p.read = p.moves
		return p.moves(moves)
	}
	line = strings.ToLower(line)
	if rest := strings.TrimLeft(line, "#"+floorSymbols); rest != "" {
		return fmt.Errorf("%.1q has no place in a record's map, which is made of # . o and _", rest)
	}
	if len(p.rows) > 0 && len(line) != len(p.rows[0]) {
		return fmt.Errorf("this row has %d cells, and the first has %d", len(line), len(p.rows[0]))
	}
	if height := len(p.rows) + 1; max(height, len(line)) > grid.MaxSide || height*len(line) > grid.MaxCells {
		return fmt.Errorf("%w: a map has at most %d cells, and %d on a side", textfile.ErrLimit, grid.MaxCells, grid.MaxSide)
	}
	p.rows = append(p.rows, line)
	return nil
}

func (p *recordParser) start() (err error) {
	if len(p.rows) == 0 || !p.seen["player"] {
		return errors.New("a record needs a player and a map before its moves")
	}
	s := &p.setup
	if s.Map, err = grid.New(len(p.rows[0]), len(p.rows)); err != nil {
		return err
	}
	for y, row := range p.rows {
		for x, symbol := range row {
			switch c := (grid.Cell{X: x, Y: y}); symbol {
			case '#':
				_ = s.Map.SetWall(c, true) // every row has the map's width
			case '.':
				s.Pellets = append(s.Pellets, c)
			case 'o':
				s.PowerPellets = append(s.PowerPellets, c)
			}
		}
	}
	s.Map.SetWrap(p.wrap)
	p.game, err = NewGame(*s)
	return err
}

func (p *recordParser) moves(line string) error {
	for move := range strings.FieldsSeq(line) {
		if err := p.game.Play(move); err != nil {
			return fmt.Errorf("turn %d: %w", p.game.played/2+1, err)
		}
	}
	return nil
}

func parseCells(text string) (cells []grid.Cell, err error) {
	for word := range strings.FieldsSeq(text) {
		c, err := grid.ParseCell(word)
		if err != nil {
			return nil, err
		}
		cells = append(cells, c)
	}
	return cells, nil
}

func parseYes(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "yes", "true":
		return true, nil
	case "no", "false":
		return false, nil
	}
	return false, fmt.Errorf("%.40q is neither yes nor no", text)
}
