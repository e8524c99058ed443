package mahjong

import (
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
)

func layoutsVerb() *cobra.Command {
	return verb.New(verb.Spec{
		Use:   "layouts [NAME|FILE...]",
		Short: "Show the built-in layouts, or those in other programs' files",
		Long: `Show the built-in layouts, or those in files of KMahjongg, GNOME Mahjongg,
Kyodai, xmahjongg or mah. A digit is the height of the stack at that place.
FILE#NAME or FILE#NUMBER picks one layout of a file that holds several.`,
		Example: "petak mahjong layouts\npetak mahjong layouts crab --json",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			if len(args) == 0 {
				args = mahjong.LayoutNames()
			}
			return verb.Each(ctx, env, namedLayouts(env, args), func() verb.Worker[*mahjong.Layout] { return describeLayout })
		},
	})
}

func namedLayouts(env *verb.Env, args []string) iter.Seq[verb.Item[*mahjong.Layout]] {
	return func(yield func(verb.Item[*mahjong.Layout]) bool) {
		for _, arg := range args {
			for layout, err := range layoutsIn(env, arg) {
				if !yield(verb.Item[*mahjong.Layout]{Value: layout, Err: err, File: arg}) {
					return
				}
			}
		}
	}
}

// layoutsIn yields every layout that one argument names.
func layoutsIn(env *verb.Env, arg string) iter.Seq2[*mahjong.Layout, error] {
	return func(yield func(*mahjong.Layout, error) bool) {
		_, builtin := mahjong.LayoutNamed(arg)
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
	Name      string   `json:"name"`
	Slots     [][3]int `json:"slots"`
	Clearable bool     `json:"clearable"`

	layout *mahjong.Layout
}

func describeLayout(ctx context.Context, item verb.Item[*mahjong.Layout]) (verb.Answer, error) {
	clearable, err := deal.Clearable(ctx, item.Value)
	if err != nil {
		return nil, err
	}
	answer := layoutAnswer{Name: item.Value.Name(), Clearable: clearable, layout: item.Value}
	for _, s := range item.Value.Slots() {
		answer.Slots = append(answer.Slots, [3]int{s.X, s.Y, s.Z})
	}
	return answer, nil
}

func (a layoutAnswer) WriteText(w io.Writer) {
	width, height, layers := a.layout.Size()
	fmt.Fprintf(w, "%s: %d tiles, %g wide, %g deep, %d high\n", a.Name, len(a.Slots), float64(width)/2, float64(height)/2, layers)
	page := newCanvas(a.layout)
	for _, s := range a.layout.Slots() {
		page.put(s.X, s.Y, fmt.Sprintf("|%-2d|", s.Z+1))
		page.put(s.X, s.Y+1, "|__|")
	}
	page.writeTo(w)
	if !a.Clearable {
		fmt.Fprintln(w, "These slots cannot be cleared in pairs, whatever the faces.")
	}
	fmt.Fprintln(w)
}
