package chess

// Result is a game's score.
type Result uint8

// The results.
const (
	NoResult Result = iota
	WhiteWins
	BlackWins
	Draw
)

// String returns the result as PGN writes it: "*", "1-0", "0-1" or "1/2-1/2".
func (r Result) String() string { return [4]string{"*", "1-0", "0-1", "1/2-1/2"}[r&3] }

// Winner returns the side that won, and false if neither did.
func (r Result) Winner() (Colour, bool) {
	if r == BlackWins {
		return Black, true
	}
	return White, r == WhiteWins
}

func winFor(c Colour) Result { return WhiteWins + Result(c&1) }

// Ending is the way in which a game ended.
type Ending uint8

// The endings, with their articles in the FIDE Laws of Chess.
const (
	Ongoing Ending = iota

	// These end the game by themselves.
	Checkmate            // 5.1.1
	Stalemate            // 5.2.1
	InsufficientMaterial // 5.2.2
	FivefoldRepetition   // 9.6.1
	SeventyFiveMoves     // 9.6.2

	// These draws must be claimed.
	ThreefoldRepetition // 9.2
	FiftyMoves          // 9.3

	// These come from the players and the clock.
	Agreement   // 5.2.3
	Resignation // 5.1.2
	FlagFall    // 6.9

	// These come from an arbiter or a record, through [Game.Declare].
	Adjudication
	Abandonment
	Forfeit  // for breaking a rule
	Unstated // the record gives a result and no reason
)

var endingNames = [...]string{
	"ongoing", "checkmate", "stalemate", "insufficient material", "fivefold repetition", "the seventy-five-move rule",
	"threefold repetition", "the fifty-move rule", "agreement", "resignation", "flag fall",
	"adjudication", "abandonment", "forfeit", "an unstated cause",
}

// String returns words that can follow "won by" or "drawn by".
func (e Ending) String() string {
	if int(e) >= len(endingNames) {
		return "an unknown ending"
	}
	return endingNames[e]
}

// Outcome is how a game stands. The zero value is a game that goes on.
type Outcome struct {
	Result Result
	Ending Ending
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != NoResult }

// String returns a sentence without its full stop, such as "White wins by
// checkmate" or "Draw by stalemate".
func (o Outcome) String() string {
	winner, won := o.Result.Winner()
	switch {
	case !o.Over():
		return "The game goes on"
	case won && o.Ending == FlagFall:
		return winner.String() + " wins on time"
	case won && o.Ending == Unstated:
		return winner.String() + " wins"
	case won:
		return winner.String() + " wins by " + o.Ending.String()
	case o.Ending == FlagFall:
		return "Draw: time ran out, but the other side cannot mate"
	case o.Ending == Resignation:
		return "Draw: a side resigned, but the other cannot mate"
	case o.Ending == Unstated:
		return "Draw"
	}
	return "Draw by " + o.Ending.String()
}
