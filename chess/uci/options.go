package uci

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/opening"
)

// settings holds the options' values.
type settings struct {
	engine   engine.Options
	lines    int
	overhead time.Duration
	chess960 bool
	limited  bool // UCI_LimitStrength
	elo      int
	ownBook  bool
	book     *opening.Book
	tables   tableSources
}

// setup is all that a search needs to have been prepared.
type setup struct {
	options engine.Options
	tables  tableSources
	games   int
}

func (s *server) setup() setup {
	options := s.settings.engine
	if s.settings.limited {
		options.Elo = s.settings.elo
	}
	if s.settings.ownBook && s.settings.book != nil {
		options.Book = s.settings.book
	}
	return setup{options, s.settings.tables, s.games}
}

const (
	defaultOverhead = 20 // milliseconds
	defaultElo      = 1500
	noText          = "<empty>"
)

func defaultSettings() settings {
	return settings{
		engine:   engine.Options{Hash: engine.DefaultHash, Threads: 1, Level: engine.MaxLevel},
		ownBook:  true,
		tables:   tableSources{own: true},
		lines:    1,
		elo:      defaultElo,
		overhead: defaultOverhead * time.Millisecond,
	}
}

type option struct {
	name, kind string
	set        func(s *server, value string) error
}

func options() []option {
	return []option{
		spin("Hash", engine.DefaultHash, 1, engine.MaxHash, func(s *settings, n int) { s.engine.Hash = n }),
		spin("Threads", 1, 1, engine.MaxThreads, func(s *settings, n int) { s.engine.Threads = n }),
		spin("MultiPV", 1, 1, 256, func(s *settings, n int) { s.lines = n }),
		spin("Move Overhead", defaultOverhead, 0, 10_000, func(s *settings, n int) { s.overhead = time.Duration(n) * time.Millisecond }),
		spin("Level", int(engine.MaxLevel), int(engine.MinLevel), int(engine.MaxLevel), func(s *settings, n int) { s.engine.Level = engine.Level(n) }),
		check("UCI_LimitStrength", false, func(s *settings, on bool) { s.limited = on }),
		spin("UCI_Elo", defaultElo, engine.MinElo, engine.MaxElo, func(s *settings, n int) { s.elo = n }),
		spin("Seed", 0, 0, math.MaxInt32, func(s *settings, n int) { s.engine.Seed = uint64(n) }),
		check("Ponder", false, func(*settings, bool) {}), // offering it tells a GUI that "go ponder" works
		check("UCI_Chess960", false, func(s *settings, on bool) { s.chess960 = on }),
		check("OwnBook", true, func(s *settings, on bool) { s.ownBook = on }),
		text("BookFile", setBook),
		check("OwnTables", true, func(s *settings, on bool) { s.tables.own = on }),
		text("SyzygyPath", setSyzygyPath),
		text("EvalFile", setNetwork),
		text("Without", setWithout),
		{"Clear Hash", "button", func(s *server, _ string) error { s.games++; return nil }},
	}
}

func spin(name string, value, least, most int, set func(*settings, int)) option {
	return option{name, fmt.Sprintf("spin default %d min %d max %d", value, least, most), func(s *server, value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < least || n > most {
			return fmt.Errorf("%s takes a number from %d to %d, not %q", name, least, most, value)
		}
		set(&s.settings, n)
		return nil
	}}
}

func check(name string, value bool, set func(*settings, bool)) option {
	return option{name, fmt.Sprint("check default ", value), func(s *server, value string) error {
		on, err := strconv.ParseBool(value)
		if err != nil {
			return fmt.Errorf("%s takes true or false, not %q", name, value)
		}
		set(&s.settings, on)
		return nil
	}}
}

func text(name string, set func(*settings, string) error) option {
	return option{name, "string default " + noText, func(s *server, value string) error {
		return set(&s.settings, strings.TrimPrefix(value, noText))
	}}
}

func setWithout(s *settings, names string) error {
	steps, err := engine.ParseSteps(names)
	if err == nil {
		s.engine.Without = steps
	}
	return err
}

func setNetwork(s *settings, path string) error {
	return readFile(&s.engine.Network, path, engine.ReadNetwork)
}

func setBook(s *settings, path string) error { return readFile(&s.book, path, opening.ReadBook) }

// readFile sets a value from a file, or to nil for no path. An error leaves it as it was.
func readFile[T any](value **T, path string, read func(io.Reader) (*T, error)) error {
	if path == "" {
		*value = nil
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	found, err := read(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	*value = found
	return nil
}

func describeOptions() string {
	var lines strings.Builder
	for _, o := range options() {
		fmt.Fprintf(&lines, "option name %s type %s\n", o.name, o.kind)
	}
	return lines.String()
}

// cut splits words around the first that equals separator.
func cut(words []string, separator string) (before, after []string) {
	if i := slices.Index(words, separator); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}

// setOption reads "name NAME value VALUE". Options count from the next search on.
func (s *server) setOption(words []string) error {
	_, words = cut(words, "name")
	nameWords, value := cut(words, "value")
	name := strings.Join(nameWords, " ")
	if name == "" {
		return errors.New("expected name NAME value VALUE")
	}
	for _, o := range options() {
		// Runners written for other engines leave the space out of Move Overhead.
		if strings.EqualFold(strings.ReplaceAll(o.name, " ", ""), strings.Join(nameWords, "")) {
			return o.set(s, strings.Join(value, " "))
		}
	}
	return fmt.Errorf("there is no option %q", name)
}
