package uci

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Option is a setting that an engine offers.
type Option struct {
	Name     string
	Type     string // "check", "spin", "combo", "button" or "string"
	Default  string
	Min, Max int64    // of a spin; both 0 if the engine gave no range
	Choices  []string // of a combo
}

// parseOption reads the words of an "option" line.
func parseOption(words []string) Option {
	_, words = cut(words, "name")
	name, words := cut(words, "type")
	o := Option{Name: strings.Join(name, " ")}
	if len(words) == 0 {
		return o
	}
	o.Type, words = strings.ToLower(words[0]), words[1:]
	if o.Type == "string" { // its default may hold any word
		_, value := cut(words, "default")
		o.Default = strings.TrimPrefix(strings.Join(value, " "), noText)
		return o
	}
	isKey := func(word string) bool { return word == "default" || word == "min" || word == "max" || word == "var" }
	for i, key := range words {
		value := words[i+1:]
		if end := slices.IndexFunc(value, isKey); end >= 0 {
			value = value[:end]
		}
		switch key {
		case "default":
			o.Default = strings.Join(value, " ")
		case "min":
			o.Min, _ = numberAt(value, 0)
		case "max":
			o.Max, _ = numberAt(value, 0)
		case "var":
			o.Choices = append(o.Choices, strings.Join(value, " "))
		}
	}
	return o
}

// spell returns a value as the engine spells it. Engines ignore any other without
// a word, as Stockfish does "True".
func (o *Option) spell(value string) (string, error) {
	switch {
	case strings.ContainsAny(value, "\r\n"):
		return "", errors.New("one line")
	case o.Type == "check":
		on, err := strconv.ParseBool(strings.ToLower(value))
		if err != nil {
			return "", errors.New("true or false")
		}
		return strconv.FormatBool(on), nil
	case o.Type == "combo" && len(o.Choices) > 0:
		i := slices.IndexFunc(o.Choices, func(choice string) bool { return strings.EqualFold(choice, value) })
		if i < 0 {
			return "", errors.New("one of " + strings.Join(o.Choices, ", "))
		}
		return o.Choices[i], nil
	case o.Type == "spin":
		n, isNumber := numberAt([]string{value}, 0)
		if hasRange := o.Min != 0 || o.Max != 0; hasRange && (!isNumber || n < o.Min || n > o.Max) {
			return "", fmt.Errorf("a number from %d to %d", o.Min, o.Max)
		} else if !isNumber {
			return "", errors.New("a number")
		}
	}
	return value, nil
}

// Options returns the engine's options, in the order in which it listed them.
func (c *Client) Options() []Option {
	options := slices.Clone(c.options)
	for i := range options {
		options[i].Choices = slices.Clone(options[i].Choices)
	}
	return options
}

// Offers reports whether the engine has an option, named in any letter case.
func (c *Client) Offers(option string) bool { return c.option(option) != nil }

func (c *Client) option(name string) *Option {
	for i := range c.options {
		if strings.EqualFold(c.options[i].Name, name) {
			return &c.options[i]
		}
	}
	return nil
}

// SetOption sets an option and waits until the engine is ready. The name, and the
// value of a check or a combo, may be in any letter case. It is an error if the
// engine has no such option, or has declared that it takes no such value.
func (c *Client) SetOption(ctx context.Context, name, value string) error {
	o := c.option(name)
	if o == nil {
		return fmt.Errorf("%s has no option %q", c.name, name)
	}
	spelt, err := o.spell(value)
	if err != nil {
		return fmt.Errorf("%s cannot set %s to %q: it takes %w", c.name, o.Name, value, err)
	}
	c.settings[strings.ToLower(name)] = spelt
	if spelt != "" {
		spelt = " value " + spelt
	}
	c.send("setoption name " + o.Name + spelt)
	c.send("isready")
	var refusal error
	err = c.await(ctx, "readyok", func(words []string) {
		// The protocol has no way to refuse a value. This is how Serve does it.
		if _, cause := cut(words, "setoption:"); cause != nil {
			refusal = fmt.Errorf("%s: %s", c.name, strings.Join(cause, " "))
		}
	})
	return errors.Join(err, refusal)
}
