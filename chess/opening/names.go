package opening

import (
	_ "embed"
	"iter"
	"strings"
	"sync"

	"github.com/petak/petak/chess"
)

// namesFile has a line for each name: its code, the name and the moves, between tabs.
//
//go:embed names.tsv
var namesFile string

// Opening is a named position.
type Opening struct {
	ECO  string `json:"eco"`  // its code in the Encyclopaedia of Chess Openings, such as "B90"
	Name string `json:"name"` // such as "Sicilian Defense: Najdorf Variation"
}

// Family returns the name without its variation, such as "Sicilian Defense".
func (o Opening) Family() string {
	family, _, _ := strings.Cut(o.Name, ":")
	return family
}

// String returns the code and the name.
func (o Opening) String() string { return strings.TrimSpace(o.ECO + " " + o.Name) }

// names is filled at its first use, and only read from then on.
var names struct {
	once   sync.Once
	byHash map[uint64]Opening
	// fewestMen is of any named position, so a game with fewer has no name to come.
	fewestMen int
}

func readNames() {
	names.byHash, names.fewestMen = make(map[uint64]Opening, strings.Count(namesFile, "\n")), 32
	for opening, moves := range namedLines() {
		pos := chess.Start()
		for _, m := range moves {
			pos.Make(m)
		}
		names.byHash[pos.Hash()] = opening
		names.fewestMen = min(names.fewestMen, pos.Occupied().Count())
	}
}

// namedLines yields each opening with its moves, which the next step overwrites.
func namedLines() iter.Seq2[Opening, []chess.Move] {
	return func(yield func(Opening, []chess.Move) bool) {
		var moves []chess.Move
		for line := range strings.Lines(namesFile) {
			eco, rest, _ := strings.Cut(line, "\t")
			name, text, _ := strings.Cut(rest, "\t")
			pos := chess.Start()
			moves = moves[:0]
			for word := range strings.FieldsSeq(text) {
				if strings.HasSuffix(word, ".") {
					continue
				}
				m, err := pos.ParseMove(word)
				if err != nil {
					panic("opening: names.tsv is damaged: " + err.Error())
				}
				pos.Make(m)
				moves = append(moves, m)
			}
			if !yield(Opening{eco, name}, moves) {
				return
			}
		}
	}
}

// At returns the name of a position, if it has one.
func At(pos chess.Position) (Opening, bool) {
	names.once.Do(readNames)
	opening, ok := names.byHash[pos.Hash()]
	return opening, ok
}

// Of returns the opening of a game: the last of its positions that has a name.
func Of(start chess.Position, moves []chess.Move) (last Opening, ok bool) {
	names.once.Do(readNames)
	for pos := range positions(start, moves) {
		if pos.Occupied().Count() < names.fewestMen {
			break
		}
		if opening, named := names.byHash[pos.Hash()]; named {
			last, ok = opening, true
		}
	}
	return last, ok
}

// NamedLines makes a book of the named openings. A move weighs as much as there
// are names beyond it, so the main lines come up most and the oddities seldom.
// It takes some milliseconds, so keep the result.
func NamedLines() *Book {
	var maker BookMaker
	for _, moves := range namedLines() {
		maker.Add(chess.Start(), moves, chess.Draw)
	}
	return maker.Book()
}
