package workshop

import (
	"context"
	"errors"
	"time"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/app/play/chase/tables"
	"github.com/petak/petak/internal/app/words"
)

// The fewest enemies that suffice is an extra, told only where it comes cheap.
const (
	fewestMemory  = 32_000_000
	fewestTime    = 3 * time.Second
	fewestEnemies = 3
)

// Telling is a verdict in words.
type Telling struct {
	Tone     string       `json:"tone" ts:"\"good\" | \"bad\" | \"warn\""` // for the rabbit
	Headline words.Phrase `json:"headline"`
	Detail   words.Phrase `json:"detail"`
}

// Verdict is the outcome of plain pursuit from a sketch's start, with best play
// on both sides.
type Verdict struct {
	Telling
	// TooLarge says why there is no verdict, and what would fit.
	TooLarge  string `json:"tooLarge,omitempty"`
	Catchable bool   `json:"catchable"`
	Turns     int    `json:"turns"`
	// Table is how many of the enemies an exact table has room for. Perfect play
	// is perfect, and safe cells are known, only if that is all of them.
	Table int `json:"table"`
	// Safe is where the player could start and escape for ever.
	Safe []grid.Cell `json:"safe"`
	// Fewest is how many enemies catch the player from every start; 0 if not known.
	Fewest int `json:"fewest"`
}

const tooSlow = "the table takes too long to work out"

func verdict(ctx context.Context, l *play.Library, s sketch.Sketch) (Verdict, error) {
	setup, err := s.Setup()
	if err != nil {
		return Verdict{}, err
	}
	cache, p := tables.Of(l), tables.For(setup, len(setup.Enemies))
	v := Verdict{Table: p.Enemies()}
	if v.Table < len(setup.Enemies) {
		err = cache.Alone(ctx, func() {
			cache.Clear()
			v.solve(ctx, setup)
		})
	} else {
		err = v.lookUp(ctx, cache, p, setup)
	}
	if err == nil {
		err = cache.Alone(ctx, func() { v.Fewest = fewest(ctx, setup) })
	}
	v.tell(len(setup.Enemies))
	return v, err
}

func (v *Verdict) lookUp(ctx context.Context, cache *tables.Cache, p tables.Problem, setup chase.Setup) error {
	table, err := cache.Get(ctx, p)
	if table == nil {
		v.Table, v.TooLarge = 0, tooSlow
		return err
	}
	v.Turns, v.Catchable = table.Turns(setup.Player, setup.Enemies)
	v.Safe = table.Escapes(setup.Enemies)
	return nil
}

// solve answers for the one start, which takes a fifth of a table's memory.
func (v *Verdict) solve(ctx context.Context, setup chase.Setup) {
	ctx, cancel := context.WithTimeout(ctx, tables.Time)
	defer cancel()
	result, err := capture.From(ctx, setup.Map, setup.Player, setup.Enemies, tables.Options(0, setup.Solid))
	v.Catchable, v.Turns = result.Catchable, result.Turns
	if errors.Is(err, context.DeadlineExceeded) {
		v.TooLarge = tooSlow
	} else if err != nil {
		v.TooLarge = err.Error()
	}
}

func fewest(ctx context.Context, setup chase.Setup) int {
	ctx, cancel := context.WithTimeout(ctx, fewestTime)
	defer cancel()
	options := tables.Options(fewestEnemies, setup.Solid)
	options.MaxBytes = fewestMemory
	n, err := capture.Fewest(ctx, setup.Map, options)
	if err != nil {
		return 0
	}
	return n
}

func (v *Verdict) tell(enemies int) {
	lines := []words.Phrase{words.Say("That is with best play on both sides.")}
	switch {
	case v.TooLarge != "":
		v.Tone, v.Headline = "warn", words.Say("Too large for an exact verdict")
		lines[0] = words.Say("Its table would take more than %d MB or a minute. Fewer enemies or less floor would help.", int(tables.Memory()/1e6))
	case v.Catchable:
		v.Tone, v.Headline = "bad", words.Say("The rabbit is caught in %d turns", v.Turns)
	default:
		v.Tone, v.Headline = "good", words.Say("The rabbit escapes for ever")
	}
	switch {
	case v.Table == 0:
		lines = append(lines, words.Say("Below, perfect enemies play as a pack."))
	case v.Table < enemies:
		lines = append(lines, words.Say("Below, perfect play heeds %d of the %d enemies, and no safe cells are drawn.", v.Table, enemies))
	case len(v.Safe) == 0:
		lines = append(lines, words.Say("No cell is safe."))
	default:
		lines = append(lines, words.Say("It would escape from the %d cells with a diamond.", len(v.Safe)))
	}
	if v.Fewest > 0 {
		lines = append(lines, words.Say("To catch it from every start takes %d enemies.", v.Fewest))
	}
	if play.InBrowser && v.Table < enemies {
		lines = append(lines, words.Say("In a browser there is less memory for this than in the installed program."))
	}
	v.Detail = words.Join(" ", lines...)
}
