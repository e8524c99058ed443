package chess

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/internal/app/endings"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// prepareStep is how often someone who waits for tables gets news.
const prepareStep = 400 * time.Millisecond

// Practice chooses an exercise against perfect play. A saved game holds it too.
type Practice struct {
	Exercise string `json:"exercise"`
	Distance int    `json:"distance,omitempty"` // in moves; 0 is the usual one
}

// Exercise describes one to choose from.
type Exercise struct {
	ID      string       `json:"id"`
	Name    words.Phrase `json:"name"`
	Measure words.Phrase `json:"measure"` // what the distance counts
	Least   int          `json:"least"`
	Usual   int          `json:"usual"`
	Most    int          `json:"most"`
	// Note says that it needs large tables, or with Unavailable that it cannot have them.
	Note        words.Phrase `json:"note,omitzero"`
	Unavailable bool         `json:"unavailable,omitempty"`
}

// PracticeView is how an exercise is going.
type PracticeView struct {
	Choice  Practice     `json:"choice"`
	Goal    words.Phrase `json:"goal"`
	Verdict words.Phrase `json:"verdict,omitzero"` // once the game is over
	Passed  bool         `json:"passed"`
}

var exerciseNames = map[string]words.Phrase{
	"queen":         words.Say("Mate with the queen"),
	"rook":          words.Say("Mate with the rook"),
	"bishops":       words.Say("Mate with two bishops"),
	"pawn":          words.Say("King and pawn"),
	"bishop-knight": words.Say("Mate with bishop and knight"),
	"queen-rook":    words.Say("Queen against rook"),
	"lucena":        words.Say("The Lucena position"),
	"philidor":      words.Say("The Philidor position"),
}

func exercises(_ context.Context, l *play.Library, _ play.None) (all []Exercise, _ error) {
	for _, e := range endings.Exercises {
		listed := Exercise{ID: e.ID, Name: exerciseNames[e.ID], Least: e.Least, Usual: e.Usual, Most: e.Most}
		listed.Measure = map[endings.Aim]words.Phrase{
			endings.Mate:    words.Say("Moves to mate"),
			endings.Convert: words.Say("Moves to a promotion or a capture"),
			endings.Hold:    words.Say("Moves to hold the draw"),
		}[e.Aim]
		if men := e.Material().Men(); men > tablesOf(l).MaxMen() {
			listed.Note, listed.Unavailable = words.Say("This needs tables of five men, which take more memory than a browser has. The installed program has them."), true
		} else if men == endgame.MaxMen {
			listed.Note = words.Say("The first time, its tables take about half a minute to work out.")
		}
		all = append(all, listed)
	}
	return all, nil
}

func prepare(ctx context.Context, l *play.Library, choice Practice) (doing words.Phrase, err error) {
	e, _, err := choice.find()
	if err != nil {
		return doing, err
	}
	step, cancel := context.WithCancel(ctx)
	defer cancel()
	defer time.AfterFunc(prepareStep, cancel).Stop()
	doing = words.Say("Checking the tables.")
	err = tablesOf(l).Await(step, e.Material(), func(p endgame.Progress) { doing = working(p) })
	if errors.Is(err, context.Canceled) && ctx.Err() == nil {
		return doing, nil
	}
	return words.Phrase{}, err
}

func (p Practice) find() (e endings.Exercise, distance int, err error) {
	e, ok := endings.Find(p.Exercise)
	if !ok {
		return e, 0, words.Errorf("there is no exercise called %s; there are %s", textfile.Quote(p.Exercise), strings.Join(endings.IDs(), ", "))
	}
	distance = cmp.Or(p.Distance, e.Usual)
	if distance < e.Least || distance > e.Most {
		return e, 0, words.Errorf("the distances of this exercise are %d to %d moves", e.Least, e.Most)
	}
	return e, distance, nil
}

// newPractice draws a position, with the person to move.
func newPractice(ctx context.Context, l *play.Library, choice Practice) (play.Opening, error) {
	e, distance, err := choice.find()
	if err != nil {
		return play.Opening{}, err
	}
	p, err := e.Draw(ctx, tablesOf(l), distance, rand.Uint64())
	if err != nil {
		return play.Opening{}, err
	}
	s, err := Options{FEN: p.FEN()}.start()
	s.Computer, s.Level, s.Practice = colourName(p.Turn().Other()), int(engine.MaxLevel), &Practice{e.ID, distance}
	return play.Opening{Start: s}, err
}

// practice is a game's exercise.
type practice struct {
	endings.Exercise
	distance int
}

func (g *game) setPractice(choice *Practice) error {
	if choice == nil {
		return nil
	}
	e, ok := endings.Find(choice.Exercise)
	if !ok || g.computer == nil || endgame.Check(g.board.Start(), endgame.MaxMen) != nil {
		return errors.New("it is not an exercise that this version knows")
	}
	g.practice, g.format = &practice{e, choice.Distance}, treeFormat
	return nil
}

// personsMoves counts them. The person has the first.
func personsMoves(board *chess.Game) int { return (board.Ply() + 1) / 2 }

// considerDraw returns nil if there is no computer, or it accepts one.
func (g *game) considerDraw(ctx context.Context) error {
	switch {
	case g.practice != nil:
		return g.practice.considerDraw(tablesOf(g.library), g.board, g.computer.colour)
	case g.computer != nil:
		return g.computer.considerDraw(ctx, g.board)
	}
	return nil
}

// perfectTurn is the computer's in an exercise.
func (g *game) perfectTurn(clock time.Duration) *play.Auto {
	board, tables, exercise := g.board.Clone(), tablesOf(g.library), g.practice
	return &play.Auto{Due: clock + breath, Think: func(ctx context.Context) (string, error) {
		// The tables made the position, so this waits only if they have since been removed.
		if err := tables.Build(ctx, endgame.MaterialOf(board.Position())); err != nil {
			return "", err
		}
		m, err := endings.PerfectMove(tables, board)
		if err != nil {
			return "", err
		}
		_, claimable := board.Claimable()
		if m.WDL != endgame.Win && (claimable || exercise.Aim == endings.Hold && personsMoves(board) >= exercise.distance) {
			return "draw", nil
		}
		return computerMark + board.Position().SAN(m.Move), nil
	}}
}

// considerDraw returns nil if perfect play accepts one: when it cannot win, and
// has no more moves in which to test the defence.
func (p *practice) considerDraw(tables endgame.Prober, board *chess.Game, computer chess.Colour) error {
	r, err := endgame.Probe(tables, board.Position())
	wins := r.WDL == endgame.Win && board.Turn() == computer || r.WDL == endgame.Loss && board.Turn() != computer
	if err != nil || wins || p.Aim == endings.Hold && personsMoves(board) < p.distance {
		return errDeclined
	}
	return nil
}

func (g *game) practiceView() *PracticeView {
	p := g.practice
	if p == nil {
		return nil
	}
	v := &PracticeView{Choice: Practice{p.ID, p.distance}}
	switch p.Aim {
	case endings.Mate:
		v.Goal = words.Say("Give mate against perfect defence. It can be done in %d moves.", p.distance)
	case endings.Convert:
		v.Goal = words.Say("Bring the king out, promote and give mate. A promotion or a capture can be forced in %d moves.", p.distance)
	case endings.Hold:
		v.Goal = words.Say("Hold the draw for %d moves. Keep the king out with your rook, and check from behind once the pawn steps up.", p.distance)
	}
	outcome, moves := g.outcome(), personsMoves(g.board)
	winner, decided := outcome.Result.Winner()
	won := decided && winner != g.computer.colour
	switch {
	case !outcome.Over():
	case won && p.Aim == endings.Mate && moves <= p.distance:
		v.Passed, v.Verdict = true, words.Say("Perfect: mate in %d moves.", moves)
	case won && p.Aim == endings.Mate:
		v.Passed, v.Verdict = true, words.Say("Mate in %d moves; the quickest was %d.", moves, p.distance)
	case won:
		v.Passed, v.Verdict = true, words.Say("You won the ending.")
	case p.Aim == endings.Hold && !decided:
		v.Passed, v.Verdict = true, words.Say("You held the draw.")
	default:
		v.Verdict = words.Say("%s. Not this time.", outcomePhrase(outcome))
	}
	return v
}
