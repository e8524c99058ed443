package chess

import (
	"context"

	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/play"
)

// Analyst is the engine that analyses and reviews. A program gives one to
// [play.Provide] to have it used in place of Petak's own.
type Analyst struct {
	Name   string // "" for Petak's own
	Method string // tells its kept reviews from those of other engines
	// Use lends the engine, which has forgotten earlier games, to a function. Calls may overlap.
	Use func(ctx context.Context, work func(review.Engine) error) error
}

// AnalystOf returns the one that a library was given, or Petak's own.
func AnalystOf(library *play.Library) Analyst {
	if provided, ok := play.Service[Analyst](library); ok {
		return provided
	}
	return Analyst{Use: func(_ context.Context, work func(review.Engine) error) error {
		return work(engine.NewSearcher(searcherOptions(library)))
	}}
}
