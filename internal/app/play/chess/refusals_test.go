package chess

import (
	"errors"
	"testing"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/internal/app/words"
)

// wantWorded holds a refusal to the library's English, and to having Indonesian.
func wantWorded(t *testing.T, err error) {
	t.Helper()
	why, ok := errors.AsType[reasoned](err)
	if !ok {
		t.Fatalf("no reason in %v", err)
	}
	if format, _ := why.ReasonParts(); !words.Known("chess reason", format) {
		t.Fatalf("the catalogue lacks %q", format)
	}
	equal(t, "in English", refusalOf(err).Error(), err.Error())
}

func TestEveryRefusalIsWorded(t *testing.T) {
	for _, fen := range []string{
		chess.StartFEN, "4r1k1/P7/8/8/8/1N3N2/8/R3K2R w K - 0 1", "k4r2/8/8/8/8/8/8/4K2R w K - 0 1",
		"7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "R6k/8/6K1/8/8/8/8/8 b - - 0 1", "7k/P7/8/8/8/1N3N2/8/K7 w - - 0 1",
	} {
		p, err := chess.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		moves := []string{"O-O", "O-O-O", "a8=K", "e4=Q"}
		for to := range chess.NoSquare {
			for _, from := range []string{"", "N", "K", "Q", "R", "N1", "e2", "e7", "d4", "Ne2"} {
				moves = append(moves, from+to.String())
			}
		}
		for _, move := range moves {
			if _, err := p.ParseMove(move); err != nil && !errors.Is(err, chess.ErrInvalid) && !errors.Is(err, chess.ErrNoPromotion) {
				wantWorded(t, err)
			}
		}
	}
	for _, board := range []string{
		"8/8/8/8/8/8/8/8", "k7/8/8/8/8/8/8/K6K", "k7/8/8/8/8/P7/PPPPPPPP/K7", "k7/8/8/8/8/NNNNNNNN/NNNNNNNN/K7",
		"k7/8/8/8/8/8/8/K6P", "8/8/8/8/8/8/8/Kk6", "k6R/8/8/8/8/8/8/K7", "r6k/8/8/8/3b4/8/8/K6r",
	} {
		_, err := chess.ParseFEN(board + " w - - 0 1")
		wantWorded(t, err)
	}
}

func TestRefusalsInIndonesian(t *testing.T) {
	for move, want := range map[string]string{
		"Nd4": `langkah "Nd4" tidak sah: tidak ada kuda putih yang dapat ke d4`,
		"Ke2": `langkah "Ke2" tidak sah: e2 ditempati bidak Putih sendiri`,
	} {
		_, err := parseMove(new(chess.Start()), move)
		equal(t, move, words.Of(err).In(words.Indonesian), want)
	}
	_, err := readPosition("8/8/8/8/8/8/8/K7 w - - 0 1", false)
	equal(t, "a position", words.Of(err).In(words.Indonesian), "posisi tidak sah: Hitam tidak punya raja")
}
