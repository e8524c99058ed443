package tui

import (
	"image"

	"github.com/petak/petak/internal/ui/tui/canvas"
)

// panel is a list in front of the game: one to read, or one to choose from.
type panel struct {
	title string
	rows  []Row
	pick  func(input string) error // nil for a list to read

	chosen int
	top    int // the first row that shows
	height int // how many show
}

func (s *screen) panelKey(key string) {
	p := s.panel
	step, scrolls := map[string]int{
		"up": -1, "down": 1, "wheelup": -1, "wheeldown": 1,
		"pgup": -p.height, "pgdown": p.height, "home": -len(p.rows), "end": len(p.rows),
	}[key]
	switch {
	case scrolls && p.pick == nil:
		p.top += step
	case scrolls:
		p.chosen = max(0, min(p.chosen+step, len(p.rows)-1))
	case p.pick != nil && len(p.rows) > 0 && (key == "enter" || key == "space"):
		s.pickRow(p.chosen)
	default:
		s.panel = nil
	}
}

func (s *screen) pickRow(i int) {
	p := s.panel
	s.panel = nil
	s.table.Report(p.pick(p.rows[i].Input))
}

func (s *screen) drawPanel(c canvas.Canvas) {
	const gap, border = 2, 4
	p := s.panel
	c.OnClick(func() { s.panel = nil })
	column, width := inputWidth(p.rows)+gap, max(canvas.Width(p.title)+gap, minWidth-border)
	for _, row := range p.rows {
		width = max(width, column+canvas.Width(row.Meaning))
	}
	box := c.Centre(min(c.W, width+border), min(c.H, len(p.rows)+2), image.Point{})
	inside := box.Box(p.title)
	p.scroll(inside.H)
	for y := range inside.H {
		i, row := p.top+y, inside.Sub(0, y, inside.W, 1)
		input, meaning := keyStyle, canvas.Plain
		if p.pick != nil {
			row.OnClick(func() { s.pickRow(i) })
			if i == p.chosen {
				input, meaning = canvas.Reverse, canvas.Reverse
				row.Fill(' ', meaning)
			}
		}
		row.Text(0, 0, p.rows[i].Input, input)
		row.Text(column, 0, p.rows[i].Meaning, meaning)
	}
	box.Sub(0, 0, box.W-2, box.H).Right(box.H-1, p.foot(s.table), canvas.Faint)
}

func (p *panel) scroll(height int) {
	p.height = height
	if p.pick != nil {
		p.top = max(min(p.top, p.chosen), p.chosen-height+1)
	}
	p.top = max(0, min(p.top, len(p.rows)-height))
}

func (p *panel) foot(t *Table) string {
	foot := t.T("Esc closes")
	if p.pick != nil {
		foot = t.T("Enter chooses") + ", " + foot
	}
	if p.top+p.height < len(p.rows) {
		foot = "▼ " + t.T("more") + ", " + foot
	}
	return " " + foot + " "
}
