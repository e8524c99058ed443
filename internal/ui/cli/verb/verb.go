// Package verb holds what every command has in common: its flags, reading
// files and standard input, answers in input order as text or JSON Lines,
// errors with their file and line, progress and exit statuses.
//
// A verb that answers one item to a line is about this long:
//
//	func perftVerb() *cobra.Command {
//		var depth int
//		cmd := verb.New(verb.Spec{
//			Use:     "perft [FILE...]",
//			Short:   "Count the positions a number of moves ahead",
//			Example: "petak chess perft --depth 5",
//			Run: func(ctx context.Context, env *verb.Env, args []string) error {
//				return verb.Each(ctx, env, env.Lines(args), func() verb.Worker[string] {
//					// Memory that one thread reuses goes here.
//					return func(ctx context.Context, item verb.Item[string]) (verb.Answer, error) {
//						return count(ctx, item.Value, depth)
//					}
//				})
//			},
//		})
//		verb.IntFlag(cmd, &depth, "depth", 1, 1, 20, "plies to look ahead")
//		return cmd
//	}
//
// [Read] makes items of other shapes, [Whole] one item of each file, and
// [Count] items that come from no file. [Fold] sums items up into one answer,
// which [Env.Print] writes. [ReadFile] reads a file that all the items need.
//
// An error from Run ends the command with status 1, or 2 if [Usagef] made it.
package verb

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

const (
	maxThreads = 1024
	// freshSeeds bounds a seed that nobody chose, so that a person can type it again.
	freshSeeds = 1_000_000_000
)

// Spec describes a verb.
type Spec struct {
	Use     string // the name, then the arguments
	Short   string
	Long    string
	Example string               // lines that can be pasted
	Args    cobra.PositionalArgs // nil allows any number
	Run     func(ctx context.Context, env *Env, args []string) error
}

// Env is the surroundings of a running verb. A verb may lower Threads before
// it starts on its items, to use the cores within each item instead.
type Env struct {
	JSON    bool
	Threads int
	Seed    uint64        // random unless --seed gave it
	Time    time.Duration // for one item; 0 is no bound

	cmd      *cobra.Command
	encoding encoding.Encoding // nil unless --encoding named one
	out      *output
	progress *progress
}

// New returns the command for a verb, with the flags that every verb has.
func New(spec Spec) *cobra.Command {
	env := &Env{}
	cmd := &cobra.Command{
		Use:     spec.Use,
		Short:   spec.Short,
		Long:    spec.Long,
		Example: indent(spec.Example),
		Args:    spec.Args,
		RunE: func(cmd *cobra.Command, args []string) error {
			return env.run(cmd, args, spec.Run)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&env.JSON, "json", false, "write one JSON object to a line, for programs")
	IntFlag(cmd, &env.Threads, "threads", 0, 0, maxThreads, "cores to use (default: all)")
	flags.Uint64Var(&env.Seed, "seed", 0, "`N` repeats a run (default: a fresh seed)")
	flags.DurationVar(&env.Time, "time", 0, "the most thought to spend on one item, such as 200ms")
	flags.Func("encoding", "the `NAME` of the input's encoding, such as windows-1251, if it is not Unicode or Latin-1", env.setEncoding)
	return cmd
}

func (e *Env) setEncoding(name string) (err error) {
	if e.encoding, err = htmlindex.Get(name); err != nil {
		return errors.New("it takes a WHATWG label, such as windows-1251, shift_jis or gbk")
	}
	return nil
}

// Given reports whether a flag was on the command line.
func (e *Env) Given(flag string) bool { return e.cmd.Flags().Changed(flag) }

// Think bounds a context by --time. [Each] and [Fold] do this for every item.
func (e *Env) Think(ctx context.Context) (context.Context, context.CancelFunc) {
	if e.Time == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, e.Time)
}

func (e *Env) run(cmd *cobra.Command, args []string, run func(context.Context, *Env, []string) error) error {
	if e.Time < 0 {
		return Usagef("--time cannot be negative")
	}
	e.cmd = cmd
	if e.Threads == 0 {
		e.Threads = runtime.GOMAXPROCS(0)
	}
	if !e.Given("seed") {
		e.Seed = rand.Uint64N(freshSeeds)
	}
	ctx, cancel := context.WithCancelCause(cmd.Context())
	defer cancel(nil)
	e.progress = newProgress(cmd.ErrOrStderr())
	e.out = newOutput(cmd.OutOrStdout(), cmd.ErrOrStderr(), e.progress, cancel)

	err := run(ctx, e, args)
	if err != nil && ctx.Err() == nil && !isUsage(err) {
		e.Fail(err)
		err = nil
	}
	return e.out.close(cmd.Context(), err)
}

func indent(lines string) string {
	if lines == "" {
		return ""
	}
	var indented []string
	for line := range strings.Lines(strings.Trim(lines, "\n")) {
		indented = append(indented, "  "+strings.TrimPrefix(line, "  "))
	}
	return strings.Join(indented, "")
}
