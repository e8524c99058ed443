package play

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/petak/petak/internal/app/store"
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
		return store.Entry{}, fmt.Errorf("a name is one line of at most %d characters", maxName)
	}
	return store.Entry{Name: &name, Millis: clock.Milliseconds()}, nil
}

// labels returns a game's name and summary as any front end can show them. An
// imported or edited file may hold any text, of any length.
func labels(record store.Record, game Game) (name string, summary Summary) {
	shown := func(text string, most int) string { return textfile.Plain(fmt.Sprintf("%.*s", most, text)) }
	summary = game.Summary()
	summary.Title, summary.Status = shown(summary.Title, maxSummary), shown(summary.Status, maxSummary)
	return shown(record.Name(), maxName), summary
}
