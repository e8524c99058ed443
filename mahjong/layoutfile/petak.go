package layoutfile

import (
	"slices"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
)

const recordMagic = "mahjong-game "

// startsPetak looks for a game's record, or a position that names its layout.
func startsPetak(line string) bool {
	if strings.HasPrefix(line, recordMagic) {
		return true
	}
	_, err := mahjong.ParsePosition(line, nil)
	return err == nil && strings.Contains(line, ":")
}

func readPetak(text string) (drafts []draft, err error) {
	if strings.HasPrefix(strings.ToLower(strings.TrimSpace(text)), recordMagic) {
		game, err := mahjong.ParseGame(text)
		if err != nil {
			return nil, err
		}
		d, err := draftOf(game.Start(), nil)
		return []draft{d}, err
	}
	var last *mahjong.Layout
	number := 0
	for line := range strings.Lines(text) {
		number++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		d, err := draftOf(mahjong.ParsePosition(line, last))
		if err == nil {
			drafts, err = appendNew(drafts, d)
		}
		if err != nil {
			return nil, &textfile.Error{Line: number, Err: err}
		}
		last = d.known
	}
	return drafts, nil
}

// draftOf returns the layout of a position that was just read.
func draftOf(p mahjong.Position, err error) (draft, error) {
	if err != nil {
		return draft{}, err
	}
	return draft{name: p.Layout.Name(), slots: p.Layout.Slots(), known: p.Layout}, nil
}

// appendNew adds a layout, but only once for a batch of deals on it.
func appendNew(drafts []draft, d draft) ([]draft, error) {
	same := func(e draft) bool { return e.name == d.name && slices.Equal(e.slots, d.slots) }
	switch {
	case d.known != nil && slices.ContainsFunc(drafts, same):
		return drafts, nil
	case len(drafts) == MaxLayouts:
		return nil, errTooMany
	}
	return append(drafts, d), nil
}
