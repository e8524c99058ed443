package mahjong

import (
	"math"

	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/hint"
	"github.com/petak/petak/mahjong/review"
	"github.com/petak/petak/mahjong/solver"
)

// DescribeHint words the advice on a view: the move, its reason and its odds.
// light is what the player has been told of the true position, if anything.
func DescribeHint(view mahjong.Position, best hint.Advice, light solver.Verdict) words.Phrase {
	switch {
	case view.Remaining() == 0:
		return words.Say("The board is clear.")
	case !best.Found:
		return words.Say("No pair is free. Undo, or reshuffle.")
	}
	pair, why := pairName(view, best.Move), reason(best)
	take, odds := words.Say("Take %s.", pair), words.Say("Following the hints wins %s of such games.", percent(best.Win))
	switch exact := !view.HasUnseen(); {
	case exact && best.Win == 1:
		odds = words.Say("Every face shows, and the game can be won.")
	case exact && best.Win == 0:
		return words.Say("Every face shows, and the game cannot be won. To play on all the same, take %s.", pair)
	case light == solver.Unwinnable:
		take, odds = words.Say("This game is already lost, though only the hidden tiles show it. By the faces in sight the best try is %s.", pair), words.Phrase{}
	case light == solver.Winnable && !best.Safe:
		odds = words.Join(" ", odds, words.Say("A hint does not peek, so it can still lose this one."))
	}
	return words.Join(" ", take, why, odds)
}

func reason(best hint.Advice) words.Phrase {
	switch best.Reason {
	case hint.AllFree:
		return words.Say("All of that kind are free, so that cannot lose anything.")
	case hint.OnlyMove:
		return words.Say("It is the only pair that is free.")
	case hint.AvoidsLock:
		return words.Say("Choose just these two: another pair of that kind would lock the board.")
	case hint.FreesSafePair:
		return words.Say("It frees the last of another kind, which can then go at no risk.")
	case hint.LeavesSafePair:
		return words.Say("The other pair of that kind blocks nothing, so it is safe to leave.")
	case hint.FreesTiles:
		return words.Say("It frees %d tiles.", best.Count)
	case hint.UncoversTiles:
		return words.Say("It uncovers %d hidden faces, which tells you more for the next choice.", best.Count)
	case hint.ShortensRow:
		return words.Say("It shortens a row of %d, and long rows are where tiles lock.", best.Count)
	}
	return words.Say("It frees nothing at once, but the other pairs risk more.")
}

// percent never rounds an estimate to a certainty.
func percent(chance float64) words.Phrase {
	switch {
	case chance < 0.01:
		return words.Say("under 1%%")
	case chance > 0.99:
		return words.Say("over 99%%")
	}
	return words.Say("about %d%%", wholePercent(chance))
}

func wholePercent(share float64) int { return int(math.Round(100 * share)) }

// DescribeReview words the review of a game.
func DescribeReview(board *mahjong.Game, report *review.Report) words.Phrase {
	switch report.Outcome {
	case review.Won:
		return words.Say("Won, with %d points.", board.Score().Total())
	case review.Winnable:
		return words.Say("No move so far has lost the game: it can still be won.")
	case review.BadDeal:
		return badDeal(report.Step)
	}
	before := board.PositionAt(report.Step - 1)
	instead := pairName(before, report.Instead.Move)
	if before.Tiles[report.Played.Move[0]].Matches(before.Tiles[report.Instead.Move[0]]) {
		instead = words.Say("another two of those tiles")
	}
	return words.Join(" ", blame(board, report.Step), judgement(report), words.Say("Taking %s would have kept the win.", instead))
}

func judgement(report *review.Report) words.Phrase {
	switch {
	case report.Peeked:
		return words.Say("These tiles are no standard set, so nobody could have worked out the hidden ones.")
	case report.Outcome == review.Blunder:
		return words.Say("It was a blunder: the faces in sight pointed to a better move.")
	}
	return words.Say("It was bad luck: nothing in sight made another move clearly better.")
}

func blame(board *mahjong.Game, step int) words.Phrase {
	return words.Say("Move %d, %s, lost the game.", step, pairName(board.PositionAt(step-1), board.History()[step-1].Move))
}

func badDeal(step int) words.Phrase {
	if step == 0 {
		return words.Say("No move is to blame: this deal could never be won.")
	}
	return words.Say("No move is to blame: the last reshuffle left no way to win.")
}

func describeProof(proof solver.Proof) words.Phrase {
	var kinds []words.Phrase
	for _, kind := range proof.Kinds {
		kinds = append(kinds, words.Term("tile", kind.String()))
	}
	return words.Say("The %s tiles lock each other however they are paired, even if every other tile could be taken singly.", listOf(kinds))
}

func describeLock(p mahjong.Position, lock solver.Lock) words.Phrase {
	at := func(slot int) words.Phrase { return words.Say("tile in slot|%s (%d)", p.Tiles[slot].String(), slot) }
	var holders []words.Phrase
	for _, slot := range lock.By {
		holders = append(holders, at(slot))
	}
	if lock.Under {
		return words.Say("%s lies under %s", at(lock.Slot), listOf(holders))
	}
	return words.Say("%s is shut in by %s", at(lock.Slot), listOf(holders))
}

// listOf joins phrases as "a, b and c".
func listOf(items []words.Phrase) words.Phrase {
	if len(items) < 2 {
		return words.Join("", items...)
	}
	last := len(items) - 1
	return words.Say("tiles|%s and %s", words.Join(", ", items[:last]...), items[last])
}

func tileName(t mahjong.Tile) words.Phrase { return words.Term("tile", t.Name()) }

func pairName(p mahjong.Position, m mahjong.Move) words.Phrase {
	a, b := p.Tiles[m[0]], p.Tiles[m[1]]
	if a == b {
		return words.Say("the %s pair", tileName(a))
	}
	return words.Say("the pair of %s", words.Term("tile", a.Kind().String()))
}

// bandName is the word for a difficulty: "easy", "medium" or "hard".
func bandName(band string) words.Phrase { return words.Term("difficulty", band) }
