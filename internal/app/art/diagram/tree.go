package diagram

import (
	"fmt"
	"slices"
)

// Tree is drawn from left to right, a leaf to a row. A tall one is squeezed, and loses its text.
type Tree struct {
	Title string
	Nodes []Node // each after its parent
}

// Node is a node of a tree.
type Node struct {
	Parent  int // -1 for the root
	Text    string
	Failed  bool // drawn as a cross
	Skipped bool // drawn as a dash
	Chosen  bool // the way to it is bold
}

// A place is where a node is drawn, in columns and rows.
type place struct {
	depth, firstRow, rows int
	bold                  bool
}

// arrange gives each node a band of as many rows as it has leaves.
func (t Tree) arrange() []place {
	places := make([]place, len(t.Nodes))
	for i, n := range slices.Backward(t.Nodes) {
		p := &places[i]
		p.rows, p.bold = max(p.rows, 1), p.bold || n.Chosen
		if n.Parent >= 0 {
			places[n.Parent].rows += p.rows
			places[n.Parent].bold = places[n.Parent].bold || p.bold
		}
	}
	given := make([]int, len(t.Nodes)) // each node's rows that its children have taken
	for i, n := range t.Nodes {
		if n.Parent >= 0 {
			places[i].depth, places[i].firstRow = places[n.Parent].depth+1, places[n.Parent].firstRow+given[n.Parent]
			given[n.Parent] += places[i].rows
		}
	}
	return places
}

// SVG returns the picture as a document.
func (t Tree) SVG() []byte {
	const usualRow, mostLabelled, squeezedHeight, gap = 18.0, 200, 1200, 44
	places := t.arrange()
	rows, depth, column := 1, 0, 0.0
	for i, p := range places {
		rows, depth, column = max(rows, p.rows), max(depth, p.depth), max(column, textWidth(t.Nodes[i].Text)+gap)
	}
	row, labelled := usualRow, rows <= mostLabelled
	if !labelled {
		row, column = squeezedHeight/float64(rows), max(gap, 800/float64(depth+1))
	}
	at := func(p place) (x, y float64) {
		return 4 + float64(p.depth)*column, (float64(p.firstRow) + float64(p.rows)/2) * row
	}
	s := newSheet(t.Title, float64(depth+1)*column, float64(rows)*row)
	for _, bold := range []bool{false, true} { // so that the bold lie on top
		for i, n := range t.Nodes {
			if n.Parent < 0 || places[i].bold != bold {
				continue
			}
			fromX, fromY := at(places[n.Parent])
			if labelled {
				fromX += textWidth(t.Nodes[n.Parent].Text) + 10
			}
			x, y := at(places[i])
			s.edge(fmt.Sprintf("M%.1f %.1fH%.1fV%.1fH%.1f", fromX, fromY, x-gap/3, y, x), bold)
		}
	}
	for i, n := range t.Nodes {
		x, y := at(places[i])
		s.node(n, x, y, min(3.5, max(row/2, 1)))
		if labelled {
			s.text(x+8, y, "", n.Text)
		}
	}
	return s.finish()
}

func (s *sheet) edge(path string, bold bool) {
	if bold {
		s.stroke(path, accent, 2.5)
	} else {
		s.stroke(path, faint, 1)
	}
}

func (s *sheet) node(n Node, x, y, radius float64) {
	switch {
	case n.Failed:
		s.stroke(fmt.Sprintf("M%.1f %.1fl%.1f %.1[3]fm0 -%.1[3]fl-%.1[3]f %.1[3]f", x-radius, y-radius, 2*radius), "#b91c1c", radius/2)
	case n.Skipped:
		s.stroke(fmt.Sprintf("M%.1f %.1fh%.1f", x-radius, y, 2*radius), "#1d6fb8", radius/2)
	default:
		s.dot(x, y, radius, ink)
	}
}
