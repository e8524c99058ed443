package verb

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// IntFlag adds a flag that takes a whole number from least to most.
func IntFlag(cmd *cobra.Command, target *int, name string, value, least, most int, usage string) {
	*target = value
	cmd.Flags().Var(&boundedInt{target, least, most}, name, usage)
}

type boundedInt struct {
	target      *int
	least, most int
}

func (b *boundedInt) String() string { return strconv.Itoa(*b.target) }
func (b *boundedInt) Type() string   { return "N" }

func (b *boundedInt) Set(text string) error {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < b.least || n > b.most {
		return fmt.Errorf("it takes a whole number from %d to %d", b.least, b.most)
	}
	*b.target = n
	return nil
}

// ChoiceFlag adds a flag that takes one of some lower-case words, in any case.
// Its default is the value that target has.
func ChoiceFlag(cmd *cobra.Command, target *string, name string, words []string, usage string) {
	cmd.Flags().Var(Choice(target, words), name, usage)
	// This fails only for a flag that is missing or already has its completion.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

// Choice returns the value of a [ChoiceFlag].
func Choice(target *string, words []string) pflag.Value { return &choice{target, words} }

type choice struct {
	target *string
	words  []string
}

func (c *choice) String() string { return *c.target }
func (c *choice) Type() string   { return strings.Join(c.words, "|") }

func (c *choice) Set(text string) error {
	word := strings.ToLower(strings.TrimSpace(text))
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("it takes one of %s", strings.Join(c.words, ", "))
	}
	*c.target = word
	return nil
}
