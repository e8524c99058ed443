package opening

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/petak/petak/chess"
)

// BookMaker makes a [Book] from games. The zero value is ready for use.
//
// A move weighs 2 for each game that its side won, and 1 for each that was
// drawn or unfinished. One that always lost weighs 1.
type BookMaker struct {
	// MinGames leaves out the moves that were played in fewer games.
	MinGames int

	moves map[filedMove]moveCount
	added int32
}

type filedMove struct {
	key  uint64
	code uint16
}

type moveCount struct {
	games, points int32
	lastGame      int32 // so that a game counts once for a move that it repeats
}

// Add counts the moves of a game. Give it only as many as the book should hold.
func (b *BookMaker) Add(start chess.Position, moves []chess.Move, result chess.Result) {
	if b.moves == nil {
		b.moves = map[filedMove]moveCount{}
	}
	b.added++
	points := [2]int32{1, 1}
	if winner, won := result.Winner(); won {
		points[winner], points[winner.Other()] = 2, 0
	}
	for pos, m := range positions(start, moves) {
		if m == chess.NoMove {
			return // no position after a pass arises in play
		}
		filed := filedMove{Key(*pos), encodeMove(pos, m)}
		if count := b.moves[filed]; count.lastGame != b.added {
			b.moves[filed] = moveCount{count.games + 1, count.points + points[pos.Turn()], b.added}
		}
	}
}

// Book returns the book of the games so far.
func (b *BookMaker) Book() *Book {
	type weighed struct {
		filedMove
		points int64
	}
	var moves []weighed
	for filed, count := range b.moves {
		if int(count.games) >= b.MinGames {
			moves = append(moves, weighed{filed, int64(count.points)})
		}
	}
	slices.SortFunc(moves, func(a, b weighed) int {
		return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(b.points, a.points), cmp.Compare(a.code, b.code))
	})
	entries := make([]byte, len(moves)*entrySize)
	var scale int64 // shrinks a position's weights together, where the heaviest would not fit
	for i, m := range moves {
		if i == 0 || m.key != moves[i-1].key {
			scale = max(m.points, math.MaxUint16)
		}
		entry := entries[i*entrySize:]
		binary.BigEndian.PutUint64(entry, m.key)
		binary.BigEndian.PutUint16(entry[8:], m.code)
		binary.BigEndian.PutUint16(entry[10:], uint16(max(m.points*math.MaxUint16/scale, 1)))
	}
	return &Book{entries}
}
