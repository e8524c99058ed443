package bench

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/play/collection"
	"github.com/petak/petak/internal/app/play/games"
	"github.com/petak/petak/internal/app/store/disk"
)

// firstPositions returns those of the sample's first game.
func firstPositions(b *testing.B) (positions []chess.Position) {
	game, err := pgn.Read(bytes.NewReader(pgnSample(b)))
	if err != nil {
		b.Fatal(err)
	}
	for pos := range game.Positions() {
		positions = append(positions, *pos)
	}
	return positions
}

func tempFile(b *testing.B, text string) string {
	name := filepath.Join(b.TempDir(), "input")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	return name
}

// scidSearch imports a file into memory, and counts the games that reach a position.
const scidSearch = `sc_base import [sc_base create MEMORY games] [lindex $argv 0]
sc_game startBoard [lindex $argv 1]
sc_search board 2 Exact 0 0
puts [sc_filter count]
exit
`

// BenchmarkPGNSearch looks for the position after ten moves of the first game,
// from the PGN file and on one core. All three programs must find as many games.
func BenchmarkPGNSearch(b *testing.B) {
	file, fen := pgnOfSize(b, 24<<20), firstPositions(b)[20].FEN()
	search := measure.Petak(b, "chess", "pgn", "--threads", "1", "--position", fen, file)
	check := measure.Petak(b, "chess", "pgn", "--threads", "1", "--check", file)
	extract := measure.Peer(b, "pgn-extract", "--quiet", "-s", "-t", tempFile(b, "FEN \""+fen+"\"\n"), file)
	scid := measure.Peer(b, "tkscid", tempFile(b, scidSearch), file, fen)
	for b.Loop() {
		ours, theirs, scids := search.Best(b, 3), extract.Best(b, 3), scid.Best(b, 3)
		var scidFound int
		found := strings.Count(ours.Stdout, "[Event ")
		if err := json.Unmarshal([]byte(scids.Stdout), &scidFound); err != nil || scidFound != found || strings.Count(theirs.Stdout, "[Event ") != found {
			b.Fatalf("the peers do not find %d games", found)
		}
		b.ReportMetric(ours.CPU.Seconds()/check.Best(b, 3).CPU.Seconds(), "of-check")
		b.ReportMetric(theirs.CPU.Seconds()/ours.CPU.Seconds(), "x-pgn-extract")
		b.ReportMetric(scids.CPU.Seconds()/ours.CPU.Seconds(), "x-scid")
	}
}

// BenchmarkExplorer opens 100,000 games with the page's tools, and gives the
// slowest answer along the first game.
func BenchmarkExplorer(b *testing.B) {
	sample, library := pgnSample(b), games.Library(disk.Store(b.TempDir()))
	file := bytes.Repeat(sample, 100_000/bytes.Count(sample, []byte("[Event "))+1)
	if err := library.Store().Write(collection.Folder, "games", file); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		var slowest, opening time.Duration
		for i, pos := range append([]chess.Position{chess.Start()}, firstPositions(b)...) {
			began := time.Now()
			if _, err := collection.Explore.Use(b.Context(), library, collection.Selection{Name: "games", FEN: pos.FEN()}); err != nil {
				b.Fatal(err)
			}
			if i == 0 {
				opening = time.Since(began)
			} else {
				slowest = max(slowest, time.Since(began))
			}
		}
		b.ReportMetric(opening.Seconds(), "s-to-open")
		b.ReportMetric(1000*slowest.Seconds(), "slowest-ms")
	}
}

// BenchmarkChessReview sets the usual review of twenty games beside one that
// gives every position the most that any gets.
func BenchmarkChessReview(b *testing.B) {
	b.Setenv("PETAK_HOME", b.TempDir())
	games := bytes.SplitAfterN(pgnSample(b), []byte("\n\n[Event "), 21)
	file := tempFile(b, strings.TrimSuffix(string(bytes.Join(games[:min(len(games), 20)], nil)), "[Event "))
	arguments := []string{"chess", "review", "--json", "--afresh", "--build-men", "0", "--threads", "1", file}
	for b.Loop() {
		usual, even := measure.Petak(b, arguments...).Run(b), measure.Petak(b, append(arguments, "--nodes", "150000")...).Run(b)
		var blunders, same, flagged float64
		ours := judgements(b, usual)
		for i, judgement := range judgements(b, even) {
			if judgement != "blunder" {
				continue
			}
			blunders++
			if ours[i] == judgement {
				same++
			}
			if ours[i] != "sound" {
				flagged++
			}
		}
		b.ReportMetric(usual.CPU.Seconds()/even.CPU.Seconds(), "of-the-CPU")
		b.ReportMetric(blunders, "blunders")
		b.ReportMetric(same, "graded-the-same")
		b.ReportMetric(flagged, "marked-as-errors")
	}
}

func judgements(b *testing.B, run measure.Result) (all []string) {
	for answers := json.NewDecoder(strings.NewReader(run.Stdout)); ; {
		var game struct{ Moves []struct{ Judgement string } }
		if err := answers.Decode(&game); err == io.EOF {
			return all
		} else if err != nil {
			b.Fatal(err)
		}
		for _, m := range game.Moves {
			all = append(all, m.Judgement)
		}
	}
}
