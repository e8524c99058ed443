package chess_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/petak/petak/chess"
)

func Example() {
	game := chess.NewGame()
	for _, move := range []string{"e4", "e7e5", "Bc4", "nc6", "Qd1-h5", "G8 F6", "Qf7"} {
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.HistorySAN())
	fmt.Println(game.Outcome(), "with", game.Score(chess.White), "point taken")
	fmt.Print(game.Position().Diagram(chess.White))
	// Output:
	// [e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#]
	// White wins by checkmate with 1 point taken
	// 8  r . b q k b . r
	// 7  p p p p . Q p p
	// 6  . . n . . n . .
	// 5  . . . . p . . .
	// 4  . . B . P . . .
	// 3  . . . . . . . .
	// 2  P P P P . P P P
	// 1  R N B . K . N R
	//    a b c d e f g h
}

func ExampleGame_ClaimDraw() {
	game := chess.NewGame()
	for range 2 {
		for _, move := range []string{"Nf3", "Nf6", "Ng1", "Ng8"} {
			if err := game.Play(move); err != nil {
				log.Fatal(err)
			}
		}
	}
	fmt.Println(game.Outcome())
	if err := game.ClaimDraw(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Outcome())
	// Output:
	// The game goes on
	// Draw by threefold repetition
}

func ExamplePosition_ParseMove() {
	p, err := chess.ParseFEN("4k3/8/8/8/1b6/R7/3N4/R3K3 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"banana", "Nf3", "Ra2"} {
		_, err := p.ParseMove(text)
		fmt.Println(errors.Is(err, chess.ErrIllegal), err)
	}
	m, _ := p.ParseMove("a3e3")
	fmt.Println(p.SAN(m), p.LongAlgebraic(m), p.UCI(m))
	// Output:
	// false invalid move "banana": write a move like e4, Nf3, O-O or g1f3
	// true illegal move "Nf3": that leaves the king in check
	// false ambiguous move "Ra2": it could be R1a2 or R3a2
	// Re3+ Ra3-e3+ a3e3
}

func ExamplePosition_AppendMoves() {
	p, err := chess.ParseFEN("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	var buffer [chess.MaxMoves]chess.Move
	for _, m := range p.AppendMoves(buffer[:0]) {
		if next := p.After(m); next.IsCheckmate() {
			fmt.Println(p.SAN(m))
		}
	}
	// Output: Ra8#
}

func ExamplePosition_Pinned() {
	p, err := chess.ParseFEN("4r1k1/8/8/8/1b6/8/3N4/4K3 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	for s := range p.Pinned(chess.White).Squares() {
		fmt.Println("pinned:", p.PieceAt(s).Type(), s)
	}
	fmt.Println("check from", p.Checkers().First())
	// Output:
	// pinned: knight d2
	// check from e8
}

func ExamplePosition_Perft() {
	p := chess.Start()
	fmt.Println(p.Perft(context.Background(), 5))
	// Output: 4865609 <nil>
}

func ExampleSetup() {
	var s chess.Setup
	s.Board[chess.E1], s.Board[chess.E4], s.Board[chess.E8] = chess.WhiteKing, chess.WhiteRook, chess.BlackKing
	_, err := s.Position()
	fmt.Println(err)
	s.Turn = chess.Black
	fmt.Println(s.Position())
	// Output:
	// impossible position: Black is in check, but it is White's move
	// 4k3/8/8/8/4R3/8/8/4K3 b - - 0 1 <nil>
}

func ExampleStart960() {
	p, err := chess.Start960(0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.ShredderFEN())
	// Output: bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1
}

func ExampleParseEPD() {
	epd, err := chess.ParseEPD(`6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id "back rank";`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(epd.Operands("id")[0], epd.Operands("bm"))
	fmt.Println(epd.Setup.Position())
	// Output:
	// back rank [Ra8#]
	// 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 <nil>
}
