package mahjong

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/petak/petak/internal/app/mahjongfile"
	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/halt"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/layoutfile"
)

// Drawing is a layout as the workshop has it, which need not be sound. Its slots
// are x, y and z, in any order.
type Drawing struct {
	Name  string   `json:"name"`
	Slots [][3]int `json:"slots"`
}

func drawingOf(layout *mahjong.Layout) Drawing {
	d := Drawing{Name: layout.Name()}
	for _, s := range layout.Slots() {
		d.Slots = append(d.Slots, [3]int{s.X, s.Y, s.Z})
	}
	return d
}

func (d Drawing) layout() (*mahjong.Layout, error) {
	switch {
	case len(d.Slots) == 0:
		return nil, words.Errorf("there are no tiles yet")
	case len(d.Slots)%2 != 0:
		return nil, words.Errorf("%d tiles cannot pair up: add one or take one away", len(d.Slots))
	}
	slots := make([]mahjong.Slot, len(d.Slots))
	for i, s := range d.Slots {
		slots[i] = mahjong.Slot{X: s[0], Y: s[1], Z: s[2]}
	}
	return mahjong.NewLayout(cmp.Or(label(d.Name), "layout"), slots)
}

// keptLayouts holds each layout that the player has drawn, opened or played on.
var keptLayouts = store.Folder[Drawing]{Name: "mahjong-layouts", Version: 1}

// keptID follows from the name and the slots, so a layout is kept only once. It
// begins with the name, so that the list is sorted and searched without reading it.
func keptID(layout *mahjong.Layout) string {
	sum := sha256.Sum256([]byte(label(layout.Name()) + "\n" + slotsText(layout)))
	return fmt.Sprintf("%s-%x", searchable(layout.Name()), sum[:idDigits/2])
}

const idDigits = 12

// searchable reduces a name to its first letters and digits, in lower case.
func searchable(name string) string {
	const most = 40
	parts := strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	letters := []rune(strings.Join(parts, "-"))
	return string(letters[:min(len(letters), most)])
}

// keep stores a layout, and reports whether it is new.
func keep(l *play.Library, layout *mahjong.Layout) (added bool, err error) {
	id := keptID(layout)
	if _, found, _ := keptLayouts.Get(l.Store(), id); found { // a damaged one is mended by writing it again
		return false, nil
	}
	return true, keptLayouts.Put(l.Store(), id, drawingOf(layout))
}

func keptPreview(layout *mahjong.Layout) Preview {
	p := preview(layout)
	p.ID = keptID(layout)
	return p
}

// KeptQuery asks for the kept layouts whose names hold some text, from a place in their list.
type KeptQuery struct {
	Search string `json:"search,omitempty"`
	From   int    `json:"from,omitempty"`
}

// KeptPage answers [Kept].
type KeptPage struct {
	Layouts []Preview      `json:"layouts"`
	Faults  []words.Phrase `json:"faults"`  // of those that could not be read
	Next    int            `json:"next"`    // where the next page starts; 0 after the last
	Matches int            `json:"matches"` // on all the pages
	Total   int            `json:"total"`   // whatever their names
}

const keptPerPage = 24

func listKept(_ context.Context, l *play.Library, query KeptQuery) (KeptPage, error) {
	all, err := l.Store().Documents(keptLayouts.Name)
	page, search := KeptPage{Layouts: []Preview{}, Faults: []words.Phrase{}, Total: len(all)}, searchable(query.Search)
	found := slices.DeleteFunc(all, func(d store.Document) bool { return !strings.Contains(d.Name[:max(0, len(d.Name)-idDigits)], search) })
	from := min(max(query.From, 0), len(found))
	end := min(from+keptPerPage, len(found))
	if page.Matches = len(found); end < len(found) {
		page.Next = end
	}
	for _, document := range found[from:end] {
		layout, fault := readKept(l, document.Name)
		if fault != nil {
			page.Faults = append(page.Faults, words.Of(fault))
			continue
		}
		p := preview(layout)
		p.ID = document.Name
		page.Layouts = append(page.Layouts, p)
	}
	return page, err
}

func readKept(l *play.Library, id string) (*mahjong.Layout, error) {
	drawing, _, err := keptLayouts.Get(l.Store(), id)
	if err != nil {
		return nil, err
	}
	layout, err := drawing.layout()
	if err != nil {
		return nil, words.Errorf("%s: %s", id, err)
	}
	return layout, nil
}

// KeptNamed returns the first kept layout of a name, in any letter case, or nil.
func KeptNamed(l *play.Library, name string) *mahjong.Layout {
	documents, _ := l.Store().Documents(keptLayouts.Name) // the caller says that there is none
	for _, document := range documents {
		if document.Name[:max(0, len(document.Name)-idDigits)] == searchable(name)+"-" {
			if layout, err := readKept(l, document.Name); err == nil {
				return layout
			}
		}
	}
	return nil
}

// Revision is a drawing to keep, perhaps in place of the kept layout that it began as.
type Revision struct {
	Drawing
	Replaces string `json:"replaces,omitempty"`
}

func keepDrawing(ctx context.Context, l *play.Library, r Revision) (Preview, error) {
	layout, err := r.layout()
	if err == nil {
		_, err = keep(l, layout)
	}
	if err != nil {
		return Preview{}, err
	}
	if r.Replaces != "" && r.Replaces != keptID(layout) {
		_, err = forget(ctx, l, r.Replaces)
	}
	return keptPreview(layout), err
}

func forget(_ context.Context, l *play.Library, id string) (play.None, error) {
	return play.None{}, l.Store().Remove(keptLayouts.Name, id)
}

// File is a file that the player has chosen.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

func (f File) read() (*layoutfile.File, error) {
	name := path.Base(strings.ReplaceAll(cmp.Or(f.Name, "layout"), `\`, "/"))
	return layoutfile.Read(bytes.NewReader(f.Data), strings.TrimSuffix(name, path.Ext(name)))
}

// Imported answers [Import].
type Imported struct {
	First  *Preview       `json:"first"` // nil if no layout was sound
	Added  int            `json:"added"`
	Known  int            `json:"known"` // kept before
	Faults []words.Phrase `json:"faults"`
}

func importFiles(ctx context.Context, l *play.Library, files []File) (Imported, error) {
	result := Imported{Faults: []words.Phrase{}}
	fault := func(f File, err error) {
		result.Faults = append(result.Faults, words.Of(words.Errorf("%s: %s", label(f.Name), err)))
	}
	for _, f := range files {
		file, err := f.read()
		if err != nil {
			fault(f, err)
			continue
		}
		for i := range file.Names() {
			layout, err := file.Layout(i)
			if err != nil {
				fault(f, err)
			} else if err := cmp.Or(result.add(l, layout), halt.Err(ctx)); err != nil {
				return result, err
			}
		}
	}
	return result, nil
}

func (r *Imported) add(l *play.Library, layout *mahjong.Layout) error {
	added, err := keep(l, layout)
	if added {
		r.Added++
	} else {
		r.Known++
	}
	if r.First == nil {
		r.First = new(keptPreview(layout))
	}
	return err
}

func likelyNames(_ context.Context, _ *play.Library, names []string) ([]bool, error) {
	likely := make([]bool, len(names))
	for i, name := range names {
		likely[i] = mahjongfile.LikelyLayout(name)
	}
	return likely, nil
}
