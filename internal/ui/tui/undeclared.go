package tui

import (
	"time"

	"github.com/petak/petak/internal/app/play"
)

// AskText is [Ask] for a question that is not declared.
func AskText[T any](t *Table, question string, take func(T)) (stop func()) {
	return Ask(t, play.Question[play.None, T]{Declaration: &play.Declaration{Name: question}}, play.None{}, take)
}

// AskTextFor is [AskFor] for a question that is not declared.
func AskTextFor[T any](t *Table, limit time.Duration, question string, take func(T)) {
	AskFor(t, limit, play.Question[play.None, T]{Declaration: &play.Declaration{Name: question}}, play.None{}, take)
}
