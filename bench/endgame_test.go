package bench

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/petak/petak/bench/measure"
	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/syzygy"
)

var syzygyFolder = flag.String("syzygy", "", "a `folder` of Syzygy files, which the probing benchmarks need")

// The time of Syzygy's generator in yardsticks: rtbgen and rtbgenp on one thread, without compression.
const (
	generatorFourMen = 22
	generatorFiveMen = 270
)

func randomEnding(random *rand.Rand, material string) chess.Position {
	white, black, _ := strings.Cut(material, "v")
	letters := white + strings.ToLower(black)
	for {
		setup := chess.Setup{Turn: chess.Colour(random.IntN(2))}
		for _, letter := range letters {
			setup.Board[random.IntN(64)] = chess.Piece(strings.IndexRune(" PNBRQK  pnbrqk", letter))
		}
		if p, err := setup.Position(); err == nil && p.Occupied().Count() == len(letters) && p.HasMoves() {
			return p
		}
	}
}

// buildEndings runs the whole program on a position of each, so the tables are also compressed and saved.
func buildEndings(b *testing.B, materials ...string) measure.Result {
	command, random := measure.Petak(b, "chess", "endgame", "--threads", "1", "--json", "-"), rand.New(rand.NewPCG(1, 1))
	for _, m := range materials {
		command.Stdin += randomEnding(random, m).String() + "\n"
	}
	return command.Run(b)
}

func fourMen() (materials []string) {
	const men = "QRBNP"
	for i, first := range men {
		for _, second := range men[i:] {
			materials = append(materials, fmt.Sprintf("K%c%cvK", first, second), fmt.Sprintf("K%cvK%c", first, second))
		}
	}
	return materials
}

func keptBytes(b *testing.B) (bytes int64) {
	files, err := endgame.DefaultFolder().Files()
	if err != nil {
		b.Fatal(err)
	}
	for _, file := range files {
		bytes += file.Bytes
	}
	return bytes
}

func reportBuild(b *testing.B, generator float64, materials ...string) {
	before := keptBytes(b)
	run := buildEndings(b, materials...)
	b.ReportMetric(float64(run.CPU), "ns/op")
	b.ReportMetric(run.CPU.Seconds()/measure.Yardstick(b).Seconds()/generator, "x-generator")
	b.ReportMetric(float64(run.Memory)/1e6, "MB")
	b.ReportMetric(float64(keptBytes(b)-before)/1e6, "MB-kept")
}

func BenchmarkEndgameFour(b *testing.B) {
	b.Setenv("PETAK_HOME", b.TempDir())
	reportBuild(b, generatorFourMen, fourMen()...)
}

func BenchmarkEndgameFive(b *testing.B) {
	b.Setenv("PETAK_HOME", b.TempDir())
	buildEndings(b, fourMen()...)
	reportBuild(b, generatorFiveMen, "KBBvKN", "KRPvKR")
}

// againstFathom probes random positions of every ending in the folder, and holds each result to Fathom's.
func againstFathom(b *testing.B, mode string, count int, probe func(*syzygy.Tables, *chess.Position) (endgame.WDL, error)) {
	tables, err := syzygy.Open(*syzygyFolder)
	if err != nil {
		b.Skip("-syzygy: ", err)
	}
	defer tables.Close()
	names, _ := filepath.Glob(filepath.Join(*syzygyFolder, "*.rtbz"))
	positions, results, random := make([]chess.Position, count), make([]endgame.WDL, count), rand.New(rand.NewPCG(2, 2))
	for i := range positions {
		positions[i] = randomEnding(random, strings.TrimSuffix(filepath.Base(names[i%len(names)]), ".rtbz"))
	}
	theirs, nanoseconds := fathom(b, mode, positions)
	ours := measure.CPU(3, func() {
		for i := range positions {
			if results[i], err = probe(tables, &positions[i]); err != nil || results[i] != theirs[i] {
				b.Fatalf("%v: got %v and %v, and Fathom %v", positions[i], results[i], err, theirs[i])
			}
		}
	})
	b.ReportMetric(float64(ours)/float64(count), "ns/op")
	b.ReportMetric(float64(ours)/float64(nanoseconds), "x-fathom-time")
}

func fathom(b *testing.B, mode string, positions []chess.Position) (results []endgame.WDL, nanoseconds int64) {
	if _, err := os.Stat("/usr/include/tbprobe.h"); err != nil {
		b.Skip("libfathom-dev is not installed")
	}
	program := filepath.Join(b.TempDir(), "fathom")
	measure.Peer(b, "cc", "-O2", "-o", program, "testdata/fathom.c", "-lfathom").Run(b)
	var input strings.Builder
	for _, p := range positions {
		fmt.Fprint(&input, int(p.Turn().Other()), uint64(p.ByColour(chess.White)), uint64(p.ByColour(chess.Black)))
		for kind := chess.King; kind >= chess.Pawn; kind-- {
			fmt.Fprint(&input, " ", uint64(p.ByType(kind)))
		}
		input.WriteByte('\n')
	}
	run := measure.Command{Path: program, Args: []string{*syzygyFolder, mode}, Stdin: input.String()}.Run(b)
	for field := range strings.FieldsSeq(run.Stdout) {
		nanoseconds, _ = strconv.ParseInt(field, 10, 64) // the last line
		results = append(results, endgame.WDL(nanoseconds))
	}
	return results, nanoseconds
}

func BenchmarkSyzygyWDL(b *testing.B) { againstFathom(b, "wdl", 200_000, (*syzygy.Tables).WDL) }

// BenchmarkSyzygyRoot finds the distance of a position and of each of its moves.
func BenchmarkSyzygyRoot(b *testing.B) {
	againstFathom(b, "root", 5000, func(tables *syzygy.Tables, p *chess.Position) (endgame.WDL, error) {
		if _, err := endgame.Moves(tables, p); err != nil {
			return 0, err
		}
		result, err := endgame.Probe(tables, p)
		return result.WDL, err
	})
}
