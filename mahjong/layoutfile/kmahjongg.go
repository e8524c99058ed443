package layoutfile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
)

// kmahjonggMagic follows a "k" in most files.
const kmahjonggMagic = "mahjongg-layout-v"

// A kmahjongg reads rows of half tiles, in which a tile is "12" over "43", and
// a dot or a space is an empty cell.
type kmahjongg struct {
	draft
	width, height, depth int
	begun                bool // the heading has been read
	rows                 int  // read so far, over all layers
	blankRows            bool // a blank line among the rows is a row without tiles
	dotless              bool // some row has no dot, and has a space before a tile
}

func startsKMahjongg(line string) bool { return strings.Contains(line, kmahjonggMagic) }

// readKMahjongg skips blank lines, unless the file has spaces for dots and its
// layers come out whole only with them.
func readKMahjongg(text string) ([]draft, error) {
	k, err := readKMahjonggRows(text, false)
	if k.dotless && (err != nil || k.rows%k.height != 0 || k.rows < k.height*k.depth) {
		k, err = readKMahjonggRows(text, true)
	}
	return []draft{k.draft}, err
}

func readKMahjonggRows(text string, blankRows bool) (kmahjongg, error) {
	k := kmahjongg{width: 32, height: 16, depth: 5, blankRows: blankRows} // the size of version 1.0
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := k.read(line); err != nil {
			return k, &textfile.Error{Line: number, Err: err}
		}
	}
	// Spare rows do no harm, but tiles in a layer that stops short mean that some are missing.
	if last := len(k.slots) - 1; last >= 0 && k.slots[last].Z == k.rows/k.height {
		return k, textfile.Errorf(number, "the last layer has %d rows, not %d", k.rows%k.height, k.height)
	}
	return k, nil
}

// nameInComment reads a comment such as "# name: Castle".
func nameInComment(line string) (string, bool) {
	key, name, ok := strings.Cut(strings.TrimPrefix(line, "#"), ":")
	return name, ok && strings.EqualFold(strings.TrimSpace(key), "name")
}

func (k *kmahjongg) read(whole string) error {
	line := strings.TrimSpace(whole)
	lower := strings.ToLower(line)
	switch {
	case line == "" && k.blankRows && k.begun:
		k.rows++
	case line == "":
	case line[0] == '#':
		if name, ok := nameInComment(line); ok {
			k.name = name
		}
	case strings.Contains(lower, kmahjonggMagic):
		k.begun = true
		if _, version, _ := strings.Cut(lower, kmahjonggMagic); version != "1.0" && version != "1.1" {
			return fmt.Errorf("KMahjongg version %s is neither 1.0 nor 1.1", textfile.Quote(version))
		}
	case k.rows == 0 && strings.Contains("whd", lower[:1]):
		return k.readSize(lower)
	default:
		return k.readRow(strings.TrimRightFunc(whole, unicode.IsSpace))
	}
	return nil
}

// readSize reads a line of the heading.
func (k *kmahjongg) readSize(line string) error {
	limit := mahjong.MaxExtent
	if line[0] == 'd' {
		limit = mahjong.MaxLayers
	}
	switch n, err := strconv.Atoi(strings.TrimSpace(line[1:])); {
	case err != nil || n < 1:
		return fmt.Errorf("%s is not a size such as w32, h16 or d5", textfile.Quote(line))
	case n > limit:
		return fmt.Errorf("the size %s is %w of %d", line, mahjong.ErrLimit, limit)
	case line[0] == 'w':
		k.width = n
	case line[0] == 'h':
		k.height = n
	case line[0] == 'd':
		k.depth = n
	}
	return nil
}

func (k *kmahjongg) readRow(row string) error {
	row = strings.TrimLeft(row, "\t")
	if cells := strings.TrimLeft(row, " "); len(cells) >= k.width {
		row = cells // the row is whole, so the spaces only indent it
	}
	k.dotless = k.dotless || strings.Contains(row, " ") && !strings.Contains(row, ".")
	for x, c := range row {
		if !strings.ContainsRune(". 01234", c) {
			return fmt.Errorf("%q in column %d is neither a dot nor part of a tile, 1 to 4", c, x+1)
		}
		if c == '1' {
			if err := k.add(x, k.rows%k.height, k.rows/k.height); err != nil {
				return err
			}
		}
	}
	k.rows++
	return nil
}
