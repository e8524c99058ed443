package bench

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	corentings "github.com/corentings/chess/v2"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/lib/rng"
)

var pgnFile = flag.String("pgn", "", "a PGN `file` to read in place of generated games")

// pgnSample returns about a megabyte of games, or the file that -pgn names.
func pgnSample(b *testing.B) []byte {
	if *pgnFile != "" {
		text, err := os.ReadFile(*pgnFile)
		if err != nil {
			b.Fatal(err)
		}
		return append(text, "\n\n"...)
	}
	var text bytes.Buffer
	r := rng.New(1)
	for round := range 2000 {
		game := chess.NewGame()
		for plies := 40 + r.IntN(80); game.Ply() < plies && !game.Outcome().Over(); {
			moves := game.Moves()
			if err := game.PlayMove(moves[r.IntN(len(moves))]); err != nil {
				b.Fatal(err)
			}
		}
		if err := pgn.Save(&text, game, pgn.Tag{Name: "Event", Value: "Random moves"}, pgn.Tag{Name: "Round", Value: strconv.Itoa(round)}); err != nil {
			b.Fatal(err)
		}
	}
	return text.Bytes()
}

// pgnOfSize writes the sample again and again, and returns the file's name.
func pgnOfSize(b *testing.B, size int) string {
	sample := pgnSample(b)
	file, err := os.Create(filepath.Join(b.TempDir(), "games.pgn"))
	for written := 0; err == nil && written < size; written += len(sample) {
		_, err = file.Write(sample)
	}
	if err != nil || file.Close() != nil {
		b.Fatal("cannot write the games: ", err)
	}
	return file.Name()
}

func gamesChecked(b *testing.B, run measure.Result) float64 {
	var totals struct{ Games float64 }
	if err := json.Unmarshal([]byte(run.Stdout), &totals); err != nil {
		b.Fatal(err)
	}
	return totals.Games
}

// BenchmarkPGNBesideExtract sets the program beside pgn-extract on one core:
// replaying every move, and writing the games again as well.
func BenchmarkPGNBesideExtract(b *testing.B) {
	file := pgnOfSize(b, 12<<20)
	checking := measure.Petak(b, "chess", "pgn", "--check", "--json", "--threads", "1", file)
	writing := measure.Petak(b, "chess", "pgn", "--threads", "1", file)
	peerChecking, peerWriting := measure.Peer(b, "pgn-extract", "-r", "--quiet", "-s", file), measure.Peer(b, "pgn-extract", "--quiet", "-s", file)
	writing.Stdout, peerWriting.Stdout = io.Discard, io.Discard
	for b.Loop() {
		ours, theirs := checking.Best(b, 3), peerChecking.Best(b, 3)
		games := gamesChecked(b, ours)
		b.ReportMetric(games/ours.CPU.Seconds(), "games/s")
		b.ReportMetric(games/theirs.CPU.Seconds(), "pgn-extract-games/s")
		b.ReportMetric(theirs.CPU.Seconds()/ours.CPU.Seconds(), "x-pgn-extract")
		b.ReportMetric(peerWriting.Best(b, 3).CPU.Seconds()/writing.Best(b, 3).CPU.Seconds(), "x-pgn-extract-writing")
	}
}

// BenchmarkPGNBesideCorentings sets the library beside corentings/chess. Both
// build each game in memory, with its tags and moves.
func BenchmarkPGNBesideCorentings(b *testing.B) {
	text := pgnSample(b)
	for b.Loop() {
		var ours, theirs []error
		ourTime := measure.CPU(3, func() {
			ours = ours[:0]
			for _, err := range pgn.Games(bytes.NewReader(text)) {
				ours = append(ours, err)
			}
		})
		theirTime := measure.CPU(1, func() {
			for scanner := corentings.NewScanner(bytes.NewReader(text)); scanner.HasNext(); {
				_, err := scanner.ParseNext()
				theirs = append(theirs, err)
			}
		})
		ourRate, theirRate := float64(len(ours))/ourTime.Seconds(), float64(len(theirs))/theirTime.Seconds()
		b.ReportMetric(ourRate, "games/s")
		b.ReportMetric(theirRate, "corentings-games/s")
		b.ReportMetric(ourRate/theirRate, "x-corentings")
		b.ReportMetric(refused(ours), "refused")
		b.ReportMetric(refused(theirs), "corentings-refused")
	}
}

func refused(outcomes []error) float64 {
	return float64(len(slices.DeleteFunc(outcomes, func(err error) bool { return err == nil })))
}

// BenchmarkPGNMemory gives the peak memory of checking a gigabyte on every core.
func BenchmarkPGNMemory(b *testing.B) {
	command := measure.Petak(b, "chess", "pgn", "--check", "--json", pgnOfSize(b, 1<<30))
	for b.Loop() {
		run := command.Run(b)
		b.ReportMetric(float64(run.Memory)/1e6, "peak-MB")
		b.ReportMetric(gamesChecked(b, run)/run.Wall.Seconds(), "games/s")
		b.ReportMetric(run.CPU.Seconds()/run.Wall.Seconds(), "cores")
	}
}
