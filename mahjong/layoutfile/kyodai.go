package layoutfile

import (
	"strings"
	"unicode"

	"github.com/petak/petak/internal/lib/textfile"
)

// A Kyodai board always has this size, in half tiles.
const kyodaiWidth, kyodaiHeight, kyodaiLayers = 34, 20, 5

// startsKyodai asks for a version after the name, which tells it from a title.
func startsKyodai(line string) bool {
	version, ok := strings.CutPrefix(line, "kyodai")
	return ok && strings.IndexAny(strings.TrimLeft(version+"0", " \tv"), "0123456789") == 0
}

// readKyodai reads a line with the version, one with the name, and then a
// digit for each half tile, with 1 at a tile's top left.
func readKyodai(text string) ([]draft, error) {
	const size = kyodaiWidth * kyodaiHeight * kyodaiLayers
	var d draft
	number, heading, cell := 0, 0, 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		switch {
		case line == "":
			continue
		case heading == 0:
			heading++
			continue
		case heading == 1:
			heading++
			if len(line) < kyodaiWidth || strings.Trim(line, "01") != "" { // else the name is blank
				d.name, _, _ = strings.Cut(line, " :: ") // a category may follow
				continue
			}
		}
		for _, c := range line {
			switch {
			case unicode.IsSpace(c):
				continue
			case c < '0' || c > '9':
				return nil, textfile.Errorf(number, "%q is not a digit of a Kyodai board", c)
			case c == '1':
				if err := d.add(cell%kyodaiWidth, cell/kyodaiWidth%kyodaiHeight, cell/kyodaiWidth/kyodaiHeight); err != nil {
					return nil, &textfile.Error{Line: number, Err: err}
				}
			}
			cell++
		}
	}
	if cell != size {
		return nil, textfile.Errorf(number, "a Kyodai board has %d digits, but this has %d", size, cell)
	}
	return []draft{d}, nil
}
