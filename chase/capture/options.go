package capture

import (
	"errors"
	"fmt"
	"math"
	"sort"
)

const (
	// MaxEnemies is the most enemies that a table can have, however small the map.
	MaxEnemies = 8
	// DefaultMaxBytes keeps a whole process under a gigabyte.
	DefaultMaxBytes = 900_000_000
)

// ErrTooLarge marks work that would not fit the memory allowed. The error's text
// says what would fit.
var ErrTooLarge = errors.New("the table is too large")

var errNoMap = errors.New("a chase needs a map")

// Options describe the enemies, and what may be spent on them.
type Options struct {
	// Enemies is how many there are, from 1 to MaxEnemies.
	Enemies int
	// Solid forbids two enemies to end a turn on one cell or to swap places.
	Solid bool
	// MaxBytes is the most memory to use; 0 means DefaultMaxBytes.
	MaxBytes int64
	// Threads is the most cores to use; 0 means all. It changes no answer.
	Threads int
}

const (
	verdictSets = 2 // the bits for each position that grow: lost and trapped
	longPlanes  = 8 // count up to 254 turns
	shortPlanes = 6 // and these up to 62
)

// likelyPlanes returns how many planes there must be room for before the work
// starts. Three enemies fit only on small maps, where few chases are long.
func likelyPlanes(enemies int) int {
	if enemies < 3 {
		return longPlanes
	}
	return shortPlanes
}

// Size returns the most bytes that [Solve] needs for a map with that many floor
// cells, unless a chase on it takes over 254 turns. A symmetric map needs about
// three fifths of that, and [From] and [Worst] a fifth. Past [MaxEnemies] it is
// the largest int64.
func Size(cells, enemies int) int64 {
	if bytes := size(cells, min(enemies, MaxEnemies), verdictSets+longPlanes); enemies <= MaxEnemies && bytes < math.MaxInt64 {
		return int64(bytes)
	}
	return math.MaxInt64
}

// size is a float, since it may be far past any integer.
func size(cells, enemies int, sets float64) float64 {
	const lookups = (12 + 16) * 256 // words in a trapper, with its distant ones
	// fewer is the number of placements with an enemy less, which a thread's
	// scratch table has. There is at most a thread for each word.
	fewer, placements := 0.0, 1.0
	for k := 1; k <= enemies; k++ {
		fewer, placements = fewer+placements, placements*float64(cells+k-1)/float64(k)
	}
	return 8 * float64(words(cells)) * (placements*(sets+1.0/64) + fewer + lookups)
}

func (o Options) memory() float64 {
	if o.MaxBytes <= 0 {
		return DefaultMaxBytes
	}
	return float64(min(o.MaxBytes, math.MaxInt/2)) // half of what a 32-bit program can index
}

// check refuses options that make no sense, or do not fit, for that many cells.
func (o Options) check(cells int, sets float64) error {
	switch {
	case o.Enemies < 1:
		return fmt.Errorf("a chase needs at least one enemy, not %d", o.Enemies)
	case cells == 0:
		return errors.New("the map has no floor")
	case o.Solid && o.Enemies > cells:
		return fmt.Errorf("%d solid enemies do not fit on %d cells", o.Enemies, cells)
	case o.Enemies > MaxEnemies:
		return fmt.Errorf("%w: it can have %d enemies, not %d; %s", ErrTooLarge, MaxEnemies, o.Enemies, o.whatFits(cells, sets))
	case size(cells, o.Enemies, sets) > o.memory():
		return fmt.Errorf("%w: %s on %d cells would take %s, and %s are allowed; %s", ErrTooLarge,
			enemiesText(o.Enemies), cells, bytesText(size(cells, o.Enemies, sets)), bytesText(o.memory()), o.whatFits(cells, sets))
	}
	return nil
}

func (o Options) whatFits(cells int, sets float64) string {
	k := min(o.Enemies, MaxEnemies)
	mostEnemies := sort.Search(k, func(n int) bool { return size(cells, n+1, sets) > o.memory() })
	mostCells := sort.Search(cells, func(n int) bool { return size(n+1, k, sets) > o.memory() })
	switch {
	case mostCells == 0:
		return "nothing would fit"
	case mostEnemies == 0 || mostCells == cells:
		return fmt.Sprintf("%s would fit on %d cells", enemiesText(k), mostCells)
	}
	return fmt.Sprintf("%s would fit on this map, or %d on %d cells", enemiesText(mostEnemies), k, mostCells)
}

func enemiesText(n int) string {
	if n == 1 {
		return "1 enemy"
	}
	return fmt.Sprintf("%d enemies", n)
}

func bytesText(bytes float64) string {
	for _, unit := range []string{"bytes", "kB", "MB", "GB", "TB"} {
		if bytes < 999.5 {
			return fmt.Sprintf("%.3g %s", bytes, unit)
		}
		bytes /= 1000
	}
	return "over 1000 TB"
}
