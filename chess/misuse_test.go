package chess

import (
	"errors"
	"testing"
)

func TestTheZeroGameIsANewGame(t *testing.T) {
	var game Game
	if *game.Position() != Start() || game.Outcome().Over() || game.Undo() || len(game.Clone().Moves()) != 20 {
		t.Errorf("it begins as %v: %v", game.Position(), game.Outcome())
	}
	if err := game.Play("e4"); err != nil || *game.Start() != Start() || game.HistorySAN()[0] != "e4" {
		t.Errorf("got %v, %v", game.HistorySAN(), err)
	}
}

// A move kept from another position is a caller's commonest slip. What it gives
// may be nonsense, but a Game refuses it and nothing panics.
func TestAnyMoveInAnyPosition(t *testing.T) {
	shuffled, _ := Start960(0)
	for _, p := range []Position{{}, Start(), shuffled} {
		game := NewGameFrom(p)
		for bits := range 1 << 16 {
			m := Move(bits)
			if p.IsLegal(m) {
				continue
			}
			_, _, _ = p.SAN(m), p.UCI(m), p.Captured(m)
			next := p.After(m)
			_, _ = next.Moves(), next.FEN()
			if err := game.PlayMove(m); !errors.Is(err, ErrIllegal) && !errors.Is(err, ErrGameOver) {
				t.Fatalf("%v in %v: got %v", m, p, err)
			}
		}
	}
}
