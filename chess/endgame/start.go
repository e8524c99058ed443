package endgame

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/petak/petak/chess"
)

var colours = [...]chess.Colour{chess.White, chess.Black}

// start finds a slice's legal positions, its mates, and what its exits are worth.
func (s *solver) start(ctx context.Context) error {
	t := s.build.table
	var pawns chess.Bitboard
	for _, square := range t.slices.tuples[s.slice][:len(t.slices.men)] {
		pawns |= square.Bitboard()
	}
	for i := range s.workers {
		w := &s.workers[i]
		w.layout, w.pawns = t.layout, pawns
		w.scorer = exitScorer{men: &t.men, exits: s.build.exits, find: s.build.find, metric: s.metric}
	}
	for _, turn := range colours {
		s.winning[turn].reset()
		s.releases[turn].reset()
	}
	if err := s.eachRow(ctx, s.findLegal); err != nil {
		return err
	}
	return s.eachRow(ctx, func(w *worker, r int) {
		s.startRow(w, r, chess.White)
		s.startRow(w, r, chess.Black)
	})
}

func (s *solver) findLegal(_ *worker, r int) {
	for _, turn := range colours {
		s.unwon[turn].used[r] = s.build.table.legalRow(s.slice, r, turn, &s.unwon[turn].rows[r])
	}
}

func (s *solver) startRow(w *worker, r int, turn chess.Colour) {
	legal, others := &s.unwon[turn], &s.unwon[turn.Other()]
	w.run(r, turn, others, legal.used[r], &legal.rows[r])
	w.scorer.turn = turn
	at := w.placingOf(s.slice, r)
	losable, open := &s.losable[turn].rows[r], chess.Bitboard(0)
	*losable = row{}
	for rest := legal.used[r]; rest != 0; rest &= rest - 1 {
		i := rest.First() & 63
		at[w.rowMan] = i
		kings := legal.rows[r][i]
		stuck := kings &^ w.take(i)
		w.scorer.score(&at, kings)
		// Where the other side could not be to move, this one is in check.
		if mated := stuck &^ w.scorer.best.offered &^ others.rows[r][i]; mated != 0 {
			w.ends.add(event{mated, 0, i})
		}
		losable[i] = kings &^ stuck &^ w.planExits(i, stuck)
		open |= mark(i, losable[i])
	}
	s.losable[turn].used[r] = open
	s.winning[turn].put(r, &w.wins)
	s.releases[turn].put(r, &w.ends)
}

// planExits notes the level at which each position's best exit wins, or ceases
// to put off a loss. It returns the positions that cannot be lost until then.
func (w *worker) planExits(word chess.Square, stuck chess.Bitboard) (held chess.Bitboard) {
	m, best := w.scorer.metric, &w.scorer.best
	held = best.offered
	for rest := best.offered; rest != 0; {
		c, kings := best.scores.first(rest, m.depth())
		rest &^= kings
		if c == 0 {
			continue
		}
		e := event{kings, uint8(m.levelBefore(c)), word}
		if !m.wins(c) {
			w.wins.add(e)
			continue
		}
		if e.level == 1 { // any other move lasts longer
			held &^= kings
			e.kings &= stuck
		}
		if e.kings != 0 {
			w.ends.add(e)
		}
	}
	return held
}

// event names positions of a row that an exit decides at a level.
type event struct {
	kings chess.Bitboard
	level uint8
	word  chess.Square
}

// eventLevels bounds the level of an event.
const eventLevels = 128

// agenda sorts one row's events by level.
type agenda struct {
	byLevel [eventLevels][]event
	levels  [eventLevels / 64]chess.Bitboard
	count   int
}

func (a *agenda) add(e event) {
	a.byLevel[e.level] = append(a.byLevel[e.level], e)
	a.levels[e.level/64] |= 1 << (e.level % 64)
	a.count++
}

// schedule holds the events of a slice.
type schedule struct {
	rows   []rowEvents
	levels [eventLevels / 64]atomic.Uint64
}

type rowEvents struct {
	events []event
	done   int
}

func (s *schedule) reset() { s.levels = [len(s.levels)]atomic.Uint64{} }

// put empties an agenda into a row's place.
func (s *schedule) put(r int, a *agenda) {
	events := slices.Grow(s.rows[r].events[:0], a.count)
	for half, levels := range a.levels {
		s.levels[half].Or(uint64(levels))
		for level := range levels.Squares() {
			list := &a.byLevel[64*half+int(level)]
			events, *list = append(events, *list...), (*list)[:0]
		}
	}
	a.levels, a.count = [len(a.levels)]chess.Bitboard{}, 0
	s.rows[r] = rowEvents{events: events}
}

func (s *schedule) has(level int) bool {
	return level < eventLevels && s.levels[level/64].Load()>>(level%64)&1 != 0
}

// from reports whether there is an event at a level or after it.
func (s *schedule) from(level int) bool {
	return s.levels[0].Load()>>level|s.levels[1].Load()>>max(level-64, 0) != 0
}

// due returns a row's events up to a level, each of them once.
func (s *schedule) due(r, level int) []event {
	if !s.has(level) {
		return nil
	}
	list := &s.rows[r]
	first := list.done
	for list.done < len(list.events) && int(list.events[list.done].level) <= level {
		list.done++
	}
	return list.events[first:list.done]
}
