package mahjong

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/mahjong/review"
)

// Statistics answers [Record]. A deal counts once: as won, or as lost when it
// first ran out of moves. It does not count if the player had peeked or
// reshuffled by then, and neither does a puzzle or a given position.
type Statistics struct {
	Games      int `json:"games"`
	Wins       int `json:"wins"`
	Streak     int `json:"streak"` // wins since the last loss
	BestStreak int `json:"bestStreak"`
	Blunders   int `json:"blunders"` // among the losses
	// Pending counts the saved games that are still to be looked at: ask again.
	Pending int `json:"pending"`
}

// results outlasts the games, so that deleting one changes no figure.
type results struct {
	Deals map[string]result    `json:"deals"` // by a hash of the start
	Seen  map[string]time.Time `json:"seen"`  // by a game's ID: when it had last changed
}

type result struct {
	Date    time.Time `json:"date"`
	Outcome string    `json:"outcome"` // as in a review, or "lost" if that took too long
}

var keptResults = store.Folder[results]{Name: "mahjong-statistics", Version: 1}

const (
	resultsName = "results"
	// countingTime is how long one call goes on beginning reviews, and reviewTime bounds each.
	countingTime = time.Second
	reviewTime   = 15 * time.Second
)

func statistics(ctx context.Context, l *play.Library, _ play.None) (Statistics, error) {
	known, _, err := keptResults.Get(l.Store(), resultsName)
	if err != nil {
		return Statistics{}, err
	}
	games, err := l.List()
	if err != nil {
		return Statistics{}, err
	}
	unseen := slices.DeleteFunc(games, func(g play.Listing) bool {
		return g.Game != name || g.Checkpoint || g.Err() != nil || known.Seen[g.ID].Equal(g.Changed)
	})
	slices.Reverse(unseen) // the earliest first, since a deal's first result stands
	fresh := results{map[string]result{}, map[string]time.Time{}}
	for begun := time.Now(); len(unseen) > 0 && time.Since(begun) < countingTime; unseen = unseen[1:] {
		if err := fresh.add(ctx, l, unseen[0], known); err != nil {
			return Statistics{}, err
		}
	}
	if len(fresh.Seen) > 0 {
		err = keptResults.Update(l.Store(), resultsName, func(kept *results, _ bool) error {
			maps.Copy(fresh.Deals, kept.Deals)
			for id, changed := range kept.Seen {
				fresh.Seen[id] = cmp.Or(fresh.Seen[id], changed)
			}
			*kept, known = fresh, fresh
			return nil
		})
	}
	answer := known.sum()
	answer.Pending = len(unseen)
	return answer, err
}

// add looks at one saved game.
func (r results) add(ctx context.Context, l *play.Library, listing play.Listing, known results) error {
	r.Seen[listing.ID] = listing.Changed
	opened, _ := l.Game(listing.ID) // one that was deleted meanwhile has no result
	g, ok := opened.(*game)
	if !ok || g.ended == nil {
		return halt.Err(ctx)
	}
	sum := sha256.Sum256([]byte(g.start.Slots + g.start.Tiles))
	key := fmt.Sprintf("%x", sum[:8])
	if known.Deals[key].Outcome != "" || r.Deals[key].Outcome != "" {
		return nil
	}
	brief, cancel := context.WithTimeout(ctx, reviewTime)
	defer cancel()
	outcome := "lost"
	if report, err := review.Game(brief, g.ended, review.Options{}); err == nil {
		outcome = report.Outcome.String()
	} else if errors.Is(err, context.Canceled) {
		return err
	}
	r.Deals[key] = result{listing.Changed, outcome}
	return nil
}

func (r results) sum() (s Statistics) {
	for _, deal := range slices.SortedFunc(maps.Values(r.Deals), func(a, b result) int { return a.Date.Compare(b.Date) }) {
		s.Games++
		if deal.Outcome == review.Won.String() {
			s.Wins++
			s.Streak++
		} else {
			s.Streak = 0
		}
		if deal.Outcome == review.Blunder.String() {
			s.Blunders++
		}
		s.BestStreak = max(s.BestStreak, s.Streak)
	}
	return s
}
