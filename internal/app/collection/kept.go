package collection

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/store"
)

// reviews has a document for each game that was reviewed, and each way of reviewing it.
var reviews = store.Folder[keptReview]{Name: "chess-reviews", Version: 1}

var errOtherGame = errors.New("a kept review does not fit its game")

// A gameKey knows a game by its moves alone, so its review is found again in
// another file, or after its notes have changed.
type gameKey [12]byte

func keyOf(start chess.Position, moves []chess.Move) gameKey {
	text := make([]byte, 0, 512)
	if start != chess.Start() {
		text = append(text, start.ShredderFEN()...)
	}
	for _, m := range moves {
		text = append(text, byte(m.From()), byte(m.To()), byte(m.Promotion()))
	}
	sum := sha256.Sum256(text)
	return gameKey(sum[:len(gameKey{})])
}

// suffix ends the names of the documents that one way of reviewing made.
func suffix(method string) string {
	if method == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(method))
	return "-" + hex.EncodeToString(sum[:4])
}

func (k gameKey) document(method string) string { return hex.EncodeToString(k[:]) + suffix(method) }

// keptReview is a [review.Report] without what its game says.
type keptReview struct {
	Moves    []keptMove     `json:"moves"`
	Sides    [2]review.Side `json:"sides"`
	Decisive int            `json:"decisive"`
	Puzzles  []keptPuzzle   `json:"puzzles"` // null until they have been looked for
}

type keptMove struct {
	Before    engine.Score     `json:"before"`
	After     engine.Score     `json:"after"`
	Loss      float64          `json:"loss,omitempty"`
	Accuracy  float64          `json:"accuracy"`
	Judgement review.Judgement `json:"judgement,omitempty"`
	Best      string           `json:"best"` // only its first move, after a sound one
	Exact     bool             `json:"exact,omitempty"`
}

type keptPuzzle struct {
	Ply      int    `json:"ply"`
	Solution string `json:"solution"`
	Wins     bool   `json:"wins"`
	Missed   bool   `json:"missed"`
	Allowed  bool   `json:"allowed"`
}

func keep(r *review.Report, puzzles []review.Puzzle) keptReview {
	kept := keptReview{Sides: r.Sides, Decisive: r.Decisive}
	pos := r.Start
	for _, m := range r.Moves {
		best := m.Best
		if m.Judgement == review.Sound {
			best = best[:min(len(best), 1)]
		}
		kept.Moves = append(kept.Moves, keptMove{m.Before, m.After, m.Loss, m.Accuracy, m.Judgement, writeLine(pos, best), m.Exact})
		pos.Make(m.Move)
	}
	if puzzles != nil {
		kept.Puzzles = []keptPuzzle{}
	}
	for _, p := range puzzles {
		kept.Puzzles = append(kept.Puzzles, keptPuzzle{p.Ply, writeLine(p.Position, p.Solution), p.Wins, p.Missed, p.Allowed})
	}
	return kept
}

// restore returns the review of a game, and its puzzles or nil.
func (k *keptReview) restore(start chess.Position, moves []chess.Move) (*review.Report, []review.Puzzle, error) {
	if len(k.Moves) != len(moves) || k.Decisive < -1 || k.Decisive >= len(moves) {
		return nil, nil, errOtherGame
	}
	r := &review.Report{Start: start, Sides: k.Sides, Decisive: k.Decisive}
	positions := []chess.Position{start}
	for i, m := range k.Moves {
		pos := positions[i]
		best, err := readLine(pos, m.Best)
		if err != nil || m.Judgement > review.Blunder || m.Judgement != review.Sound && len(best) == 0 {
			return nil, nil, errOtherGame
		}
		r.Moves = append(r.Moves, review.Move{
			Move: moves[i], Colour: pos.Turn(), Number: pos.MoveNumber(), SAN: pos.SAN(moves[i]),
			Before: m.Before, After: m.After, Loss: m.Loss, Judgement: m.Judgement, Accuracy: m.Accuracy, Best: best, Exact: m.Exact,
		})
		positions = append(positions, pos.After(moves[i]))
	}
	puzzles, err := k.restorePuzzles(positions)
	return r, puzzles, err
}

func (k *keptReview) restorePuzzles(positions []chess.Position) (puzzles []review.Puzzle, _ error) {
	if k.Puzzles != nil {
		puzzles = []review.Puzzle{}
	}
	for _, p := range k.Puzzles {
		if p.Ply < 0 || p.Ply >= len(positions) || p.Missed && p.Ply == len(k.Moves) || p.Allowed && p.Ply == 0 {
			return nil, errOtherGame
		}
		solution, err := readLine(positions[p.Ply], p.Solution)
		if err != nil || len(solution) == 0 {
			return nil, errOtherGame
		}
		puzzles = append(puzzles, review.Puzzle{
			Position: positions[p.Ply], Solution: solution, Ply: p.Ply, Wins: p.Wins, Missed: p.Missed, Allowed: p.Allowed,
		})
	}
	return puzzles, nil
}

// writeLine writes moves as UCI does, between spaces.
func writeLine(pos chess.Position, moves []chess.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = pos.UCI(m)
		pos.Make(m)
	}
	return strings.Join(words, " ")
}

func readLine(pos chess.Position, text string) (moves []chess.Move, _ error) {
	for word := range strings.FieldsSeq(text) {
		m, err := pos.ParseMove(word)
		if err != nil {
			return nil, err
		}
		pos.Make(m)
		moves = append(moves, m)
	}
	return moves, nil
}

// Reviewed returns a test for whether a game has a review that a method made,
// as the store stands now.
func Reviewed(s *store.Store, method string) (func(*Game) bool, error) {
	documents, err := s.Documents(reviews.Name)
	keys, ending := map[gameKey]bool{}, suffix(method)
	for _, document := range documents {
		digits, ok := strings.CutSuffix(document.Name, ending)
		if key, err := hex.DecodeString(digits); ok && err == nil && len(key) == len(gameKey{}) {
			keys[gameKey(key)] = true
		}
	}
	return func(g *Game) bool { return keys[g.key] }, err
}

// Sides returns how each side played in a game, by the review that a method made of it.
func Sides(s *store.Store, method string, g *Game) (sides [2]review.Side, reviewed bool) {
	kept, reviewed, _ := reviews.Get(s, g.key.document(method)) // a damaged one is as good as none
	return kept.Sides, reviewed
}
