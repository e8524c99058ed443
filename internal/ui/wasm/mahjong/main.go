//go:build js

// Mahjong is the program behind petak/mahjong in the npm package.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	answers "github.com/petak/petak/internal/app/answer/mahjong"
	"github.com/petak/petak/internal/app/mahjongfile"
	"github.com/petak/petak/internal/ui/wasm/calls"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/hint"
	"github.com/petak/petak/mahjong/inspect"
	"github.com/petak/petak/mahjong/layoutfile"
	"github.com/petak/petak/mahjong/solver"
)

// table is the memory that one call leaves to the next.
type table struct {
	dealer  deal.Dealer
	solver  answers.Solver
	adviser hint.Adviser
}

func main() {
	var t table
	calls.Serve(map[string]calls.Function{"deal": t.deal, "solve": t.solve, "hint": t.hint, "layouts": layouts, "builtIn": builtIn})
}

func (t *table) deal(ctx context.Context, c *calls.Call) (any, error) {
	ctx, cancel := c.Think(ctx)
	defer cancel()
	seed, unchecked, difficulty := c.Seed(), c.Bool("any"), deal.Any.String()
	c.Get("difficulty", "a name", &difficulty)
	layout, err := layoutOption(c)
	if err != nil {
		return nil, err
	}
	switch t.dealer.Band, err = deal.ParseBand(difficulty); {
	case err != nil:
		return nil, err
	case unchecked && t.dealer.Band != deal.Any:
		return nil, errors.New(`"difficulty" chooses among winnable deals, so it cannot go with "any"`)
	case unchecked:
		return new(answers.Shuffled(layout, seed)), nil
	}
	answer, err := answers.Winnable(ctx, &t.dealer, layout, seed)
	return &answer, err
}

func (t *table) solve(ctx context.Context, c *calls.Call) (any, error) {
	ctx, cancel := c.Think(ctx)
	defer cancel()
	seed := c.Seed()
	t.solver.Prove = c.Bool("proof")
	t.solver.Learning.MaxBytes = c.Int("memory", solver.DefaultMaxBytes>>20, 1, 2047) << 20
	p, err := position(c)
	if err != nil {
		return nil, err
	}
	answer, err := t.solver.Solve(ctx, p, seed, 0)
	return &answer, err
}

func (t *table) hint(ctx context.Context, c *calls.Call) (any, error) {
	ctx, cancel := c.Think(ctx)
	defer cancel()
	seed, hide, playouts := c.Seed(), c.Bool("hide"), hint.DefaultPlayouts
	if c.Given("time") {
		playouts = math.MaxInt32
	}
	t.adviser.Playouts = c.Int("playouts", playouts, 1, math.MaxInt32)
	view, err := position(c)
	if err != nil {
		return nil, err
	}
	if hide {
		view = view.View()
	}
	return answers.Advise(ctx, &t.adviser, view, seed, 0)
}

func layouts(ctx context.Context, c *calls.Call) (any, error) {
	all, err := layoutsIn(c.Input)
	if err != nil {
		return nil, err
	}
	return describe(ctx, all)
}

func builtIn(ctx context.Context, _ *calls.Call) (any, error) {
	return describe(ctx, mahjong.Layouts())
}

func describe(ctx context.Context, all []*mahjong.Layout) (described []answers.Layout, err error) {
	described = make([]answers.Layout, len(all))
	for i := 0; err == nil && i < len(all); i++ {
		var found inspect.Findings
		found.Clearable, err = deal.Clearable(ctx, all[i])
		described[i] = answers.NewLayout(all[i], found)
	}
	return described, err
}

// layoutsIn returns the built-in layout of a name, or those in the text of a file.
func layoutsIn(text string) ([]*mahjong.Layout, error) {
	if layout, ok := mahjong.LayoutNamed(text); ok {
		return []*mahjong.Layout{layout}, nil
	}
	file, err := layoutfile.Read(strings.NewReader(text), "layout")
	if err != nil && !strings.ContainsAny(text, "\n{<") {
		err = fmt.Errorf("%.40q is neither the text of a layout file nor a built-in layout (%s)", text, strings.Join(mahjong.LayoutNames(), ", "))
	}
	if err != nil {
		return nil, err
	}
	all := make([]*mahjong.Layout, len(file.Names()))
	for i := 0; err == nil && i < len(all); i++ {
		all[i], err = file.Layout(i)
	}
	return all, err
}

// layoutOption reads the last of a call's options, and so gives their error too.
func layoutOption(c *calls.Call) (*mahjong.Layout, error) {
	value, text := c.Raw("layout"), "turtle"
	if err := c.Err(); err != nil {
		return nil, err
	}
	if value != "" && json.Unmarshal([]byte(value), &text) != nil {
		text = value // an answer of layouts
	}
	all, err := layoutsIn(text)
	if err != nil {
		return nil, fmt.Errorf("the layout: %w", err)
	}
	if len(all) != 1 {
		return nil, fmt.Errorf("the file holds %d layouts; give one of those that layouts(file) returns", len(all))
	}
	return all[0], nil
}

// position returns the one position of a call, after [layoutOption].
func position(c *calls.Call) (p mahjong.Position, err error) {
	layout, err := layoutOption(c)
	if err != nil {
		return p, err
	}
	entries := slices.Collect(mahjongfile.Entries(strings.NewReader(c.Input), layout, false))
	for _, entry := range entries {
		if p, err = entry.Position(); err != nil {
			return p, err
		}
	}
	if len(entries) != 1 {
		return p, fmt.Errorf("a call takes one position, and this text holds %d", len(entries))
	}
	return p, nil
}
