//go:build js

package main

import (
	"context"
	"errors"
	"slices"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/grid/sight"
	answers "github.com/petak/petak/internal/app/answer/chase"
	"github.com/petak/petak/internal/ui/wasm/calls"
)

// searchKind is a kind of unit, on land or in the water.
type searchKind struct {
	m       *grid.Map
	options route.Options
}

type searcher struct {
	*route.Searcher
	prepared bool
}

func findRoute(ctx context.Context, m *loaded, c *calls.Call) (any, error) {
	from, to := grid.Cell{}, m.Player
	if len(m.Enemies) > 0 {
		from = m.Enemies[0]
	}
	cell(c, "from", &from)
	cell(c, "to", &to)
	kind := searchKind{m.Map, route.Options{
		Diagonal: diagonal(c), Size: c.Int("size", 1, 1, route.MaxSize), Nearest: c.Bool("nearest"), Smooth: c.Bool("smooth"),
	}}
	prepare := c.Bool("prepare")
	switch err := c.Err(); {
	case err != nil:
		return nil, err
	case !c.Given("from") && len(m.Enemies) == 0:
		return nil, errors.New(`the map has no enemy to start from; mark one with E, or give "from"`)
	case !c.Given("to") && !m.HasPlayer:
		return nil, errors.New(`the map has no player to go to; mark one with P, or give "to"`)
	case kind.options.Smooth && c.Given("moves") && !kind.options.Diagonal:
		return nil, errors.New(`"smooth" goes at any angle, so leave out "moves"`)
	}
	if m.Water != nil && m.Water.Open(from) {
		kind.m = m.Water
	}
	s, err := m.searcher(ctx, kind, prepare)
	if err != nil {
		return nil, err
	}
	result, err := s.Find(ctx, from, to)
	return &answers.Route{Result: result}, err
}

func (m *loaded) searcher(ctx context.Context, kind searchKind, prepare bool) (s *searcher, err error) {
	if s = m.searchers[kind]; s != nil && (s.prepared || !prepare) {
		return s, nil
	}
	s = &searcher{prepared: prepare}
	if prepare {
		prepared, err := route.Prepare(ctx, kind.m, kind.options)
		if err != nil {
			return nil, err
		}
		s.Searcher = prepared.NewSearcher()
	} else if s.Searcher, err = route.NewSearcher(kind.m, kind.options); err != nil {
		return nil, err
	}
	m.searchers[kind] = s
	return s, nil
}

func look(_ context.Context, m *loaded, c *calls.Call) (any, error) {
	const facingForm = `a direction such as "left" or "up-right"`
	eye := sight.Eye{At: m.Player, Facing: grid.Down}
	cell(c, "from", &eye.At)
	eye.Radius, eye.Cone = c.Int("radius", sight.Unlimited, 0, farthest), c.Int("cone", 360, 1, 360)
	if c.Get("facing", facingForm, &eye.Facing); eye.Facing == grid.Stay {
		c.Refuse("facing", facingForm)
	}
	if err := c.Err(); err != nil {
		return nil, err
	}
	if !c.Given("from") && !m.HasPlayer {
		return nil, errors.New(`the map has no player; mark one with P, or give "from"`)
	}
	if err := answers.CheckFloor(m.Map, eye.At); err != nil {
		return nil, err
	}
	if m.view == nil {
		m.view = sight.NewView(m.Map)
	}
	m.view.Look(eye)
	return answers.Sight{Cells: slices.Collect(m.view.Cells())}, nil
}
