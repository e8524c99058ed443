package layoutfile

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/mahjong"
)

// kmahjonggMagic follows a "k" in most files.
const kmahjonggMagic = "mahjongg-layout-v"

// A kmahjongg reads rows of half tiles, in which a tile is "12" over "43".
type kmahjongg struct {
	draft
	height int
	rows   int // read so far, over all layers
}

func startsKMahjongg(line string) bool { return strings.Contains(line, kmahjonggMagic) }

func readKMahjongg(text string) ([]draft, error) {
	k := kmahjongg{height: 16} // the size of version 1.0
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := k.read(line); err != nil {
			return nil, &textfile.Error{Line: number, Err: err}
		}
	}
	if k.rows%k.height != 0 {
		return nil, textfile.Errorf(number, "the last layer has %d rows, not %d", k.rows%k.height, k.height)
	}
	return []draft{k.draft}, nil
}

func (k *kmahjongg) read(line string) error {
	line = strings.TrimSpace(line)
	lower := strings.ToLower(line)
	switch {
	case line == "":
	case line[0] == '#':
		if key, name, ok := strings.Cut(line[1:], ":"); ok && strings.EqualFold(strings.TrimSpace(key), "name") {
			k.name = name
		}
	case strings.Contains(lower, kmahjonggMagic):
		if _, version, _ := strings.Cut(lower, kmahjonggMagic); version != "1.0" && version != "1.1" {
			return fmt.Errorf("KMahjongg version %s is neither 1.0 nor 1.1", textfile.Quote(version))
		}
	case k.rows == 0 && strings.Contains("whd", lower[:1]):
		return k.readSize(lower)
	default:
		return k.readRow(line)
	}
	return nil
}

// readSize keeps only the height: the rows show the width and depth themselves.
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
	case line[0] == 'h':
		k.height = n
	}
	return nil
}

func (k *kmahjongg) readRow(row string) error {
	for x, c := range row {
		if !strings.ContainsRune(".01234", c) {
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
