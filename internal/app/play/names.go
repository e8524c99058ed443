package play

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// The most characters in a game's name, and in a title or a status.
const (
	maxName    = 80
	maxSummary = 200
)

// naming returns the entry that gives a game a name.
func naming(name string, clock time.Duration) (store.Entry, error) {
	name = strings.TrimSpace(name)
	if utf8.RuneCountInString(name) > maxName || strings.ContainsFunc(name, unicode.IsControl) {
		return store.Entry{}, words.Errorf("a name is one line of at most %d characters", maxName)
	}
	return store.Entry{Name: &name, Millis: clock.Milliseconds()}, nil
}

// An imported or edited file may hold any text, of any length.
func shown(text string, most int) string { return textfile.Plain(fmt.Sprintf("%.*s", most, text)) }

// shownName returns a game's name as any front end can show it.
func shownName(record store.Record) string { return shown(record.Name(), maxName) }

// shownSummary returns a game's summary as any front end can show it.
func shownSummary(game Game) Summary {
	summary := game.Summary()
	for _, phrase := range []*words.Phrase{&summary.Title, &summary.Status} {
		if text := phrase.String(); shown(text, maxSummary) != text {
			*phrase = words.Raw(shown(text, maxSummary))
		}
	}
	return summary
}
