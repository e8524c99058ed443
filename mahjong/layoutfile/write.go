package layoutfile

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"

	"github.com/petak/petak/mahjong"
)

// A Format is a kind of file that [Write] can make.
type Format string

// The formats. The files of GNOME and mah may hold several layouts.
const (
	KMahjongg Format = "kmahjongg"
	GNOME     Format = "gnome"
	XMahjongg Format = "xmahjongg"
	Mah       Format = "mah"
)

// Formats returns the formats that [Write] can make.
func Formats() []Format { return []Format{KMahjongg, GNOME, XMahjongg, Mah} }

// Extension returns the usual end of the format's file names, with its dot.
func (f Format) Extension() string {
	return map[Format]string{KMahjongg: ".layout", GNOME: ".map", XMahjongg: ".txt", Mah: ".mah"}[f]
}

// Write writes layouts so that [Read] gives the same slots and names back. It
// writes nothing if the format cannot hold them.
func Write(w io.Writer, format Format, layouts ...*mahjong.Layout) error {
	switch {
	case len(layouts) == 0 || slices.ContainsFunc(layouts, func(l *mahjong.Layout) bool { return l == nil || l.Len() == 0 }):
		return errors.New("there is no layout to write")
	case len(layouts) > 1 && (format == KMahjongg || format == XMahjongg):
		return fmt.Errorf("a file of %s holds one layout, not %d", format, len(layouts))
	case len(layouts) > MaxLayouts:
		return errTooMany
	}
	var text bytes.Buffer
	switch format {
	case KMahjongg:
		writeKMahjongg(&text, layouts[0])
	case GNOME:
		writeGNOME(&text, layouts)
	case XMahjongg:
		writeXMahjongg(&text, layouts[0])
	case Mah:
		writeMah(&text, layouts)
	default:
		return fmt.Errorf("%q is not a format of layouts: kmahjongg, gnome, xmahjongg or mah", format)
	}
	if text.Len() > MaxBytes {
		return fmt.Errorf("the file would be %w of %d MiB", mahjong.ErrLimit, MaxBytes>>20)
	}
	_, err := text.WriteTo(w)
	return err
}

// A run is tiles side by side.
type run struct {
	mahjong.Slot // of the first
	tiles        int
}

// runsOf returns a layout's runs by layer, each in slot order.
func runsOf(l *mahjong.Layout) [][]run {
	_, _, depth := l.Size()
	layers := make([][]run, depth)
	for _, s := range l.Slots() {
		runs := layers[s.Z]
		if last := len(runs) - 1; last >= 0 && runs[last].Y == s.Y && runs[last].X+2*runs[last].tiles == s.X {
			runs[last].tiles++
		} else {
			layers[s.Z] = append(runs, run{s, 1})
		}
	}
	return layers
}

// idOf gives the programs that keep scores by a key one that follows the slots.
func idOf(l *mahjong.Layout) uint32 { return crc32.ChecksumIEEE(fmt.Append(nil, l.Slots())) }

func writeKMahjongg(w *bytes.Buffer, l *mahjong.Layout) {
	width, height, depth := l.Size()
	fmt.Fprintf(w, "k%s1.1\n# name: %s\nw%d\nh%d\nd%d\n", kmahjonggMagic, tidy(l.Name()), width, height, depth)
	for z, runs := range runsOf(l) {
		stride := width + 1
		cells := bytes.Repeat([]byte(strings.Repeat(".", width)+"\n"), height)
		for _, r := range runs {
			copy(cells[r.Y*stride+r.X:], strings.Repeat("12", r.tiles))
			copy(cells[(r.Y+1)*stride+r.X:], strings.Repeat("43", r.tiles))
		}
		fmt.Fprintf(w, "# Level %d\n%s", z, cells)
	}
}

func writeXMahjongg(w *bytes.Buffer, l *mahjong.Layout) {
	fmt.Fprintf(w, "# name: %s\n", tidy(l.Name()))
	for _, s := range l.Slots() {
		fmt.Fprintln(w, s.Y, s.X, s.Z)
	}
}

func writeGNOME(w *bytes.Buffer, layouts []*mahjong.Layout) {
	tiles := func(halves int) float64 { return float64(halves) / 2 }
	w.WriteString(xml.Header + "<mahjongg>\n")
	for _, l := range layouts {
		w.WriteString(`  <map name="`)
		_ = xml.EscapeText(w, []byte(tidy(l.Name()))) // a buffer does not fail
		fmt.Fprintf(w, "\" scorename=\"petak-%08x\">\n", idOf(l))
		for z, runs := range runsOf(l) {
			fmt.Fprintf(w, "    <layer z=\"%d\">\n", z)
			for _, r := range runs {
				if r.tiles == 1 {
					fmt.Fprintf(w, "      <tile x=\"%g\" y=\"%g\"/>\n", tiles(r.X), tiles(r.Y))
				} else {
					fmt.Fprintf(w, "      <row y=\"%g\" left=\"%g\" right=\"%g\"/>\n", tiles(r.Y), tiles(r.X), tiles(r.X+2*r.tiles-2))
				}
			}
			w.WriteString("    </layer>\n")
		}
		w.WriteString("  </map>\n")
	}
	w.WriteString("</mahjongg>\n")
}

func writeMah(w *bytes.Buffer, layouts []*mahjong.Layout) {
	var boards []map[string]any
	for _, l := range layouts {
		var layers []any
		for z, runs := range runsOf(l) {
			if len(runs) > 0 {
				layers = append(layers, []any{z, mahRows(runs)})
			}
		}
		boards = append(boards, map[string]any{"id": fmt.Sprint(idOf(l)), "name": tidy(l.Name()), "cat": "Petak", "map": layers})
	}
	_ = json.NewEncoder(w).Encode(map[string]any{"mah": "1.0", "boards": boards}) // strings and numbers, into a buffer
}

func mahRows(runs []run) (rows []any) {
	var cells []any
	for i, r := range runs {
		if r.tiles == 1 {
			cells = append(cells, r.X)
		} else {
			cells = append(cells, []int{r.X, r.tiles})
		}
		if i+1 == len(runs) || runs[i+1].Y != r.Y {
			rows, cells = append(rows, []any{r.Y, cells}), nil
		}
	}
	return rows
}
