package endings

import (
	"context"
	"errors"
	"slices"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/internal/lib/rng"
)

// Aim is what the side to move must do, which says what a distance counts.
type Aim string

// The aims.
const (
	Mate    Aim = "mate"    // the moves to mate
	Convert Aim = "convert" // the moves to a promotion or a capture, after which the mate is easy
	Hold    Aim = "hold"    // the moves for which the draw must be held
)

// Exercise is an ending to practise.
type Exercise struct {
	ID                 string
	Aim                Aim
	Least, Usual, Most int // distances

	material string
	arrange  func(*rng.Source) chess.Setup // which may be impossible, or miss the aim
}

// Exercises lists them from the easiest.
var Exercises = []Exercise{
	{"queen", Mate, 1, 6, 10, "KQvK", scatter(chess.WhiteQueen)},
	{"rook", Mate, 1, 10, 16, "KRvK", scatter(chess.WhiteRook)},
	{"bishops", Mate, 1, 12, 19, "KBBvK", scatter(chess.WhiteBishop, chess.WhiteBishop)},
	{"pawn", Mate, 10, 16, 28, "KPvK", scatter(chess.WhitePawn)},
	{"bishop-knight", Mate, 1, 15, 33, "KBNvK", scatter(chess.WhiteBishop, chess.WhiteKnight)},
	{"queen-rook", Mate, 14, 20, 35, "KQvKR", scatter(chess.WhiteQueen, chess.BlackRook)},
	{"lucena", Convert, 3, 5, 7, "KRPvKR", lucena},
	{"philidor", Hold, 5, 15, 40, "KRPvKR", philidor},
}

// Find returns the exercise that has an ID.
func Find(id string) (Exercise, bool) {
	i := slices.IndexFunc(Exercises, func(e Exercise) bool { return e.ID == id })
	if i < 0 {
		return Exercise{}, false
	}
	return Exercises[i], true
}

// IDs lists those of all the exercises.
func IDs() (ids []string) {
	for _, e := range Exercises {
		ids = append(ids, e.ID)
	}
	return ids
}

// Material returns the men that the exercise begins with.
func (e Exercise) Material() endgame.Material {
	m, _ := endgame.ParseMaterial(e.material) // a test tries them all
	return m
}

func scatter(men ...chess.Piece) func(*rng.Source) chess.Setup {
	men = append(men, chess.WhiteKing, chess.BlackKing)
	return func(random *rng.Source) (setup chess.Setup) {
		for _, man := range men {
			setup.Board[random.IntN(64)] = man
		}
		return setup
	}
}

// board places men by file and rank, and leaves out any that fall off it.
type board struct {
	chess.Setup
	random *rng.Source
}

func (b *board) between(least, most int) int { return least + b.random.IntN(most-least+1) }

func (b *board) put(man chess.Piece, file, rank int) {
	if square := chess.NewSquare(file, rank); square != chess.NoSquare {
		b.Board[square] = man
	}
}

// lucena has the king shut in before its pawn on the seventh rank: by the rook
// on one side, and on the other by the king, which White's rook cuts off.
func lucena(random *rng.Source) chess.Setup {
	b := board{random: random}
	file, side := b.between(1, 6), 2*random.IntN(2)-1
	b.put(chess.WhitePawn, file, 6)
	b.put(chess.WhiteKing, file, 7)
	b.put(chess.BlackRook, file-side, b.between(0, 2))
	gap := b.between(2, 3)
	b.put(chess.BlackKing, file+gap*side, b.between(5, 7))
	b.put(chess.WhiteRook, file+b.between(1, gap-1)*side, b.between(0, 2))
	return b.Setup
}

// philidor has Black's king before the pawn and driven to the last rank, and
// the sixth rank not yet crossed.
func philidor(random *rng.Source) chess.Setup {
	b := board{chess.Setup{Turn: chess.Black}, random}
	file := b.between(2, 5)
	b.put(chess.WhitePawn, file, b.between(3, 4))
	b.put(chess.WhiteKing, file+b.between(-1, 1), 4)
	b.put(chess.WhiteRook, []int{0, 1, 6, 7}[random.IntN(4)], 6)
	b.put(chess.BlackKing, file, 7)
	b.put(chess.BlackRook, b.between(0, 7), b.between(0, 5))
	return b.Setup
}

// tries bounds the search for a position at a distance that is rare.
const tries = 4000

var errNoPosition = errors.New("no position was found at that distance")

// Draw returns a position at a distance from Least to Most.
func (e Exercise) Draw(ctx context.Context, tables *Tables, distance int, seed uint64) (chess.Position, error) {
	if err := tables.Build(ctx, e.Material()); err != nil {
		return chess.Position{}, err
	}
	random := rng.New(seed)
	var further *chess.Position
	for range tries {
		setup := e.arrange(&random)
		p, err := setup.Position()
		if err != nil || endgame.MaterialOf(&p) != e.Material() || !quiet(&p) {
			continue
		}
		if err := halt.Err(ctx); err != nil {
			return p, err
		}
		r, err := endgame.Probe(tables, &p)
		if err != nil || e.fits(r, distance) {
			return p, err
		}
		if e.Aim == Mate && r.Mate > distance {
			further = &p
		}
	}
	if e.Aim != Mate {
		return chess.Position{}, errNoPosition
	}
	return e.playDownTo(ctx, tables, further, distance)
}

func quiet(p *chess.Position) bool { return !p.InCheck() && len(p.AppendCaptures(nil)) == 0 }

func (e Exercise) fits(r endgame.Result, distance int) bool {
	switch e.Aim {
	case Hold:
		return r.WDL == endgame.Draw
	case Convert:
		return r.WDL == endgame.Win && (r.DTZ+1)/2 == distance
	}
	return r.Mate == distance
}

// playDownTo follows best play from a longer win, or else from the longest.
func (e Exercise) playDownTo(ctx context.Context, tables *Tables, p *chess.Position, distance int) (chess.Position, error) {
	if p == nil {
		summary, err := tables.Summarise(ctx, e.Material(), chess.White)
		if err != nil {
			return chess.Position{}, err
		}
		p = summary.LongestMate
	}
	for {
		moves, err := endgame.Moves(tables, p)
		if err != nil {
			return *p, err
		}
		if len(moves) == 0 || endgame.MaterialOf(p) != e.Material() {
			return *p, errNoPosition
		}
		if moves[0].Mate == distance {
			setup := p.Setup()
			setup.HalfmoveClock, setup.MoveNumber = 0, 1
			return setup.Position()
		}
		p.Make(moves[0].Move)
	}
}
