package trace

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/petak/petak/internal/app/art/diagram"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver"
)

// TreeStep is a step of the brute solver.
type TreeStep struct {
	Event string `json:"event"`          // a solver.Event
	Node  *int   `json:"node,omitempty"` // only for a new one
	// Parent is the node whose children are being made; the root has none.
	Parent *int           `json:"parent"`
	Moves  []mahjong.Move `json:"moves"`
	Free   []int          `json:"free,omitempty"`

	tiles []mahjong.Tile
}

// Tree traces the brute solver.
func Tree(ctx context.Context, brute solver.Brute, p mahjong.Position, watch Watch[TreeStep]) (solver.Result, error) {
	return brute.Trace(ctx, p, converted(watch, func(s solver.TreeStep) TreeStep {
		if s.Event == solver.Taken {
			s.Node, s.Parent = -1, s.Node
		}
		return TreeStep{string(s.Event), unlessNegative(s.Node), unlessNegative(s.Parent), mapped(s.Moves, same), s.Free, p.Tiles}
	}))
}

func unlessNegative(n int) *int {
	if n < 0 {
		return nil
	}
	return &n
}

func (s TreeStep) String() string {
	moves := pairs(s.tiles, s.Moves)
	switch event := solver.Event(s.Event); {
	case s.Parent == nil:
		return "node 0 is the start"
	case event == solver.Taken:
		return fmt.Sprintf("take node %d from the queue; free: %s", *s.Parent, faces(s.tiles, s.Free))
	case event == solver.Repeated:
		return fmt.Sprintf("  %s: seen before", moves)
	case event == solver.DeadEnd:
		return fmt.Sprintf("  %s: a dead end", moves)
	case event == solver.Cleared:
		return fmt.Sprintf("  %s: node %d, a clear board", moves, *s.Node)
	}
	return fmt.Sprintf("  %s: node %d", moves, *s.Node)
}

func faces(tiles []mahjong.Tile, slots []int) string {
	return spaced(mapped(slots, func(slot int) string { return fmt.Sprintf("%v(%d)", tiles[slot], slot) }))
}

func pairs(tiles []mahjong.Tile, moves []mahjong.Move) string {
	return strings.Join(mapped(moves, func(m mahjong.Move) string { return fmt.Sprintf("%v(%d+%d)", tiles[m[0]], m[0], m[1]) }), " and ")
}

// TreePicture draws the tree, with its dead ends and the way to the clear board.
func TreePicture(steps []TreeStep) []byte {
	t := diagram.Tree{Title: "The brute solver's tree: a cross is a dead end, and the bold line wins"}
	var places []int // of the numbered nodes among all
	for _, s := range steps {
		node := diagram.Node{Parent: -1, Text: "start"}
		if s.Parent != nil {
			node = diagram.Node{Parent: places[*s.Parent], Text: pairs(s.tiles, s.Moves)}
		}
		event := solver.Event(s.Event)
		if s.Node != nil {
			places = append(places, len(t.Nodes))
		}
		if s.Node != nil || event == solver.DeadEnd {
			node.Failed, node.Chosen = event == solver.DeadEnd, event == solver.Cleared
			t.Nodes = append(t.Nodes, node)
		}
	}
	return t.SVG()
}

// PairingStep is a step of the search by pairings.
type PairingStep struct {
	Event   string         `json:"event"` // a solver.Event
	Guesses []mahjong.Move `json:"guesses"`
	Rule    []mahjong.Move `json:"rule"`
	Stuck   []int          `json:"stuck"`
	Singles []int          `json:"singles"`

	tiles []mahjong.Tile
}

// Pairings traces the plain twin of the learning solver. It can take minutes
// where that takes a millisecond, so it gives up once it is not watched.
func Pairings(ctx context.Context, p mahjong.Position, watch Watch[PairingStep]) (solver.Result, error) {
	watched, stop := context.WithCancel(ctx)
	defer stop()
	result, err := solver.TracePairings(watched, p, func(s solver.PairingStep) {
		step := PairingStep{string(s.Event), mapped(s.Guesses, same), mapped(s.Rule, same), mapped(s.Stuck, same), mapped(s.Singles, same), p.Tiles}
		if errors.Is(watched.Err(), context.Canceled) || !watch(step) {
			stop()
		}
	})
	if errors.Is(err, context.Canceled) && ctx.Err() == nil {
		err = nil
	}
	return result, err
}

func (s PairingStep) String() string {
	return strings.Repeat("  ", len(s.Guesses)) + s.sentence()
}

func (s PairingStep) sentence() string {
	switch event := solver.Event(s.Event); {
	case event == solver.Guessed:
		return "guess " + s.lastGuess()
	case event == solver.Skipped:
		return fmt.Sprintf("skip %s, by the rule: never %s", s.lastGuess(), pairs(s.tiles, s.Rule))
	case event == solver.Jumped:
		return fmt.Sprintf("jump back over %s, which is not to blame", s.lastGuess())
	case event != solver.Scanned && len(s.Rule) == 0:
		return "no guess is to blame, so there is no win"
	case event == solver.Blamed:
		return "learn: never " + pairs(s.tiles, s.Rule)
	case event == solver.Exhausted:
		return "every partner failed; learn: never " + pairs(s.tiles, s.Rule)
	case len(s.Stuck) > 0:
		return fmt.Sprintf("scan: stuck with %s left", counted(len(s.Stuck), "tile"))
	case len(s.Singles) > 0:
		return fmt.Sprintf("scan: clear, but %s left singly", counted(len(s.Singles), "tile"))
	}
	return "scan: clear, all in pairs"
}

func (s PairingStep) lastGuess() string { return pairs(s.tiles, s.Guesses[len(s.Guesses)-1:]) }

// PairingsPicture draws the tree of guesses.
func PairingsPicture(steps []PairingStep) []byte {
	t := diagram.Tree{
		Title: "The tree of guesses: a cross is a failed scan, a dash is refused by a rule, and the bold line wins",
		Nodes: []diagram.Node{{Parent: -1, Text: "start"}},
	}
	path := []int{0}
	for _, s := range steps {
		switch event := solver.Event(s.Event); event {
		case solver.Guessed, solver.Skipped:
			path = append(path[:len(s.Guesses)], len(t.Nodes))
			t.Nodes = append(t.Nodes, diagram.Node{Parent: path[len(s.Guesses)-1], Text: s.lastGuess(), Skipped: event == solver.Skipped})
		case solver.Scanned:
			last := &t.Nodes[len(t.Nodes)-1]
			last.Failed, last.Chosen = len(s.Stuck) > 0, len(s.Stuck)+len(s.Singles) == 0
		}
	}
	return t.SVG()
}
