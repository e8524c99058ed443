package mahjong

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/petak/petak/internal/ui/cli/learnverb"
	"github.com/petak/petak/mahjong"
)

// startOwn runs a student's player, and tells it the layout as the verb layouts would.
func startOwn(with *learnverb.With, layout *mahjong.Layout) (*learnverb.Program, error) {
	var slots [][3]int
	for _, s := range layout.Slots() {
		slots = append(slots, [3]int{s.X, s.Y, s.Z})
	}
	described, _ := json.Marshal(map[string]any{"name": layout.Name(), "slots": slots}) // a name and numbers cannot fail
	return with.Start("PETAK_LAYOUT=" + string(described))
}

// playOwn has a student's player play a deal to its end, and returns 1 for a win.
// The player is asked only while a pair is free.
func playOwn(ctx context.Context, player *learnverb.Program, p mahjong.Position, seed uint64) (int, error) {
	for number := 1; len(p.Moves()) > 0; number++ {
		var answer struct{ Move []int }
		err := player.Ask(ctx, p.View().Line(), &answer)
		switch {
		case err != nil:
		case len(answer.Move) != 2:
			err = errors.New(`a pair is free, but its answer has no "move" of two slots`)
		default:
			err = p.Play(mahjong.Move(answer.Move))
		}
		if err != nil {
			return 0, player.Blame(fmt.Sprintf("at move %d of the deal of seed %d", number, seed), err)
		}
	}
	if p.Remaining() > 0 {
		return 0, nil
	}
	return 1, nil
}
