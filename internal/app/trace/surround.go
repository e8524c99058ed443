package trace

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/art/diagram"
	"github.com/petak/petak/internal/lib/halt"
)

// SurroundStep is a chase after the enemies, or the player, have stepped.
type SurroundStep struct {
	Turn    int         `json:"turn"`
	Mover   string      `json:"mover"` // enemies or player
	Player  grid.Cell   `json:"player"`
	Enemies []grid.Cell `json:"enemies"`
	// Territory is the cells that the player could reach first, as the enemies' step left them.
	Territory []grid.Cell `json:"territory"`
}

// Surround traces a team against a player who flees.
func (c Chase) Surround(ctx context.Context, lineup []enemy.Enemy, options enemy.Options, watch Watch[SurroundStep]) (end Ending, err error) {
	team, err := enemy.NewTeam(ctx, c.Map, lineup, options)
	if err != nil {
		return end, err
	}
	runner, err := enemy.NewPlayer(ctx, c.Map, enemy.FleeingPlayer, len(lineup), options)
	if err != nil {
		return end, err
	}
	player, enemies := c.Player, slices.Clone(c.Enemies)
	var territory []grid.Cell
	show := converted(watch, func(mover string) SurroundStep {
		if mover == "enemies" {
			territory = mapped(enemy.Territory(c.Map, player, enemies), same)
		}
		return SurroundStep{end.Turns, mover, player, slices.Clone(enemies), territory}
	})
	for !slices.Contains(enemies, player) && end.Turns < c.Turns {
		end.Turns++
		if err := cmp.Or(team.Step(player, enemies), halt.Err(ctx)); err != nil {
			return end, err
		}
		show("enemies")
		if !slices.Contains(enemies, player) {
			player, _ = c.Map.Step(player, runner.Step(player, enemies))
			show("player")
		}
	}
	end.Caught = slices.Contains(enemies, player)
	return end, nil
}

func (s SurroundStep) String() string {
	if s.Mover == "player" {
		return fmt.Sprintf("turn %d: the player flees to %v", s.Turn, s.Player)
	}
	return fmt.Sprintf("turn %d: the enemies step to %s, which leaves the player %s", s.Turn, spaced(s.Enemies), counted(len(s.Territory), "cell"))
}

// SurroundPicture shades each cell by the last turn in which it was the player's, under the enemies' trails.
func (c Chase) SurroundPicture(steps []SurroundStep) []byte {
	g := c.picture("The enemies' trails, and the last turn in which each cell was the player's")
	g.Lines = mapped(c.Enemies, func(start grid.Cell) []grid.Cell { return []grid.Cell{start} })
	for _, s := range steps {
		for i, cell := range s.Enemies {
			g.Lines[i] = append(g.Lines[i], cell)
		}
		for _, cell := range s.Territory {
			g.Shades = append(g.Shades, diagram.Shade{Cell: cell, Depth: float64(s.Turn) / float64(steps[len(steps)-1].Turn), Text: fmt.Sprint(s.Turn)})
		}
	}
	return g.SVG()
}

// TableStep is the cells that one round of the exact table adds to the lost ones,
// for the enemies where they stand.
type TableStep struct {
	Turns int         `json:"turns"`
	Lost  []grid.Cell `json:"lost"`
}

// TableVerdict is what the table says of the player's own cell, and of all.
type TableVerdict struct {
	Catchable bool        `json:"catchable"`
	Turns     *int        `json:"turns"`
	Escapes   []grid.Cell `json:"escapes"`
}

// Table works out the exact table, and reads its rounds back.
func (c Chase) Table(ctx context.Context, options capture.Options, watch Watch[TableStep]) (TableVerdict, error) {
	options.Enemies = len(c.Enemies)
	table, err := capture.Solve(ctx, c.Map, options)
	if err != nil {
		return TableVerdict{}, err
	}
	var rounds [][]grid.Cell
	for cell := range c.Map.Floor() {
		if turns, lost := table.Turns(cell, c.Enemies); lost {
			rounds = append(rounds, make([][]grid.Cell, max(turns+1-len(rounds), 0))...)
			rounds[turns] = append(rounds[turns], cell)
		}
	}
	show := converted(watch, same[TableStep])
	for turns, cells := range rounds {
		show(TableStep{turns, mapped(cells, same)})
	}
	verdict := TableVerdict{Escapes: mapped(table.Escapes(c.Enemies), same)}
	if turns, lost := table.Turns(c.Player, c.Enemies); lost {
		verdict.Catchable, verdict.Turns = true, &turns
	}
	return verdict, nil
}

func (s TableStep) String() string {
	return fmt.Sprintf("lost in %s: %s", counted(s.Turns, "turn"), cmp.Or(spaced(s.Lost), "no cell"))
}

// TablePicture numbers each lost cell with the turns to the catch.
func (c Chase) TablePicture(steps []TableStep) []byte {
	g := c.picture("Turns until a perfect player on each cell is caught; from a blank one, never")
	for _, s := range steps {
		for _, cell := range s.Lost {
			g.Shades = append(g.Shades, diagram.Shade{Cell: cell, Depth: 1 - float64(s.Turns)/float64(len(steps)), Text: fmt.Sprint(s.Turns)})
		}
	}
	return g.SVG()
}
