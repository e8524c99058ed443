package learn

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/trace"
	"github.com/petak/petak/internal/app/words"
)

// The three lessons of chase.
var (
	Chasers  = play.NewTool("chasers", chasers)
	Routes   = play.NewTool("routes", routes)
	Surround = play.NewTool("surround", surround)
)

const (
	// A larger map could not be read on a screen, and a search could outrun mostSteps.
	mostWidth, mostHeight = 60, 40
	mostEnemies           = 4
	tableBytes            = 32 << 20
	chaserTurns           = 300
	surroundTurns         = 60
	mudWeight             = 5
)

// readMap reads a text map, in which ~ is mud, and returns its rows as the page edits them.
func readMap(text string, enemies int) (trace.Chase, []string, error) {
	// The reader has no mud, so it is read in the place of the power pellets.
	level, err := mapfile.Parse(strings.NewReplacer("o", ".", "~", "o").Replace(text))
	switch {
	case err != nil:
		return trace.Chase{}, nil, words.Errorf("that is no map: %s", err)
	case level.Map.Width() > mostWidth || level.Map.Height() > mostHeight:
		return trace.Chase{}, nil, words.Errorf("a lesson takes a map of up to %d by %d cells", mostWidth, mostHeight)
	case !level.HasPlayer || len(level.Enemies) == 0:
		return trace.Chase{}, nil, words.Errorf("the map needs a P and an E")
	case len(level.Enemies) > enemies:
		return trace.Chase{}, nil, words.Errorf("this lesson takes up to %d of E", enemies)
	}
	picture := []byte(level.Map.String())
	mark := func(symbol byte, cells ...grid.Cell) {
		for _, c := range cells {
			picture[c.Y*(level.Map.Width()+1)+c.X] = symbol
		}
	}
	mark('~', level.PowerPellets...)
	mark('E', level.Enemies...)
	mark('P', level.Player)
	for _, c := range level.PowerPellets {
		_ = level.Map.SetWeight(c, mudWeight) // the cell is on the map
	}
	return trace.Chase{Map: level.Map, Player: level.Player, Enemies: level.Enemies}, strings.Fields(string(picture)), nil
}

// readChase is readMap for a chase, in which everyone takes a step a turn.
func readChase(text string, enemies, turns int) (trace.Chase, []string, error) {
	c, rows, err := readMap(text, enemies)
	if err == nil && c.Map.Weighted() {
		err = words.Errorf("mud belongs to the lesson on routes")
	}
	c.Turns = turns
	return c, rows, err
}

// Pursuit is a chase, and how it ended.
type Pursuit[S any] struct {
	Trace  Kept[S]      `json:"trace"`
	Ending trace.Ending `json:"ending"`
}

// ChasersInput describes the chaser that has a memory.
type ChasersInput struct {
	Input
	Memory   int              `json:"memory"`
	Priority []grid.Direction `json:"priority"`
}

// ChasersLesson is an enemy's way to a player who stands still.
type ChasersLesson struct {
	Rows   []string                  `json:"rows"`
	Greedy Pursuit[trace.ChaserStep] `json:"greedy"`
	Memory Pursuit[trace.ChaserStep] `json:"memory"`
	// Shortest is the steps of a shortest route, or nil if there is none.
	Shortest *int `json:"shortest"`
}

func chasers(ctx context.Context, _ *play.Library, in ChasersInput) (lesson ChasersLesson, err error) {
	c, rows, err := readChase(in.Text, 1, chaserTurns)
	if err != nil {
		return lesson, err
	}
	lesson.Rows = rows
	for kind, p := range map[enemy.Kind]*Pursuit[trace.ChaserStep]{enemy.Greedy: &lesson.Greedy, enemy.Memory: &lesson.Memory} {
		if p.Ending, err = c.Chaser(ctx, enemy.Enemy{Kind: kind, Memory: in.Memory, Priority: in.Priority}, p.Trace.watch()); err != nil {
			return lesson, err
		}
		p.Trace.draw(in.Input, func(steps []trace.ChaserStep) []byte { return c.ChaserPicture(kind, steps) })
	}
	field := route.NewField(c.Map)
	field.Fill(c.Player)
	if steps, ok := field.Cost(c.Enemies[0]); ok {
		lesson.Shortest = &steps
	}
	return lesson, nil
}

// RoutesInput describes the race.
type RoutesInput struct {
	Input
	Diagonal bool `json:"diagonal"`
}

// RoutesLesson is every search from the enemy to the player.
type RoutesLesson struct {
	Rows   []string `json:"rows"`
	Racers []Racer  `json:"racers"`
}

// Racer is one search.
type Racer struct {
	Algorithm route.Algorithm       `json:"algorithm"`
	Trace     Kept[trace.RouteStep] `json:"trace"`
	Visits    int                   `json:"visits"`
	Found     bool                  `json:"found"`
	Cost      float64               `json:"cost"`
	Path      []grid.Cell           `json:"path"`
}

func routes(ctx context.Context, _ *play.Library, in RoutesInput) (lesson RoutesLesson, err error) {
	c, rows, err := readMap(in.Text, 1)
	if err != nil {
		return lesson, err
	}
	searcher, err := route.NewSearcher(c.Map, route.Options{Diagonal: in.Diagonal})
	if err != nil {
		return lesson, err
	}
	lesson.Rows = rows
	for _, algorithm := range route.Algorithms() {
		racer := Racer{Algorithm: algorithm}
		result, err := trace.Route(ctx, searcher, algorithm, c.Enemies[0], c.Player, racer.Trace.watch())
		if err != nil {
			return lesson, err
		}
		racer.Visits, racer.Found, racer.Cost = result.Expanded, result.Found, result.Cost
		racer.Path = slices.AppendSeq([]grid.Cell{}, searcher.Cells(result.Path))
		racer.Trace.draw(in.Input, func(steps []trace.RouteStep) []byte {
			return trace.RoutePicture(c.Map, algorithm, c.Enemies[0], c.Player, steps, racer.Path)
		})
		lesson.Racers = append(lesson.Racers, racer)
	}
	return lesson, nil
}

// SurroundLesson is two teams after a player who flees, and the exact table.
type SurroundLesson struct {
	Rows     []string                    `json:"rows"`
	Shortest Pursuit[trace.SurroundStep] `json:"shortest"`
	Pack     Pursuit[trace.SurroundStep] `json:"pack"`
	Table    Kept[trace.TableStep]       `json:"table"`
	// Verdict is nil if the table would be too large.
	Verdict *trace.TableVerdict `json:"verdict"`
}

func surround(ctx context.Context, _ *play.Library, in Input) (lesson SurroundLesson, err error) {
	c, rows, err := readChase(in.Text, mostEnemies, surroundTurns)
	if err != nil {
		return lesson, err
	}
	lesson.Rows = rows
	for kind, p := range map[enemy.Kind]*Pursuit[trace.SurroundStep]{enemy.Shortest: &lesson.Shortest, enemy.Pack: &lesson.Pack} {
		if p.Ending, err = c.Surround(ctx, enemy.Lineup(len(c.Enemies), kind), enemy.Options{}, p.Trace.watch()); err != nil {
			return lesson, err
		}
		p.Trace.draw(in, c.SurroundPicture)
	}
	verdict, err := c.Table(ctx, capture.Options{MaxBytes: tableBytes, Threads: 1}, lesson.Table.watch())
	if errors.Is(err, capture.ErrTooLarge) {
		return lesson, nil
	}
	lesson.Verdict = &verdict
	lesson.Table.draw(in, c.TablePicture)
	return lesson, err
}
