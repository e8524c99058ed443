package mate

import "github.com/petak/petak/chess"

// The order of moves changes the time that a proof takes, never its result.
// These weights were chosen to minimise the nodes spent on random positions
// with a mate in four or five.
const (
	// An attacker's move scores for being:
	attackKiller       = 500 // the last that mated at this ply
	attackSecondKiller = 300
	attackBestTry      = 250 // the hardest to refute with a move less
	attackCheck        = 100
	attackPoint        = 5  // for each point of material that it takes
	maxHistory         = 90 // at most, for the mates that it has given anywhere

	// A defender's move scores for being:
	defenceKnown        = 60 // the refutation with a move less
	defenceKiller       = 40
	defenceSecondKiller = 10
	defenceFlight       = 15 // for each flight square that the king then has
	defencePoint        = 10 // for each point of material that it wins
	defenceEnPrise      = -5

	// Above all, a defence should leave the attacker few moves to try. Where the
	// tree below is large enough to repay it, they are counted...
	countFrom    = 3 // the attacker's moves left
	defenceReply = -25
	// ...and elsewhere guessed.
	guessCheck = 500
	guessPoint = 20
)

func points(is bool, weight int32) int32 {
	if is {
		return weight
	}
	return 0
}

func (s *Solver) orderAttacks(f *frame, bestTry chess.Move) {
	for i, m := range f.list.moves[:f.list.size] {
		f.list.scores[i] = points(m == f.killers[0], attackKiller) +
			points(m == f.killers[1], attackSecondKiller) +
			points(m == bestTry, attackBestTry) +
			points(f.pos.GivesCheck(m), attackCheck) +
			attackPoint*int32(f.pos.Captured(m).Type().Value()) +
			s.history[m.From()][m.To()]
	}
}

func (s *Solver) orderDefences(ply, n int, known chess.Move) {
	f := &s.frames[ply]
	us := f.pos.Turn()
	attacked := f.pos.Attacked(us.Other())
	for i, m := range f.list.moves[:f.list.size] {
		taken := int32(f.pos.Captured(m).Type().Value())
		score := points(m == known, defenceKnown) +
			points(m == f.killers[0], defenceKiller) +
			points(m == f.killers[1], defenceSecondKiller) +
			points(attacked.Has(m.To()), defenceEnPrise) +
			defencePoint*(taken+int32(m.Promotion().Value()))
		if n >= countFrom {
			next := s.play(ply, m)
			replies := &s.frames[ply+1].list
			replies.generate(next)
			score += defenceReply*int32(replies.size) + flights(next.King(us), next.ByColour(us)|next.Attacked(us.Other()))
		} else {
			king := f.pos.King(us)
			if m.From() == king {
				king = m.To()
			}
			own := f.pos.ByColour(us) ^ m.From().Bitboard() ^ m.To().Bitboard()
			score += points(f.pos.GivesCheck(m), guessCheck) + guessPoint*taken + flights(king, own|attacked)
		}
		f.list.scores[i] = score
	}
}

func flights(king chess.Square, barred chess.Bitboard) int32 {
	return defenceFlight * int32((chess.KingAttacks(king) &^ barred).Count())
}
