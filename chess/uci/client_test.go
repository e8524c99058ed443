package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/engine"
)

// TestMain lets the test program stand in for an engine's.
func TestMain(m *testing.M) {
	if slices.Contains(os.Args, "as-engine") {
		_ = Serve(context.Background(), os.Stdin, os.Stdout)
		return
	}
	m.Run()
}

func TestStartRunsAProgram(t *testing.T) {
	c, err := Start(t.Context(), os.Args[0], "as-engine")
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	if want := (Option{Name: "Threads", Type: "spin", Default: "1", Min: 1, Max: 256}); !reflect.DeepEqual(c.Options()[1], want) {
		t.Errorf("the options are %+v", c.Options())
	}
	_, err = c.Search(t.Context(), chess.Start(), nil, engine.Limits{Progress: func(engine.Result) { c.Kill() }})
	if !errors.Is(err, ErrGone) {
		t.Errorf("a killed engine gives %v", err)
	}
	if _, err := Start(t.Context(), "no-such-engine"); err == nil || !strings.Contains(err.Error(), "no-such-engine") {
		t.Errorf("a missing program gives %v", err)
	}
}

func TestValuesAreSpeltAsTheEngineSpellsThem(t *testing.T) {
	const combo = "combo default Both var Off var White only var Both"
	for _, c := range []struct{ kind, value, want string }{
		{"check default false", "True", "true"},
		{"check default false", "0", "false"},
		{"check default false", "maybe", "refused"},
		{"check default false", "", "refused"},
		{combo, "white ONLY", "White only"},
		{combo, "White", "refused"},
		{"spin default 1 min -5 max 5", "-5", "-5"},
		{"spin default 1 min -5 max 5", "6", "refused"},
		{"spin default 1", "many", "refused"},
		{"string default min 1 max 2", "anything", "anything"},
	} {
		o := parseOption(strings.Fields("option name Some Name type " + c.kind))
		got, err := o.spell(c.value)
		if err != nil {
			got = "refused"
		}
		if got != c.want || o.Name != "Some Name" {
			t.Errorf("%+v spells %q as %q, want %q", o, c.value, got, c.want)
		}
	}
}

func TestClientStopsAnEngineThatIgnoresItsLimit(t *testing.T) {
	for report, limits := range map[string]engine.Limits{
		"info nodes 101":            {Nodes: 100},
		"info depth 4 score cp 0":   {Depth: 3},
		"info string never a count": {Nodes: 100},
		"info nodes 1":              {Time: time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			answers := map[string]string{"uci": "uciok", "go": report, "stop": "bestmove e2e4"}
			c := connect(t, func(r io.Reader, w io.Writer) {
				for lines := bufio.NewScanner(r); lines.Scan(); {
					word, _, _ := strings.Cut(lines.Text(), " ")
					fmt.Fprintln(w, answers[word])
				}
			})
			if r, err := c.Search(t.Context(), chess.Start(), nil, limits); err != nil || r.Move().String() != "e2e4" {
				t.Errorf("%s: got %+v, %v", report, r, err)
			}
		})
	}
}
