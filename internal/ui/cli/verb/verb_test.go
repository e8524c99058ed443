package verb

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/lib/textfile"
)

type number struct {
	N int `json:"n"`
}

func (n number) WriteText(w io.Writer) { fmt.Fprintf(w, "It is %d.\n", n.N) }

// double answers a number with twice as much, and thinks for ever on "slow".
func double(ctx context.Context, item Item[string]) (Answer, error) {
	if item.Value == "slow" {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	n, err := strconv.Atoi(item.Value)
	if err != nil {
		return nil, fmt.Errorf("%s is no number", textfile.Quote(item.Value))
	}
	return number{2 * n}, nil
}

func doubleLines(ctx context.Context, env *Env, args []string) error {
	return Each(ctx, env, env.Lines(args), func() Worker[string] { return double })
}

type runFunc = func(context.Context, *Env, []string) error

func command(run runFunc, stdin io.Reader, stdout, stderr io.Writer, args string) *cobra.Command {
	cmd := New(Spec{Use: "test", Run: run})
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetIn(stdin)
	cmd.SetOut(stdout)
	cmd.SetErr(stderr)
	cmd.SetArgs(append([]string{}, strings.Fields(args)...))
	return cmd
}

func TestCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"a.txt": "1\n\n x \n2\n", "empty.txt": "\n", "long.txt": "5\n" + strings.Repeat("7", textfile.MaxLine+1) + "\n6\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	sum := func(ctx context.Context, env *Env, args []string) error {
		total := 0
		bad, err := Fold(ctx, env, env.Lines(args),
			func() func(context.Context, Item[string]) (Answer, error) { return double },
			func(a Answer) error { total += a.(number).N; return nil })
		return errors.Join(err, env.Print(number{total}), env.Print(number{bad}))
	}
	seeds := func(ctx context.Context, env *Env, _ []string) error {
		return Each(ctx, env, Count(env, 2), func() Worker[uint64] {
			return func(_ context.Context, item Item[uint64]) (Answer, error) {
				return number{10*int(item.Value) + item.Index}, nil
			}
		})
	}
	layout := func(_ context.Context, env *Env, args []string) error {
		_, err := ReadFile(env, args[0], func(io.Reader) (int, error) { return 0, textfile.Errorf(7, "tiles overlap") })
		return err
	}
	const bad = Exit(StatusBadInput)
	for _, c := range []struct {
		name, args, stdin string
		run               runFunc
		stdout, stderr    string
		err               error
	}{
		{"text", "", "\uFEFF4\r\n", doubleLines, "It is 8.\n", "", nil},
		{"no input", "-", "", doubleLines, "", "", nil},
		{
			"a bad item keeps its place", "--json a.txt -", "3", doubleLines,
			`{"n":2}` + "\n" + `{"error":"\"x\" is no number","line":3,"file":"a.txt"}` + "\n" + `{"n":4}` + "\n" + `{"n":6}` + "\n",
			`a.txt:3: "x" is no number` + "\n", bad,
		},
		{
			"bad files", ". empty.txt -", "1", doubleLines, "It is 2.\n",
			".: this is a directory; name the files in it\nempty.txt: there is nothing in this file\n", bad,
		},
		{
			"a limit ends one file", "long.txt -", "1", doubleLines, "It is 10.\nIt is 2.\n",
			"long.txt:2: the line is past the limit of 1 MiB\n", bad,
		},
		{"time", "--time 1h", "slow\n1", doubleLines, "It is 2.\n", "-:1: --time ran out before the answer\n", bad},
		{"a sum", "--json a.txt", "", sum, `{"n":6}` + "\n" + `{"n":1}` + "\n", `a.txt:3: "x" is no number` + "\n", bad},
		{"seeds", "--seed 4", "", seeds, "It is 40.\nIt is 51.\n", "", nil},
		{"a fault in a file that is no item", "a.txt", "", layout, "", "a.txt:7: tiles overlap\n", bad},
	} {
		for _, threads := range []string{" --threads 1", " --threads 3"} {
			t.Run(c.name+threads, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					var stdout, stderr strings.Builder
					err := command(c.run, strings.NewReader(c.stdin), &stdout, &stderr, c.args+threads).Execute()
					if stdout.String() != c.stdout || stderr.String() != c.stderr || !errors.Is(err, c.err) {
						t.Errorf("got %q, %q, %v\nwant %q, %q, %v", &stdout, &stderr, err, c.stdout, c.stderr, c.err)
					}
				})
			})
		}
	}
}

func TestWrongUsage(t *testing.T) {
	for args, want := range map[string]string{
		"--threads -1": "from 0 to 1024", "--threads many": "whole number", "--time -1s": "negative", "--board wood": "one of oak, elm",
	} {
		cmd := command(doubleLines, strings.NewReader(""), io.Discard, io.Discard, args)
		ChoiceFlag(cmd, new(string), "board", []string{"oak", "elm"}, "")
		if err := cmd.Execute(); err == nil || errors.As(err, new(Exit)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", args, err)
		}
	}
}

// Under synctest the clock moves only when everything waits, so an answer that
// arrives in no time did not wait for the periodic flush.
func TestConversation(t *testing.T) {
	for _, args := range []string{"--json --threads 1", "--json --threads 3"} {
		synctest.Test(t, func(t *testing.T) {
			stdin, questions := io.Pipe()
			answers, stdout := io.Pipe()
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			done := make(chan error)
			go func() { done <- command(doubleLines, stdin, stdout, io.Discard, args).ExecuteContext(ctx) }()
			lines, start := bufio.NewScanner(answers), time.Now()
			for i := range 3 {
				fmt.Fprintln(questions, i)
				if lines.Scan(); lines.Text() != fmt.Sprintf(`{"n":%d}`, 2*i) || time.Since(start) != 0 {
					t.Errorf("%s: answer %q after %v", args, lines.Text(), time.Since(start))
				}
			}
			fmt.Fprint(questions, "9\nslow\n")
			if lines.Scan(); lines.Text() != `{"n":18}` {
				t.Errorf("%s: the answer before a slow item is %q", args, lines.Text())
			}
			interrupt()
			if err := <-done; !errors.Is(err, Exit(StatusInterrupted)) {
				t.Errorf("%s: Ctrl-C gave %v", args, err)
			}
			questions.Close()
		})
	}
}

func TestAFailedWriteEndsTheCommand(t *testing.T) {
	endless := func(ctx context.Context, env *Env, _ []string) error {
		return Each(ctx, env, Count(env, 1<<30), func() Worker[uint64] {
			return func(context.Context, Item[uint64]) (Answer, error) { return number{1}, nil }
		})
	}
	reader, stdout := io.Pipe()
	reader.CloseWithError(errors.New("disk full"))
	var stderr strings.Builder
	err := command(endless, nil, stdout, &stderr, "").Execute()
	if want := "petak: cannot write the answers: disk full\n"; stderr.String() != want || !errors.Is(err, Exit(StatusBadInput)) {
		t.Errorf("got %q, %v", &stderr, err)
	}
}

func TestProgress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		p := newProgress(&terminal)
		p.expectItems(200)
		p.items.Add(50)
		time.Sleep(progressAfter)
		if p.show(); terminal.Len() > 0 {
			t.Errorf("off a terminal it shows %q", &terminal)
		}
		p.off.Store(false)
		if p.show(); !strings.Contains(terminal.String(), "50 done  25%") {
			t.Errorf("on a terminal it shows %q", &terminal)
		}
	})
}
