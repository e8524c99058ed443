package collection

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/chess/review"
)

// Report is what one player's games say across them all. Results count every
// game, and the rest only those that are reviewed.
type Report struct {
	Player   string       `json:"player"`
	All      Record       `json:"all"`
	Colours  []Record     `json:"colours"`
	Openings []Record     `json:"openings"` // for each colour, the most played first
	Phases   []Phase      `json:"phases"`
	Clocks   []ClockRange `json:"clocks"` // those in which a move was made, the shortest first
	// Slips are where the openings first go wrong, the most repeated and costly first.
	Slips []Slip `json:"slips"`
}

// Record sums up some games.
type Record struct {
	Colour  string `json:"colour,omitempty"`
	Opening string `json:"opening,omitempty"` // a family; empty for the games without a name
	Games   int    `json:"games"`
	Won     int    `json:"won"`
	Drawn   int    `json:"drawn"`
	Lost    int    `json:"lost"`
	// Score is the percentage of the points in the finished games, and Accuracy the
	// mean over the reviewed ones. Each is null without such games.
	Score    *float64 `json:"score"`
	Reviewed int      `json:"reviewed"`
	Accuracy *float64 `json:"accuracy"`
	// Slips counts the games whose opening went wrong, and SlipMove is the mean
	// number of the move at which it first did.
	Slips    int      `json:"slips"`
	SlipMove *float64 `json:"slipMove"`

	accuracies, slipMoves float64
}

// Errors sums up some moves.
type Errors struct {
	Moves        int     `json:"moves"`
	Accuracy     float64 `json:"accuracy"` // their mean
	Inaccuracies int     `json:"inaccuracies"`
	Mistakes     int     `json:"mistakes"`
	Blunders     int     `json:"blunders"`
}

// Phase is the moves of the "opening", the "middlegame" or the "endgame".
type Phase struct {
	Name string `json:"name"`
	Errors
}

// ClockRange is the moves that left from From up to To seconds on the clock. The last To is 0.
type ClockRange struct {
	From int `json:"from"`
	To   int `json:"to"`
	Errors
}

// Slip is a move that was the player's first error of a game, within its opening.
type Slip struct {
	Opening string  `json:"opening"`
	Colour  string  `json:"colour"`
	FEN     string  `json:"fen"` // before the move
	Played  string  `json:"played"`
	Better  string  `json:"better"`
	Games   int     `json:"games"`
	Loss    float64 `json:"loss"` // of winning chances, in all those games
	// Game and Ply say where it was first played. Game is the caller's number.
	Game int `json:"game"`
	Ply  int `json:"ply"`
}

var (
	phaseNames  = [...]string{"opening", "middlegame", "endgame"}
	clockBounds = [...]int{0, 10, 30, 60, 180, 600} // seconds
)

// The opening lasts for openingMoves, unless exchanges end it sooner. Pieces
// are counted without the kings and the pawns.
const (
	openingMoves     = 12
	middlegamePieces = 10
	endgamePieces    = 6
)

func phaseOf(pos *chess.Position) int {
	switch pieces := (pos.Occupied() &^ pos.ByType(chess.Pawn) &^ pos.ByType(chess.King)).Count(); {
	case pieces <= endgamePieces:
		return 2
	case pieces <= middlegamePieces || pos.MoveNumber() > openingMoves:
		return 1
	}
	return 0
}

// Reporter gathers a [Report].
type Reporter struct {
	player   string
	all      Record
	colours  [2]Record
	openings map[[2]string]*Record // by colour and family
	phases   [len(phaseNames)]Errors
	clocks   [len(clockBounds)]Errors
	slips    map[slipKey]*Slip
}

type slipKey struct {
	position uint64
	move     chess.Move
}

// NewReporter begins the report on a player.
func NewReporter(player string) *Reporter {
	return &Reporter{player: player, openings: map[[2]string]*Record{}, slips: map[slipKey]*Slip{}}
}

// Counts reports whether a game belongs in the report.
func (r *Reporter) Counts(g *Game) bool {
	_, plays := g.Side(r.player)
	return plays && !g.Variant
}

func (r *Reporter) records(g *Game, side chess.Colour) []*Record {
	key := [2]string{colourNames[side], g.Opening.Family()}
	if r.openings[key] == nil {
		r.openings[key] = &Record{Colour: key[0], Opening: key[1]}
	}
	return []*Record{&r.all, &r.colours[side], r.openings[key]}
}

// AddResult counts a game that belongs in the report.
func (r *Reporter) AddResult(g *Game) {
	side, _ := g.Side(r.player)
	winner, decided := g.Result.Winner()
	for _, record := range r.records(g, side) {
		record.Games++
		switch {
		case decided && winner == side:
			record.Won++
		case decided:
			record.Lost++
		case g.Result == chess.Draw:
			record.Drawn++
		}
	}
}

// AddReview counts the moves of a game whose result has been added.
func (r *Reporter) AddReview(number int, g *Game, noted *pgn.Game, verdict *review.Report) {
	side, _ := g.Side(r.player)
	if verdict.Sides[side].Moves == 0 {
		return
	}
	slipAt, ply := 0, -1
	for pos, move := range noted.Positions() {
		ply++
		m, phase := &verdict.Moves[ply], phaseOf(pos)
		if m.Colour != side {
			continue
		}
		r.phases[phase].add(m)
		if left, ok := move.Clock(); ok {
			above, _ := slices.BinarySearch(clockBounds[:], int(left/time.Second)+1)
			r.clocks[above-1].add(m)
		}
		if slipAt == 0 && phase == 0 && m.Judgement != review.Sound {
			slipAt = m.Number
			r.addSlip(Slip{Opening: g.Opening.Family(), Game: number, Ply: ply}, pos, m)
		}
	}
	for _, record := range r.records(g, side) {
		record.Reviewed++
		record.accuracies += verdict.Sides[side].Accuracy
		record.Slips += min(slipAt, 1)
		record.slipMoves += float64(slipAt)
	}
}

func (r *Reporter) addSlip(first Slip, pos *chess.Position, m *review.Move) {
	key := slipKey{pos.Hash(), m.Move}
	if r.slips[key] == nil {
		first.Colour, first.FEN, first.Played, first.Better = colourNames[m.Colour], PortableFEN(pos), m.String(), pos.SAN(m.Best[0])
		r.slips[key] = &first
	}
	r.slips[key].Games++
	r.slips[key].Loss += m.Loss
}

func (e *Errors) add(m *review.Move) {
	e.Moves++
	e.Accuracy += (m.Accuracy - e.Accuracy) / float64(e.Moves)
	switch m.Judgement {
	case review.Inaccuracy:
		e.Inaccuracies++
	case review.Mistake:
		e.Mistakes++
	case review.Blunder:
		e.Blunders++
	}
}

// Report returns the report on the games so far.
func (r *Reporter) Report() Report {
	report := Report{Player: r.player, All: r.all.finished(), Openings: []Record{}, Clocks: []ClockRange{}, Slips: []Slip{}}
	for c, record := range r.colours {
		record.Colour = colourNames[c]
		report.Colours = append(report.Colours, record.finished())
	}
	for record := range maps.Values(r.openings) {
		report.Openings = append(report.Openings, record.finished())
	}
	slices.SortFunc(report.Openings, func(a, b Record) int {
		return cmp.Or(b.Games-a.Games, cmp.Compare(b.Colour, a.Colour), cmp.Compare(a.Opening, b.Opening))
	})
	for i, errors := range r.phases {
		report.Phases = append(report.Phases, Phase{phaseNames[i], errors})
	}
	for i, errors := range r.clocks {
		if errors.Moves > 0 {
			report.Clocks = append(report.Clocks, ClockRange{clockBounds[i], clockBounds[(i+1)%len(clockBounds)], errors})
		}
	}
	for slip := range maps.Values(r.slips) {
		report.Slips = append(report.Slips, *slip)
	}
	slices.SortFunc(report.Slips, func(a, b Slip) int { return cmp.Or(b.Games-a.Games, cmp.Compare(b.Loss, a.Loss), a.Game-b.Game) })
	return report
}

func (r Record) finished() Record {
	r.Score = mean(100*float64(r.Won)+50*float64(r.Drawn), r.Won+r.Drawn+r.Lost)
	r.Accuracy, r.SlipMove = mean(r.accuracies, r.Reviewed), mean(r.slipMoves, r.Slips)
	return r
}

func mean(sum float64, count int) *float64 {
	if count == 0 {
		return nil
	}
	return new(sum / float64(count))
}
