package trace

import (
	"cmp"
	"context"
	"fmt"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/app/art/diagram"
	"github.com/petak/petak/internal/lib/halt"
)

// Chase is the start of a chase.
type Chase struct {
	Map     *grid.Map
	Player  grid.Cell
	Enemies []grid.Cell
	Turns   int // the most to play
}

// Ending says how a chase ended.
type Ending struct {
	Caught bool `json:"caught"`
	Turns  int  `json:"turns"`
	// Endless says that the chase came back to a state that it had been in.
	Endless bool `json:"endless"`
}

// ChaserStep is a direction that a chaser tries or, with the direction stay, a turn that it waits.
type ChaserStep struct {
	Turn       int         `json:"turn"`
	Enemy      grid.Cell   `json:"enemy"`
	Remembered []grid.Cell `json:"remembered"`
	Direction  string      `json:"direction"`
	Reason     string      `json:"reason"`   // an enemy.Reason
	Fallback   bool        `json:"fallback"` // any direction will do
	// Next and Memory are Enemy and Remembered once the step is over.
	Next   grid.Cell   `json:"next"`
	Memory []grid.Cell `json:"memory"`
}

// Chaser traces the first enemy, of a kind that tries one direction at a time, while the player stands still.
func (c Chase) Chaser(ctx context.Context, chaser enemy.Enemy, watch Watch[ChaserStep]) (end Ending, err error) {
	chaser.Speed = 0 // a step in every turn
	team, err := enemy.NewTeam(ctx, c.Map, []enemy.Enemy{chaser}, enemy.Options{})
	if err != nil {
		return end, err
	}
	at, memory := []grid.Cell{c.Enemies[0]}, []grid.Cell{}
	show, met := converted(watch, same[ChaserStep]), map[string]bool{}
	for at[0] != c.Player && end.Turns < c.Turns {
		state := fmt.Sprint(at, memory)
		if met[state] {
			end.Endless = true
			break
		}
		met[state] = true
		end.Turns++
		step := ChaserStep{Turn: end.Turns, Enemy: at[0], Remembered: memory, Next: at[0], Memory: memory}
		tries, err := team.Tries(0, c.Player, at[0])
		if err := cmp.Or(err, team.Step(c.Player, at), halt.Err(ctx)); err != nil {
			return end, err
		}
		intents, _ := team.Intents(c.Player, at) // Step has checked the cells
		memory = mapped(intents[0].Remembered, same)
		if tries[len(tries)-1].Reason != enemy.Taken {
			tries = append(tries, enemy.Try{Direction: grid.Stay, Reason: enemy.Taken})
		}
		for _, try := range tries {
			step.Direction, step.Reason, step.Fallback = try.Direction.String(), string(try.Reason), try.Fallback
			if try.Reason == enemy.Taken {
				step.Next, step.Memory = at[0], memory
			}
			show(step)
		}
	}
	end.Caught = at[0] == c.Player
	return end, nil
}

func (s ChaserStep) String() string {
	outcome := map[enemy.Reason]string{
		enemy.Taken: "goes to " + s.Next.String(), enemy.Blocked: "a wall",
		enemy.Remembered: "a remembered cell", enemy.NotToward: "not toward the player",
	}[enemy.Reason(s.Reason)]
	switch {
	case s.Direction == grid.Stay.String():
		return fmt.Sprintf("turn %d at %v: waits", s.Turn, s.Enemy)
	case s.Fallback:
		return fmt.Sprintf("turn %d at %v: %s, for want of better: %s", s.Turn, s.Enemy, s.Direction, outcome)
	}
	return fmt.Sprintf("turn %d at %v: %s: %s", s.Turn, s.Enemy, s.Direction, outcome)
}

// ChaserPicture draws the chaser's trail.
func (c Chase) ChaserPicture(kind enemy.Kind, steps []ChaserStep) []byte {
	c.Enemies = c.Enemies[:1]
	g := c.picture(fmt.Sprintf("The trail of %v, with the last turn on which it left or kept each cell", kind))
	trail := []grid.Cell{c.Enemies[0]}
	for _, s := range steps {
		if s.Reason == string(enemy.Taken) {
			trail = append(trail, s.Next)
			g.Shades = append(g.Shades, diagram.Shade{Cell: s.Enemy, Depth: float64(s.Turn) / float64(steps[len(steps)-1].Turn), Text: fmt.Sprint(s.Turn)})
		}
	}
	g.Lines = [][]grid.Cell{trail}
	return g.SVG()
}

func (c Chase) picture(title string) diagram.Grid {
	g := diagram.Grid{Title: title, Map: c.Map, Pins: []diagram.Pin{{Cell: c.Player, Text: "P"}}}
	for _, cell := range c.Enemies {
		g.Pins = append(g.Pins, diagram.Pin{Cell: cell, Text: "E"})
	}
	return g
}
