package main

import (
	"slices"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/playout"
	"github.com/petak/petak/mahjong/internal/value"
)

const (
	gamesPerStep  = 64
	randomLayouts = 48 // in use at a time; one is replaced every few steps
)

// A table is a layout with a board that stays prepared for it.
type table struct {
	layout *mahjong.Layout
	board  playout.Board
}

type trainer struct {
	*model
	lambda float32 // how much of a position's target comes from beyond the next position
	random rng.Source
	judge  playout.Judge
	tables []table // those of trainedOn, and then the random ones
	game   []turn

	turtles, turtlesWon int
}

// A turn is the position after a move, and the chance that it was given.
type turn struct {
	input  value.Input
	chance float32
}

func newTrainer(seed uint64, lambda float32) *trainer {
	t := &trainer{lambda: lambda, random: rng.New(seed), tables: make([]table, len(trainedOn)+randomLayouts)}
	t.model = newModel(&t.random)
	t.judge.Network = value.New(t.round())
	for i := range t.tables {
		if i < len(trainedOn) {
			t.tables[i].layout, _ = mahjong.LayoutNamed(trainedOn[i])
		} else {
			t.tables[i].layout = randomLayout(&t.random)
		}
	}
	return t
}

func (t *trainer) randomTable() *table {
	return &t.tables[len(trainedOn)+t.random.IntN(randomLayouts)]
}

// train plays some games and improves the network by them.
func (t *trainer) train(rate float32) {
	t.judge.Network.Set(t.round())
	if t.steps%4 == 0 {
		t.randomTable().layout = randomLayout(&t.random)
	}
	for n := range gamesPerStep {
		switch n % 8 {
		case 0, 1:
			t.learnFrom(t.randomTable())
		case 2:
			t.learnFrom(&t.tables[1+t.random.IntN(len(trainedOn)-1)])
		default: // the Turtle, which most people play
			t.turtles++
			if t.learnFrom(&t.tables[0]) {
				t.turtlesWon++
			}
		}
	}
	t.step(rate)
}

// learnFrom plays a shuffle by the network's own best moves, and reports a win.
func (t *trainer) learnFrom(at *table) bool {
	at.board.Start(mahjong.Shuffle(at.layout, t.random.Uint64()))
	target := t.play(&at.board)
	won := target == 1
	for _, turn := range slices.Backward(t.game) {
		t.learn(&turn.input, target)
		target = t.lambda*target + (1-t.lambda)*turn.chance
	}
	return won
}

// play records a game, and returns 1 for a win and 0 for a loss.
func (t *trainer) play(b *playout.Board) float32 {
	t.game = t.game[:0]
	t.judge.Forget()
	for b.Settle() {
		move, chance := t.judge.Next(b)
		in := t.judge.Input(b, move)
		if in == nil {
			return float32(chance) / value.Certain
		}
		t.game = slices.Grow(t.game, 1)[:len(t.game)+1] // keeps the memory of earlier games
		last := &t.game[len(t.game)-1]
		last.chance = float32(chance) / value.Certain
		last.input.Tiles = append(last.input.Tiles[:0], in.Tiles...)
		last.input.Groups = append(last.input.Groups[:0], in.Groups...)
		last.input.Board = in.Board
		b.Play(move)
	}
	if b.Won() {
		return 1
	}
	return 0
}
