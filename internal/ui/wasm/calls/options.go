//go:build js

package calls

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// freshSeeds bounds a seed that nobody chose, so that a person can type it again.
const freshSeeds = 1_000_000_000

// Options are the named arguments of a call. A function asks for each that it
// takes, and then for [Options.Err]. One that is null counts as left out.
type Options struct {
	given map[string]json.RawMessage
	known []string
	err   error
}

func parseOptions(text string) (o Options) {
	if json.Unmarshal([]byte(text), &o.given) != nil {
		o.err = fmt.Errorf("the options should be an object, not %.60s", text)
	}
	return o
}

// Given reports whether the call has an option.
func (o *Options) Given(name string) bool {
	value, ok := o.given[name]
	return ok && string(value) != "null"
}

// Raw returns an option's JSON, or nil.
func (o *Options) Raw(name string) []byte {
	o.known = append(o.known, name)
	if !o.Given(name) {
		return nil
	}
	return o.given[name]
}

// Get reads an option into target, if it is given. The form words what it takes.
func (o *Options) Get(name, form string, target any) {
	if value := o.Raw(name); value != nil && json.Unmarshal(value, target) != nil {
		o.Refuse(name, form)
	}
}

// Refuse notes that an option does not have its form.
func (o *Options) Refuse(name, form string) {
	o.err = cmp.Or(o.err, fmt.Errorf("%q takes %s, not %.60s", name, form, o.given[name]))
}

// Bool returns an option that is false if left out.
func (o *Options) Bool(name string) (value bool) {
	o.Get(name, "true or false", &value)
	return value
}

// Int returns an option from least to most, or else the usual value.
func (o *Options) Int(name string, usual, least, most int) (value int) {
	text := o.Raw(name)
	if text == nil {
		return usual
	}
	if json.Unmarshal(text, &value) != nil || value < least || value > most {
		o.Refuse(name, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return value
}

// List returns an option that is a list, for which a lone value may stand.
func List[T any](o *Options, name, form string) (values []T) {
	text := o.Raw(name)
	if text != nil && text[0] != '[' {
		text = slices.Concat([]byte("["), text, []byte("]"))
	}
	if text != nil && json.Unmarshal(text, &values) != nil {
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
	for _, name := range slices.Sorted(maps.Keys(o.given)) {
		if !slices.Contains(o.known, name) {
			return fmt.Errorf("there is no option %q; this call takes %s", name, cmp.Or(strings.Join(o.known, ", "), "none"))
		}
	}
	return o.err
}
