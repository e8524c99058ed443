package textfile

import (
	"strings"
	"unicode"
)

// Plain makes text from a file safe to show on one line: a space stands for each
// character that would act on a terminal or turn the rest of the line round.
func Plain(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, s)
}
