package syzygy

import (
	"errors"
	"flag"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/internal/lib/rng"
)

var (
	realFiles = flag.String("syzygy", "", "a `folder` of real files to hold against built tables")
	keepIn    = flag.String("folder", "", "the `folder` that keeps those tables between runs")
)

func menOf(letters string) (men []chess.Piece) {
	for _, letter := range letters {
		men = append(men, chess.Piece(strings.IndexRune(" PNBRQK  pnbrqk", letter)))
	}
	return men
}

func randomPosition(random *rng.Source, men []chess.Piece) chess.Position {
	for {
		setup := chess.Setup{Turn: chess.Colour(random.IntN(2))}
		for _, man := range men {
			setup.Board[random.IntN(64)] = man
		}
		if p, err := setup.Position(); err == nil && p.Occupied().Count() == len(men) {
			return p
		}
	}
}

// image moves each man, and may swap the colours.
func image(p *chess.Position, s symmetry, swap chess.Colour) *chess.Position {
	setup := chess.Setup{Turn: p.Turn() ^ swap}
	for square := range p.Occupied().Squares() {
		man := p.PieceAt(square)
		setup.Board[s.of(square)] = chess.NewPiece(man.Colour()^swap, man.Type())
	}
	q, _ := setup.Position()
	return &q
}

// sample is some positions of three men, and files that are right for them and their moves.
type sample struct {
	positions []chess.Position
	built     *endgame.Tables
	files     fstest.MapFS
}

func newSample(t *testing.T) *sample {
	s := &sample{built: endgame.Open(endgame.Options{Threads: 1}), files: fstest.MapFS{}}
	random := rng.New(1)
	var needed []chess.Position
	for range 150 {
		s.positions = append(s.positions, randomPosition(&random, menOf("RKk")), randomPosition(&random, menOf("PKk")))
	}
	for _, p := range s.positions {
		needed = appendLater(needed, p, 2)
	}
	if err := s.built.Build(t.Context(), endgame.MaterialOf(&s.positions[1])); err != nil {
		t.Fatal(err)
	}
	for _, letter := range "PNBRQ" {
		for k := range kind(2) {
			men := menOf(string(letter) + "Kk")
			s.files["K"+string(letter)+"vK"+suffixes[k]] = &fstest.MapFile{Data: written(men, k, s.values(men, k, needed))}
		}
	}
	return s
}

func appendLater(all []chess.Position, p chess.Position, plies int) []chess.Position {
	all = append(all, p)
	if plies > 0 {
		for _, m := range p.Moves() {
			all = appendLater(all, p.After(m), plies-1)
		}
	}
	return all
}

func (s *sample) values(men []chess.Piece, k kind, needed []chess.Position) []testPart {
	f, parts := unwritten(men, k)
	valuesOf := map[*part][]byte{}
	for i := range parts {
		valuesOf[&f.parts[i]] = parts[i].values
	}
	for i := range needed {
		p := &needed[i]
		if endgame.MaterialOf(p) != f.material || k == dtzFile && p.Turn() == chess.Black {
			continue
		}
		part, v := f.partFor(p, false)
		value := &valuesOf[part][part.index(&v)]
		if k == dtzFile {
			r, _ := s.built.Distance(p)
			*value = byte((r.DTZ-1)/2 + 1)
		} else if wdl, _ := s.built.WDL(p); len(p.AppendCaptures(nil)) == 0 || p.Turn() == chess.White {
			*value = byte(wdl - endgame.Loss) // where Black can capture, the reader must find the draw
		}
	}
	return parts
}

func openFS(t *testing.T, files fs.FS) *Tables {
	t.Helper()
	tables, err := OpenFS(files)
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

// agree allows a distance to be rounded down by a ply.
func agree(t *testing.T, files, built endgame.Prober, p *chess.Position) {
	t.Helper()
	got, err := files.Distance(p)
	want, builtErr := built.Distance(p)
	if short := max(want.DTZ, -want.DTZ) - max(got.DTZ, -got.DTZ); err != nil || builtErr != nil || got.WDL != want.WDL || short < 0 || short > 1 {
		t.Fatalf("%v: got %+v and %v, want %+v and %v", p, got, err, want, builtErr)
	}
}

func TestWrittenFiles(t *testing.T) {
	s := newSample(t)
	t.Run("agree with built tables", func(t *testing.T) {
		tables := openFS(t, s.files)
		for i := range s.positions {
			agree(t, tables, s.built, &s.positions[i])
			agree(t, tables, s.built, image(&s.positions[i], symmetry{mirror: 63}, 1))
		}
	})
	t.Run("damaged", s.testDamage)
	t.Run("on disk", s.testDisk)
}

func (s *sample) testDamage(t *testing.T) {
	random := rng.New(2)
	for trial := range 1500 {
		name := []string{"KRvK.rtbw", "KPvK.rtbw", "KRvK.rtbz", "KPvK.rtbz"}[trial%4]
		data, files := slices.Clone(s.files[name].Data), maps.Clone(s.files)
		data[random.IntN(min(len(data), 16<<random.IntN(12)))] ^= byte(1 + random.IntN(255))
		// Under a new checksum, as in a file too large to check, only a panic is wrong.
		unnoticed := trial%5 > 0
		if unnoticed {
			data = sealed(data[:len(data)-checksumBytes])
		} else if trial%3 == 0 {
			data = data[:random.IntN(len(data))]
		}
		files[name] = &fstest.MapFile{Data: data}
		tables, noticed := openFS(t, files), false
		for i := trial % 2; i < 40; i += 2 {
			_, err := tables.Distance(&s.positions[i])
			if err != nil && !errors.Is(err, endgame.ErrDamaged) {
				t.Fatalf("trial %d: %v", trial, err)
			}
			noticed = noticed || err != nil
		}
		if !noticed && !unnoticed {
			t.Fatalf("trial %d: the damage to %s went unnoticed", trial, name)
		}
	}
}

func (s *sample) testDisk(t *testing.T) {
	folder, empty := t.TempDir(), t.TempDir()
	if _, err := Open(empty); err == nil {
		t.Error("an empty folder was opened")
	}
	path := filepath.Join(folder, "KRvK.rtbw")
	if err := os.WriteFile(path, s.files["KRvK.rtbw"].Data, 0o666); err != nil {
		t.Fatal(err)
	}
	tables, err := Open(empty + string(filepath.ListSeparator) + folder)
	if err != nil {
		t.Fatal(err)
	}
	defer tables.Close()
	won := &s.positions[slices.IndexFunc(s.positions, func(p chess.Position) bool { return p.Turn() == chess.White && p.ByType(chess.Rook) != 0 })]
	if wdl, err := tables.WDL(won); wdl != endgame.Win || err != nil {
		t.Errorf("got %v and %v", wdl, err)
	}
	if _, err := tables.Distance(won); !errors.Is(err, endgame.ErrMissing) {
		t.Errorf("without the .rtbz: %v", err)
	}
	if runtime.GOOS == "linux" && os.Truncate(path, 0) == nil {
		if _, err := tables.WDL(won); !errors.Is(err, endgame.ErrDamaged) {
			t.Errorf("after the file was emptied: %v", err)
		}
	}
}

func TestPositionsShareAnIndexOnlyWithTheirImages(t *testing.T) {
	random := rng.New(3)
	for letters, orders := range map[string][2]int{
		"QKk": {0, 15}, "KkNN": {1, 15}, "kRKBBnn": {2, 15}, "PPKk": {1, 15}, "pPKk": {3, 0}, "PPppRKk": {1, 4}, "PPPPPKk": {2, 15},
	} {
		f := &file{sides: 1}
		for pawnFile := range 4 {
			if err := f.addPart(menOf(letters), pawnFile, orders); err != nil {
				t.Fatal(letters, err)
			}
		}
		type slot struct {
			part  *part
			index uint64
		}
		seen := map[slot]chess.Position{}
		for range 4000 {
			p := randomPosition(&random, menOf(letters))
			part, v := f.partFor(&p, false)
			here := slot{part, part.index(&v)}
			if other, taken := seen[here]; here.index >= part.size || taken && !alike(&p, &other) {
				t.Fatalf("%v has index %d of %d, as has %v", p, here.index, part.size, other)
			}
			seen[here] = p
		}
	}
}

func alike(p, q *chess.Position) bool {
	for i := range 8 {
		s := symmetry{[]chess.Square{0, 7, 56, 63}[i%4], i >= 4}
		if (i < 2 || p.ByType(chess.Pawn) == 0) && image(p, s, 0).Setup().Board == q.Setup().Board {
			return true
		}
	}
	return false
}

func TestRealFilesAgreeWithBuiltTables(t *testing.T) {
	if *realFiles == "" {
		t.Skip("-syzygy names no folder")
	}
	files, err := Open(*realFiles)
	if err != nil {
		t.Fatal(err)
	}
	defer files.Close()
	built, random := endgame.Open(endgame.Options{Folder: endgame.Folder(*keepIn)}), rng.New(4)
	defer built.Close()
	for m := range files.files[dtzFile] {
		if m.Men() > endgame.MaxMen {
			continue
		}
		if err := built.Build(t.Context(), m); err != nil {
			t.Fatal(err)
		}
		white, black, _ := strings.Cut(m.String(), "v")
		for range 5000 {
			p := randomPosition(&random, menOf(white+strings.ToLower(black)))
			agree(t, files, built, &p)
			if moves := p.Moves(); len(moves) > 0 { // for en passant
				agree(t, files, built, new(p.After(moves[random.IntN(len(moves))])))
			}
		}
	}
}
