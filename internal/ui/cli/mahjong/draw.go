package mahjong

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/app/art/tiles"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/solver"
)

type drawFlags struct {
	matrix, text, hide     bool
	proof, numbers, layers bool
	plain                  bool
}

func drawVerb() *cobra.Command {
	var (
		layout layoutFlag
		flags  drawFlags
	)
	cmd := verb.New(verb.Spec{
		Use:   "draw [FILE...]",
		Short: "Draw a position as SVG, as text or as a matrix file",
		Long: `Draw a position as SVG, as text or as a matrix file. An SVG or matrix file holds
one position; --json gives an object for each of several.`,
		Example: "petak mahjong deal --seed 42 | petak mahjong draw > deal.svg",
		Run: func(ctx context.Context, env *verb.Env, args []string) error {
			items, err := layout.positions(env, args)
			if err != nil {
				return err
			}
			return verb.Each(ctx, env, items, func() verb.Worker[source] {
				return func(ctx context.Context, item verb.Item[source]) (verb.Answer, error) {
					p, err := item.Value.position()
					if err != nil {
						return nil, err
					}
					if item.Index > 0 && !env.JSON && !flags.text {
						return nil, errors.New("only the first position is drawn, since a file holds one; --json draws them all")
					}
					return flags.draw(ctx, p)
				}
			})
		},
	})
	layout.addTo(cmd)
	cmd.Flags().BoolVar(&flags.matrix, "matrix", false, "write the matrix file")
	cmd.Flags().BoolVar(&flags.text, "text", false, "write the board as text")
	cmd.Flags().BoolVar(&flags.hide, "hide", false, "hide the faces that a player cannot see")
	cmd.Flags().BoolVar(&flags.proof, "proof", false, "if the position is lost, mark the tiles that lock each other, layer by layer")
	cmd.Flags().BoolVar(&flags.numbers, "numbers", false, "put its slot's number on each free tile")
	cmd.Flags().BoolVar(&flags.layers, "layers", false, "add a picture of each layer")
	cmd.Flags().BoolVar(&flags.plain, "plain-tiles", false, "draw the tile set with large plain marks")
	for _, svgOnly := range []string{"proof", "numbers", "layers", "plain-tiles"} {
		cmd.MarkFlagsMutuallyExclusive("matrix", "text", svgOnly)
	}
	cmd.MarkFlagsMutuallyExclusive("hide", "proof")
	return cmd
}

// A drawing has one of its forms.
type drawing struct {
	SVG    string `json:"svg,omitempty"`
	Matrix string `json:"matrix,omitempty"`
	Text   string `json:"text,omitempty"`
}

func (d drawing) WriteText(w io.Writer) { fmt.Fprint(w, d.SVG, d.Matrix, d.Text) }

func (f drawFlags) draw(ctx context.Context, p mahjong.Position) (verb.Answer, error) {
	if f.hide {
		p = p.View()
	}
	var out strings.Builder
	switch {
	case f.matrix:
		err := p.WriteMatrix(&out)
		return drawing{Matrix: out.String()}, err
	case f.text:
		writeBoard(&out, p)
		return drawing{Text: out.String() + boardKey + "\n\n"}, nil
	}
	board := tiles.Board{Position: p, Numbers: f.numbers, Layers: f.layers, Plain: f.plain}
	board.Title = fmt.Sprintf("Mahjong solitaire with %d tiles left.", p.Remaining())
	if f.proof {
		proof, err := solver.Prove(ctx, p)
		if err != nil {
			return nil, fmt.Errorf("there is no proof to mark: %w", err)
		}
		board.Marked, board.Numbers, board.Layers = proof.Slots, true, true
		board.Title += " " + proof.String()
	}
	err := board.WriteSVG(&out)
	return drawing{SVG: out.String()}, err
}
