// Package cells splits a row of numbers as people and spreadsheets write it.
package cells

import (
	"math"
	"strconv"
	"strings"
)

// wrapping is what may surround a cell or a row: space, quotes and brackets.
const wrapping = " \t\u00a0\"'[]{}"

// Split returns the cells of a line, up to a "#" and without empty ones at the
// end. Commas or semicolons part them if the line has any, and otherwise space.
func Split(line string) []string {
	line, _, _ = strings.Cut(line, "#")
	line = strings.TrimRight(line, wrapping+",;")
	separator := strings.IndexAny(line, ",;")
	if separator < 0 {
		return strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(wrapping, c) })
	}
	row := strings.Split(line, line[separator:separator+1])
	for i, cell := range row {
		row[i] = strings.Trim(cell, wrapping)
	}
	return row
}

// Integer reads a whole number, also as "7.0" or "7e+00". An empty cell is 0.
func Integer(cell string) (int, bool) {
	if cell == "" {
		return 0, true
	}
	n, err := strconv.ParseFloat(cell, 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
		return 0, false
	}
	return int(n), true
}

// Integers reads a row that has cells, all of them whole numbers.
func Integers(row []string) ([]int, bool) {
	var numbers []int
	for _, cell := range row {
		n, ok := Integer(cell)
		if !ok {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, len(numbers) > 0
}

// MostlyIntegers reports whether a row is numbers, perhaps with a slip among them.
func MostlyIntegers(row []string) bool {
	numbers, words := 0, 0
	for _, cell := range row {
		if _, ok := Integer(cell); !ok {
			words++
		} else if cell != "" {
			numbers++
		}
	}
	return numbers > words
}

// IsHeading reports whether a row is words, such as a title, "row col level" or "Layer 2".
func IsHeading(row []string) bool {
	return len(row) > 0 && row[0] != "" && (row[0][0] < '0' || row[0][0] > '9') && !MostlyIntegers(row)
}
