package mahjong

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	answers "github.com/petak/petak/internal/app/answer/mahjong"
	"github.com/petak/petak/internal/app/mahjongfile"
	playmahjong "github.com/petak/petak/internal/app/play/mahjong"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/inspect"
	"github.com/petak/petak/mahjong/layoutfile"
)

// layoutsOptions are the flags of layouts.
type layoutsOptions struct {
	findings bool
	count    int
	format   string
}

func layoutsVerb() *cobra.Command {
	var o layoutsOptions
	cmd := verb.New(verb.Spec{
		Use:   "layouts [NAME|FILE|FOLDER...]",
		Short: "Show, examine or convert layouts",
		Long: `Show the built-in layouts, or those in files of KMahjongg, GNOME Mahjongg,
Kyodai, xmahjongg, mah or Petak. A digit is the height of the stack at that place.
FILE#NAME or FILE#NUMBER picks one layout of a file that holds several.

It says whether each can be cleared at all, and which tiles float. --findings also
plays shuffles: how many can be won, how many are won without peeking, and which
slots cause the losses. --format writes the layouts as another program's file.`,
		Example: "petak mahjong layouts\npetak mahjong layouts crab --findings\npetak mahjong layouts owl --format kmahjongg > owl.layout",
		Run:     o.run,
	})
	var formats []string
	for _, format := range layoutfile.Formats() {
		formats = append(formats, string(format))
	}
	cmd.Flags().BoolVar(&o.findings, "findings", false, "play shuffles of each layout, and say how they went")
	verb.IntFlag(cmd, &o.count, "count", inspect.DefaultShuffles, 1, math.MaxInt, "shuffles to play; implies --findings")
	verb.ChoiceFlag(cmd, &o.format, "format", formats, "write the layouts as a file of this program")
	for _, other := range []string{"json", "findings", "count"} {
		cmd.MarkFlagsMutuallyExclusive("format", other)
	}
	return cmd
}

func (o *layoutsOptions) run(ctx context.Context, env *verb.Env, args []string) error {
	items := namedLayouts(env, args)
	if o.format != "" {
		return writeLayouts(env, layoutfile.Format(o.format), items)
	}
	options := inspect.Options{Shuffles: o.count}
	if env.Given("seed") { // else the findings repeat, and are those of the workshop
		options.Seed = env.Seed
	}
	return verb.Each(ctx, env, items, func() verb.Worker[*mahjong.Layout] {
		return func(ctx context.Context, item verb.Item[*mahjong.Layout]) (verb.Answer, error) {
			if o.findings || env.Given("count") {
				findings, err := inspect.Layout(ctx, item.Value, options)
				return newLayoutAnswer(item.Value, findings), err
			}
			clearable, err := deal.Clearable(ctx, item.Value)
			return newLayoutAnswer(item.Value, inspect.Findings{Clearable: clearable}), err
		}
	})
}

// writeLayouts writes all the layouts as one file, or none if any is at fault.
func writeLayouts(env *verb.Env, format layoutfile.Format, items iter.Seq[verb.Item[*mahjong.Layout]]) error {
	var layouts []*mahjong.Layout
	for item := range items {
		if item.Err != nil {
			return verb.At(item.File, 0, item.Err)
		}
		layouts = append(layouts, item.Value)
	}
	return layoutfile.Write(env, format, layouts...)
}

// namedLayouts yields the layouts that the arguments name, or the built-in ones.
func namedLayouts(env *verb.Env, args []string) iter.Seq[verb.Item[*mahjong.Layout]] {
	return func(yield func(verb.Item[*mahjong.Layout]) bool) {
		for i := 0; len(args) == 0 && i < len(mahjong.LayoutNames()); i++ {
			if !yield(verb.Item[*mahjong.Layout]{Value: mahjong.Layouts()[i]}) {
				return
			}
		}
		for _, arg := range args {
			for _, name := range filesIn(arg) {
				for layout, err := range layoutsIn(env, name) {
					if !yield(verb.Item[*mahjong.Layout]{Value: layout, Err: err, File: name}) {
						return
					}
				}
			}
		}
	}
}

// filesIn returns the files of a folder that may be layouts, or else the argument itself.
func filesIn(arg string) (files []string) {
	if _, builtin := layoutFlag(arg).builtin(); !builtin {
		entries, _ := os.ReadDir(arg) // whatever is wrong with arg shows when it is opened as a file
		for _, entry := range entries {
			if !entry.IsDir() && mahjongfile.LikelyLayout(entry.Name()) {
				files = append(files, filepath.Join(arg, entry.Name()))
			}
		}
	}
	if files == nil {
		return []string{arg}
	}
	return files
}

// layoutsIn yields every layout that one argument names.
func layoutsIn(env *verb.Env, arg string) iter.Seq2[*mahjong.Layout, error] {
	return func(yield func(*mahjong.Layout, error) bool) {
		_, builtin := layoutFlag(arg).builtin()
		if _, choice := splitChoice(arg); builtin || choice != "" {
			yield(layoutFlag(arg).load(env))
			return
		}
		file, err := readLayoutFile(env, arg)
		if err != nil {
			yield(nil, err)
			return
		}
		for i := range file.Names() {
			if !yield(file.Layout(i)) {
				return
			}
		}
	}
}

type layoutAnswer struct {
	answers.Layout
	layout   *mahjong.Layout
	findings inspect.Findings
}

func newLayoutAnswer(layout *mahjong.Layout, f inspect.Findings) layoutAnswer {
	return layoutAnswer{answers.NewLayout(layout, f), layout, f}
}

// worstShown is how many of the slots that cause losses are named.
const worstShown = 6

func (a layoutAnswer) WriteText(w io.Writer) {
	width, height, layers := a.layout.Size()
	fmt.Fprintf(w, "%s: %d tiles, %g wide, %g deep, %d high\n", cmp.Or(a.Name, "layout"), len(a.Slots), float64(width)/2, float64(height)/2, layers)
	page, slots := newCanvas(a.layout), a.layout.Slots()
	for _, s := range slots {
		page.put(s.X, s.Y, fmt.Sprintf("|%-2d|", s.Z+1))
		page.put(s.X, s.Y+1, "|__|")
	}
	for _, slot := range a.findings.Worst(worstShown) {
		page.put(slots[slot].X, slots[slot].Y+1, "|**|")
	}
	page.writeTo(w)
	if len(a.Floating) > 0 {
		var places []string
		for _, slot := range a.Floating {
			places = append(places, slots[slot].String())
		}
		fmt.Fprintf(w, "Floating, with no tile beneath: %s\n", strings.Join(places, " "))
	}
	if a.Shuffles != nil || !a.Clearable {
		a.writeFindings(w)
	}
	fmt.Fprintln(w)
}

func (a layoutAnswer) writeFindings(w io.Writer) {
	f := a.findings
	for _, line := range playmahjong.DescribeFindings(f) {
		fmt.Fprintln(w, line)
	}
	for i, slot := range f.Worst(worstShown) {
		if i == 0 {
			fmt.Fprintln(w, "The slots most often locked in those losses, marked ** at their place:")
		}
		fmt.Fprintf(w, "  slot %d at %v, in %.0f%%\n", slot, a.layout.Slots()[slot], 100*f.Blame(slot))
	}
}
