package solver

import (
	"context"
	"errors"
	"slices"

	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/mahjong"
)

// The events of a [PairingStep].
const (
	Scanned   Event = "scanned"   // the guesses are tested
	Guessed   Event = "guessed"   // two tiles are to leave together
	Blamed    Event = "blamed"    // a rule is learned from a scan that stuck
	Exhausted Event = "exhausted" // a rule is learned from a tile that has no partner left
	Skipped   Event = "skipped"   // a rule refuses the last guess without a scan
	Jumped    Event = "jumped"    // the last guess is not to blame, so its rivals are not tried
)

// PairingStep is one step of [TracePairings]. Its slices hold only during the call that shows it.
type PairingStep struct {
	Event   Event
	Guesses []mahjong.Move // the earliest first
	Rule    []mahjong.Move // guesses that no win has all of; none means that there is no win
	Stuck   []int          // the slots that a scan could not clear
	Singles []int          // the slots whose tiles left a scan without a partner
}

// TracePairings is the plain twin of [Solve], and shows each step to watch. It
// guesses which tiles leave together, tests one set of guesses at a time with
// the same scan, and learns from each failure; Solve adds random games, and
// tests 64 sets at once. Result.Nodes counts the scans, apart from those that
// assign blame. The verdict is Unknown if the context's deadline comes first, or
// if the rules outgrow DefaultMaxBytes.
func TracePairings(ctx context.Context, p mahjong.Position, watch func(PairingStep)) (Result, error) {
	if err := check(p); err != nil {
		return Result{}, err
	}
	if watch == nil {
		watch = func(PairingStep) {}
	}
	s := pairingSearch{start: p, watch: watch, rules: map[mahjong.Move][]rule{}}
	_, err := s.search(ctx)
	switch {
	case errors.Is(err, context.Canceled):
		return s.Result, err
	case err == nil && s.Verdict != Winnable:
		s.Verdict = Unwinnable
	}
	return s.Result, nil
}

var errManyRules = errors.New("the rules outgrew their memory")

// A rule is some guesses that cannot all be right.
type rule []mahjong.Move

func (r rule) without(guess mahjong.Move) rule {
	return slices.DeleteFunc(slices.Clone(r), func(m mahjong.Move) bool { return m == guess })
}

type pairingSearch struct {
	Result
	start   mahjong.Position
	watch   func(PairingStep)
	guesses []mahjong.Move
	rules   map[mahjong.Move][]rule // under each of their guesses
	blamed  [mahjong.NumKinds]int   // how many rules have named each kind
}

// search looks for a win that keeps the guesses. If there is none, it returns
// the guesses that are to blame.
func (s *pairingSearch) search(ctx context.Context) (rule, error) {
	if err := halt.Err(ctx); err != nil {
		return nil, err
	}
	if s.Bytes > DefaultMaxBytes {
		return nil, errManyRules
	}
	s.Nodes++
	outcome := scan(s.start, s.guesses)
	s.watch(PairingStep{Event: Scanned, Guesses: s.guesses, Stuck: outcome.stuck, Singles: outcome.singles})
	switch {
	case len(outcome.stuck) > 0:
		return s.learn(Blamed, s.blame()), nil
	case len(outcome.singles) == 0:
		s.Verdict, s.Moves = Winnable, outcome.pairs
		return nil, nil
	}
	return s.tryPairs(ctx, s.mostBlamed(outcome.singles))
}

// tryPairs tries each partner for the first tile of a kind that has none yet.
func (s *pairingSearch) tryPairs(ctx context.Context, kind mahjong.Kind) (rule, error) {
	tiles, earlier := s.undecided(kind)
	all := earlier // they took away some of the partners
	for _, partner := range tiles[1:] {
		guess := mahjong.Move{tiles[0], partner}
		s.guesses = append(s.guesses, guess)
		blamed, err := s.follow(ctx, guess)
		if err != nil || s.Verdict == Winnable {
			return nil, err
		}
		innocent := !slices.Contains(blamed, guess)
		if innocent {
			s.watch(PairingStep{Event: Jumped, Guesses: s.guesses, Rule: blamed})
		}
		s.guesses = s.guesses[:len(s.guesses)-1]
		if innocent {
			return blamed, nil
		}
		all = append(all, blamed...)
	}
	inForce := slices.DeleteFunc(slices.Clone(s.guesses), func(m mahjong.Move) bool { return !slices.Contains(all, m) })
	return s.learn(Exhausted, inForce), nil
}

// follow searches on from the latest guess, unless it completes a rule.
func (s *pairingSearch) follow(ctx context.Context, guess mahjong.Move) (rule, error) {
	notGuessed := func(m mahjong.Move) bool { return !slices.Contains(s.guesses, m) }
	for _, known := range s.rules[guess] {
		if !slices.ContainsFunc(known, notGuessed) {
			s.watch(PairingStep{Event: Skipped, Guesses: s.guesses, Rule: known})
			return known, nil
		}
	}
	s.watch(PairingStep{Event: Guessed, Guesses: s.guesses})
	return s.search(ctx)
}

// blame drops each guess, the latest first, without which the scan still sticks.
func (s *pairingSearch) blame() rule {
	blamed := rule(slices.Clone(s.guesses))
	for _, guess := range slices.Backward(s.guesses) {
		if fewer := blamed.without(guess); len(scan(s.start, fewer).stuck) > 0 {
			blamed = fewer
		}
	}
	return blamed
}

func (s *pairingSearch) learn(event Event, learned rule) rule {
	const bytesForGuess = 64 // itself, and the rule's place under it
	for _, guess := range learned {
		s.rules[guess] = append(s.rules[guess], learned)
		s.blamed[s.start.Tiles[guess[0]].Kind()]++
		s.Bytes += bytesForGuess
	}
	s.watch(PairingStep{Event: event, Guesses: s.guesses, Rule: learned})
	return learned
}

// mostBlamed returns the kind, among those on some slots, that most rules name.
func (s *pairingSearch) mostBlamed(slots []int) mahjong.Kind {
	kind := func(slot int) mahjong.Kind { return s.start.Tiles[slot].Kind() }
	return kind(slices.MaxFunc(slots, func(a, b int) int { return s.blamed[kind(a)] - s.blamed[kind(b)] }))
}

// undecided returns the slots of a kind that no guess names, and the guesses about the others.
func (s *pairingSearch) undecided(kind mahjong.Kind) (slots []int, guesses rule) {
	for slot, tile := range s.start.Tiles {
		if !tile.Present() || tile.Kind() != kind {
			continue
		}
		if i := slices.IndexFunc(s.guesses, func(m mahjong.Move) bool { return m[0] == slot || m[1] == slot }); i >= 0 {
			guesses = append(guesses, s.guesses[i])
		} else {
			slots = append(slots, slot)
		}
	}
	return slots, guesses
}
