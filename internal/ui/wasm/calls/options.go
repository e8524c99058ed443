//go:build js

package calls

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
)

// freshSeeds bounds a seed that nobody chose, so that a person can type it again.
const freshSeeds = 1_000_000_000

// Options are the named arguments of a call. A function asks for each that it
// takes, and then for [Options.Err].
type Options struct {
	given []string // each name, and then its value as compact JSON
	known []string
	err   error
}

// value is empty for an option that is left out.
func (o *Options) value(name string) string {
	for i := 0; i < len(o.given); i += 2 {
		if o.given[i] == name {
			return o.given[i+1]
		}
	}
	return ""
}

// Given reports whether the call has an option.
func (o *Options) Given(name string) bool { return o.value(name) != "" }

// Raw returns an option's JSON, if it is given.
func (o *Options) Raw(name string) string {
	o.known = append(o.known, name)
	return o.value(name)
}

// Get reads an option into target, if it is given. The form words what it takes.
func (o *Options) Get(name, form string, target any) {
	if value := o.Raw(name); value != "" && json.Unmarshal([]byte(value), target) != nil {
		o.Refuse(name, form)
	}
}

// Refuse notes that an option does not have its form.
func (o *Options) Refuse(name, form string) {
	o.err = cmp.Or(o.err, fmt.Errorf("%q takes %s, not %.60s", name, form, o.value(name)))
}

// Bool returns an option that is false if left out.
func (o *Options) Bool(name string) (value bool) {
	o.Get(name, "true or false", &value)
	return value
}

// Int returns an option from least to most, or else the usual value.
func (o *Options) Int(name string, usual, least, most int) int {
	text := o.Raw(name)
	if text == "" {
		return usual
	}
	value, err := strconv.Atoi(text)
	if err != nil || value < least || value > most {
		o.Refuse(name, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return value
}

// List returns an option that is a list, for which a lone value may stand.
func List[T any](o *Options, name, form string) (values []T) {
	text := o.Raw(name)
	if text != "" && text[0] != '[' {
		text = "[" + text + "]"
	}
	if text != "" && json.Unmarshal([]byte(text), &values) != nil {
		o.Refuse(name, form)
	}
	return values
}

// Seed returns the option "seed", or a fresh one.
func (o *Options) Seed() uint64 {
	const largestExact = 1<<53 - 1
	return uint64(o.Int("seed", rand.IntN(freshSeeds), 0, largestExact))
}

// Think bounds a context by the option "time".
func (o *Options) Think(ctx context.Context) (context.Context, context.CancelFunc) {
	if milliseconds := o.Int("time", 0, 1, math.MaxInt32); milliseconds > 0 {
		return context.WithTimeout(ctx, time.Duration(milliseconds)*time.Millisecond)
	}
	return ctx, func() {}
}

// Err refuses an option that nobody has asked for, or the first that was wrong.
func (o *Options) Err() error {
	for option := range slices.Chunk(o.given, 2) {
		if !slices.Contains(o.known, option[0]) {
			return fmt.Errorf("there is no option %q; this call takes %s", option[0], strings.Join(o.known, ", "))
		}
	}
	return o.err
}
