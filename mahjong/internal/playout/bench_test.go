package playout

import (
	"testing"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
)

func benchmarkPlayer(b *testing.B, finish func(*Board)) {
	starts, board := make([]Board, 256), new(Board)
	for i := range starts {
		board.Start(mahjong.Shuffle(mahjong.Turtle(), uint64(i)))
		starts[i].CopyFrom(board)
	}
	wins := 0
	for i := 0; b.Loop(); i++ {
		board.CopyFrom(&starts[i%len(starts)])
		finish(board)
		wins += int(bit(board.Won()))
	}
	b.ReportMetric(100*float64(wins)/float64(b.N), "%won")
}

func BenchmarkLearned(b *testing.B) {
	benchmarkPlayer(b, func(board *Board) { board.FinishByPolicy(Learned()) })
}

func BenchmarkRules(b *testing.B) {
	random := rng.New(1)
	benchmarkPlayer(b, func(board *Board) { board.FinishByRules(&random) })
}

func BenchmarkRandom(b *testing.B) {
	random := rng.New(1)
	benchmarkPlayer(b, func(board *Board) { board.FinishAtRandom(&random) })
}
