package chess

import "strconv"

// maxQuoted bounds how much of a user's text an error repeats, in bytes.
const maxQuoted = 40

// quote makes a user's text safe and short enough for an error message.
func quote(text string) string {
	if len(text) > maxQuoted {
		return strconv.Quote(text[:maxQuoted]) + "…"
	}
	return strconv.Quote(text)
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}
