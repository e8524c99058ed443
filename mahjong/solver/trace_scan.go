package solver

import "github.com/petak/petak/mahjong"

// scanOutcome is how the tiles left a scan, and which did not.
type scanOutcome struct {
	pairs          []mahjong.Move
	singles, stuck []int
}

// scan plays as generously as some guesses allow. A guessed pair leaves
// together. The other tiles of a kind leave in any pairs and, once one such pair
// has gone, singly if nothing else can move. No game that keeps the guesses
// removes a tile that the scan cannot, and a scan without singles is a game.
func scan(start mahjong.Position, guesses []mahjong.Move) scanOutcome {
	s := scanner{board: start.Clone(), group: make([]int, len(start.Tiles))}
	for slot, tile := range start.Tiles {
		s.group[slot] = int(tile.Kind())
	}
	for i, guess := range guesses {
		s.group[guess[0]], s.group[guess[1]] = mahjong.NumKinds+i, mahjong.NumKinds+i
	}
	s.begun = make([]bool, mahjong.NumKinds+len(guesses))
	s.pairs = []mahjong.Move{}
	for moved := true; moved; {
		moved = s.takePairs() || s.takeSingle()
	}
	for slot, tile := range s.board.Tiles {
		if tile.Present() {
			s.stuck = append(s.stuck, slot)
		}
	}
	return s.scanOutcome
}

type scanner struct {
	scanOutcome
	board mahjong.Position
	group []int  // by slot: tiles of one group may leave together
	begun []bool // by group: a pair of it has left
}

func (s *scanner) takePairs() (moved bool) {
	waiting := map[int]int{} // a free slot of each group
	for slot, group := range s.group {
		if !s.board.Free(slot) {
			continue
		}
		partner, found := waiting[group]
		if !found {
			waiting[group] = slot
			continue
		}
		delete(waiting, group)
		s.board.Tiles[partner] |= mahjong.Removed
		s.board.Tiles[slot] |= mahjong.Removed
		s.pairs, s.begun[group], moved = append(s.pairs, mahjong.Move{partner, slot}), true, true
	}
	return moved
}

func (s *scanner) takeSingle() bool {
	for slot, group := range s.group {
		if s.board.Free(slot) && s.begun[group] {
			s.board.Tiles[slot] |= mahjong.Removed
			s.singles = append(s.singles, slot)
			return true
		}
	}
	return false
}
