package bench

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/mate"
	"github.com/petak/petak/internal/lib/rng"
)

var matesFile = flag.String("mates", "", "an EPD `file` of problems, each with its distance in dm, in place of generated ones")

const mateTime = 50 * time.Millisecond

type mateProblem struct {
	position chess.Position
	moves    int
}

// BenchmarkMates counts the shortest mates that are found in 50 ms each, beside
// Stockfish's "go mate". The two take turns, so a busy machine slows both.
func BenchmarkMates(b *testing.B) {
	stockfish := startMateFinder(b)
	problems := mateProblems(b)
	var solver mate.Solver
	for b.Loop() {
		var ours, theirs float64
		for _, problem := range problems {
			ctx, cancel := context.WithTimeout(b.Context(), mateTime)
			if result, _ := solver.Solve(ctx, problem.position, problem.moves); result.Length == problem.moves {
				ours++
			}
			cancel()
			if stockfish.finds(b, problem) {
				theirs++
			}
		}
		b.ReportMetric(100*ours/float64(len(problems)), "%solved")
		b.ReportMetric(100*theirs/float64(len(problems)), "%stockfish")
		b.ReportMetric(ours/theirs, "x-stockfish")
	}
}

func mateProblems(b *testing.B) (problems []mateProblem) {
	if *matesFile == "" {
		return generatedMates(b)
	}
	text, err := os.ReadFile(*matesFile)
	if err != nil {
		b.Fatal(err)
	}
	for line := range strings.Lines(strings.TrimSpace(string(text))) {
		epd, err := chess.ParseEPD(line)
		if err != nil {
			b.Fatal(err)
		}
		position, err := epd.Setup.Position()
		moves, _ := strconv.Atoi(strings.Join(epd.Operands("dm"), " "))
		if err != nil || moves < 1 {
			b.Fatalf("%q needs a possible position and dm: %v", line, err)
		}
		problems = append(problems, mateProblem{position, moves})
	}
	return problems
}

// generatedMates scatters pieces at random, and keeps the mates in four or five
// that begin with a quiet move, as composed problems do. No time limit takes
// part in the choice, so the hard ones stay in.
func generatedMates(b *testing.B) (problems []mateProblem) {
	var solver mate.Solver
	for r := rng.New(1); len(problems) < 100; {
		setup := chess.Setup{EnPassant: chess.NoSquare}
		for _, colour := range []chess.Colour{chess.White, chess.White, chess.Black} {
			for range 2 + r.IntN(3) {
				setup.Board[r.IntN(64)] = chess.NewPiece(colour, chess.Pawn+chess.PieceType(r.IntN(5)))
			}
		}
		setup.Board[r.IntN(64)], setup.Board[r.IntN(64)] = chess.WhiteKing, chess.BlackKing
		position, err := setup.Position()
		if err != nil {
			continue
		}
		result, err := solver.Solve(b.Context(), position, 5)
		if err != nil {
			b.Fatal(err)
		}
		if result.Length >= 4 && result.Line[0].IsQuiet() && !position.GivesCheck(result.Line[0]) {
			problems = append(problems, mateProblem{position, result.Length})
		}
	}
	return problems
}

// mateFinder is a running Stockfish.
type mateFinder struct {
	commands io.Writer
	replies  *bufio.Scanner
}

func startMateFinder(b *testing.B) mateFinder {
	cmd := exec.CommandContext(b.Context(), measure.Peer(b, "stockfish").Path)
	commands, err := cmd.StdinPipe()
	if err != nil {
		b.Fatal(err)
	}
	replies, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = cmd.Wait() }) // the context has ended it
	return mateFinder{commands, bufio.NewScanner(replies)}
}

func (f mateFinder) finds(b *testing.B, problem mateProblem) bool {
	f.ask(b, "ucinewgame\nposition fen "+problem.position.FEN()+"\nisready", "readyok")
	said := f.ask(b, fmt.Sprintf("go mate %d movetime %d", problem.moves, mateTime.Milliseconds()), "bestmove")
	return strings.Contains(said, fmt.Sprintf("score mate %d ", problem.moves))
}

// ask returns the replies up to the line that begins with last.
func (f mateFinder) ask(b *testing.B, commands, last string) string {
	fmt.Fprintln(f.commands, commands)
	var said strings.Builder
	for f.replies.Scan() {
		if said.WriteString(f.replies.Text() + "\n"); strings.HasPrefix(f.replies.Text(), last) {
			return said.String()
		}
	}
	b.Fatal("Stockfish ended early: ", f.replies.Err())
	return ""
}
