package endgame

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/petak/petak/chess"
)

// rowsInTask is how many rows a thread takes at a time.
const rowsInTask = 64

var errTooLong = errors.New("a win is longer than a table can hold")

// solver works out one slice at a time, by retrograde analysis. Level n finds
// the positions that are won or lost in n plies: those with a move to a loss of
// level n-1, and those whose last move that did not lead to a win now does.
// Only the words that changed at the level before are read.
type solver struct {
	build   *build
	workers []worker
	slice   int
	metric  metric

	// By side to move:
	unwon    [2]set // legal, and not yet known to be won
	losable  [2]set // not yet known to be lost, and with no exit that saves or delays
	winning  [2]schedule
	releases [2]schedule

	won, lost, lostBefore set // at the last levels
}

// worker is one thread's memory.
type worker struct {
	reach
	scorer     exitScorer
	candidates row
	wins, ends agenda
}

func newSolver(b *build, threads int) *solver {
	rows := b.table.rowsInSlice()
	s := &solver{build: b, workers: make([]worker, threads), won: newSet(rows), lost: newSet(rows), lostBefore: newSet(rows)}
	for turn := range 2 {
		s.unwon[turn], s.losable[turn] = newSet(rows), newSet(rows)
		s.winning[turn].rows, s.releases[turn].rows = make([]rowEvents, rows), make([]rowEvents, rows)
	}
	return s
}

// solve writes a slice's values in one metric to the table; with the WDL comes the DTZ.
func (s *solver) solve(ctx context.Context, slice int, m metric) error {
	s.slice, s.metric = slice, m
	if err := s.start(ctx); err != nil {
		return err
	}
	// What one side wins has no bearing on what the other does.
	for _, winner := range colours {
		if err := s.findWins(ctx, winner); err != nil {
			return err
		}
	}
	return s.eachRow(ctx, s.fillUnused)
}

func (s *solver) eachRow(ctx context.Context, do func(w *worker, r int)) error {
	rows := s.build.table.rowsInSlice()
	return parallel(ctx, len(s.workers), (rows+rowsInTask-1)/rowsInTask, func(thread, task int) error {
		w := &s.workers[thread]
		for r := task * rowsInTask; r < min(rows, (task+1)*rowsInTask); r++ {
			do(w, r)
		}
		return w.scorer.err
	})
}

func (s *solver) findWins(ctx context.Context, winner chess.Colour) error {
	loser := winner.Other()
	wins, releases := &s.winning[winner], &s.releases[loser]
	var anyWon, anyLost bool
	clear(s.won.used)
	clear(s.lost.used)
	for level := 0; anyWon || anyLost || wins.from(level) || releases.from(level); level++ {
		if level > maxLevel {
			return errTooLong
		}
		s.lost, s.lostBefore = s.lostBefore, s.lost
		// Losses come first, since they must not see the wins of their own level.
		lost, err := s.pass(ctx, anyWon || releases.has(level), &s.lost, loser, false, level, s.loseRow)
		if err != nil {
			return err
		}
		anyWon, err = s.pass(ctx, anyLost || wins.has(level), &s.won, winner, true, level, s.winRow)
		if err != nil {
			return err
		}
		anyLost = lost
		if anyWon {
			s.noteLongest(winner, level)
		}
	}
	return nil
}

// pass fills a set with a level's wins or losses, records them, and reports whether there are any.
func (s *solver) pass(ctx context.Context, needed bool, result *set, turn chess.Colour, win bool, level int,
	find func(w *worker, r int, turn chess.Colour, level int) chess.Bitboard,
) (bool, error) {
	if !needed {
		clear(result.used)
		return false, nil
	}
	var found atomic.Bool
	err := s.eachRow(ctx, func(w *worker, r int) {
		words := find(w, r, turn, level)
		result.used[r] = words
		if words == 0 {
			return
		}
		if !found.Load() {
			found.Store(true)
		}
		s.record(sectionOf(s.metric, turn), r, &result.rows[r], words, s.metric.encode(win, level))
		if s.metric == wdlMetric && turn == chess.White {
			s.record(dtzSection, r, &result.rows[r], words, dtzMetric.encode(win, level))
		}
	})
	return found.Load(), err
}

func (s *solver) winRow(w *worker, r int, turn chess.Colour, level int) (words chess.Bitboard) {
	open := s.unwon[turn].used[r]
	if open == 0 {
		return 0
	}
	w.run(r, turn, &s.lostBefore, open, nil)
	for _, e := range s.winning[turn].due(r, level) {
		w.found[e.word&63] |= e.kings
		w.touched |= e.word.Bitboard()
	}
	unwon, won := &s.unwon[turn].rows[r], &s.won.rows[r]
	open &^= w.touched
	for rest := w.touched; rest != 0; rest &= rest - 1 {
		i := rest.First() & 63
		won[i] = w.take(i) & unwon[i]
		unwon[i] ^= won[i]
		words |= mark(i, won[i])
		open |= mark(i, unwon[i])
	}
	s.unwon[turn].used[r] = open
	return words
}

func (s *solver) loseRow(w *worker, r int, turn chess.Colour, level int) (words chess.Bitboard) {
	candidates := s.candidates(w, r, turn, level)
	if candidates == 0 {
		return 0
	}
	w.run(r, turn, &s.unwon[turn.Other()], candidates, &w.candidates)
	losable, lost := &s.losable[turn].rows[r], &s.lost.rows[r]
	open := s.losable[turn].used[r] &^ candidates
	for rest := candidates; rest != 0; rest &= rest - 1 {
		i := rest.First() & 63
		lost[i] = w.candidates[i] &^ w.take(i)
		losable[i] ^= lost[i]
		words |= mark(i, lost[i])
		open |= mark(i, losable[i])
	}
	s.losable[turn].used[r] = open
	return words
}

// candidates finds the positions of a row that may be lost at a level: one of
// their moves, or their best exit, is known to lose from this level on.
func (s *solver) candidates(w *worker, r int, turn chess.Colour, level int) (words chess.Bitboard) {
	losable := &s.losable[turn].rows[r]
	w.touched = 0
	if open := s.losable[turn].used[r]; open != 0 {
		w.run(r, turn, &s.won, open, nil)
	}
	for _, e := range s.releases[turn].due(r, level) {
		losable[e.word&63] |= e.kings
		w.found[e.word&63] |= e.kings
		w.touched |= e.word.Bitboard()
	}
	for rest := w.touched; rest != 0; rest &= rest - 1 {
		i := rest.First() & 63
		w.candidates[i] = w.take(i) & losable[i]
		words |= mark(i, w.candidates[i])
	}
	return words
}

// record gives some positions of a row their code, in place of that of a draw.
func (s *solver) record(sec section, r int, positions *row, words chess.Bitboard, c code) {
	planes := s.build.table.unpackedRow(sec, s.rowInTable(r))
	for bit := 0; c != 0; bit, c = bit+1, c>>1 {
		if c&1 != 0 {
			merge(planes.bit(bit), positions, words, ^chess.Bitboard(0))
		}
	}
}

func (s *solver) rowInTable(r int) int { return s.slice*s.build.table.rowsInSlice() + r }

func (s *solver) noteLongest(winner chess.Colour, level int) {
	for r, words := range s.won.used {
		if words != 0 {
			at := s.build.table.placingOf(s.slice, r)
			at[s.build.table.rowMan], at[blackKing] = words.First(), s.won.rows[r][words.First()].First()
			s.build.noteLongest(s.metric, winner, longest{uint16(level), at})
			return
		}
	}
}
