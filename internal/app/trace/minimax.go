package trace

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/minimax"
	"github.com/petak/petak/internal/app/art/diagram"
)

// SearchStep is a step of minimax or alpha-beta. Values are centipawns for White, and nil if infinite.
type SearchStep struct {
	Event string `json:"event"` // a minimax.Event
	// Line leads to a position that is visited. A step back in one has only its Ply.
	Line  []string `json:"line,omitzero"`
	Ply   int      `json:"ply"`
	SAN   string   `json:"san,omitempty"`   // of the line's last move
	FEN   string   `json:"fen,omitempty"`   // of a position that is visited
	Moves []string `json:"moves,omitempty"` // in SAN: all on entering, and those skipped by a cut
	Value *int     `json:"value"`
	Alpha *int     `json:"alpha"`
	Beta  *int     `json:"beta"`
}

// Search traces minimax or alpha-beta.
func Search(ctx context.Context, search minimax.Search, root chess.Position, watch Watch[SearchStep]) (minimax.Result, error) {
	search.Watch = converted(watch, func(s minimax.Step) SearchStep {
		step := SearchStep{Event: string(s.Event), Ply: len(s.Line), Value: finite(s.Value), Alpha: finite(s.Alpha), Beta: finite(s.Beta)}
		if s.Event == minimax.Compared {
			return step
		}
		p, line, san := root, []string{}, ""
		for _, m := range s.Line {
			line, san = append(line, p.UCI(m)), p.SAN(m)
			p.Make(m)
		}
		step.Moves = mapped(s.Moves, p.SAN)
		if s.Event != minimax.Cut {
			step.Line, step.SAN, step.FEN = line, san, p.FEN()
		}
		return step
	})
	return search.Run(ctx, root)
}

func finite(value int) *int {
	if value == minimax.Infinity || value == -minimax.Infinity {
		return nil
	}
	return &value
}

// pawns writes a value as annotators do, or else the word for none.
func pawns(value *int, none string) string {
	if value == nil {
		return none
	}
	if moves, ok := minimax.MateIn(*value); ok {
		return fmt.Sprintf("#%d", moves)
	}
	return fmt.Sprintf("%+.2f", float64(*value)/100)
}

func (s SearchStep) String() string {
	indent, bounds := strings.Repeat("  ", s.Ply), ""
	if s.Alpha != nil || s.Beta != nil {
		bounds = fmt.Sprintf("  [%s, %s]", pawns(s.Alpha, "-∞"), pawns(s.Beta, "+∞"))
	}
	switch minimax.Event(s.Event) {
	case minimax.Entered:
		return indent + s.name() + bounds
	case minimax.Judged:
		return indent + s.name() + " = " + pawns(s.Value, "")
	case minimax.Cut:
		return indent + "  cut off: " + spaced(s.Moves)
	}
	return indent + "  best so far " + pawns(s.Value, "") + bounds
}

func (s SearchStep) name() string {
	if s.Ply == 0 {
		return "start"
	}
	return s.SAN
}

// SearchPicture draws the tree, with the cut-offs and the best line, which is in UCI.
func SearchPicture(steps []SearchStep, best []string) []byte {
	t := diagram.Tree{Title: "The search tree, with the value that each position returned: a dash is a cut-off, and the bold line is best play"}
	var path []int
	var names []string
	for _, s := range steps {
		switch minimax.Event(s.Event) {
		case minimax.Cut:
			t.Nodes = append(t.Nodes, diagram.Node{Parent: path[s.Ply], Text: fmt.Sprintf("%d more", len(s.Moves)), Skipped: true})
			continue
		case minimax.Entered, minimax.Judged:
			node := diagram.Node{Parent: -1, Chosen: slices.Equal(s.Line, best)}
			if s.Ply > 0 {
				node.Parent = path[s.Ply-1]
			}
			path, names = append(path[:s.Ply], len(t.Nodes)), append(names[:s.Ply], s.name())
			t.Nodes = append(t.Nodes, node)
		}
		t.Nodes[path[s.Ply]].Text = names[s.Ply] + " " + pawns(s.Value, "")
	}
	return t.SVG()
}
