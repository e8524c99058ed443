package chess

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	answers "github.com/petak/petak/internal/app/answer/chess"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// materialsAmong returns the arguments that name a material and no file.
func materialsAmong(args []string) (materials []endgame.Material) {
	for _, arg := range args {
		m, err := endgame.ParseMaterial(arg)
		if _, absent := os.Stat(arg); err == nil && absent != nil {
			materials = append(materials, m)
		}
	}
	return materials
}

func summariseEach(ctx context.Context, env *verb.Env, tables *endgame.Tables, materials []endgame.Material) error {
	var items []verb.Item[endgame.Material]
	for _, m := range materials {
		items = append(items, verb.Item[endgame.Material]{Value: m, File: m.String()})
	}
	return verb.Each(ctx, env, slices.Values(items), func() verb.Worker[endgame.Material] {
		return func(ctx context.Context, item verb.Item[endgame.Material]) (verb.Answer, error) {
			white, err := summarise(ctx, tables, item.Value, chess.White)
			if err != nil {
				return nil, err
			}
			black, err := summarise(ctx, tables, item.Value, chess.Black)
			return &materialAnswer{item.Value.String(), white, black}, err
		}
	})
}

type materialAnswer struct {
	Material string      `json:"material"`
	White    sideSummary `json:"white"`
	Black    sideSummary `json:"black"`
}

// sideSummary counts the positions with one side to move, by their result for it.
type sideSummary struct {
	Won         int64       `json:"won"`
	Cursed      int64       `json:"cursed"`
	Drawn       int64       `json:"drawn"`
	Blessed     int64       `json:"blessed"`
	Lost        int64       `json:"lost"`
	Longest     *longestWin `json:"longest"`
	LongestMate *longestWin `json:"longest_mate"`

	summary endgame.Summary
}

type longestWin struct {
	FEN string `json:"fen"`
	answers.ExactResult
}

func summarise(ctx context.Context, tables *endgame.Tables, m endgame.Material, turn chess.Colour) (sideSummary, error) {
	s, err := tables.Summarise(ctx, m, turn)
	describe := func(p *chess.Position) *longestWin {
		if p == nil || err != nil {
			return nil
		}
		var r endgame.Result
		r, err = endgame.Probe(tables, p)
		return &longestWin{p.FEN(), answers.NewExactResult(r)}
	}
	n := s.Positions
	side := sideSummary{n[4], n[3], n[2], n[1], n[0], describe(s.Longest), describe(s.LongestMate), s}
	return side, err
}

func (a *materialAnswer) WriteText(w io.Writer) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s\tWhite wins\tDrawn\tBlack wins\n", a.Material)
	white, black := &a.White.summary, &a.Black.summary
	fmt.Fprintf(table, "White to move\t%s\t%s\t%s\n", shareOf(white, endgame.Win), drawnShare(white), shareOf(white, endgame.Loss))
	fmt.Fprintf(table, "Black to move\t%s\t%s\t%s\n", shareOf(black, endgame.Loss), drawnShare(black), shareOf(black, endgame.Win))
	table.Flush()
	a.White.writeLongest(w, chess.White)
	a.Black.writeLongest(w, chess.Black)
	fmt.Fprintln(w)
}

// shareOf never rounds some positions to none, or to all.
func shareOf(s *endgame.Summary, results ...endgame.WDL) string {
	var share float64
	for _, w := range results {
		share += 100 * s.Share(w)
	}
	switch {
	case share > 0 && share < 0.1:
		return "<0.1%"
	case share > 99.9 && share < 100:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", share)
}

func drawnShare(s *endgame.Summary) string {
	all := shareOf(s, endgame.BlessedLoss, endgame.Draw, endgame.CursedWin)
	if s.Share(endgame.BlessedLoss)+s.Share(endgame.CursedWin) == 0 {
		return all
	}
	return fmt.Sprintf("%s (%s by the fifty-move rule)", all, shareOf(s, endgame.BlessedLoss, endgame.CursedWin))
}

func (s *sideSummary) writeLongest(w io.Writer, winner chess.Colour) {
	if s.Longest != nil {
		spoiled := ""
		if s.Longest.WDL == endgame.CursedWin {
			spoiled = ", too long for the fifty-move rule"
		}
		fmt.Fprintf(w, "%v's longest win has a DTZ of %s%s: %s\n", winner, verb.Plural(s.Longest.DTZ, "ply", "plies"), spoiled, s.Longest.FEN)
	}
	if s.LongestMate != nil && s.LongestMate.Mate != nil {
		fmt.Fprintf(w, "%v's longest mate is in %d: %s\n", winner, *s.LongestMate.Mate, s.LongestMate.FEN)
	}
}

type keptAnswer struct {
	Folder string      `json:"folder"`
	Bytes  int64       `json:"bytes"`
	Limit  int64       `json:"limit"`
	Tables []keptTable `json:"tables"`
}

type keptTable struct {
	Material string `json:"material"`
	Bytes    int64  `json:"bytes"`
}

// listTables first sets the limit, if that flag was given.
func listTables(env *verb.Env, limit string) (err error) {
	folder := endgame.DefaultFolder()
	if folder == "" {
		return errors.New("there is no folder to keep tables in; set PETAK_HOME")
	}
	if env.Given("limit") {
		bytes, err := humanize.ParseBytes(limit)
		if err != nil || int64(bytes) < 0 || strings.Contains(limit, ",") {
			return verb.Usagef("--limit takes a size such as 500MB or 1.5GB, not %q", limit)
		}
		if err := folder.SetLimit(int64(bytes)); err != nil {
			return err
		}
	}
	a := &keptAnswer{Folder: string(folder), Tables: []keptTable{}}
	if a.Limit, err = folder.Limit(); err != nil {
		return err
	}
	files, err := folder.Files()
	if err != nil {
		return err
	}
	for _, file := range files {
		a.Tables, a.Bytes = append(a.Tables, keptTable{file.Material.String(), file.Bytes}), a.Bytes+file.Bytes
	}
	slices.SortFunc(a.Tables, func(x, y keptTable) int { return strings.Compare(x.Material, y.Material) })
	return env.Print(a)
}

func (a *keptAnswer) WriteText(w io.Writer) {
	for _, t := range a.Tables {
		fmt.Fprintf(w, "%-7s %7s\n", t.Material, humanize.Bytes(uint64(t.Bytes)))
	}
	fmt.Fprintf(w, "%s in %s: %s, with a limit of %s\n",
		verb.Plural(len(a.Tables), "table", "tables"), a.Folder, humanize.Bytes(uint64(a.Bytes)), humanize.Bytes(uint64(a.Limit)))
}
