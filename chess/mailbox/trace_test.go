package mailbox_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/mailbox"
)

func TestTraceNamesEachFilter(t *testing.T) {
	// The king is in check from a knight that the pinned pawn may not take.
	p, err := chess.ParseFEN("4r1k1/8/8/8/8/5n1b/4P3/RN2K2R w KQ - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	board := mailbox.New(p)
	first := map[mailbox.Event]string{}
	var kept []mailbox.Move
	moves := board.Trace(func(s mailbox.Step) {
		if stack := board.Stack(); (len(stack) == 1 && stack[0].Move == s.Move) != (s.Event == mailbox.Pushed) {
			t.Errorf("at %+v the stack holds %v", s, stack)
		}
		if s.Event == mailbox.Kept {
			kept = append(kept, s.Move)
		}
		if first[s.Event] == "" {
			first[s.Event] = s.Move.From.String() + " " + s.Move.To.String()
		}
	})
	want := map[mailbox.Event]string{
		mailbox.Picked: "a1 -", mailbox.Listed: "a1 a2", mailbox.OffBoard: "a1 -", mailbox.OnFriend: "a1 b1",
		mailbox.NothingToTake: "e2 d3", mailbox.Blocked: "e1 b1", mailbox.Attacked: "e1 e1",
		mailbox.Pushed: "a1 a2", mailbox.Exposed: "a1 a2", mailbox.Kept: "e1 d1",
	}
	if !maps.Equal(first, want) || !slices.Equal(kept, moves) || len(moves) != p.CountMoves() {
		t.Errorf("the first of each event: %v; kept %v of %v", first, kept, moves)
	}
}
