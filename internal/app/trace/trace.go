// Package trace gives the libraries' traces the one form that the trace verbs
// write and the lessons show: steps with a line of text and a JSON object each,
// and a picture of them.
package trace

import (
	"fmt"
	"strconv"
	"strings"
)

// Watch takes a step, and returns whether it wants another. A search that is no
// longer watched still runs to its result, unless it says otherwise.
type Watch[S any] func(S) bool

// converted returns a watcher of a library's steps, which converts them only while they are wanted.
func converted[L, S any](watch Watch[S], convert func(L) S) func(L) {
	wanted := true
	return func(step L) { wanted = wanted && watch(convert(step)) }
}

// mapped is never nil, so that it is a list in JSON.
func mapped[A, B any](items []A, f func(A) B) []B {
	result := make([]B, len(items))
	for i, item := range items {
		result[i] = f(item)
	}
	return result
}

func same[T any](item T) T { return item }

// spaced writes a list without its brackets.
func spaced[T any](items []T) string {
	return strings.Join(mapped(items, func(item T) string { return fmt.Sprint(item) }), " ")
}

// decimal has at most two places, and no trailing zeros.
func decimal(x float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 2, 64), "0"), ".")
}

// counted returns a number with a noun whose plural ends in s.
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
