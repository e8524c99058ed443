package opening

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/lib/rng"
)

func play(t *testing.T, pos chess.Position, text string) (end chess.Position, moves []chess.Move) {
	t.Helper()
	for word := range strings.FieldsSeq(text) {
		m, err := pos.ParseMove(word)
		if err != nil {
			t.Fatal(err)
		}
		pos.Make(m)
		moves = append(moves, m)
	}
	return pos, moves
}

// The keys are those that the description of the format gives.
func TestKeys(t *testing.T) {
	for moves, want := range map[string]uint64{
		"":                        0x463b96181691fc9c,
		"e4":                      0x823c9b50fd114196,
		"e4 d5 e5 f5":             0x22a48b5a8e47ff78,
		"e4 d5 e5 f5 Ke2":         0x652a607ca3f242c1,
		"e4 d5 e5 f5 Ke2 Kf7":     0x00fdd303c946bdd9,
		"a4 b5 h4 b4 c4":          0x3c8123ea7b067637,
		"a4 b5 h4 b4 c4 bxc3 Ra3": 0x5c3f9b829b279560,
	} {
		if pos, _ := play(t, chess.Start(), moves); Key(pos) != want {
			t.Errorf("%q: got %016x, want %016x", moves, Key(pos), want)
		}
	}
}

func TestEveryNamedLineHasItsName(t *testing.T) {
	count := 0
	for want, moves := range namedLines() {
		count++
		if got, _ := Of(chess.Start(), moves); got != want {
			t.Errorf("%v is named %v", want, got)
		}
	}
	if _, named := At(chess.Start()); named || count < 3000 {
		t.Errorf("%d names; the start has one: %v", count, named)
	}
	if got := NamedLines().Moves(chess.Start())[:2]; got[0].Move.String() != "e2e4" || got[1].Move.String() != "d2d4" {
		t.Errorf("the main lines begin %v", got)
	}
}

func TestABookReadsBackWithCastlingAndPromotion(t *testing.T) {
	start, _ := chess.ParseFEN("4k3/P7/8/8/8/8/8/R3K2R w KQ - 0 1")
	var maker BookMaker
	for text, games := range map[string]int{"O-O": 40_000, "O-O-O": 20_000, "a8=N": 2, "Kd1": 1} {
		_, moves := play(t, start, text)
		for range games {
			maker.Add(start, moves, chess.WhiteWins)
		}
	}
	maker.MinGames = 2
	var file bytes.Buffer
	if _, err := maker.Book().WriteTo(&file); err != nil {
		t.Fatal(err)
	}
	if e1h1 := []byte{1, 7}; !bytes.Equal(file.Bytes()[8:10], e1h1) {
		t.Errorf("castling is written as %v", file.Bytes()[8:10])
	}
	book, err := ReadBook(&file)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(book.Moves(start)), "[{e1g1 65535} {e1c1 32767} {a7a8n 3}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for draw, want := range map[uint64]string{0: "e1g1", 65534: "e1g1", 65535: "e1c1", 98304: "a7a8n", 98305: "e1g1"} {
		if got := book.Pick(&start, draw).String(); got != want {
			t.Errorf("draw %d picks %s, want %s", draw, got, want)
		}
	}
	if got := book.Pick(new(chess.Start()), 1); got != chess.NoMove {
		t.Errorf("out of book it picks %v", got)
	}
}

func TestOtherFilesAreNoBooks(t *testing.T) {
	for _, text := range []string{"1. e4 e5", strings.Repeat("b", 16) + strings.Repeat("a", 16)} {
		if _, err := ReadBook(strings.NewReader(text)); !errors.Is(err, ErrNotBook) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

// Two bare kings and a blocked pawn wander, so games meet and repeat positions often.
func TestTheExplorerAgreesWithReplayingEveryGame(t *testing.T) {
	start, _ := chess.ParseFEN("7k/8/8/p7/P7/8/8/7K w - - 0 1")
	r := rng.New(1)
	var explorer Explorer
	want, at := map[uint64]*Stats{}, map[uint64]chess.Position{}
	for game := range 300 {
		pos, result, seen := start, chess.Result(r.IntN(4)), map[uint64]bool{}
		var moves []chess.Move
		for left := r.IntN(12); left >= 0; left-- {
			m := chess.NoMove
			if left > 0 {
				m = pos.Moves()[r.IntN(pos.CountMoves())]
				moves = append(moves, m)
			}
			if want[pos.Hash()] == nil {
				want[pos.Hash()], at[pos.Hash()] = &Stats{}, pos
			}
			if !seen[pos.Hash()] && game%3 > 0 {
				want[pos.Hash()].Add(m, result)
			}
			seen[pos.Hash()] = true
			if left > 0 {
				pos.Make(m)
			}
		}
		explorer.Add(start, moves, result)
	}
	for hash, pos := range at {
		if got := explorer.Explore(pos, func(game int) bool { return game%3 > 0 }); !reflect.DeepEqual(got, *want[hash]) {
			t.Fatalf("%v: got %v, want %v", pos, got, *want[hash])
		}
	}
}
